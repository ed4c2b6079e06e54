package terrain

import (
	"image/color"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
)

// cellNote draws what the solver has written on a point, whose floor has a colour.
func (d *Drawing) cellNote(p world.Pos, floor color.NRGBA) {
	if !d.Look.Notes {
		return
	}
	note := d.Trace.Notes().CellNoteAt(p, d.Moment.Step)
	if d.ShowsSearch() && view.IsCentre(p) && d.searchCell(p, note, floor) || note == (trace.CellNote{}) {
		return
	}
	at := d.Proj.Floor(p)
	halfX, halfY := d.Half(p)
	if top := at.By(0, 0, view.WallHeight); note.Wall && d.World.Rock(p) {
		d.pens[raised].Tile(top, halfX, halfY, d.Colors.Declared)
	} else if note.Wall { // a false one, struck out
		d.pens[raised].Tile(top, halfX, halfY, d.Colors.Bump)
		d.pens[raised].Cross(d.Proj.Point(top), 0.36, 0.3, d.Colors.Ground)
		d.pens[raised].Cross(d.Proj.Point(top), 0.36, 0.16, d.Colors.Bump)
	}
	ink := inkOn(floor)
	if d.Sight(p) != view.Known && d.Mud(p) == 0 && !d.Untried(p) { // a guess, which is quieter than what was seen
		ink = paint.Mix(floor, d.Colors.Ink, 0.65)
	}
	if note.Tint.A > 0 {
		ink = d.tint(p, color.NRGBA(note.Tint))
	}
	d.solverMark(at, note, min(halfX, halfY))
	if note.Label != "" && !d.piles(note) {
		d.cellLabel(p, note.Label, d.labelZoom(), ink)
	}
}

// labelZoom is from how near a number shows that the next choice does not rest on.
func (d *Drawing) labelZoom() paint.Zoom {
	if d.inFull {
		return paint.Always
	}
	return paint.Near
}

// inkOn returns an ink for numbers that is a little softer than the caption's.
func inkOn(floor color.NRGBA) color.NRGBA { return paint.Mix(paint.InkOn(floor), floor, 0.15) }

// tint lays an outside program's colour on a cell, and returns the ink for it. It is a token with the floor
// showing all round: were cells filled, the open sides between them would look like walls, and the goal would be hidden.
func (d *Drawing) tint(p world.Pos, c color.NRGBA) color.NRGBA {
	at, half := d.Proj.Under(d.LabelPlace(p), d.Proj.Floor(p).H), min(d.Half(p))
	if slices.Contains(trace.Blame[:], color.RGBA(c)) { // whose blue would be lost on a search's floor
		d.roundTile(decals, at, 0.98*half, 0.4, d.Colors.Walker)
	}
	d.roundTile(decals, at, 0.8*half, 0.4, c)
	return paint.InkOn(c)
}

// piles reports whether a search's number would lie among those of other levels. A quiz needs its frontier's all the same.
func (d *Drawing) piles(note trace.CellNote) bool {
	return d.Style.Sparse && d.Trace.Mapped() && !d.FromAbove() && !(d.Look.Quiz && note.Mark == solver.Frontier)
}

func (d *Drawing) solverMark(at geom.Spot, note trace.CellNote, room float32) {
	pen, size, c := &d.pens[detail], d.SignScale(), d.Colors.Frontier
	switch labelled := note.Label != ""; {
	case note.Mark == solver.Frontier && d.piles(note):
		pen.Tile(at, 0.7*room, 0.7*room, c)
	case note.Mark == solver.Frontier && labelled:
		pen.Rim(at, 0.88*room, 0.88*room, 0.07*size, c)
	case note.Mark == solver.Frontier:
		half := min(0.09*size, room)
		pen.Tile(at, half, half, paint.Fade(c, 0.6))
	case note.Mark == solver.Visited && !labelled:
		pen.Disc(at, min(0.13*size, room), paint.Fade(d.Colors.Shade, 0.5))
	case note.Mark == solver.Spent:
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
	at := d.LabelPlace(p)
	if d.Shape.Storeys && !view.IsCentre(p) && d.Trace.Mapped() {
		return // a search numbers the gaps between cells too, and those numbers would run into the cells' own
	}
	lines := []string{text}
	if first, second, found := strings.Cut(text, " "); found && lettering.Width(text)*size > width {
		lines, size = []string{first, second}, 0.55*size
	}
	for _, line := range lines {
		size = sizeToFit(line, size, width)
	}
	for i, line := range lines {
		centre := at.By(0, size*(float32(i)-float32(len(lines)-1)/2))
		d.pens[labels].WriteLabel(paint.Label{Centre: centre, Size: size, Line: line, InCell: true, Zoom: shown}, c)
	}
}

// sizeToFit returns a font size, or less if a line would then be too wide.
func sizeToFit(line string, size, width float32) float32 {
	return min(size, width/lettering.Width(line))
}
