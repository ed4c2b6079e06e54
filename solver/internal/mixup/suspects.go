package mixup

import (
	"fmt"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// layout is the true maze, which also says where each bit belongs.
type layout struct{ *bitmap.Walls }

// bit is the right way of numbering.
func (l layout) bit(s side) int {
	if at, stored := l.Locate(s.row, s.col, s.dir); stored {
		return at.Number()
	}
	return -1
}

// faces returns the sides of cells that some walls are, the outer wall included.
func (l layout) faces(walls []world.Pos) (faces []side) {
	for _, wall := range walls {
		cell, dir := world.SideAt(wall)
		for range 2 {
			if uint(cell.Row) < uint(l.Rows()) && uint(cell.Col) < uint(l.Cols()) {
				faces = append(faces, side{cell.Row, cell.Col, dir})
			}
			cell, dir = cell.Next(dir), dir.Turn(2)
		}
	}
	return faces
}

// all returns every side that has a wall.
func (l layout) all() (faces []side) {
	for i := range 4 * l.Rows() * l.Cols() {
		if s := (side{i / 4 / l.Cols(), i / 4 % l.Cols(), bitmap.Dir(i % 4)}); l.ExistWall(s.row, s.col, s.dir) {
			faces = append(faces, s)
		}
	}
	return faces
}

// wholeMap lists the mistakes that spoil both arrays.
func (l layout) wholeMap() []suspect {
	moved := func(text string, to func(s side) side) suspect {
		return suspect{text, func(s side) int { return l.bit(to(s)) }}
	}
	renumbered := func(text string, to func(n int) int) suspect {
		return suspect{text, func(s side) int {
			if n := l.bit(s); n >= 0 {
				return to(n)
			}
			return -1
		}}
	}
	top, right, all := l.Rows()-1, l.Cols()-1, 8*bitmap.WallBytes(l.Rows(), l.Cols())
	transposed := "its map is the true one transposed, with x for y"
	if top == right {
		transposed += ", or the vertical array first"
	}
	return []suspect{
		renumbered("its map is the true one with the bits of each byte reversed: bit 0 should be the lowest", func(n int) int { return n ^ 7 }),
		renumbered("its map is the true one with each pair of bytes swapped: the low byte of a 16-bit word should come first", func(n int) int { return n ^ 8 }),
		moved(transposed, func(s side) side { return side{s.col, s.row, (1 - s.dir) & 3} }),
		renumbered("its map is the true one with the vertical array first", func(n int) int { return (n + all - 8*l.Split()) % all }),
		moved("its map is the true one mirrored, with east for west", func(s side) side { return side{s.row, right - s.col, -s.dir & 3} }),
		moved("its map is the true one mirrored, with north for south", func(s side) side { return side{top - s.row, s.col, (2 - s.dir) & 3} }),
		moved("its map is the true one mirrored both ways", func(s side) side { return side{top - s.row, right - s.col, s.dir.Turn(2)} }),
		moved("its cells are transposed: it has x for y", func(s side) side { return side{s.col, s.row, s.dir} }),
		moved("its cells are mirrored: it counts rows from the north, and should from the south", func(s side) side { return side{top - s.row, s.col, s.dir} }),
		moved("its cells are mirrored: it counts columns from the east, and should from the west", func(s side) side { return side{s.row, right - s.col, s.dir} }),
		moved("it has each wall on the next side clockwise", func(s side) side { return side{s.row, s.col, s.dir.Turn(1)} }),
		moved("it has each wall on the next side anticlockwise", func(s side) side { return side{s.row, s.col, s.dir.Turn(3)} }),
		moved("it has each wall on the opposite side of its cell", func(s side) side { return side{s.row, s.col, s.dir.Turn(2)} }),
		moved("it has east for west in each cell", func(s side) side { return side{s.row, s.col, -s.dir & 3} }),
		moved("it has north for south in each cell", func(s side) side { return side{s.row, s.col, (2 - s.dir) & 3} }),
	}
}

// index is a formula for the bit of a cell's north or east wall, within its array.
type index struct{ perRow, perCol, plus int }

func (x index) String() string {
	text := fmt.Sprintf("%d*row + column", x.perRow)
	if x.perCol != 1 {
		text = fmt.Sprintf("%d*column + row", x.perCol)
	}
	switch {
	case x.plus > 0:
		return fmt.Sprintf("%s + %d", text, x.plus)
	case x.plus < 0:
		return fmt.Sprintf("%s - %d", text, -x.plus)
	}
	return text
}

// indexes lists formulas for the array of the north walls, or of the east ones. The right one is among them, and explains nothing.
func (l layout) indexes(dir bitmap.Dir) (suspects []suspect) {
	name, first, stride, right := "horizontal", 0, l.Cols(), index{l.Cols(), 1, 0}
	if dir == bitmap.East {
		name, first, stride, right = "vertical", 8*l.Split(), l.Rows(), index{1, l.Rows(), 0}
	}
	var wrong []index
	for _, n := range []int{l.Cols(), l.Rows(), l.Cols() - 1, l.Rows() - 1, l.Cols() + 1, l.Rows() + 1, 16} {
		wrong = append(wrong, index{n, 1, 0}, index{1, n, 0})
	}
	for _, plus := range []int{stride, -stride, 1, -1} {
		wrong = append(wrong, index{right.perRow, right.perCol, plus})
	}
	for _, x := range wrong {
		suspects = append(suspects, suspect{fmt.Sprintf("its %s array uses the index %v, which should be %v", name, x, right), func(s side) int {
			if s.dir == dir.Turn(2) {
				rows, cols := s.dir.Offset()
				s = side{s.row + rows, s.col + cols, dir}
			}
			if s.dir != dir {
				return -1
			}
			return first + x.perRow*s.row + x.perCol*s.col + x.plus
		}})
	}
	return suspects
}
