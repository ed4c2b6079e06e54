package solver

import (
	"math"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/internal/heap"
)

// Infinite is the g, or the rhs, of a cell from which no way to a goal has been found.
const Infinite world.Length = math.MaxInt64 / 4

// DStarLite is the algorithm of Koenig and Likhachev (AAAI 2002). It searches back from the goals, and after
// a surprise mends only the costs that are both wrong and in its way. Every move is on a cheapest route over what it knows.
func DStarLite(e Explorer) bool {
	d := newDStar(e)
	for d.mend(); !d.arrived(); {
		next, cost := d.bestMove(d.Map.Start())
		if cost >= Infinite {
			d.notes.reason(reasonShutIn)
			return false
		}
		d.notes.reason(reasonFollowing)
		if surprises := d.Move(next); len(surprises) > 0 && !d.arrived() {
			d.takeIn(surprises)
			d.mend()
		}
	}
	d.notes.reason(reasonArrived)
	return true
}

// dstar keeps two costs from each cell to a goal: g, as it was when the cell was last expanded, and rhs,
// by the best move and the g of where that leads. The queue holds just the cells in which they differ.
type dstar struct {
	Explorer
	notes   optionalNotes
	cells   []dstarCell
	queue   heap.Heap // which also has stale entries
	waiting int
	// Keys hold the estimate from keyedAt. So that they need not change as the explorer moves, the way that it has come, km, is added to later ones.
	keyedAt  world.Pos
	km       world.Length
	estimate func(way world.Pos) world.Length
}

type dstarCell struct {
	g, rhs world.Length
	key    heap.Entry // as it was last queued, or the zero Entry if it does not wait
	at     world.Packed
}

func newDStar(e Explorer) *dstar {
	d := &dstar{Explorer: e, notes: optionalNotes{e.Notes}, keyedAt: e.Map.Start(), estimate: e.Map.Shape().Estimate}
	d.cells = slices.Repeat([]dstarCell{{g: Infinite, rhs: Infinite}}, e.Map.Indexes())
	for goal := range e.Map.GoalPlaces(nil) {
		d.cell(goal).rhs = 0
		d.requeue(goal)
	}
	return d
}

func (d *dstar) cell(at world.Pos) *dstarCell { return &d.cells[d.Map.Index(at)] }

// key is [least + h + km; least], for the lesser of g and rhs. The second part is only whole:
// no move costs less than 1, so cells that share it cannot better each other, and need no order.
func (d *dstar) key(at world.Pos) heap.Entry {
	index := d.Map.Index(at)
	least := min(d.cells[index].g, d.cells[index].rhs)
	return heap.Entry{Priority: int64(least + d.estimate(at.Sub(d.keyedAt)) + d.km), Tie: int32(min(least.Int(), math.MaxInt32)), Index: int32(index)}
}

// requeue is the paper's UpdateVertex, once rhs is set.
func (d *dstar) requeue(at world.Pos) {
	c := d.cell(at)
	if c.key != (heap.Entry{}) {
		c.key, d.waiting = heap.Entry{}, d.waiting-1
	}
	if c.g != c.rhs {
		c.key, c.at, d.waiting = d.key(at), at.Pack(), d.waiting+1
		d.queue.Push(c.key)
	}
	if d.Notes != nil {
		d.Notes.Lookahead(at, c.g, c.rhs)
	}
}

// bestMove returns the neighbour through which a goal seems cheapest, and that cost.
func (d *dstar) bestMove(from world.Pos) (best world.Pos, least world.Length) {
	least = Infinite
	for _, move := range d.Map.Shape().Moves {
		if to := from.Add(move); d.cell(to).g < least && d.Map.Allows(from, move) {
			if cost := world.MoveCost(d.Map, from, to) + d.cell(to).g; cost < least {
				best, least = to, cost
			}
		}
	}
	return best, least
}

func (d *dstar) setRHS(at world.Pos, rhs world.Length) {
	if c := d.cell(at); rhs != c.rhs && !d.Map.Goal(at) {
		c.rhs = rhs
		d.requeue(at)
	}
}

// lookAheadAround works out the rhs of a cell's open neighbours afresh. Their moves are all that the cell's cost, its g or its being solid can change.
func (d *dstar) lookAheadAround(at world.Pos) {
	for _, move := range d.Map.Shape().Moves {
		if from := at.Add(move); d.Map.Cost(from) > 0 {
			_, rhs := d.bestMove(from)
			d.setRHS(from, rhs)
		}
	}
}

// takeIn queues the cells whose costs some surprises have put in doubt. A block needs no expanding, since no move leads to it.
func (d *dstar) takeIn(surprises []world.Pos) {
	d.km += d.estimate(d.Map.Start().Sub(d.keyedAt))
	d.keyedAt = d.Map.Start()
	for _, at := range surprises {
		if c := d.cell(at); d.Map.Cost(at) == 0 {
			c.g, c.rhs = Infinite, Infinite
			d.requeue(at)
		}
		d.lookAheadAround(at)
	}
}

// first drops stale entries, and returns the first that stands, or false.
func (d *dstar) first() (heap.Entry, bool) {
	for len(d.queue) > 0 && d.cells[d.queue[0].Index].key != d.queue[0] {
		d.queue.Pop()
	}
	if len(d.queue) == 0 {
		return heap.Entry{}, false
	}
	return d.queue[0], true
}

// mend is the paper's ComputeShortestPath. It stops once nothing in the queue can bear on the explorer's own cell.
func (d *dstar) mend() {
	here := d.Map.Start()
	for own := d.cell(here); ; {
		top, found := d.first()
		if !found || own.g == own.rhs && !top.Before(d.key(here)) {
			break
		}
		if at := d.cells[top.Index].at.Pos(); top.Before(d.key(at)) { // it was keyed from where the explorer was before
			d.requeue(at)
		} else {
			d.tellQueue(at)
			d.expand(at)
		}
	}
	d.tellPlan()
}

func (d *dstar) expand(at world.Pos) {
	d.Expand(at)
	c := d.cell(at)
	if c.g < c.rhs { // its g was too good to be true
		c.g = Infinite
		d.requeue(at)
		d.lookAheadAround(at)
		return
	}
	c.g = c.rhs
	d.requeue(at)
	for _, move := range d.Map.Shape().Moves {
		if from := at.Add(move); d.Map.Allows(at, move) {
			d.setRHS(from, min(d.cell(from).rhs, world.MoveCost(d.Map, from, at)+c.g))
		}
	}
}
