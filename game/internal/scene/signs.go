package scene

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

const flagHeight = 2.6

// signScale is the size of a sign on a floor, which is larger in a storey's wide cells.
func (s *Scene) signScale() float32 { return sqrt(s.CellWidth() / 2) }

// exit draws a bright threshold with a flag.
func (d *drawing) exit(p world.Pos, sight Sight) {
	at, c := d.proj.floor(p), d.colors.Exit
	if sight == Ghost {
		c = fade(c, 0.8)
	}
	halfX, halfY := d.half(p)
	d.pens[decals].tile(at, min(halfX+0.1, 0.5), min(halfY+0.1, 0.5), c)
	if !d.look.TopDown {
		foot, pen := d.proj.point(at), &d.pens[raised]
		pen.line(foot, foot.by(0, 0.1-flagHeight), 0.11, c)
		pen.fill(c, foot.by(0, 0.1-flagHeight), foot.by(1.25, 0.55-flagHeight), foot.by(0, 1-flagHeight))
	}
}

// jotting draws what the solver has written on a point.
func (d *drawing) jotting(p world.Pos) {
	if !d.look.Notes {
		return
	}
	j := d.trace.Notes().JottingAt(p, d.moment.Step)
	if j == (trace.Jotting{}) {
		return
	}
	at, size, pen := d.proj.floor(p), d.signScale(), &d.pens[decals]
	halfX, halfY := d.half(p)
	if j.Wall {
		d.pens[raised].tile(at.by(0, 0, wallHeight), halfX, halfY, d.colors.Lamp)
	}
	ink := d.colors.Faint
	if d.sight(p) == known {
		ink = d.colors.Ink
	}
	if j.Tint.A > 0 {
		pen.tile(at, halfX, halfY, color.NRGBA(j.Tint))
		ink = dark.Ink
		if brightness(color.NRGBA(j.Tint)) > 0.5 {
			ink = light.Ink
		}
	}
	d.solverMark(at, j, size, min(halfX, halfY))
	if j.Label != "" {
		d.label(d.proj.point(at), j.Label, size*size/2, ink)
	}
}

func (d *drawing) solverMark(at spot, j trace.Jotting, size, room float32) {
	pen, c := &d.pens[decals], d.colors.Thought
	switch labelled := j.Label != ""; {
	case j.Mark == solver.Frontier && labelled:
		pen.rim(at, 0.88*room, 0.88*room, 0.07*size, c)
	case j.Mark == solver.Frontier:
		half := min(0.11*size, room)
		pen.tile(at, half, half, fade(c, 0.6))
	case j.Mark == solver.Visited && !labelled:
		pen.ring(at, min(0.2*size, room), 0.05*size, fade(c, 0.6))
	case j.Mark == solver.Spent:
		pen.tile(at, room, room, fade(d.colors.Shade, 0.35))
		if !labelled {
			pen.cross(d.proj.point(at), 0.1*size, 0.05*size, fade(c, 0.6))
		}
	}
}

// label writes up to two rows of five characters, as large as a cell has room for.
func (d *drawing) label(at Point, text string, size float32, c color.NRGBA) {
	const row = 5
	pen := &d.pens[decals]
	if d.style != blocks {
		at.Y -= wallHeight / 3 * d.proj.lift
	}
	if len(text) <= row {
		pen.text(lettering, at, size*min(0.74, 1.9/float32(len(text))), text, c)
		return
	}
	pen.text(lettering, at.by(0, -0.25*size), 0.32*size, text[:row], c)
	pen.text(lettering, at.by(0, 0.25*size), 0.32*size, text[row:min(len(text), 2*row)], c)
}

// guides are what the viewer may be shown and the solver never is.
type guides struct {
	route map[world.Pos]world.Pos // from each place on the shortest route to the next
	pits  map[world.Pos]bool
}

// SetGuides gives the shortest route, shown if the look asks for it, and the pits to be marked.
func (s *Scene) SetGuides(route, pits []world.Pos) {
	s.guides = guides{map[world.Pos]world.Pos{}, map[world.Pos]bool{}}
	for i := 1; i < len(route); i++ {
		s.guides.route[route[i-1]] = route[i]
	}
	for _, pit := range pits {
		s.guides.pits[pit] = true
	}
	s.redrawAll()
}

// guide draws a point's share of the guides.
func (d *drawing) guide(p world.Pos) {
	if d.look.Unknown == Unseen || d.world.Rock(p) {
		return
	}
	if d.guides.pits[p] {
		halfX, halfY := d.half(p)
		d.pens[decals].tile(d.proj.floor(p), halfX, halfY, fade(d.colors.Bump, 0.45))
		d.pens[decals].cross(d.proj.point(d.proj.floor(p)), 0.2, 0.09, d.colors.Ink)
	}
	if !d.look.Route {
		return
	}
	if next, onRoute := d.guides.route[p]; onRoute {
		// A change of level is left to the ladder, stair or shaft that makes it.
		from, to := d.proj.floor(p), d.proj.floor(next)
		to.h = from.h
		d.pens[decals].line(d.proj.point(from), d.proj.point(to), 0.15*d.signScale(), d.colors.Route)
	}
}
