package format

import (
	"fmt"

	"lampless/bitmap/world"
)

// writeGrid draws each end as a letter. An end that would hide a cost, or the other end, gets a line of its own.
func writeGrid(m *world.WallMaze) []byte {
	cols, rows := m.Walls().Cols(), m.Walls().Rows()
	picture := make([]byte, 0, rows*(cols+1))
	for row := rows - 1; row >= 0; row-- {
		for col := range cols {
			picture = append(picture, "#.23456789"[m.Cost(world.Cell{Col: col, Row: row})])
		}
		picture = append(picture, '\n')
	}
	out := []byte("grid 1\n")
	if m.Shape().Diagonals {
		out = append(out, "moves 8\n"...)
	}
	mark := func(cell world.Cell, letter byte, word string) {
		if square := &picture[(rows-1-cell.Row)*(cols+1)+cell.Col]; *square == '.' {
			*square = letter
		} else {
			out = fmt.Appendf(out, "%s %d,%d\n", word, cell.Col, cell.Row)
		}
	}
	mark(world.CellAt(m.Start()), 'S', "start")
	for _, goal := range m.Goals() {
		mark(goal, 'G', "goal")
	}
	return append(out, picture...)
}
