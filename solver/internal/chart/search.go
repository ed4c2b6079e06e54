package chart

// queueLimit bounds the search's memory: 4 MiB, and 0.6 MiB more for the shorter queues on the way there.
const queueLimit = 1 << 19

// search is a breadth-first search from the walker over known moves, a ring at a time.
//
// The way to each cell is written in the cell itself, so the queue is needed
// only for speed. When it is full, the search forgets the cells that it is done
// with. If that is not enough it forgets some that are waiting, and finds them
// again by a scan of the chart. It stays complete, though no longer nearest first.
type search struct {
	queue      []entry
	head       int // the first entry that is waiting to be expanded
	queueLimit int
	forgot     bool // some met cells are no longer in the queue
	rescan     bool // and some of those were never expanded
	unscanned  Cell // the cells below it are still to be scanned
}

// entry is a met cell, with the byte that it had before in the low bits.
type entry uint64

func entryOf(cell Cell, was byte) entry { return entry(cell)<<8 | entry(was) }

func (e entry) cell() Cell { return Cell(e >> 8) }

func (e entry) tag() Tag { return Tag(e & tagBits) }

// exceeds reports whether the cell is a spot with a tag above least. It is rated afresh if its old tag allows for that.
func (e *entry) exceeds(least int, rate Rater) bool {
	return int(byte(*e)) > spot+least && e.rerate(rate) > least
}

func (e *entry) rerate(rate Rater) int {
	e.setTag(rate(e.cell()))
	return int(e.tag())
}

func (e *entry) setTag(t Tag) { *e = entryOf(e.cell(), spot|byte(t)) }

// ways says which moves a search follows.
type ways uint8

const (
	allWays    ways = iota
	signedWays      // only the moves that can be retraced and, from a signpost, only those that it shows
)

// beginSearch starts a search, which endSearch must end.
func (c *Chart) beginSearch() {
	c.queue, c.head = append(c.queue[:0], entryOf(c.Here, c.cells[c.Here])), 0
	c.forgot, c.rescan, c.unscanned = false, false, 0
	c.cells[c.Here] = met
}

// nextRing returns the cells that are one move further out, or none at the search's end.
// A fall that cannot be retraced counts as a move for each level. A ring comes in parts if the queue fills.
func (c *Chart) nextRing(by ways) []entry {
	for {
		if c.head == len(c.queue) || cap(c.queue)-len(c.queue) < MoveCount {
			if c.tend(); c.head == len(c.queue) {
				return nil
			}
		}
		cells, queue, head, ring := c.cells, c.queue, c.head, len(c.queue)
		for ; head < ring && cap(queue)-len(queue) >= MoveCount; head++ {
			from := queue[head].cell()
			var moves Moves
			if byte(queue[head]) != air {
				steps, falls := c.unmet(from)
				if moves = steps | falls; by == signedWays {
					moves = steps & queue[head].tag().shows()
				}
			} else if cells[from-1] >= air {
				moves = drop.Set()
			}
			for ; moves != 0; moves &= moves - 1 {
				m := moves.First()
				to := from + c.offset[m%32]
				queue = queue[:len(queue)+1]
				queue[len(queue)-1], cells[to] = entryOf(to, cells[to]), met|byte(m)
			}
		}
		if c.queue, c.head = queue, head; len(queue) > ring {
			return queue[ring:]
		}
	}
}

// tend makes room in a queue that is full, or refills one that has run out, if cells were left waiting.
func (c *Chart) tend() {
	waiting := c.queue[c.head:]
	switch {
	case len(waiting) == 0 && (c.rescan || c.unscanned > 0):
		c.queue, c.head = c.scan(c.queue[:0]), 0
	case len(waiting) == 0:
	case cap(c.queue) < c.queueLimit:
		c.queue = append(make([]entry, 0, min(max(8*cap(c.queue), 1024), c.queueLimit)), c.queue...)
	default:
		if room := cap(c.queue) / 2; len(waiting) > room {
			waiting, c.rescan = waiting[:room], true
		}
		c.queue, c.head, c.forgot = append(c.queue[:0], waiting...), 0, true
	}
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

// moveAt returns the move that is written in a met cell.
func (c *Chart) moveAt(cell Cell) Move { return Move(c.cells[cell] & moveBits) }

// endSearch takes the search's marks off the chart.
func (c *Chart) endSearch() {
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
