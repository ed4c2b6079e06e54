package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

const (
	treads     = 2 // between one level and the next
	treadWidth = 0.19
	rimHeight  = 0.17
	rimWidth   = 0.11
	edgeWidth  = 0.07
)

// floor draws one resting place of a mine, in the colour of its level.
type floor struct {
	*Drawing
	centre geom.Point
	sight  view.Sight
}

func (d *Drawing) mineFloor(p world.Pos, sight view.Sight) {
	at := d.Proj.Floor(p)
	f, o := floor{d, d.Proj.Point(at), sight}, &d.outline
	o.fit(d.surroundings(p, min(sight, view.Plain)))
	f.surface(f.centre, func(corners []geom.Point) { f.tinted(floors, paint.Top, f.Colors.Ink, 0, corners...) })
	if sight >= view.Plain && d.CastsShadows() {
		f.surface(d.Proj.Point(at.AtHeight(0)), func(corners []geom.Point) { d.pens[shadows].Fill(d.Colors.Shadow, corners...) })
	}
	rise := d.Proj.Rise(p.Z - 1)
	for _, s := range o.stretches { // far stairs first, since the floor's own sides hide them
		if s.beyond == stepDown && !f.faces(s) {
			f.stair(s, rise)
		}
	}
	for _, s := range o.stretches {
		f.face(s, 0, view.FloorDepth)
		if s.beyond == stepDown && rise/(treads+1) > view.FloorDepth { // the levels are spread, and the stair must still hang together
			f.face(s, view.FloorDepth, rise/(treads+1))
		}
	}
	for _, s := range o.stretches {
		if s.beyond == stepDown && f.faces(s) {
			f.stair(s, rise)
		}
		if sight >= view.Plain {
			f.border(s)
		}
	}
}

// surface gives each convex part of the outline, as it lies about a point of the picture.
func (f floor) surface(centre geom.Point, part func(corners []geom.Point)) {
	o := &f.outline
	project := func(shape []geom.Point) {
		for i, p := range shape {
			f.corners[i] = centre.Add(f.Proj.Along(p))
		}
		part(f.corners[:len(shape)])
	}
	project(o.core)
	for i := range o.wings {
		project(o.wings[i][:])
	}
}

// tinted fills a polygon with the level's colour, moved a share of the way to another.
func (f floor) tinted(pass pass, r paint.Role, towards color.NRGBA, share float32, corners ...geom.Point) {
	p := &f.pens[pass]
	p.Like.Tint, p.Like.Sight = uint8(255*(1-share)), uint8(f.sight)
	p.FillAs(r, towards, corners...)
	p.Like.Tint, p.Like.Sight = 0, 0
}

// on returns a point of the outline in the picture, at a height above the floor.
func (f floor) on(p geom.Point, h float32) geom.Point {
	return f.centre.Add(f.Proj.Along(p)).By(0, -h*f.Proj.Lift)
}

// faces reports whether the viewer sees the outer side of a stretch.
func (f floor) faces(s stretch) bool { return f.Proj.Along(s.from.Sub(s.to).Across()).Y > 1e-3 }

// shade is how much an upright face is darkened. The light comes from the left.
func (f floor) shade(s stretch) float32 { return 0.46 + 0.1*f.Proj.Along(s.outward()).X }

// face draws the upright face under a stretch, between two depths below the floor.
func (f floor) face(s stretch, from, to float32) {
	if f.faces(s) && !f.FromAbove() {
		f.tinted(sides, paint.Side, f.Colors.Shade, f.shade(s), f.on(s.from, -from), f.on(s.to, -from), f.on(s.to, -to), f.on(s.from, -to))
	}
}

// stair draws the treads that lead down from a stretch, lowest first.
func (f floor) stair(s stretch, rise float32) {
	if f.sight < view.Plain {
		return
	}
	for i := float32(treads); i > 0; i-- {
		out, down, next := s.outward().Mul(i*treadWidth), rise*i/(treads+1), rise*(i+1)/(treads+1)
		a, b := s.from.Add(out), s.to.Add(out)
		for _, riser := range [3]stretch{{from: s.from, to: a}, {from: a, to: b}, {from: b, to: s.to}} {
			f.face(riser, down, next)
		}
		shade := 0.05 * i
		if f.FromAbove() || !f.faces(s) { // no riser shows between the treads
			shade = 0.5 - 0.17*i
		}
		f.tinted(sides, paint.Top, f.Colors.Shade, shade, f.on(s.from, -down), f.on(a, -down), f.on(b, -down), f.on(s.to, -down))
	}
}

// border draws a rim of rock where rock has been found, and elsewhere a thin edge.
func (f floor) border(s stretch) {
	strip := func(width, h float32) [4]geom.Point {
		in := s.outward().Mul(-width)
		return [4]geom.Point{f.on(s.from, h), f.on(s.to, h), f.on(s.to.Add(in), h), f.on(s.from.Add(in), h)}
	}
	switch s.beyond {
	case stepUp:
	case rockFace:
		crest, foot := strip(rimWidth, rimHeight), strip(rimWidth, 0)
		near := 2
		if f.faces(s) {
			near = 0
		}
		if !f.FromAbove() {
			f.tinted(trim, paint.Side, paint.Mix(f.Colors.Rock, f.Colors.Shade, 0.6), 0.7, crest[near], crest[near+1], foot[near+1], foot[near])
		}
		f.tinted(trim, paint.Edge, f.Colors.Rock, 0.85, crest[:]...)
	default:
		line := strip(edgeWidth, 0)
		f.tinted(trim, paint.Edge, f.light.EdgeInk(), lighting.EdgeContrast, line[:]...)
	}
}
