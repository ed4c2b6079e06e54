package solver

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/internal/heap"
)

// The two ways in which D* Lite expands a cell.
const (
	ReasonLowering = "Its rhs is below its g: lowering g to it"
	ReasonRaising  = "Its g is below its rhs, so it is out of date: raising g to ∞"
)

// tellQueue notes the queue, and why its first cell is next. Keys are as they were queued, km included.
func (d *dstar) tellQueue(next world.Pos) {
	if d.Notes != nil && d.Notes.Full() {
		d.Notes, d.notes.Notes = nil, nil
	}
	if d.Notes == nil {
		return
	}
	d.Notes.Queue(d.waiting, d.front())
	if c := d.cell(next); c.g < c.rhs {
		d.Notes.Reason(ReasonRaising)
	} else {
		d.Notes.Reason(ReasonLowering)
	}
}

// front reads the first few entries from a copy of the heap's top, so that being watched cannot change the order of ties.
func (d *dstar) front() (front []Queued) {
	var seen []heap.Entry
	next := heap.Heap{{Priority: d.queue[0].Priority, Tie: d.queue[0].Tie}} // whose indexes are places in the queue
	for len(next) > 0 && len(front) < queueShown {
		i := next.Pop().Index
		if e := d.queue[i]; d.cells[e.Index].key == e && !slices.Contains(seen, e) {
			seen, front = append(seen, e), append(front, Queued{d.cells[e.Index].at.Pos(), world.Length(e.Priority)})
		}
		for child := 2*i + 1; child <= 2*i+2 && int(child) < len(d.queue); child++ {
			next.Push(heap.Entry{Priority: d.queue[child].Priority, Tie: d.queue[child].Tie, Index: child})
		}
	}
	return front
}

// tellPlan notes the way that the explorer will go if it sees nothing new, and what is left in the queue.
func (d *dstar) tellPlan() {
	if d.Notes == nil {
		return
	}
	var plan []world.Pos
	for at := d.Map.Start(); d.cell(at).g < Infinite && !d.Map.Goal(at); plan = append(plan, at) {
		at, _ = d.bestMove(at)
	}
	d.Notes.Plan(plan)
	if d.waiting == 0 {
		d.Notes.Queue(0, nil)
	} else {
		d.Notes.Queue(d.waiting, d.front())
	}
}
