package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// search is what a textbook says of one search with a map.
type search struct {
	name string
	// rank orders the frontier. If it is zero, the newest place comes first.
	rank solver.Rank
	// countsMoves is set if g is in moves, whatever they cost.
	countsMoves bool
	// stopsOnSight is set if it may return on seeing a goal, and need not wait for the goal's turn.
	stopsOnSight bool
	// bound is the most that its route's g may be, in hundredths of the least. 0 promises nothing.
	bound solver.Weight
	// variants are its forms. A run must fit one of them throughout.
	variants []variant
}

// variant says what becomes of a place that is offered again.
// In the zero variant a better way replaces one that waits, and an expanded place stays closed.
type variant struct {
	reopens    bool // a better way puts an expanded place back on the frontier
	marksOnPop bool // every offer of a place that waits makes it the newest
}

var searches = []search{
	{name: "bfs", rank: solver.Rank{G: 1}, countsMoves: true, stopsOnSight: true, bound: 100, variants: []variant{{}}},
	{name: "ucs", rank: solver.Rank{G: 1}, bound: 100, variants: []variant{{}}},
	weighted(100),
	{name: "greedy", rank: solver.Rank{H: 1}, stopsOnSight: true, variants: []variant{{}, {reopens: true}}},
	{name: "dfs-map", stopsOnSight: true, variants: []variant{{marksOnPop: true}, {}}},
}

func weighted(w solver.Weight) search {
	return search{name: referee.AStar(w).Name, rank: w.Rank(), bound: max(w, 100), variants: []variant{{}, {reopens: true}}}
}

func searchNamed(name string) (search, bool) {
	if w, ok := referee.WeightOf(name); ok {
		return weighted(w), true
	}
	if i := slices.IndexFunc(searches, func(s search) bool { return s.name == name }); i >= 0 {
		return searches[i], true
	}
	return search{}, false
}

// mistakenFor names another search of which a faulty run is a right form, or returns "".
func mistakenFor(meant search, t *trace.Trace, result referee.Result) string {
	for _, s := range searches {
		if s.name == meant.name || !s.check(t, result).Passed() {
			continue
		}
		hint := fmt.Sprintf("In this maze your run is a right %s, and not %s.", s.name, meant.name)
		switch {
		case meant.rank.H > 0 && s.rank == solver.Rank{G: 1}:
			hint += " Is the estimate part of your priority?"
		case meant.rank.G > 0 && s.rank == solver.Rank{H: 1}:
			hint += " Is the cost so far part of your priority?"
		}
		return hint
	}
	return ""
}

// check passes a run that fits any variant. Otherwise the fault is that of the variant which it fits for longest.
func (s search) check(t *trace.Trace, result referee.Result) Verdict {
	var kindest Verdict
	longest := -1
	for _, form := range s.variants {
		f := newFrontier(t.World(), s, form)
		v := f.follow(t)
		if v.Passed() {
			v = f.checkEnd(routeOf(t), result)
		}
		if v.Passed() {
			return v
		} else if f.steps > longest {
			kindest, longest = v, f.steps
		}
	}
	return kindest
}

// routeOf returns the places that a run walked through, from the start.
func routeOf(t *trace.Trace) []world.Pos {
	route := []world.Pos{t.World().Start()}
	for _, e := range t.After(0) {
		if e.Kind == trace.Move {
			route = append(route, e.At)
		}
	}
	return route
}

// checkEnd judges how a search ended whose every expansion was right.
func (f *frontier) checkEnd(route []world.Pos, result referee.Result) Verdict {
	first, waiting := f.first()
	switch {
	case breakdown(result) != "":
		return Verdict{Fault: breakdown(result)}
	case result.Outcome == referee.Solved:
		return f.checkRoute(route, result)
	case f.goal != nil:
		return f.fault("you returned no route, though you had taken the goal, %s", f.goal)
	case waiting:
		return f.fault("you returned no route while %s still waited", first)
	}
	return Verdict{}
}

func (f *frontier) checkRoute(route []world.Pos, result referee.Result) Verdict {
	g := 0
	for i, at := range route[:len(route)-1] {
		if p := f.places[at]; p == nil || p.expandedAt == 0 {
			return f.fault("%s is on your route, but you never expanded it", &place{at: at})
		}
		g += f.cost(route[i+1])
	}
	goal := f.places[route[len(route)-1]]
	if goal == nil || !f.world.Goal(goal.at) {
		return Verdict{Fault: "you walked as a blind solver does, and returned no route"}
	}
	if first, waiting := f.first(); waiting && !f.stopsOnSight && goal.expandedAt == 0 && f.priority(first, first.g) < f.priority(goal, goal.g) {
		v := f.outOfTurn("you stopped at the goal", goal, goal.g, first)
		v.Hint = "Test for the goal when a place comes off the frontier, and not when it goes on."
		return v
	}
	least, measure, best := result.Shortest, "your route takes "+words.Count(g, "move"), "the shortest takes "
	if !f.countsMoves && result.Cheapest != nil {
		least, measure, best = *result.Cheapest, "your route costs "+words.Number(g), "the cheapest costs "
	}
	if f.bound == 0 || 100*g <= int(f.bound)*least {
		return Verdict{}
	}
	v := Verdict{Fault: measure + ", and " + best + words.Number(least), Hint: "Is a place's parent always that of the best way to it so far?"}
	if f.bound > 100 {
		v.Fault += fmt.Sprintf("; %s promises at most %v times that", f.name, f.bound)
	}
	return v
}
