package format

import (
	"bytes"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// canvas is a drawing being written, at four characters a cell.
type canvas [][]byte

func draw(walls *bitmap.Walls) canvas {
	c := make(canvas, 2*walls.Rows()+1)
	for i := range c {
		pattern := [2]string{"+---", "|   "}[i%2]
		c[i] = append(bytes.Repeat([]byte(pattern), walls.Cols()), pattern[0])
	}
	for row := range walls.Rows() {
		for col := range walls.Cols() {
			for _, side := range [2]bitmap.Dir{bitmap.North, bitmap.East} {
				if !walls.ExistWall(row, col, side) {
					c.open(world.Cell{Col: col, Row: row}, side)
				}
			}
		}
	}
	return c
}

// from returns the rest of the line from a lattice point on, plus a shift.
func (c canvas) from(p world.Pos, shift int) []byte { return c[len(c)-1-p.Y][2*p.X+shift:] }

func (c canvas) open(cell world.Cell, side bitmap.Dir) {
	if side == bitmap.North || side == bitmap.South {
		copy(c.from(cell.Edge(side), -1), "   ")
	} else {
		copy(c.from(cell.Edge(side), 0), " ")
	}
}

// mark writes in the middle of a cell, or beside a mark that is there.
func (c canvas) mark(cell world.Cell, char byte) {
	text := c.from(cell.Centre(), 0)
	text[bytes.IndexByte(text, ' ')] = char
}

func (c canvas) appendTo(out []byte) []byte {
	for _, text := range c {
		if len(bytes.TrimSpace(text)) == 0 {
			// A row that is open from door to door must not become a blank line.
			text[0], text[len(text)-1] = ':', ':'
		}
		out = append(append(out, bytes.TrimRight(text, " ")...), '\n')
	}
	return out
}
