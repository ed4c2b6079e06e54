package chart

import (
	"math"

	"lampless/bitmap/world"
)

// queueLimit bounds the search's memory: 4 MiB, and 0.6 MiB more for the shorter queues on the way there.
const queueLimit = 1 << 19

// search is a breadth-first search from the walker over known moves.
//
// The way to each cell is written in the cell itself, so the queue is needed
// only for speed. When it is full, the search forgets the cells that it is done
// with. If that is not enough it forgets some that are waiting, and finds them
// again by a scan of the chart. It stays complete, though no longer nearest first.
type search struct {
	queue      []entry
	queueLimit int
	forgot     bool // some met cells are no longer in the queue
	rescan     bool // and some of those were never expanded
	unscanned  Cell // the cells below it are still to be scanned
}

// entry is a met cell, with the byte that it had before in the low bits.
type entry uint64

func entryOf(cell Cell, was byte) entry { return entry(cell)<<8 | entry(was) }

func (e entry) cell() Cell { return Cell(e >> 8) }

// A Judge decides whether a spot is worth the walk, and gives it a new tag.
type Judge func(spot Cell, tag Tag) (Tag, bool)

// AnyEffort lets a search go on to the end.
const AnyEffort = math.MaxInt

// WalkTo walks to the nearest other spot that judge accepts, asking only about
// those tagged above least. A fall that cannot be retraced counts as a move for
// each level. The walker stays if no such spot is found by expanding effort cells.
func (c *Chart) WalkTo(least Tag, effort int, judge Judge) Outcome {
	outcome := Stayed
	if goal, found := c.find(least, effort, judge); found {
		c.reverseTrail(goal)
		if c.UseTrails && len(c.queue) >= hardSearch {
			c.keepTrail(goal)
		}
		if c.OnWalk != nil {
			c.OnWalk(c.route(goal))
		}
		for c.Here != goal && outcome != Out {
			outcome = c.Step(Move(c.cells[c.Here] & lowBits))
		}
	}
	c.wipe()
	return outcome
}

// Any reports whether judge accepts a spot tagged above least, within reach or not. It reads the whole chart.
func (c *Chart) Any(least Tag, judge Judge) bool {
	for cell, b := range c.cells {
		if b > spot|byte(least) {
			if _, accepted := judge(Cell(cell), Tag(b&lowBits)); accepted {
				return true
			}
		}
	}
	return false
}

func (c *Chart) find(least Tag, effort int, judge Judge) (goal Cell, found bool) {
	cells := c.cells
	queue := append(c.queue[:0], entryOf(c.Here, cells[c.Here]))
	cells[c.Here] = met
	c.forgot, c.rescan, c.unscanned = false, false, 0
	var trail []step // what is left to look through
	for head, nextLook := 0, firstLook; effort > 0 && !found; {
		if head == len(queue) || cap(queue)-len(queue) < MoveCount {
			if queue, head = c.tend(queue, head); head == len(queue) {
				break
			}
		}
		if len(queue) >= nextLook {
			trail, nextLook = c.trails.steps[:c.trails.count], nextLook+nextLook/2
		}
		var from Cell
		var moves Moves
		if len(trail) > 0 {
			from, moves, trail = c.nextOnTrail(trail)
		} else {
			if from = queue[head].cell(); queue[head]&spotBit != 0 {
				moves = c.unmet(from)
			} else if cells[from-1]&openBit != 0 {
				moves = 1 << drop
			}
			head, effort = head+1, effort-1
		}
		for ; moves != 0 && !found; moves &= moves - 1 {
			m := moves.First()
			goal = from + c.offset[m%32]
			was := cells[goal]
			cells[goal] = met | byte(m)
			if tag := Tag(was & lowBits); tag > least {
				tag, found = judge(goal, tag)
				was = spot | byte(tag)
			}
			queue = queue[:len(queue)+1]
			queue[len(queue)-1] = entryOf(goal, was)
		}
	}
	c.queue = queue
	return goal, found
}

// tend makes room in a queue that is full, or refills one that has run out, if cells were left waiting.
func (c *Chart) tend(queue []entry, head int) ([]entry, int) {
	switch {
	case head == len(queue) && (c.rescan || c.unscanned > 0):
		return c.scan(queue[:0]), 0
	case head == len(queue):
		return queue, head
	case cap(queue) < c.queueLimit:
		return append(make([]entry, 0, min(max(8*cap(queue), 1024), c.queueLimit)), queue...), head
	}
	waiting := queue[head:]
	c.forgot = true
	if room := cap(queue) / 2; len(waiting) > room {
		waiting, c.rescan = waiting[:room], true
	}
	return append(queue[:0], waiting...), 0
}

// scan fills half of the queue with the next met cells, to be expanded again.
func (c *Chart) scan(queue []entry) []entry {
	for len(queue) < cap(queue)/2 {
		if c.unscanned == 0 {
			if !c.rescan || len(queue) > 0 {
				break
			}
			c.unscanned, c.rescan = Cell(len(c.cells)), false
		}
		c.unscanned--
		if was, isMet := c.beforeSearch(c.unscanned); isMet {
			queue = append(queue, entryOf(c.unscanned, was))
		}
	}
	return queue
}

// beforeSearch works out what a met cell was, all but its tag.
func (c *Chart) beforeSearch(cell Cell) (was byte, isMet bool) {
	switch b := c.cells[cell]; {
	case b < met || b > met|byte(drop):
		return b, false
	case int(cell)%c.size.Z == 0 || c.cells[cell-1] == rock:
		return spot | byte(Untagged), true
	}
	return air, true
}

// reverseTrail makes each cell on the way to goal hold the move that leaves it.
func (c *Chart) reverseTrail(goal Cell) {
	var onward Move
	for cell := goal; ; cell -= c.offset[onward%32] {
		entering := Move(c.cells[cell] & lowBits)
		c.cells[cell] = met | byte(onward)
		if cell == c.Here {
			return
		}
		onward = entering
	}
}

// route lists the spots along a reversed trail.
func (c *Chart) route(goal Cell) []world.Pos {
	var route []world.Pos
	for cell := c.Here; cell != goal; {
		cell += c.offset[c.cells[cell]&lowBits]
		if Move(c.cells[cell]&lowBits) != drop {
			route = append(route, c.Pos(cell))
		}
	}
	return route
}

// wipe takes the search's marks off the chart.
func (c *Chart) wipe() {
	cells := c.cells
	for _, e := range c.queue {
		cells[e.cell()] = byte(e)
	}
	if c.forgot {
		for cell := range cells {
			cells[cell], _ = c.beforeSearch(Cell(cell))
		}
	}
}
