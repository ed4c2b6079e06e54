package chart

import (
	"encoding/binary"

	"lampless/bitmap/world"
)

// Company is how many spots lie around an unknown cell. The more there are, the less that is new can lie behind it.
// It is the cell's byte, so a table can be indexed by it.
type Company uint8

// The counts stop at these.
const (
	MostInReach = 3
	MostNear    = 31
)

const nearShift = 2

// InReach returns the number of spots from which the cell can be probed.
func (c Company) InReach() int { return int(c & MostInReach) }

// Near returns about half the number of spots in the cube of 7×7×7 cells around it. A cell that is known after all has the most.
func (c Company) Near() int { return min(int(c>>nearShift), MostNear) }

// Company returns that of a move's target, which must not be on the boundary, and that of the next cell on its level.
func (c *Chart) Company(from Cell, m Move) (target, beyond Company) {
	return Company(c.cells[from+c.offset[m%32]]), Company(c.cells[from+c.beyond[m%32]])
}

// Target returns the company of a cell that the walker can probe. That of the boundary, a ledge or a brink is zero.
func (c *Chart) Target(m Move) Company {
	if b := c.cells[c.Here+c.offset[m%32]]; b&knownBit == 0 {
		return Company(b)
	}
	return 0
}

// Survey counts the walker's spot, which must be new, in the company of the unknown cells around it, short of the boundary.
func (c *Chart) Survey() {
	c.count(1, MostInReach)
	// Every other spot gives as good a picture, in half the time, and leaves room for twice the count.
	if c.surveys++; c.surveys%2 == 1 {
		c.count(3, MostNear<<nearShift)
	}
}

// count adds one to a field of each unknown cell within a radius, unless the field is full.
func (c *Chart) count(radius int, field uint64) {
	at, size := c.At, c.size
	from := world.Pos{X: max(at.X-radius, 1), Y: max(at.Y-radius, 1), Z: max(at.Z-radius, 1)}
	to := world.Pos{X: min(at.X+radius, size.X-2), Y: min(at.Y+radius, size.Y-2), Z: min(at.Z+radius, size.Z-2)}
	if from.X > to.X || from.Z > to.Z {
		return
	}
	const eachByte = 0x0101010101010101
	start, length, levels := int(c.Cell(from)), (to.X-from.X)*size.Z+8, uint64(eachByte*knownBit)>>(8*(7-to.Z+from.Z)%64)
	for y := from.Y; y <= to.Y; y, start = y+1, start+size.X*size.Z {
		countRow(c.cells[start:start+length], size.Z, levels, eachByte*field, eachByte*(knownBit-field), field&-field)
	}
}

// countRow does each column as one word. Levels has the known bit of the bytes to do, into which adding toFull carries a full field.
func countRow(row []byte, stride int, levels, field, toFull, one uint64) {
	for i := 0; i <= len(row)-8; i += stride {
		bytes := row[i : i+8 : i+8]
		column := binary.LittleEndian.Uint64(bytes)
		hasRoom := levels &^ (column | (column&field + toFull))
		binary.LittleEndian.PutUint64(bytes, column+hasRoom/knownBit*one)
	}
}
