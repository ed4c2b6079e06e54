// Package terrain is the part of a scene that changes little from step to step: floors, walls, and what
// the solver has written on them. It is kept in chunks, and says which parts need painting again.
package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Style is how the terrain of a shape of world is drawn.
type Style struct {
	Point    func(*Drawing, world.Pos) // draws all that belongs to one lattice point
	Overhang float32                   // how far from that point, along either axis, its shapes may lie
	Behind   int                       // how many points behind a side may look different once it is known
	Noted    int                       // how many points around a note may
	Through  int                       // how many levels above and below whatever is learnt may
	Trodden  int                       // how many points around any move may; if 0, only a discovery changes the terrain
}

// Terrain is the ground of a view, as of the last [Terrain.Update].
type Terrain struct {
	*view.View
	light     *lighting.Lighting
	chunks    chunks
	backdrops []*paint.Batch // by level, made when first painted
	samples   samples        // made for the first sketch
	shown     shown
	damage    damage
	painter   paint.Painter
	pool      paint.Pad // of lamplight
}

// New returns the terrain of a lit view.
func New(light *lighting.Lighting, style Style) *Terrain {
	v := light.View
	cols, rows := (v.Extent.X+chunkSide-1)/chunkSide, (v.Extent.Y+chunkSide-1)/chunkSide
	all := chunks{View: v, style: style, cols: cols, rows: rows, all: make([]chunk, cols*rows*v.Extent.Z), drawing: Drawing{View: v, light: light, way: way{View: v}}}
	return &Terrain{View: v, light: light, chunks: all, backdrops: make([]*paint.Batch, v.Extent.Z)}
}

// From this slack on, so much of a mine is known that it hides its own shadow.
const shadelessSlack = 12

// Paint paints the terrain that shows within an area, given in pixels, over the palette's Ground.
// Shapes that cross the area's edge are painted whole: clipping is the canvas's job.
func (t *Terrain) Paint(canvas paint.Canvas, frame geom.Frame, pixels geom.Rect) {
	t.chunks.limit()
	p := t.begin(canvas, frame, pixels)
	if t.Style.Sparse {
		p.Paint(t.backdrop(0), nil)
	}
	if t.CastsShadows() && t.light.Slack < shadelessSlack {
		lowered := frame // since shadows are drawn at height 0, wherever the ground lies
		lowered.Origin.Y -= t.light.Ground * t.Proj.Lift * frame.Scale
		t.begin(canvas, lowered, pixels)
		for _, z := range t.light.Order {
			for _, batches := range t.chunks.within(p.Area, z, 0, 0) {
				p.Paint(&batches[shadows], nil)
			}
		}
		t.begin(canvas, frame, pixels)
	}
	for _, z := range t.light.Order {
		if !t.Style.Sparse {
			p.Paint(t.backdrop(z), nil)
		}
		t.paintLevel(z, t.passesIn(frame), t.light.Color)
	}
}

func (t *Terrain) begin(canvas paint.Canvas, frame geom.Frame, pixels geom.Rect) *paint.Painter {
	t.painter.Begin(canvas, frame, pixels, t.Detail(frame.Unit()))
	return &t.painter
}

func (t *Terrain) paintLevel(z int, shown passSet, light func(*paint.Shape) color.NRGBA) {
	t.chunks.level(z, shown, t.painter.Area, func(b *paint.Batch) { t.painter.Paint(b, light) })
}

// passesIn returns the passes that are not too fine to show in a frame.
func (t *Terrain) passesIn(frame geom.Frame) passSet {
	shown := allPasses &^ (1 << summary)
	if t.Summarises(frame.Unit()) {
		shown = allPasses &^ (1<<detail | 1<<arrows)
	}
	if frame.Unit()*rimWidth < 0.6 {
		shown &^= 1<<shores | 1<<trim | 1<<arrows
	}
	return shown
}

// PaintLamplight paints, if the lamp is lit, a dark pool around the walker, and in it the ground
// near its own level: in a hurry, a smaller area, and the floors alone. It is painted for each frame.
func (t *Terrain) PaintLamplight(canvas paint.Canvas, frame geom.Frame, pixels geom.Rect, hurried bool) {
	const hurriedRadius, fringe = 8, 3 // in cells
	if !t.light.LampLit() {
		return
	}
	walker, radius, shown := t.Motion.Place(), float32(lighting.LampRadius), t.passesIn(frame)
	if hurried {
		radius, shown = hurriedRadius, 1<<floors|1<<raised
	}
	t.pool.Begin(&t.Proj, t.Colors.Shade)
	for _, share := range [...]float32{1.12, 1.02, 0.92} {
		t.pool.Disc(t.Walker, share*radius, paint.Fade(t.Colors.Ground, 0.22))
	}
	t.pool.Paint(canvas, frame, pixels)

	t.begin(canvas, frame, pixels).Area = t.Proj.Outline(t.Walker, radius, radius).Grow(0, lighting.LampBelow*view.BlockRise)
	for z, high := t.light.LampLevels(); z <= high; z++ {
		level := t.light.AtFeet(z)
		t.paintLevel(z, shown, func(shape *paint.Shape) color.NRGBA {
			if rim := radius - geom.Flat(shape.At().Sub(walker)).Len(); rim > 0 {
				return paint.Fade(t.light.ColorAs(shape, &level), geom.Clamp01(rim/fringe))
			}
			return color.NRGBA{}
		})
	}
}

// Reach returns the part of the picture that any terrain can lie in: Bounds, and room for flags.
func (t *Terrain) Reach() geom.Rect {
	margin := float32(6)
	if t.hasHalo() {
		margin += haloReach * (t.Proj.Centre.X + t.Proj.Centre.Y)
	}
	return t.Bounds().Grow(margin, margin)
}
