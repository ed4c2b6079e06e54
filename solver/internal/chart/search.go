package chart

import "lampless/bitmap/world"

// queueLimit bounds the search's memory: 4 MiB, and 0.6 MiB more for the smaller queues on the way there.
const queueLimit = 1 << 19

// search is a breadth-first search from the walker over known moves.
//
// The way to each cell is written in the cell itself, so the queue is needed
// only for speed. When it runs short of room the search first forgets the cells
// that it is done with, and then leaves new cells out, to find them again by a
// scan of the chart. It stays complete, though no longer strictly nearest first.
type search struct {
	queue      []Met
	queueLimit int
	ring       int  // where the outermost ring begins in queue
	forgot     bool // some met cells are no longer in queue
	leftOut    bool // some neighbours of met cells found no room
}

// Met is a cell that the search has met, with the byte that it had before.
type Met uint64

// Cell returns which cell it is.
func (m Met) Cell() Cell { return Cell(m >> 8) }

// IsSpot tells a spot from the air on the way down to one.
func (m Met) IsSpot() bool { return m&kindBits == spot }

// Tag returns a spot's tag, or 0 for air.
func (m Met) Tag() Tag { return Tag(m & tagBits) }

// SetTag tags a spot.
func (m *Met) SetTag(t Tag) { *m = *m&^tagBits | Met(t) }

// BeginSearch starts a search. Until [Chart.EndSearch], tags are read and set through [Met].
func (c *Chart) BeginSearch() {
	c.queue, c.ring, c.forgot, c.leftOut = c.queue[:0], 0, false, false
	c.meet(c.Here, 0)
}

// Widen returns the cells that are one step further than the last, or none
// when all have been met. A long fall counts a step for each level.
func (c *Chart) Widen() []Met {
	if len(c.queue) > c.queueLimit/2 {
		c.forget()
	}
	ring := c.queue[c.ring:]
	c.ring = len(c.queue)
	for _, m := range ring {
		c.expand(m.Cell())
	}
	if c.leftOut && c.ring == len(c.queue) {
		c.forget()
		c.leftOut = false
		for cell := range c.cells {
			if c.cells[cell]&(openBit|metBit) == openBit|metBit {
				c.expand(Cell(cell))
			}
		}
	}
	return c.queue[c.ring:]
}

func (c *Chart) forget() {
	c.queue, c.ring, c.forgot = c.queue[:copy(c.queue, c.queue[c.ring:])], 0, true
}

func (c *Chart) expand(from Cell) {
	if c.cells[from]&kindBits == air {
		if c.cells[from-1]&metBit == 0 {
			c.meet(from-1, drop)
		}
		return
	}
	// Air that is level or higher is passed over: the target below it leads to the same spot.
	open, inAir, met := c.planes(from)
	for next := open &^ met &^ (inAir &^ Down); next != 0; next &= next - 1 {
		m := next.First()
		c.meet(from+c.offset[m%32], m)
	}
}

func (c *Chart) meet(cell Cell, by Move) {
	if len(c.queue) == cap(c.queue) && !c.grow() {
		return
	}
	b := c.cells[cell]
	c.queue = append(c.queue, Met(cell)<<8|Met(b))
	c.cells[cell] = b&kindBits | metBit | byte(by)
}

// grow makes room in a full queue, if the limit allows.
func (c *Chart) grow() bool {
	if len(c.queue) == c.queueLimit {
		c.leftOut = true
		return false
	}
	c.queue = append(make([]Met, 0, min(max(8*len(c.queue), 1024), c.queueLimit)), c.queue...)
	return true
}

// Aim turns the trail from a met spot back to the walker round, so that each
// cell on it holds the move that leaves it. Call it once a search, before [Chart.WalkTo].
func (c *Chart) Aim(goal Cell) {
	var onward Move
	for cell := goal; ; {
		b := c.cells[cell]
		c.cells[cell] = b&^tagBits | byte(onward)
		if cell == c.Here {
			return
		}
		onward = Move(b & tagBits)
		cell -= c.offset[onward]
	}
}

// Route returns the spots on the way to the goal that was aimed at, one a move.
func (c *Chart) Route(goal Cell) []world.Pos {
	var route []world.Pos
	for cell := c.Here; cell != goal; {
		cell += c.offset[c.cells[cell]&tagBits]
		if c.cells[cell]&kindBits == spot {
			route = append(route, c.Pos(cell))
		}
	}
	return route
}

// WalkTo walks to the goal that was aimed at, and reports whether the walker is out.
func (c *Chart) WalkTo(goal Cell) (exit bool) {
	for c.Here != goal && !exit {
		exit = c.Step(Move(c.cells[c.Here] & tagBits))
	}
	return exit
}

// EndSearch wipes the search's marks.
func (c *Chart) EndSearch() {
	for _, m := range c.queue {
		c.cells[m.Cell()] = byte(m)
	}
	if !c.forgot {
		return
	}
	for cell, b := range c.cells {
		switch b &^ tagBits {
		case spot | metBit:
			c.cells[cell] = spot | byte(Untagged)
		case air | metBit:
			c.cells[cell] = air
		}
	}
}
