package terrain

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver"
	"lampless/solver/trace"
)

// An explorer's floor tells two things at once. Its lightness says what has been seen: dark, remembered
// or in view. Its tint says where the latest search has been, which is mostly in the dark.
func (d *Drawing) explorerFloor(p world.Pos) color.NRGBA {
	colors := d.Colors
	c, tint := colors.Unseen, float32(paint.SearchTint)
	if d.Sees(p) {
		c, tint = paint.Mix(colors.Seen, colors.InView, d.InView(p)), 0.4
	}
	notes := d.Trace.Notes()
	if !d.Look.Notes || notes.CellNoteAt(p, d.Moment.Step).Mark != solver.Visited {
		return c
	}
	if !notes.WrittenSince(p, d.Progress.Search.Began, d.Moment.Step) { // D* Lite keeps it from an earlier search
		tint *= 0.25
	}
	return paint.Mix(c, colors.Expanded[1], tint)
}

// lookaheadCell draws what D* Lite makes of a cell: its g or, where its rhs differs, a card with both.
//
//	┌─────┐
//	│  7  │   g; the card is teal if g is to be lowered, and pink if it is out of date
//	│  9  │   rhs
//	└─────┘
func (d *Drawing) lookaheadCell(p world.Pos, note trace.CellNote, floor color.NRGBA) {
	g, rhs := note.Costs(1)
	ink := inkOn(floor)
	current := d.Searching() && d.Lamp() == p
	if current {
		ink = d.expandedCard(p)
	}
	if note.RHS == "" {
		if note.Label != "" {
			d.cellLabel(p, g, d.labelZoom(), ink)
		}
		return
	}
	rim := d.Colors.Frontier
	if note.OutOfDate() {
		rim = d.Colors.Fall
	}
	if !current {
		ink = d.waitingCard(p, rim, floor)
	}
	k := d.CardHalf()
	for i, text := range [...]string{g, rhs} {
		size := sizeToFit(text, 0.92, 1.55) * k
		d.pens[labels].WriteLabel(paint.Label{Centre: d.Place(p).Add(geom.Pt(0, (0.8*float32(i)-0.4)*k)), Size: size, Line: text, InCell: true, Zoom: d.labelZoom()}, ink)
	}
}
