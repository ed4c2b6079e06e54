package chart

import "lampless/bitmap/world"

// A Rater gives a spot its tag afresh. A search asks only about those whose old tags would do, and never about a spent one.
type Rater func(spot Cell) Tag

// WalkTo walks to the nearest other spot that is wanted, whatever its tag, or stays if none is within reach.
func (c *Chart) WalkTo(wanted func(spot Cell) bool) Outcome {
	c.beginSearch()
	defer c.endSearch()
	for ring := c.nextRing(allWays); ring != nil; ring = c.nextRing(allWays) {
		for _, e := range ring {
			if byte(e) != air && wanted(e.cell()) {
				return c.walk(e.cell())
			}
		}
	}
	return Stayed
}

// bestEffort is the number of cells after which [Chart.WalkToBest] starts no new ring.
const bestEffort = 256

// WalkToBest looks a short way for the spot of most worth, and walks there unless the walker's own is as good.
// A spot's worth is its tag less the toll for its ring. The look ends where one tagged hope would be no better than the best so far.
func (c *Chart) WalkToBest(hope int, tolls []int, rate Rater) (outcome Outcome, worth int) {
	goal, worth := c.Here, int(c.Tag())
	if c.Tag() <= Spent {
		worth = -tolls[len(tolls)-1] // less than that of any spot that is not
	}
	c.beginSearch()
	defer c.endSearch()
	for _, toll := range tolls {
		if worth >= hope-toll || c.head > bestEffort {
			break
		}
		ring := c.nextRing(allWays)
		if ring == nil {
			break
		}
		for i := range ring {
			if ring[i].exceeds(max(worth+toll, int(Spent)), rate) {
				goal, worth = ring[i].cell(), int(ring[i].tag())-toll
			}
		}
	}
	if goal == c.Here {
		return Stayed, worth
	}
	return c.walk(goal), worth
}

// WalkToUnspent walks from a spent spot to one that is not, however far, or stays if none is within reach.
// It goes by signposts and trails if it can, and so not always to the nearest.
func (c *Chart) WalkToUnspent(rate Rater) Outcome {
	if outcome := c.walkToUnspent(signedWays, rate); outcome != Stayed {
		return outcome
	}
	return c.walkToUnspent(allWays, rate)
}

func (c *Chart) walkToUnspent(by ways, rate Rater) Outcome {
	c.beginSearch()
	defer c.endSearch()
	goal, found := c.findUnspent(by, rate)
	if by == signedWays && !c.forgot {
		c.putUpSignposts()
	}
	if !found {
		return Stayed
	}
	start := c.Here
	outcome := c.walk(goal)
	if len(c.queue) >= hardSearch {
		c.keepTrail(start, goal)
	}
	return outcome
}

func (c *Chart) findUnspent(by ways, rate Rater) (goal Cell, found bool) {
	count, nextLook := 0, firstLook
	for ring := c.nextRing(by); ring != nil; ring = c.nextRing(by) {
		if count += len(ring); count >= nextLook {
			ring, nextLook = c.runAhead(ring, by), count+count/2
		}
		for i := range ring {
			if ring[i].exceeds(int(Spent), rate) {
				return ring[i].cell(), true
			}
		}
	}
	return 0, false
}

// walk goes to a cell that the search has met, and leaves the way there reversed.
func (c *Chart) walk(goal Cell) (outcome Outcome) {
	c.reverseWay(goal)
	if c.OnWalk != nil {
		c.OnWalk(c.route(goal))
	}
	for c.Here != goal && outcome != Out {
		outcome = c.Step(c.moveAt(c.Here))
	}
	return outcome
}

// reverseWay makes each cell on the way to goal hold the move that leaves it.
func (c *Chart) reverseWay(goal Cell) {
	var onward Move
	for cell := goal; ; cell -= c.offset[onward%32] {
		entering := c.moveAt(cell)
		c.cells[cell] = met | byte(onward)
		if cell == c.Here {
			return
		}
		onward = entering
	}
}

// route lists the spots along a reversed way.
func (c *Chart) route(goal Cell) []world.Pos {
	var route []world.Pos
	for cell := c.Here; cell != goal; {
		if cell += c.offset[c.moveAt(cell)]; c.moveAt(cell) != drop {
			route = append(route, c.Pos(cell))
		}
	}
	return route
}
