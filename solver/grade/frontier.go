package grade

import (
	"cmp"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/heap"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// frontier is the [form] of a search that takes the place of least priority.
// A better way replaces one that waits. An expanded place stays closed, unless the form reopens.
type frontier struct {
	*run
	search   solver.Search
	estimate estimate
	reopens  bool
	places   map[world.Pos]*place
	offers   []*place  // what the queue's indices stand for
	queue    heap.Heap // may hold places that no longer wait, or wait with another priority
	goals    []*place  // those that have been offered
	unsure   bool      // see expandUnsure
	// shutOut is set once a closed place has been offered a better way in vain.
	shutOut bool
}

type place struct {
	at, parent world.Pos
	g, h       world.Length
	expanded   bool
	// entries has the g of each time that the place was queued and has not come off, oldest first.
	// All but that of g are stale: a search may skip those, or expand them in their turn.
	entries []world.Length
}

func newFrontier(r *run, s solver.Search, e estimate, reopens bool) *frontier {
	f := &frontier{run: r, search: s, estimate: e, reopens: reopens, places: map[world.Pos]*place{}}
	f.offer(r.world.Start(), r.world.Start(), 0)
	return f
}

// priority is that of a place's entry, and the least comes off first.
func (f *frontier) priority(p *place, g world.Length) world.Length { return priority(f.search, g, p.h) }

func priority(s solver.Search, g, h world.Length) world.Length {
	if s.CountsMoves() {
		return g
	}
	return s.Rank.Of(g, h)
}

// before reports whether one priority is less than another by more than a program's rounding could make it.
func before(s solver.Search, a, b world.Length) bool {
	return a < b-s.Rank.Of(trace.Rounding, trace.Rounding)
}

func (f *frontier) offer(at, parent world.Pos, g world.Length) {
	p := f.places[at]
	switch {
	case p == nil:
		p = &place{at: at, h: f.estimate.of(at)}
		if f.places[at] = p; f.world.Goal(at) {
			f.goals = append(f.goals, p)
		}
	case g >= p.g:
		return
	case p.expanded && !f.reopens:
		f.shutOut = true
		return
	}
	if p.g, p.parent = g, parent; !slices.Contains(p.entries, g) {
		p.entries = append(p.entries, g)
	}
	f.queue.Push(heap.Entry{Priority: int64(f.priority(p, g)), Tie: int32(len(f.offers)), Index: int32(len(f.offers))})
	f.offers = append(f.offers, p)
}

// waits reports whether a place must be expanded when its turn comes.
func (f *frontier) waits(p *place) bool {
	return !p.expanded || !f.unsure && slices.Contains(p.entries, p.g)
}

// first returns a place that could come off next, or false if none waits.
func (f *frontier) first() (*place, bool) {
	for ; len(f.queue) > 0; f.queue.Pop() {
		if p := f.offers[f.queue[0].Index]; f.waits(p) && int64(f.priority(p, p.g)) == f.queue[0].Priority {
			return p, true
		}
	}
	return nil, false
}

func (f *frontier) next() (world.Pos, bool) {
	if p, waiting := f.first(); waiting {
		return p.at, true
	}
	return world.Pos{}, false
}

// ahead returns a place that must come off before an entry does, or nil.
func (f *frontier) ahead(p *place, g world.Length) *place {
	if first, waiting := f.first(); waiting && before(f.search, f.priority(first, first.g), f.priority(p, g)) {
		return first
	}
	return nil
}

func (f *frontier) expand(at world.Pos, step int) Flaw {
	p := f.places[at]
	if p == nil {
		return f.unoffered(at)
	} else if len(p.entries) == 0 {
		return f.repeated(step)
	}
	g := p.entries[len(p.entries)-1]
	if first := f.ahead(p, g); first != nil && p.expanded && g > p.g {
		return f.repeated(step)
	} else if first != nil {
		return f.outOfTurn("you took", p, g, first)
	}
	if p.expanded = true; f.reopens && f.search.Rank.G == 0 && len(p.entries) > 1 {
		f.expandUnsure(p)
		return Flaw{}
	}
	p.entries = p.entries[:len(p.entries)-1]
	for _, next := range f.world.Neighbours(nil, at) {
		f.offer(next, at, g+f.search.Cost(f.world, at, next))
	}
	return Flaw{}
}

// stop holds a search that adds up costs to waiting for the goal's turn. The others may return on seeing it.
func (f *frontier) stop() Flaw {
	if len(f.goals) == 0 {
		return f.unseenGoal()
	}
	goal := slices.MinFunc(f.goals, func(p, q *place) int { return cmp.Compare(f.priority(p, p.g), f.priority(q, q.g)) })
	first := f.ahead(goal, goal.g)
	if first == nil || f.search.Rank.G == 0 {
		return Flaw{}
	}
	wrong := f.outOfTurn("you stopped at the goal", goal, goal.g, first)
	wrong.Hint = "Test for the goal when a place comes off the frontier, and not when it goes on: a cheaper way to it may yet be found."
	return wrong
}

// expandUnsure is for a greedy search that reopens. All of a place's entries have the same h, so a run does not
// show which came off, nor so what g its successors got. They are surely offered the dearest, and perhaps the others.
func (f *frontier) expandUnsure(p *place) {
	f.unsure = true
	dearest := slices.Max(p.entries)
	p.entries = slices.DeleteFunc(p.entries, func(g world.Length) bool { return g == dearest })
	for _, at := range f.world.Neighbours(nil, p.at) {
		f.offer(at, p.at, dearest+f.search.Cost(f.world, p.at, at))
		for _, g := range p.entries {
			if next, g := f.places[at], g+f.search.Cost(f.world, p.at, at); g < next.g && !slices.Contains(next.entries, g) {
				next.entries = append(next.entries, g)
			}
		}
	}
}

// outOfTurn words the taking of p, with that g, while first had a better claim.
func (f *frontier) outOfTurn(deed string, p *place, g world.Length, first *place) Flaw {
	if f.search.CountsMoves() {
		return f.blame(OutOfTurn, fmt.Sprintf("%s %%s, %s from the start, while %%s waited at %d", deed, words.Count(g.Int(), "move"), first.g.Int()), p.at, first.at)
	}
	rank := f.search.Rank
	with := func(p *place, g world.Length) string {
		return "with " + letter(rank) + " = " + rank.F(f.priority(p, g)).String()
	}
	wrong := f.blame(OutOfTurn, deed+" %s "+with(p, g)+" while %s waited "+with(first, first.g), p.at, first.at)
	if rank.G > 0 && p.at != f.world.Start() {
		wrong.Hint = f.sums(p, g) + ", and " + f.sums(first, first.g) + "."
	}
	return wrong
}

// sums says where a place's numbers come from, so that a student can find their own among them.
func (f *frontier) sums(p *place, g world.Length) string {
	text := fmt.Sprintf("%s has g = %v by way of %s", f.name(p.at), g, f.name(p.parent))
	if f.search.Rank.H > 0 {
		text += " and h = " + p.h.String()
	}
	return text
}

// letter names the number by which a rank orders places.
func letter(rank solver.Rank) string {
	if rank.G == 0 || rank.H == 0 {
		return rank.String()
	}
	return "f"
}
