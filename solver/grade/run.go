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

// run is a finished search, beside the one that it is meant to be.
type run struct {
	meant  solver.Search
	world  world.World
	trace  *trace.Trace
	result referee.Result
	// expansions[i] is the place of step i+1.
	expansions []world.Pos
	// route is the places that it walked through, from the start, or nil if it returned no legal route.
	route []world.Pos
}

func newRun(meant solver.Search, t *trace.Trace, result referee.Result) *run {
	r := &run{meant: meant, world: t.World(), trace: t, result: result, route: []world.Pos{t.World().Start()}}
	for _, e := range t.After(0) {
		switch e.Kind {
		case trace.Expand:
			r.expansions = append(r.expansions, e.At)
		case trace.Move:
			r.route = append(r.route, e.At)
		}
	}
	if result.Outcome != referee.Solved || breakdown(result).found() {
		r.route = nil
	}
	return r
}

// judge gives the three marks. They are independent, except that only a legal route can be a good one.
func (r *run) judge(ordered bool) Verdict {
	fit := fit{estimate: r.estimates()[0]}
	if ordered {
		fit = r.bestFit()
	}
	route, best := r.checkRoute(), Flaw{}
	if !route.found() {
		best = r.checkCost(fit)
	} else if fit.dropped && route.Mistake == GivesUp {
		route = droppedRoute
	}
	v := Verdict{Route: !route.found(), Best: !route.found() && !best.found(), Order: ordered && fit.passed(), Heuristic: r.report(fit.estimate)}
	for _, f := range []Flaw{fit.unfit, fit.wrong, route, best} {
		switch {
		case !f.found() || f.Fault == v.Fault:
		case v.Passed():
			v.Flaw = r.inContext(f)
		case f.Mistake == GivesUp && v.Mistake == GivesUp:
		default:
			v.Flaw = v.also(f)
		}
	}
	if step := r.result.Conduct.SparedAfter; step > 0 && !v.Passed() {
		v.Flaw = v.hinting("So that it could finish, its repeats after step " + words.Number(step) + " were given no successors.")
	}
	return v
}

// inContext names a fault for what is special about its maze, if that is the likely cause.
func (r *run) inContext(f Flaw) Flaw {
	switch {
	case r.world.Goal(r.world.Start()):
		if f.Mistake == PastGoal {
			f.Fault = fmt.Sprintf("you went on to expand %s, though the start, %s, is a goal", r.name(f.Places[0]), r.name(f.Places[1]))
		}
		f.Hint = "Where the start is itself a goal, the route is that one place. Test the start too, and not only the successors."
		return f.narrowedTo(StartOnGoal)
	case r.result.Shortest < 0 && slices.Contains([]Mistake{Crash, Endless, BadRoute}, f.Mistake) && r.exhausted():
		return f.narrowedTo(NoRoute).hinting("This maze has no route. When there is nothing left to try, return None, or in JavaScript null.")
	}
	return f
}

// blame makes a flaw whose fault names some places, one for each %s of a format.
func (r *run) blame(m Mistake, format string, places ...world.Pos) Flaw {
	var names []any
	for _, at := range places {
		names = append(names, r.name(at))
	}
	return Flaw{Mistake: m, Fault: fmt.Sprintf(format, names...), Places: places}
}

func (r *run) name(at world.Pos) string { return words.Place(r.world, at) }
