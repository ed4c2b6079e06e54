// Package bitmap stores mazes at one bit a wall ([Walls]) and mines at one bit
// a cell ([Voxels]).
//
// Row 0 is the south edge and column 0 the west edge; x grows east, y north and
// z up. Whatever lies outside the stored area reads as solid and ignores writes.
package bitmap

import (
	"fmt"
	"slices"
)

// Dir is one of the four sides of a cell.
type Dir int

// The sides of a cell, clockwise.
const (
	North Dir = iota
	East
	South
	West
)

// Offset returns the change of row and column that crosses this side.
func (d Dir) Offset() (rows, cols int) {
	return [4]int{1, 0, -1, 0}[d&3], [4]int{0, 1, 0, -1}[d&3]
}

// Turn returns the side that lies the given quarter turns clockwise of d.
func (d Dir) Turn(quarters int) Dir { return (d + Dir(quarters)) & 3 }

func (d Dir) String() string { return [4]string{"north", "east", "south", "west"}[d&3] }

// Walls holds the inner walls of a grid in two bit arrays, each padded to whole
// bytes. The outer boundary is always present and is not stored.
//
//	horizontal: the wall north of (r, c) is bit cols·r + c
//	vertical:   the wall east of (r, c) is bit rows·c + r
//
// Bit i is bit i%8 of byte i/8. At 16×16 that makes 2 × 15 × 16 / 8 = 60 bytes.
type Walls struct {
	rows, cols int
	bits       []byte // the horizontal array, then the vertical one
}

// NewWalls returns a grid with no inner walls. It panics if a side is below 1.
func NewWalls(rows, cols int) *Walls {
	if rows < 1 || cols < 1 {
		panic(fmt.Sprintf("bitmap: a grid of %d rows and %d columns has no cells", rows, cols))
	}
	return &Walls{rows, cols, make([]byte, WallBytes(rows, cols))}
}

// WallsFromBytes is the inverse of [Walls.Bytes].
func WallsFromBytes(rows, cols int, data []byte) (*Walls, error) {
	if rows < 1 || cols < 1 {
		return nil, fmt.Errorf("a maze of %d columns and %d rows has no cells", cols, rows)
	}
	if want := WallBytes(rows, cols); len(data) != want {
		return nil, fmt.Errorf("a %dx%d maze has %d wall bytes, not %d", cols, rows, want, len(data))
	}
	w := &Walls{rows, cols, slices.Clone(data)}
	split := w.Split()
	if hasPadding(data[:split], (rows-1)*cols) || hasPadding(data[split:], (cols-1)*rows) {
		return nil, fmt.Errorf("these bytes set bits past the last wall of a %dx%d maze", cols, rows)
	}
	return w, nil
}

// WallBytes returns how many bytes the walls of such a grid take.
func WallBytes(rows, cols int) int {
	return bytesFor((rows-1)*cols) + bytesFor((cols-1)*rows)
}

// Rows returns the number of cells from south to north.
func (w *Walls) Rows() int { return w.rows }

// Cols returns the number of cells from west to east.
func (w *Walls) Cols() int { return w.cols }

// ExistWall reports whether the cell has a wall on that side. It is true on the boundary.
func (w *Walls) ExistWall(row, col int, dir Dir) bool {
	at, stored := w.Locate(row, col, dir)
	return !stored || w.bits[at.Byte]>>at.Bit&1 != 0
}

// Openings returns the sides of a cell that have no wall, with side d as bit d. The cell must be inside.
func (w *Walls) Openings(row, col int) (sides uint8) {
	open := func(bit int) uint8 { return ^w.bits[bit>>3] >> (bit & 7) & 1 }
	north, east := w.cols*row+col, 8*w.Split()+w.rows*col+row
	if row < w.rows-1 {
		sides |= open(north) << North
	}
	if col < w.cols-1 {
		sides |= open(east) << East
	}
	if row > 0 {
		sides |= open(north-w.cols) << South
	}
	if col > 0 {
		sides |= open(east-w.rows) << West
	}
	return sides
}

// SetWall puts up or takes down a wall. It has no effect on the boundary.
func (w *Walls) SetWall(row, col int, dir Dir, set bool) {
	at, stored := w.Locate(row, col, dir)
	if !stored {
		return
	}
	if set {
		w.bits[at.Byte] |= 1 << at.Bit
	} else {
		w.bits[at.Byte] &^= 1 << at.Bit
	}
}

// Bytes returns a copy of the horizontal array followed by the vertical one.
func (w *Walls) Bytes() []byte { return slices.Clone(w.bits) }

// Clone returns a copy that shares nothing with w.
func (w *Walls) Clone() *Walls { return &Walls{w.rows, w.cols, w.Bytes()} }

// Address says where a wall is stored.
type Address struct {
	Vertical bool // which of the two arrays
	Index    int  // the bit's number within that array
	Byte     int  // the byte's offset in [Walls.Bytes]
	Bit      uint // 0 is the lowest
}

// Locate returns the address of a wall, or false for the boundary, which has none.
func (w *Walls) Locate(row, col int, dir Dir) (Address, bool) {
	switch dir {
	case South:
		row--
	case West:
		col--
	}
	if dir == North || dir == South {
		i := uint(w.cols*row + col)
		return Address{false, int(i), int(i / 8), i % 8}, within(row, w.rows-1) && within(col, w.cols)
	}
	i := uint(w.rows*col + row)
	return Address{true, int(i), w.Split() + int(i/8), i % 8}, within(row, w.rows) && within(col, w.cols-1)
}

// Number returns the bit's number within all of [Walls.Bytes].
func (a Address) Number() int { return 8*a.Byte + int(a.Bit) }

// Side is the inverse of [Walls.Locate]. It returns the north or east side that the bit of a number stands for, or false if that is padding.
func (w *Walls) Side(number int) (row, col int, dir Dir, stored bool) {
	if i := number - 8*w.Split(); i >= 0 {
		return i % w.rows, i / w.rows, East, i < (w.cols-1)*w.rows
	}
	return number / w.cols, number % w.cols, North, within(number, (w.rows-1)*w.cols)
}

// Split returns how many of the bytes are the horizontal array.
func (w *Walls) Split() int { return bytesFor((w.rows - 1) * w.cols) }

func bytesFor(bits int) int { return (bits + 7) >> 3 }

func within(i, n int) bool { return uint(i) < uint(n) }

func hasPadding(array []byte, bits int) bool {
	return bits%8 != 0 && array[len(array)-1]>>(bits%8) != 0
}
