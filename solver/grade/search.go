package grade

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// variant says what becomes of a place that is offered again.
// In the zero variant a better way replaces one that waits, and an expanded place stays closed.
type variant struct {
	reopens    bool // a better way puts an expanded place back on the frontier
	marksOnPop bool // every offer of a place that waits makes it the newest
}

// variants returns the textbook forms of a search. A run must fit one of them throughout.
func variants(s solver.Search) []variant {
	switch {
	case s.DepthFirst():
		return []variant{{marksOnPop: true}, {}}
	case s.Rank.H > 0:
		return []variant{{}, {reopens: true}}
	}
	return []variant{{}}
}

// mistakenFor names another search of which a faulty run is a right form, or returns "". One that promises a good route says most.
func mistakenFor(meant solver.Search, t *trace.Trace, result referee.Result) string {
	var s solver.Search
	for _, other := range solver.Searches {
		if other.Name != meant.Name && !other.Deepens && (s.Name == "" || s.Bound == 0) && checkSearch(other, t, result).Passed() {
			s = other
		}
	}
	hint := fmt.Sprintf("In this maze your run is a right %s, and not %s.", s.Name, meant.Name)
	switch {
	case s.Name == "":
		return ""
	case meant.Rank.H > 0 && s.Rank.H == 0 && s.Bound > 0:
		hint += " Is the estimate part of your priority?"
	case meant.Bound > 0 && s.Rank == solver.Rank{H: 1}:
		hint += " Is the cost so far part of your priority?"
	}
	return hint
}

// checkSearch passes a run that fits any variant. Otherwise the fault is that of the variant which it fits for longest.
func checkSearch(s solver.Search, t *trace.Trace, result referee.Result) Verdict {
	var kindest Verdict
	longest := -1
	for _, form := range variants(s) {
		f := newFrontier(t, s, form)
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
	var g world.Length
	for i, at := range route[:len(route)-1] {
		if p := f.places[at]; p == nil || p.expandedAt == 0 {
			return f.fault("%s is on your route, but you never expanded it", &place{at: at})
		}
		g += f.Cost(f.world, at, route[i+1])
	}
	goal := f.places[route[len(route)-1]]
	if goal == nil || !f.world.Goal(goal.at) {
		return Verdict{Fault: "you walked as a blind solver does, and returned no route"}
	}
	// A search that adds up costs must wait for the goal's turn. The others may return on seeing it.
	if first, waiting := f.first(); waiting && f.Rank.G > 0 && goal.expandedAt == 0 && f.priority(first, first.g) < f.priority(goal, goal.g) {
		v := f.outOfTurn("you stopped at the goal", goal, goal.g, first)
		v.Hint = "Test for the goal when a place comes off the frontier, and not when it goes on."
		return v
	}
	least, measure, best := world.Whole(result.Shortest), "your route takes "+words.Count(g.Int(), "move"), "the shortest takes "
	if !f.CountsMoves() && result.Cheapest != nil {
		least, measure, best = *result.Cheapest, "your route costs "+words.Cost(g), "the cheapest costs "
	}
	if f.Bound == 0 || 100*g.Float() <= float64(f.Bound)*least.Float() {
		return Verdict{}
	}
	v := Verdict{Fault: measure + ", and " + best + words.Cost(least), Hint: "Is a place's parent always that of the best way to it so far?"}
	if f.Bound > 100 {
		v.Fault += fmt.Sprintf("; %s promises at most %v times that", f.Name, f.Bound)
	}
	return v
}
