package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

const (
	floorDepth   = 0.32
	treads       = 2 // between one level and the next
	treadWidth   = 0.19
	rimHeight    = 0.17
	rimWidth     = 0.11
	edgeContrast = 0.35
	edgeWidth    = 0.07
)

// floor draws one resting place of a mine, in the colour of its level.
type floor struct {
	*drawing
	centre Point
	sight  Sight
}

func (d *drawing) mineFloor(p world.Pos, sight Sight) {
	at := d.proj.floor(p)
	f, o := floor{d, d.proj.point(at), sight}, &d.terrain.outline
	o.fit(d.surroundings(p, min(sight, Plain)))
	f.surface(f.centre, func(corners []Point) { f.tinted(floors, top, f.colors.Ink, 0, corners...) })
	if sight >= Plain && d.castsShadows() {
		f.surface(d.proj.point(spot{at.x, at.y, 0}), func(corners []Point) { d.pens[shadows].fill(d.colors.Shadow, corners...) })
	}
	rise := d.proj.rise(p.Z - 1)
	for _, s := range o.stretches { // far stairs first, since the floor's own cliffs hide them
		if s.beyond == stepDown && !f.faces(s) {
			f.stair(s, rise)
		}
	}
	for _, s := range o.stretches {
		f.cliff(s, 0, floorDepth)
		if s.beyond == stepDown && rise/(treads+1) > floorDepth { // the levels are spread, and the stair must still hang together
			f.cliff(s, floorDepth, rise/(treads+1))
		}
	}
	for _, s := range o.stretches {
		if s.beyond == stepDown && f.faces(s) {
			f.stair(s, rise)
		}
		if sight >= Plain {
			f.border(s)
		}
	}
}

// surface gives each convex part of the outline, as it lies about a point of the picture.
func (f floor) surface(centre Point, part func(corners []Point)) {
	o := &f.terrain.outline
	project := func(shape []Point) {
		for i, p := range shape {
			f.pixels[i] = centre.Add(f.proj.along(p))
		}
		part(f.pixels[:len(shape)])
	}
	project(o.core)
	for i := range o.wings {
		project(o.wings[i][:])
	}
}

// tinted fills a polygon with the level's colour, moved a share of the way to another.
func (f floor) tinted(pass pass, r role, towards color.NRGBA, share float32, corners ...Point) {
	p := &f.pens[pass]
	p.like.tint, p.like.sight = uint8(255*(1-share)), uint8(f.sight)
	p.fillAs(r, towards, corners...)
	p.like.tint, p.like.sight = 0, 0
}

// on returns a point of the outline in the picture, at a height above the floor.
func (f floor) on(p Point, h float32) Point {
	return f.centre.Add(f.proj.along(p)).by(0, -h*f.proj.lift)
}

// faces reports whether the viewer sees the outer side of a stretch.
func (f floor) faces(s stretch) bool { return f.proj.along(s.from.Sub(s.to).across()).Y > 1e-3 }

// shade is how much an upright face is darkened. The light comes from the left.
func (f floor) shade(s stretch) float32 { return 0.46 + 0.1*f.proj.along(s.outward()).X }

// cliff draws the upright face under a stretch, between two depths below the floor.
func (f floor) cliff(s stretch, from, to float32) {
	if f.faces(s) && !f.fromAbove() {
		f.tinted(cliffs, side, f.colors.Shade, f.shade(s), f.on(s.from, -from), f.on(s.to, -from), f.on(s.to, -to), f.on(s.from, -to))
	}
}

// stair draws the treads that lead down from a stretch, lowest first.
func (f floor) stair(s stretch, rise float32) {
	if f.sight < Plain {
		return
	}
	for i := float32(treads); i > 0; i-- {
		out, down, next := s.outward().Mul(i*treadWidth), rise*i/(treads+1), rise*(i+1)/(treads+1)
		a, b := s.from.Add(out), s.to.Add(out)
		for _, riser := range [3]stretch{{from: s.from, to: a}, {from: a, to: b}, {from: b, to: s.to}} {
			f.cliff(riser, down, next)
		}
		shade := 0.05 * i
		if f.fromAbove() || !f.faces(s) { // no riser shows between the treads
			shade = 0.5 - 0.17*i
		}
		f.tinted(cliffs, top, f.colors.Shade, shade, f.on(s.from, -down), f.on(a, -down), f.on(b, -down), f.on(s.to, -down))
	}
}

// border draws a rim of rock where rock has been found, and elsewhere a thin edge.
func (f floor) border(s stretch) {
	strip := func(width, h float32) [4]Point {
		in := s.outward().Mul(-width)
		return [4]Point{f.on(s.from, h), f.on(s.to, h), f.on(s.to.Add(in), h), f.on(s.from.Add(in), h)}
	}
	switch s.beyond {
	case stepUp:
	case rockFace:
		crest, foot := strip(rimWidth, rimHeight), strip(rimWidth, 0)
		near := 2
		if f.faces(s) {
			near = 0
		}
		if !f.fromAbove() {
			f.tinted(trim, side, mix(f.colors.Rock, f.colors.Shade, 0.6), 0.7, crest[near], crest[near+1], foot[near+1], foot[near])
		}
		f.tinted(trim, edge, f.colors.Rock, 0.85, crest[:]...)
	default:
		line := strip(edgeWidth, 0)
		f.tinted(trim, edge, f.edgeInk(), edgeContrast, line[:]...)
	}
}

// edgeInk is what a floor's edge is tinged with. From above there are no cliffs to part one floor from the next, so it is dark.
func (s *Scene) edgeInk() color.NRGBA {
	if s.fromAbove() {
		return s.colors.Shade
	}
	return s.colors.Ink
}
