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
	if !d.fromAbove() {
		foot, pen := d.proj.point(at), &d.pens[raised]
		up := func(x, h float32) Point { return foot.by(x, (h-flagHeight)*d.proj.lift) }
		pen.line(foot, up(0, 0.1), 0.11, c)
		pen.fill(c, up(0, 0.1), up(1.25, 0.55), up(0, 1))
	}
}

// startPad frames the floor that the walker began on.
func (d *drawing) startPad(at spot, half float32) {
	d.pens[decals].tile(at, half, half, fade(d.colors.Ink, 0.25))
	d.pens[decals].rim(at, half, half, 0.1, d.colors.Ink)
}

// landing marks the foot of a one-way fall.
func (d *drawing) landing(at spot, size float32, sight Sight) {
	d.pens[decals].triangle(d.proj.point(at), 0.8*size, accent(d.colors.Fall, sight))
}

// cellNote draws what the solver has written on a point.
func (d *drawing) cellNote(p world.Pos) {
	if !d.look.Notes {
		return
	}
	j := d.trace.Notes().CellNoteAt(p, d.moment.Step)
	if d.showsSearch() && isCentre(p) && d.searchCell(p, j) || j == (trace.CellNote{}) {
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
	} else if d.look.Unknown == Plain || d.style != blocks {
		ink = mix(ink, d.colors.Ink, 0.35)
	}
	if cost := d.mud(p); cost > 0 && d.sight(p) >= Plain {
		ink = inkOn(d.colors.mudColor(cost))
	}
	if j.Tint.A > 0 {
		pen.tile(at, halfX, halfY, color.NRGBA(j.Tint))
		ink = inkOn(color.NRGBA(j.Tint))
	}
	d.solverMark(at, j, size, min(halfX, halfY))
	if j.Label != "" {
		d.cellLabel(p, j.Label, always, ink)
	}
}

func (d *drawing) solverMark(at spot, j trace.CellNote, size, room float32) {
	pen, c := &d.pens[decals], d.colors.Thought
	switch labelled := j.Label != ""; {
	case j.Mark == solver.Frontier && labelled:
		pen.rim(at, 0.88*room, 0.88*room, 0.07*size, c)
	case j.Mark == solver.Frontier:
		half := min(0.09*size, room)
		pen.tile(at, half, half, fade(c, 0.6))
	case j.Mark == solver.Visited && !labelled:
		pen.disc(at, min(0.13*size, room), fade(d.colors.Shade, 0.5))
	case j.Mark == solver.Spent:
		if d.style == blocks { // whose floors have their corners cut
			room *= 0.7
		}
		pen.tile(at, room, room, fade(d.colors.Shade, 0.35))
		if !labelled {
			pen.cross(d.proj.point(at), 0.1*size, 0.05*size, fade(c, 0.6))
		}
	}
}
