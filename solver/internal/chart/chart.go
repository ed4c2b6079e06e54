// Package chart is what a blind walker knows of a mine, kept in one byte a
// cell, with a search over it that needs bounded memory at any size.
//
// A spot is a cell where the walker has rested. Every known open cell is a spot
// or hangs over one, so a move into a known cell never leads anywhere new.
package chart

import "lampless/bitmap/world"

// A cell's byte:
//
//	00 0 00000   unknown
//	01 0 00000   rock
//	10 0 ttttt   a spot, with the solver's tag
//	11 0 00000   air: open, with an open cell below
//	1x 1 mmmmm   met by the search under way, with the move that entered it
const (
	unknown = 0x00
	rock    = 0x40
	spot    = 0x80
	air     = 0xC0

	kindBits = 0xC0
	openBit  = 0x80
	metBit   = 0x20
	tagBits  = 0x1F
)

// Tag is what a solver remembers about a spot.
type Tag uint8

// Untagged is the tag of a new spot, and of one whose tag a vast search had no room to keep.
const Untagged Tag = tagBits

// Cell is an index into the chart: (y·xSize + x)·zSize + z. With z running
// fastest, one load fetches all three targets in a column.
type Cell int

// Chart is a walker with its map.
type Chart struct {
	At   world.Pos // where the walker rests
	Here Cell      // the same place

	cells  []byte
	size   world.Pos
	move   func(dx, dy, dz int) (x, y, z int, exit bool)
	offset [32]Cell // from a cell to the target of each move
	onRim  bool     // some spot has a target outside the mine, or close to the end of cells
	search
}

// New returns the chart of a walker at rest at start. It keeps its map in storage, one zeroed byte a cell.
func New(start, size world.Pos, move func(dx, dy, dz int) (x, y, z int, exit bool), storage []byte) *Chart {
	c := &Chart{cells: storage[:size.X*size.Y*size.Z], size: size, move: move}
	c.queueLimit = queueLimit
	for m := range Move(MoveCount + 1) {
		c.offset[m] = c.Cell(m.Delta())
	}
	c.land(c.Cell(start), start)
	return c
}

// Cell returns the index of a position.
func (c *Chart) Cell(p world.Pos) Cell { return Cell((p.Y*c.size.X+p.X)*c.size.Z + p.Z) }

// Pos returns the position of a cell.
func (c *Chart) Pos(cell Cell) world.Pos {
	column, z := int(cell)/c.size.Z, int(cell)%c.size.Z
	return world.Pos{X: column % c.size.X, Y: column / c.size.X, Z: z}
}

// IsSpot reports whether the walker has rested at p.
func (c *Chart) IsSpot(p world.Pos) bool { return p.In(c.size) && c.cells[c.Cell(p)]&kindBits == spot }

// Tag returns the tag of the walker's spot.
func (c *Chart) Tag() Tag { return Tag(c.cells[c.Here] & tagBits) }

// SetTag tags the walker's spot.
func (c *Chart) SetTag(t Tag) { c.cells[c.Here] = spot | byte(t) }

// Outcome is what came of a move.
type Outcome uint8

// The outcomes.
const (
	Bumped  Outcome = iota
	OldSpot         // came to rest where the walker has been before
	NewSpot
	Out
)

// Probe tries a move whose target is unknown, and charts what it shows.
func (c *Chart) Probe(m Move) Outcome {
	d := m.Delta()
	x, y, z, exit := c.move(d.X, d.Y, d.Z)
	target := c.Here + c.offset[m%32]
	switch {
	case exit:
		return Out
	case x == c.At.X && y == c.At.Y:
		c.cells[target] = rock
		return Bumped
	}
	return c.land(target, world.Pos{X: x, Y: y, Z: z})
}

// Step makes a move into a known open cell, and reports whether the walker is out.
func (c *Chart) Step(m Move) (exit bool) {
	d := m.Delta()
	c.At.X, c.At.Y, c.At.Z, exit = c.move(d.X, d.Y, d.Z)
	c.Here = c.Cell(c.At)
	return exit
}

// land charts a fall, of any length, from target to a place of rest.
func (c *Chart) land(target Cell, at world.Pos) Outcome {
	c.At, c.Here = at, c.Cell(at)
	for cell := target; cell > c.Here; cell-- {
		c.cells[cell] = air
	}
	if c.cells[c.Here]&openBit != 0 {
		return OldSpot
	}
	c.SetTag(Untagged)
	if at.Z > 0 {
		c.cells[c.Here-1] = rock
	}
	c.onRim = c.onRim || c.rim(c.Here, at)
	return NewSpot
}
