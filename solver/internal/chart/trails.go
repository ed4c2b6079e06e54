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

// keepTrail notes the reversed trail to goal, or as much of its start as there is room for.
func (c *Chart) keepTrail(goal Cell) {
	var latest trails
	for cell := c.Here; cell != goal && latest.count < trailRoom; latest.count++ {
		move := Move(c.cells[cell] & lowBits)
		latest.steps[latest.count] = step{cell, move}
		cell += c.offset[move]
	}
	latest.count += copy(latest.steps[latest.count:], c.trails.steps[:c.trails.count])
	c.trails = latest
}

// nextOnTrail finds the first of some steps that leads from a met cell to one that is not, and returns the steps after it too.
func (c *Chart) nextOnTrail(steps []step) (from Cell, moves Moves, rest []step) {
	for i, s := range steps {
		if c.cells[s.from]&openBit == 0 && c.cells[s.from+c.offset[s.move%32]]&openBit != 0 {
			return s.from, s.move.Set(), steps[i+1:]
		}
	}
	return 0, 0, nil
}
