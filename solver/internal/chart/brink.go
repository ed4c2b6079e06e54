package chart

import "lampless/bitmap/world"

// MarkBrinks is for a walker that has aimed at target and fallen a long way to an old spot. The
// untried cells around the target are probably the same void, where they hang over known open
// ground. They become brinks, which [Chart.Unknown] leaves out.
func (c *Chart) MarkBrinks(target world.Pos) {
	const around = 2 // the levels above the target, and below the landing, that count
	top, bottom := min(target.Z+around, c.size.Z-2), max(c.At.Z-around, 0)
	for y := max(target.Y-1, 1); y <= min(target.Y+1, c.size.Y-2); y++ {
		for x := max(target.X-1, 1); x <= min(target.X+1, c.size.X-2); x++ {
			column := c.cells[c.Cell(world.Pos{X: x, Y: y}):][:top+1]
			z := top
			for z > bottom && column[z]&knownBit == 0 {
				z--
			}
			if column[z] == overhead || column[z] == brink {
				for z++; z <= top; z++ {
					column[z], c.hasBrinks = brink, true
				}
			}
		}
	}
}

// Brinks returns the moves of a spot that aim at brinks. Unlike a ledge, a brink may lead to ground that is otherwise out of reach.
func (c *Chart) Brinks(from Cell) Moves {
	if !c.hasBrinks {
		return 0
	}
	return c.aimedAt(from, brink)
}

// Untried returns the probes that keep a spot from being spent.
func (c *Chart) Untried(from Cell) Moves { return c.Unknown(from) | c.Brinks(from) }
