package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// drawing is a chunk being built: a pen for each pass.
type drawing struct {
	*Scene
	pens [passes]pen
}

// compass lists the sides of a lattice point, then its corners.
var compass = [8]world.Pos{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// point draws all that belongs to one lattice point.
func (d *drawing) point(p world.Pos) {
	if d.drawsOnlyKnown() && !d.trace.Knows(p, d.moment.Step) {
		return // most of a mine, so it is ruled out first
	}
	if d.style == blocks && d.world.Rock(p) && !d.sliced(p) {
		return
	}
	for i := range d.pens {
		d.pens[i].tag(p)
	}
	switch {
	case d.style == blocks:
		d.minePoint(p)
	case d.style == tower && p.Z%2 == 0:
		d.slabPoint(p)
	case d.grid != nil:
		d.gridPoint(p)
	default:
		d.storeyPoint(p)
	}
	d.guide(p)
}

// drawsOnlyKnown reports whether a point that the solver has not learnt of draws nothing. In a storey it may draw a post.
func (s *Scene) drawsOnlyKnown() bool { return s.style == blocks && s.look.Unknown == Unseen }

// seen returns a colour as it looks at a sight.
func (s *Scene) seen(c color.NRGBA, sight Sight) color.NRGBA {
	switch sight {
	case Ghost:
		return fade(mix(c, s.colors.Faint, 0.2), s.colors.ghost)
	case Plain:
		return mix(c, s.colors.Plate, 0.45)
	}
	return c
}

// accent is seen for signs, which must stay legible however faint their surroundings.
func accent(c color.NRGBA, sight Sight) color.NRGBA {
	if sight == Ghost {
		return fade(c, 0.45)
	}
	return c
}

// half returns half the size of a lattice point along x and y. In a storey the
// cells are wide and what lies between them is thin.
func (s *Scene) half(p world.Pos) (x, y float32) {
	if s.style == blocks {
		return 0.5, 0.5
	}
	across := [2]float32{wallHalf, 1 - wallHalf}
	if s.grid != nil {
		across = [2]float32{gridLine, 1 - gridLine}
	}
	return across[p.X&1], across[p.Y&1]
}
