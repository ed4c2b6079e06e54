package terrain

import (
	"image/color"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
)

// cellNote draws what the solver has written on a point.
func (d *Drawing) cellNote(p world.Pos) {
	if !d.Look.Notes {
		return
	}
	j := d.Trace.Notes().CellNoteAt(p, d.Moment.Step)
	if d.ShowsSearch() && view.IsCentre(p) && d.searchCell(p, j) || j == (trace.CellNote{}) {
		return
	}
	at := d.Proj.Floor(p)
	halfX, halfY := d.Half(p)
	if j.Wall {
		d.pens[raised].Tile(at.By(0, 0, view.WallHeight), halfX, halfY, d.Colors.Lamp)
	}
	ink := d.Colors.Faint
	if d.Sight(p) == view.Known {
		ink = d.Colors.Ink
	} else if d.Look.Unknown == view.Plain || d.Shape.Walls {
		ink = paint.Mix(ink, d.Colors.Ink, 0.35)
	}
	if cost := d.Mud(p); cost > 0 && d.Sight(p) >= view.Plain {
		ink = paint.InkOn(paint.MudColor(d.Colors, cost))
	}
	if j.Tint.A > 0 {
		d.pens[decals].Tile(at, halfX, halfY, color.NRGBA(j.Tint))
		ink = paint.InkOn(color.NRGBA(j.Tint))
	}
	d.solverMark(at, j, min(halfX, halfY))
	if j.Label != "" {
		d.cellLabel(p, j.Label, paint.Always, ink)
	}
}

func (d *Drawing) solverMark(at geom.Spot, j trace.CellNote, room float32) {
	pen, size, c := &d.pens[decals], d.SignScale(), d.Colors.Thought
	switch labelled := j.Label != ""; {
	case j.Mark == solver.Frontier && labelled:
		pen.Rim(at, 0.88*room, 0.88*room, 0.07*size, c)
	case j.Mark == solver.Frontier:
		half := min(0.09*size, room)
		pen.Tile(at, half, half, paint.Fade(c, 0.6))
	case j.Mark == solver.Visited && !labelled:
		pen.Disc(at, min(0.13*size, room), paint.Fade(d.Colors.Shade, 0.5))
	case j.Mark == solver.Spent:
		if d.Style.Sparse { // whose floors have their corners cut
			room *= 0.7
		}
		pen.Tile(at, room, room, paint.Fade(d.Colors.Shade, 0.35))
		if !labelled {
			pen.Cross(d.Proj.Point(at), 0.1*size, 0.05*size, paint.Fade(c, 0.6))
		}
	}
}

// cellLabel writes a solver's text on a cell, as large as there is room for. It breaks a line only at a space.
func (d *Drawing) cellLabel(p world.Pos, text string, shown paint.Zoom, c color.NRGBA) {
	width, size := d.LabelRoom()
	at, col, row := d.Place(p), p.X/d.Style.Stride, p.Y/d.Style.Stride
	if d.Shape.Walls {
		at.Y -= view.WallHeight / 3 * d.Proj.Lift
	}
	sparseness := uint8(1)
	if (col|row)&1 == 0 && (!d.Shape.Walls || view.IsCentre(p)) && !d.ShowsSearch() { // a card has no room for a larger number
		sparseness = 2
	}
	if d.Shape.Storeys && !view.IsCentre(p) && d.Trace.Mapped() {
		return // a search numbers the gaps between cells too, and those numbers would run into the cells' own
	}
	lines := []string{text}
	if first, second, found := strings.Cut(text, " "); found && lettering.Width(text)*size > width {
		lines, size, sparseness = []string{first, second}, 0.55*size, 1
	}
	for _, line := range lines {
		size = sizeToFit(line, size, width)
	}
	for i, line := range lines {
		centre := at.By(0, size*(float32(i)-float32(len(lines)-1)/2))
		d.pens[labels].WriteLabel(paint.Label{Centre: centre, Size: size, Line: line, Sparseness: sparseness, Zoom: shown}, c)
	}
}

// sizeToFit returns a font size, or less if a line would then be too wide.
func sizeToFit(line string, size, width float32) float32 {
	return min(size, width/lettering.Width(line))
}
