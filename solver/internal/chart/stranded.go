package chart

// AnyUnspent reports whether some spot is not spent, within reach or not. It reads the whole chart.
func (c *Chart) AnyUnspent(rate Rater) bool {
	for cell, b := range c.cells {
		if b > spot|byte(Spent) && rate(Cell(cell)) > Spent {
			return true
		}
	}
	return false
}

// OpenLedges is for a walker that has nothing left to try within reach. The ledges over ground that it
// cannot otherwise reach become brinks, and their spots Untagged. It reports whether there are any.
func (c *Chart) OpenLedges() (opened bool) {
	c.beginSearch()
	defer c.endSearch()
	for c.nextRing(allWays) != nil {
	}
	if !c.forgot {
		for i, e := range c.queue {
			if byte(e) != air && c.openLedges(e.cell()) {
				c.queue[i].setTag(Untagged)
				opened = true
			}
		}
		return opened
	}
	c.queue = c.queue[:0] // so every spot that was met ends up Untagged
	for cell := range Cell(len(c.cells)) {
		if was, isMet := c.beforeSearch(cell); isMet && was != air && c.openLedges(cell) {
			opened = true
		}
	}
	return opened
}

// openLedges makes a brink of each ledge of a spot that drops to an unmet one, and reports whether the spot has brinks.
func (c *Chart) openLedges(from Cell) bool {
	for ledges := c.Ledges(from); ledges != 0; ledges &= ledges - 1 {
		ledge := from + c.offset[ledges.First()]
		landing := ledge - 1
		for c.cells[landing] == air {
			landing--
		}
		if c.cells[landing] >= spot {
			c.cells[ledge], c.hasBrinks = brink, true
		}
	}
	return c.Brinks(from) != 0
}
