package grade

import (
	"cmp"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/heap"
)

// slip is a wrong way to order a frontier. If all of a run fits one, its numbers are those that the student's code had.
type slip struct {
	mistake Mistake
	// price returns what a move adds up to: the g of where it ends, and the h by which that place is ranked.
	price func(m move) (g, h world.Length)
	// keepsG and keepsPriority say what a waiting place holds on to when it is offered a better way.
	keepsG, keepsPriority bool
	// needsH is set if only a search with an estimate can make it.
	needsH bool
	// by says what its numbers are, if they are not the true ones, and hint how to mend it.
	by, hint string
}

// move is one from a place that is being expanded.
type move struct {
	fromG, fromH, cost, h world.Length
	first                 bool // it leaves the start
}

func truePrice(m move) (g, h world.Length) { return m.fromG + m.cost, m.h }

var noSlip = slip{price: truePrice}

var neverRelaxes = slip{
	mistake: NeverRelaxes, price: truePrice, keepsG: true, keepsPriority: true,
	hint: "When a place that waits is offered a cheaper way, it must take that way's g, parent and priority. A place is not done with until it is expanded.",
}

// slips are those of a search that adds up costs.
var slips = []slip{
	neverRelaxes,
	{
		mistake: StalePriority, price: truePrice, keepsPriority: true,
		hint: "Changing g does not move a place in a heap. Push it again with its new priority, and skip the old entry when that comes off.",
	},
	{
		mistake: IgnoresCosts, price: func(m move) (g, h world.Length) { return m.fromG + world.Straight, m.h },
		by: "a g that adds 1 for each move", hint: "Add the cost that successors gives.",
	},
	{
		mistake: LastCostOnly, price: func(m move) (g, h world.Length) { return m.cost, m.h },
		by: "a g that is the cost of the last move alone", hint: "Add that cost to the g of the place that you expand.",
	},
	{
		mistake: EstimateInG, needsH: true,
		price: func(m move) (g, h world.Length) {
			if m.first { // whatever the start's f was is added to all alike
				return m.cost, m.h
			}
			return m.fromG + m.fromH + m.cost, m.h
		},
		by: "a g that has every estimate on the way added in", hint: "Keep g apart from the priority, and add a move's cost to the parent's g, not to its f.",
	},
	{
		mistake: ParentsH, needsH: true, price: func(m move) (g, h world.Length) { return m.fromG + m.cost, m.fromH },
		by: "the h of each one's parent", hint: "Estimate from the successor, and not from the place that you expand.",
	},
}

// reckoning is what a search with some slip would have held, had it made a run's expansions.
type reckoning struct {
	// steps counts how many of them it could have made in that order, repeats aside.
	steps int
	ways  map[world.Pos]*way
	// passedUp lists the better ways that waiting places did not take in full.
	passedUp []passedUp
}

// way is how a place was reached, as it stood when the place was first expanded.
type way struct {
	parent         world.Pos
	g, h, priority world.Length
	expandedAt     int
}

type passedUp struct {
	step   int
	at     world.Pos
	old    way
	better way
}

// fits reports whether a slip would have made the run: all of it and its route, or far enough past a wrong step to leave no doubt.
func (r *run) fits(s slip, e estimate, wrongStep int) bool {
	// Without an h or any costs, a slip in g makes every place tie, and so fits whatever was done.
	if rank := r.meant.Rank; rank.G == 0 || rank.H == 0 && (s.needsH || !world.HasCosts(r.world)) {
		return false
	}
	k := r.reckonUpTo(len(r.expansions), r.meant, s, e)
	if s.keepsPriority {
		return k.steps == len(r.expansions) && k.explains(r, s)
	}
	return k.steps == len(r.expansions) || wrongStep > 0 && k.steps > wrongStep+20
}

// reckonUpTo makes the first so many of the run's expansions as a search with a slip would.
func (r *run) reckonUpTo(steps int, search solver.Search, s slip, e estimate) reckoning {
	k := reckoning{steps: steps, ways: map[world.Pos]*way{r.world.Start(): {}}}
	var queue heap.Heap
	var queued []*way
	comesFirst := func(w *way) bool {
		for len(queue) > 0 && queued[queue[0].Index].expandedAt > 0 {
			queue.Pop()
		}
		return len(queue) == 0 || !before(search, world.Length(queue[0].Priority), w.priority)
	}
	for i, at := range r.expansions[:steps] {
		from := k.ways[at]
		if from == nil {
			return reckoning{}
		} else if from.expandedAt > 0 {
			continue
		}
		if !comesFirst(from) {
			k.steps = min(k.steps, i)
		}
		from.expandedAt = i + 1
		for _, next := range r.world.Neighbours(nil, at) {
			g, h := s.price(move{from.g, e.of(at), search.Cost(r.world, at, next), e.of(next), i == 0})
			offer, w := way{parent: at, g: g, h: h, priority: priority(search, g, h)}, k.ways[next]
			switch {
			case w == nil:
				w = new(way)
				k.ways[next] = w
			case w.expandedAt > 0 || cmp.Or(offer.priority-w.priority, g-w.g) >= 0 || s.keepsPriority && g >= w.g:
				continue
			case s.keepsPriority:
				if k.passedUp = append(k.passedUp, passedUp{i + 1, next, *w, offer}); !s.keepsG {
					w.g, w.parent = g, at
				}
				continue
			}
			*w = offer
			queue.Push(heap.Entry{Priority: int64(w.priority), Index: int32(len(queued))})
			queued = append(queued, w)
		}
	}
	return k
}

// explains reports whether the run's route is the one that the slip would return.
func (k reckoning) explains(r *run, s slip) bool {
	for i, g := range r.costsAlong(r.route) {
		if w := k.ways[r.route[i]]; w == nil || s.keepsG && i > 0 && w.parent != r.route[i-1] || !s.keepsG && w.g != g {
			return false
		}
	}
	return true
}
