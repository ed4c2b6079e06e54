package chart

// A walker that explores a shelf falls off it again and again, and each search for the way back
// would flood all the ground below. So the ways that were hard to find are kept, and a search
// that comes upon one runs ahead along it.
const (
	hardSearch = 256 // the cells met by a search whose way is worth keeping
	firstLook  = 64  // the cells met before a search looks for a trail, as it does again each time it grows by half
	trailRoom  = 256 // steps in all
)

// trails holds the steps of the latest hard searches, newest way first, each way in walking order.
type trails struct {
	steps [trailRoom]step
	count int
}

// step is a move, or a drop, from a known open cell to another. It stays true for ever.
type step struct {
	from Cell
	move Move
}

// keepTrail notes the way that has just been walked, or as much of its start as there is room for.
func (c *Chart) keepTrail(start, goal Cell) {
	var latest trails
	for cell := start; cell != goal && latest.count < trailRoom; latest.count++ {
		move := c.moveAt(cell)
		latest.steps[latest.count] = step{cell, move}
		cell += c.offset[move]
	}
	latest.count += copy(latest.steps[latest.count:], c.trails.steps[:c.trails.count])
	c.trails = latest
}

// runAhead adds to the latest ring the cells of each trail, from where the search has come upon it.
func (c *Chart) runAhead(ring []entry, by ways) []entry {
	start := len(c.queue) - len(ring)
	for _, s := range c.trails.steps[:c.trails.count] {
		to := s.from + c.offset[s.move%32]
		fromIsMet, was := c.cells[s.from] < air, c.cells[to]
		if fromIsMet && (was >= spot || was == air && by == allWays) && len(c.queue) < cap(c.queue) {
			c.queue, c.cells[to] = append(c.queue, entryOf(to, was)), met|byte(s.move)
		}
	}
	return c.queue[start:]
}
