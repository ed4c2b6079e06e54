// Package chart is what a blind walker knows of a mine, kept in one byte a
// cell, with a search over it that needs bounded memory at any size.
//
// A spot is a cell where the walker has rested. Every known open cell is a spot
// or hangs over one, so a move into a known cell never leads anywhere new.
package chart

import "lampless/bitmap/world"

// A cell's byte.
//
//	0 nnnnn rr   unknown, with its [Company]
//	100 11111    rock
//	100 11110    overhead: untried, but right above an open cell, so it can only lead to a known spot
//	100 11101    brink: untried, but probably a long fall to a known spot
//	100 mmmmm    air or a spot that the search under way has met, with the move that entered it
//	101 00000    air: open, with an open cell below
//	11 tttttt    a spot, with its [Tag]
const (
	knownBit = 0x80
	moveBits = 0x1F
	tagBits  = 0x3F

	met      = knownBit
	rock     = knownBit | moveBits
	overhead = rock - 1
	brink    = rock - 2
	air      = knownBit | 0x20
	spot     = knownBit | 0x40
)

// Tag is what a solver remembers about a spot: a number from Spent to Untagged.
// The chart keeps the lower numbers for its signposts, which are on spent spots.
type Tag uint8

const (
	// Spent is the tag of a spot that no walk need ever end on.
	Spent Tag = 8
	// Untagged is the tag of a new spot, and of one whose tag a vast search had no room to keep.
	Untagged Tag = tagBits
)

// Cell is an index into the chart: (y·xSize + x)·zSize + z. With z running
// fastest, one load fetches all three targets in a column.
type Cell int

// Chart is a walker with its map.
type Chart struct {
	At   world.Pos // where the walker rests
	Here Cell      // the same place
	// OnWalk, if not nil, is told before a walk which spots its moves lead to.
	OnWalk func(route []world.Pos)

	cells  []byte
	size   world.Pos
	move   func(dx, dy, dz int) (x, y, z int, exit bool)
	offset [32]Cell // from a cell to the target of each move
	beyond [32]Cell // and to the cell after it, on its level
	window
	search
	trails    trails
	hasBrinks bool
	surveys   int
}

// New returns the chart of a walker at rest at start. It keeps its map in storage, one zeroed byte a cell.
func New(start, size world.Pos, move func(dx, dy, dz int) (x, y, z int, exit bool), storage []byte) *Chart {
	c := &Chart{cells: storage[:size.X*size.Y*size.Z], size: size, move: move}
	c.queueLimit = queueLimit
	for m := range drop + 1 {
		d := m.Delta()
		c.offset[m], c.beyond[m] = c.Cell(d), c.Cell(world.Pos{X: 2 * d.X, Y: 2 * d.Y, Z: d.Z})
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

// SpotsAround returns which of the nine cells about one, on its level, are spots: bit 3·(dy + 1) + (dx + 1).
func (c *Chart) SpotsAround(middle world.Pos) (spots uint) {
	if middle.Z < 0 || middle.Z >= c.size.Z {
		return 0
	}
	for y := max(middle.Y-1, 0); y <= min(middle.Y+1, c.size.Y-1); y++ {
		for x := max(middle.X-1, 0); x <= min(middle.X+1, c.size.X-1); x++ {
			if c.cells[c.Cell(world.Pos{X: x, Y: y, Z: middle.Z})] >= spot {
				spots |= 1 << (3*(y-middle.Y+1) + x - middle.X + 1)
			}
		}
	}
	return spots
}

// Tag returns the tag of the walker's spot.
func (c *Chart) Tag() Tag { return Tag(c.cells[c.Here] & tagBits) }

// SetTag tags a spot.
func (c *Chart) SetTag(cell Cell, t Tag) { c.cells[cell] = spot | byte(t) }

// Outcome is what came of a probe or a walk.
type Outcome uint8

// The outcomes.
const (
	Stayed  Outcome = iota // a probe bumped, or a search found nowhere to go
	OldSpot                // came to rest where the walker has been before
	NewSpot
	Out
)

// Probe tries a move whose target is untried, and charts what it shows.
func (c *Chart) Probe(m Move) Outcome {
	d := &deltas[m%32]
	x, y, z, exit := c.move(d.X, d.Y, d.Z)
	target := c.Here + c.offset[m%32]
	switch {
	case exit:
		return Out
	case (x^c.At.X)|(y^c.At.Y) == 0: // one branch to mispredict, not two
		c.cells[target] = rock
		return Stayed
	}
	return c.land(target, world.Pos{X: x, Y: y, Z: z})
}

// Step makes a move into a known open cell.
func (c *Chart) Step(m Move) Outcome {
	d := &deltas[m%32]
	x, y, z, exit := c.move(d.X, d.Y, d.Z)
	c.At = world.Pos{X: x, Y: y, Z: z}
	c.Here = c.Cell(c.At)
	if exit {
		return Out
	}
	return OldSpot
}

// land charts a fall, of any length, from target to a place of rest.
func (c *Chart) land(target Cell, at world.Pos) Outcome {
	cells, here := c.cells, c.Cell(at)
	c.At, c.Here = at, here
	if above := target + 1; at.Z+int(above-here) < c.size.Z && (cells[above]&knownBit == 0 || cells[above] == brink) {
		cells[above] = overhead
	}
	for cell := target; cell > here; cell-- {
		cells[cell] = air
	}
	if cells[here] >= spot {
		return OldSpot
	}
	cells[here] = spot | byte(Untagged)
	if at.Z > 0 {
		cells[here-1] = rock
	}
	if c.onRim(here, at) {
		c.rimReached = true
	}
	return NewSpot
}
