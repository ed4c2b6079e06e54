package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Reasons that several mice give.
const (
	reasonDownhill = "Stepping to a lower number"
	reasonCutOff   = "Walls cut off every route to the goal"
)

// reason is [Notes.Reason], if anybody records.
func (m Mouse) reason(text string) { optionalNotes{m.Notes}.reason(text) }

// mark is [Notes.Mark] on a cell, if anybody records.
func (m Mouse) mark(cell world.Cell, mark Mark) { optionalNotes{m.Notes}.mark(cell.Centre(), mark) }

// numbering writes a flood's distances on the cells, and remembers them so as to send only changes.
type numbering []int32

func (n *numbering) show(m Mouse, f *bitmap.Flood) {
	first := *n == nil
	if first {
		*n = make(numbering, m.Cols*m.Rows)
	}
	for i, shown := range *n {
		if d := distanceIn(f, m.cell(i)); first || d != int(shown) {
			(*n)[i] = int32(d)
			m.Notes.Number(m.cell(i).Centre(), d)
		}
	}
}

// wipe takes the numbers off the cells.
func (n *numbering) wipe(m Mouse) {
	for i := range *n {
		m.Notes.Number(m.cell(i).Centre(), -1)
	}
	*n = nil
}

// frontier marks the cells that a mouse means to look at, and remembers them so as to wipe those that it no longer does.
type frontier []world.Cell

func (f *frontier) show(m Mouse, cells []world.Cell, wanted func(world.Cell) bool) {
	for _, cell := range *f {
		if !wanted(cell) {
			m.mark(cell, Unmarked)
		}
	}
	*f = (*f)[:0]
	for _, cell := range cells {
		if wanted(cell) {
			m.mark(cell, Frontier)
			*f = append(*f, cell)
		}
	}
}
