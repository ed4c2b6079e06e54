package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/heap"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// frontier is what one variant of a search would hold, had it made a run's expansions.
// It leaves the choice among equals to the run.
type frontier struct {
	solver.Search
	variant
	world    world.World
	estimate func(world.Pos) world.Length
	places   map[world.Pos]*place
	offers   []*place  // what the queue's indices stand for
	queue    heap.Heap // may hold places that no longer wait, or wait with another priority
	steps    int       // expansions found right so far
	goal     *place    // once one has been expanded
	unsure   bool      // see expandUnsure
}

type place struct {
	at         world.Pos
	g, h       world.Length
	offeredAt  int // the step of the offer that gives it its age
	expandedAt int // the step of its last expansion, or 0
	// entries has the g of each time that the place was queued and has not come off, oldest first.
	// All but that of g are stale: a search may skip those, or expand them in their turn.
	entries []world.Length
}

func newFrontier(t *trace.Trace, s solver.Search, v variant) *frontier {
	f := &frontier{Search: s, variant: v, world: t.World(), estimate: t.H, places: map[world.Pos]*place{}}
	f.Bound = s.BoundWith(t.Estimate(), f.world.Shape())
	f.offer(f.world.Start(), 0)
	return f
}

// priority is that of a place's entry, and the least comes off first.
func (f *frontier) priority(p *place, g world.Length) world.Length {
	if f.DepthFirst() {
		return -world.Length(p.offeredAt)
	} else if f.CountsMoves() {
		return g
	}
	return f.Rank.Of(g, p.h)
}

func (f *frontier) offer(at world.Pos, g world.Length) {
	p := f.places[at]
	switch {
	case p == nil:
		p = &place{at: at, h: f.estimate(at)}
		f.places[at] = p
	case p.expandedAt > 0 && !f.reopens:
		return
	case f.marksOnPop:
		p.entries = p.entries[:0]
	case f.DepthFirst() || g >= p.g:
		return
	}
	if p.g, p.offeredAt = g, f.steps; !slices.Contains(p.entries, g) {
		p.entries = append(p.entries, g)
	}
	f.queue.Push(heap.Entry{Priority: int64(f.priority(p, g)), Tie: int32(len(f.offers)), Index: int32(len(f.offers))})
	f.offers = append(f.offers, p)
}

// waits reports whether a place must be expanded when its turn comes.
func (f *frontier) waits(p *place) bool {
	return p.expandedAt == 0 || !f.unsure && slices.Contains(p.entries, p.g)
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

// follow makes a run's expansions, as far as the first wrong one.
func (f *frontier) follow(t *trace.Trace) Verdict {
	for step, e := range t.After(0) {
		if e.Kind != trace.Expand {
			continue
		}
		if v := f.expand(e.At); !v.Passed() {
			v.Step = step
			return v
		}
	}
	return Verdict{}
}

func (f *frontier) expand(at world.Pos) Verdict {
	p := f.places[at]
	switch {
	case p == nil:
		return f.fault("you expanded %s, which nothing had offered", &place{at: at})
	case f.goal != nil:
		v := f.fault("you went on to expand %s after taking the goal, %s", p, f.goal)
		v.Hint = "Return as soon as a goal comes off the frontier."
		return v
	case len(p.entries) == 0:
		v := f.fault("you expanded %s again, having done so at step "+words.Number(p.expandedAt), p)
		v.Hint = "Keep a closed set of the places that you have expanded, and skip any that comes off the frontier again."
		return v
	}
	g := p.entries[len(p.entries)-1]
	if first, waiting := f.first(); waiting && f.priority(first, first.g) < f.priority(p, g) {
		return f.outOfTurn("you took", p, g, first)
	}
	f.steps++
	switch p.expandedAt = f.steps; {
	case f.world.Goal(at):
		f.goal = p
	case f.reopens && f.Rank.G == 0 && len(p.entries) > 1:
		f.expandUnsure(p)
	default:
		p.entries = p.entries[:len(p.entries)-1]
		for _, next := range f.world.Neighbours(nil, at) {
			f.offer(next, g+f.Cost(f.world, at, next))
		}
	}
	return Verdict{}
}

// expandUnsure is for a greedy search that reopens. All of a place's entries have the same h, so a run does not
// show which came off, nor so what g its successors got. They are surely offered the dearest, and perhaps the others.
func (f *frontier) expandUnsure(p *place) {
	f.unsure = true
	dearest := slices.Max(p.entries)
	p.entries = slices.DeleteFunc(p.entries, func(g world.Length) bool { return g == dearest })
	for _, at := range f.world.Neighbours(nil, p.at) {
		f.offer(at, dearest+f.Cost(f.world, p.at, at))
		for _, g := range p.entries {
			if next, g := f.places[at], g+f.Cost(f.world, p.at, at); g < next.g && !slices.Contains(next.entries, g) {
				next.entries = append(next.entries, g)
			}
		}
	}
}

// outOfTurn words the taking of p, with that g, while first had a better claim.
func (f *frontier) outOfTurn(deed string, p *place, g world.Length, first *place) Verdict {
	switch {
	case f.DepthFirst():
		return f.fault(fmt.Sprintf("%s %%s, offered at step %d, while %%s waited, newer, from step %d", deed, p.offeredAt, first.offeredAt), p, first)
	case f.CountsMoves():
		return f.fault(fmt.Sprintf("%s %%s, %s from the start, while %%s waited at %d", deed, words.Count(g.Int(), "move"), first.g.Int()), p, first)
	}
	letter := "f"
	if f.Rank.G == 0 || f.Rank.H == 0 {
		letter = f.Rank.String()
	}
	with := func(p *place, g world.Length) string {
		return "with " + letter + " = " + f.Rank.F(f.priority(p, g)).String()
	}
	return f.fault(deed+" %s "+with(p, g)+" while %s waited "+with(first, first.g), p, first)
}

// fault fills each %s of a format with a place.
func (f *frontier) fault(format string, places ...*place) (v Verdict) {
	var names []any
	for _, p := range places {
		v.Places, names = append(v.Places, p.at), append(names, words.Place(f.world, p.at))
	}
	v.Fault = fmt.Sprintf(format, names...)
	return v
}
