package trace

import (
	"image/color"

	"lampless/bitmap/world"
)

// Blame has the tints of the places that a checker names: the wrong one, and the one that was passed over.
var Blame = [2]color.RGBA{{0xd9, 0x2d, 0x20, 0xff}, {0x17, 0x33, 0xa8, 0xff}}

// TintAt colours a point for one step of a finished run. The changes are in order of their steps, so it writes them all again.
func (n *Notes) TintAt(at world.Pos, step int, tint color.RGBA) {
	w, old := n.trace.world, n.cells
	if !at.In(w.Extent()) || n.Ended(step) {
		return
	}
	tinted, after := n.CellNoteAt(at, step), n.CellNoteAt(at, step+1)
	tinted.Tint, n.cells = tint, cellNotes{}
	keep := func(from, to int) {
		for i, c := range old.changes.values[from:to] {
			n.cells.add(w, c.at.Pos(), int(old.changes.steps[from+i]), old.values.all[c.value])
		}
	}
	before := old.changes.count(step)
	keep(0, before)
	n.cells.add(w, at, step, tinted)
	if step < n.trace.Steps() {
		n.cells.add(w, at, step+1, after)
	}
	keep(before, len(old.changes.values))
}
