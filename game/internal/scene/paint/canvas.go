// Package paint draws polygons and lines of text. A [Pen] gathers them
// in a [Batch], which can be kept, and a [Painter] puts what shows of a batch on a [Canvas].
package paint

import (
	"image/color"

	"lampless/game/internal/scene/geom"
)

// Canvas is whatever a scene is painted on.
type Canvas interface {
	// Fill paints a convex polygon, given in pixels, over what is there. It must not keep the slice.
	Fill(polygon []geom.Point, c color.NRGBA)
	// Blend is Fill with a gradient, whose ends are in pixels too.
	Blend(polygon []geom.Point, g Gradient)
	// Write paints a line of text over what is there.
	Write(Text)
}

// Text is a line in the font of package lettering.
type Text struct {
	At    geom.Point // the middle of its baseline, in pixels
	Size  float32    // the font's, in pixels
	Line  string
	Color color.NRGBA
}

// Faded returns a canvas that paints on another with a share of each colour's opacity.
func Faded(c Canvas, opacity float32) Canvas { return faded{c, opacity} }

type faded struct {
	canvas  Canvas
	opacity float32
}

func (f faded) Fill(polygon []geom.Point, c color.NRGBA) { f.canvas.Fill(polygon, Fade(c, f.opacity)) }

func (f faded) Blend(polygon []geom.Point, g Gradient) {
	g.First, g.Last = Fade(g.First, f.opacity), Fade(g.Last, f.opacity)
	f.canvas.Blend(polygon, g)
}

func (f faded) Write(text Text) {
	text.Color = Fade(text.Color, f.opacity)
	f.canvas.Write(text)
}

// Painter puts batches on a canvas. It is kept from frame to frame, so that painting allocates nothing.
type Painter struct {
	Area    geom.Rect // what is to be painted, in the batches' units
	canvas  Canvas
	frame   geom.Frame
	detail  Detail
	corners [24]geom.Point // a rounded rectangle has the most
}

// Begin aims the painter at an area of a canvas, given in pixels. Shapes that cross its edge are painted whole.
func (p *Painter) Begin(canvas Canvas, frame geom.Frame, pixels geom.Rect, detail Detail) {
	p.Area, p.canvas, p.frame, p.detail = frame.Shows(pixels), canvas, frame, detail
}

// Paint paints what shows of a batch, in the colours that light gives its shapes, or in their own if light is nil.
// Of a gradient, light changes only the first colour.
func (p *Painter) Paint(b *Batch, light func(*Shape) color.NRGBA) {
	area := p.Area // copied once, and not for each shape
	if !b.bounds.Overlaps(area) {
		return
	}
	for i := range b.groups {
		if !b.groups[i].Overlaps(area) {
			continue
		}
		shapes := b.Shapes[i*groupSize : min((i+1)*groupSize, len(b.Shapes))]
		for j := range shapes {
			shape := &shapes[j]
			if !shape.Bounds.Overlaps(area) {
				continue
			}
			c := shape.Color
			if light != nil {
				if c = light(shape); c.A == 0 {
					continue
				}
			}
			switch {
			case shape.Role == Writing:
				p.write(&b.labels[shape.first], c)
			case shape.gradient == 0:
				p.fill(b.polygon(shape), c)
			default:
				p.blend(b.polygon(shape), &b.gradients[shape.gradient-1], c)
			}
		}
	}
}

// shows reports whether a polygon's bounds touch the area. For most, the first corner tells.
func (p *Painter) shows(corners []geom.Point) bool {
	low, high := &p.Area.Min, &p.Area.Max
	var left, right, above, below bool // some corner is within that side
	for i := range corners {
		at := &corners[i]
		left, right, above, below = left || at.X >= low.X, right || at.X <= high.X, above || at.Y >= low.Y, below || at.Y <= high.Y
		if left && right && above && below {
			return true
		}
	}
	return false
}

func (p *Painter) fill(corners []geom.Point, c color.NRGBA) { p.canvas.Fill(p.pixels(corners), c) }

func (p *Painter) blend(corners []geom.Point, g *Gradient, first color.NRGBA) {
	p.canvas.Blend(p.pixels(corners), Gradient{p.frame.Pixel(g.From), p.frame.Pixel(g.To), first, g.Last})
}

// pixels is spelt out, since in WebAssembly copying a frame for each corner is much of the time.
func (p *Painter) pixels(corners []geom.Point) []geom.Point {
	pixels, scale, x, y := p.corners[:len(corners)], p.frame.Scale, p.frame.Origin.X, p.frame.Origin.Y
	for i, corner := range corners {
		pixels[i].X, pixels[i].Y = corner.X*scale+x, corner.Y*scale+y
	}
	return pixels
}

// Pad is a pen with a batch of its own, for what is drawn afresh in each frame.
type Pad struct {
	Pen
	batch   Batch
	painter Painter
}

// Begin empties the pad.
func (p *Pad) Begin(proj *geom.Projection, shade color.NRGBA) {
	p.batch.Reset()
	p.Pen = Pen{Batch: &p.batch, Proj: proj, Shade: shade}
}

// Straight returns a pen that paints at once on an area of a canvas, given in pixels.
func (p *Pad) Straight(canvas Canvas, frame geom.Frame, pixels geom.Rect, proj *geom.Projection) *Pen {
	p.painter.Begin(canvas, frame, pixels, Detail{})
	p.Pen = Pen{Batch: &p.batch, Proj: proj, straight: &p.painter}
	return &p.Pen
}

// Paint paints what has been drawn within an area of a canvas, given in pixels.
func (p *Pad) Paint(canvas Canvas, frame geom.Frame, pixels geom.Rect) {
	p.painter.Begin(canvas, frame, pixels, Detail{})
	p.painter.Paint(&p.batch, nil)
}
