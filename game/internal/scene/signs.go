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
