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

// Heuristic is what was found of a student's own, in one maze.
type Heuristic struct {
	// Admissible is set if it is nowhere above the cost of the rest of the way, and Consistent if no move lowers it by more than that move costs.
	Admissible bool `json:"admissible"`
	Consistent bool `json:"consistent"`
	// BuiltIn is how many places the built-in search expands, with the estimate that the run was offered.
	BuiltIn int `json:"builtIn"`
	// Fault is a clause on where it is not, or "".
	Fault string `json:"fault"`
	// Text says all this to the student.
	Text string `json:"text"`
	// Places are the place at which it is not admissible, or else the ends of the move on which it is not consistent.
	Places []world.Pos `json:"-"`
}

// estimate is an h that a run may have gone by.
type estimate struct {
	of func(world.Pos) world.Length
	// places are those at which it is to be checked. The one that the run was offered has none.
	places []world.Pos
	// own is set if the run said that it is its heuristic.
	own bool
}

// estimates lists those that the run may have used, the likeliest first.
func (r *run) estimates() (all []estimate) {
	rank := r.meant.Rank
	if values := r.trace.OwnH(); len(values) > 0 && (rank.H > 0 || r.meant.Name == Any) {
		own := func(at world.Pos) world.Length {
			if h, given := values[at]; given {
				return h
			}
			return trace.MaxH // a place that it never ranked is not blamed for waiting
		}
		all = append(all, estimate{own, r.trace.OwnHPlaces(), true})
		if rank.H > rank.G && rank.G > 0 { // the weight may be inside the function
			unweighted := func(at world.Pos) world.Length { return own(at) * world.Length(rank.G) / world.Length(rank.H) }
			all = append(all, estimate{unweighted, all[0].places, true})
		}
	}
	all = append(all, estimate{of: solver.Estimate(r.world, r.trace.Estimate())})
	if rank.H == 0 || !r.result.Conduct.KnewGoals || r.world.Shape().Gravity || len(r.trace.OwnH()) > 0 {
		return all
	}
	// It may have worked out a usual distance under some other name.
	shape, goals := r.world.Shape(), slices.Collect(r.world.GoalPlaces(nil))
	for _, distance := range []func(world.Pos) world.Length{world.Manhattan.In(shape), world.Octile.In(shape), world.Euclid.In(shape), chebyshev, squared} {
		all = append(all, estimate{places: r.expansions, of: func(at world.Pos) world.Length {
			least := trace.MaxH
			for _, goal := range goals {
				least = min(least, distance(goal.Sub(at)))
			}
			return least
		}})
	}
	return all
}

// These two take a way in half cells.

func chebyshev(way world.Pos) world.Length {
	return world.Whole(max(way.X, -way.X, way.Y, -way.Y, way.Z, -way.Z) / 2)
}

func squared(way world.Pos) world.Length {
	return world.Whole((way.X*way.X + way.Y*way.Y + way.Z*way.Z) / 4)
}

// estimateMatters reports whether the search's promise rests on its estimate.
func (r *run) estimateMatters() bool { return r.meant.Rank.H > 0 && r.meant.Bound > 0 }

// checkEstimate finds what makes an h unfit for the search, given the form that the run was followed by and any wrong step in that.
func (r *run) checkEstimate(e estimate, form form, wrong Flaw) Flaw {
	if e.own && r.trace.Estimate() != world.Zero && TrapAbout(r.result.Maze) == "" && isFlat(e) {
		fault := fmt.Sprintf("your heuristic is %v everywhere, so it does not guide the search", e.of(e.places[0]))
		return Flaw{Mistake: NoEstimate, Fault: fault, Hint: "Estimate the cost from the place to the nearest of problem.goals."}
	} else if r.meant.Rank.G == 0 {
		return r.negative(e)
	} else if !r.estimateMatters() || !r.trace.Estimate().Admissible(r.world.Shape()) {
		return Flaw{}
	} else if f := r.tooHigh(e); f.found() {
		return f.hinting("An estimate must never be above the true cost, or the search may settle for a dearer route.")
	}
	// Weighted A* keeps its promise without reopening, but only by an h that is consistent before it is weighted.
	if f, _ := form.(*frontier); f != nil && f.shutOut && !wrong.found() {
		if f := r.inconsistent(e); f.found() {
			return f.hinting("So you closed a place before its cheapest way was known. Make the heuristic consistent, or reopen such a place.")
		}
	}
	return Flaw{}
}

// isFlat reports whether an estimate is the same everywhere, in a maze that is large enough to tell.
func isFlat(e estimate) bool {
	return len(e.places) > 8 && !slices.ContainsFunc(e.places, func(at world.Pos) bool { return e.of(at) != e.of(e.places[0]) })
}

// negative finds a place that looks nearer than a goal does. That leads a greedy search astray, and only slows the others.
func (r *run) negative(e estimate) Flaw {
	for _, at := range e.places {
		if h := e.of(at); h < -trace.Rounding && !r.world.Goal(at) {
			return r.blame(Negative, fmt.Sprintf("your heuristic gives %%s an estimate of %v, which is below 0", h), at).hinting("Is an abs missing?")
		}
	}
	return Flaw{}
}

// tooHigh finds, of the places whose estimate is above the true cost, the nearest to a goal, as that is the easiest to check.
func (r *run) tooHigh(e estimate) (f Flaw) {
	rest := func(at world.Pos) world.Length { return world.RestOfWay(r.world, at) }
	if r.world.Shape().Gravity && e.places != nil { // there it is known only on the shortest route
		known, route := map[world.Pos]world.Length{}, r.world.Shortest(nil)
		for i, at := range route {
			known[at] = world.Whole(len(route)-1-i) - world.NoRoute
		}
		rest = func(at world.Pos) world.Length { return known[at] + world.NoRoute }
	}
	nearest := world.NoRoute
	for _, at := range e.places {
		if truth := rest(at); truth >= 0 && e.of(at) > truth+trace.Rounding && (nearest < 0 || truth < nearest) {
			nearest = truth
			f = r.blame(TooHigh, fmt.Sprintf("your heuristic gives %%s an estimate of %v, but the rest of the way costs only %v", e.of(at), truth), at)
		}
	}
	return f
}

// inconsistent finds a move that lowers the estimate by more than it costs.
func (r *run) inconsistent(e estimate) Flaw {
	for _, at := range e.places {
		for _, next := range r.world.Neighbours(nil, at) {
			if cost := world.MoveCost(r.world, at, next); !r.world.Goal(at) && e.of(at) > cost+e.of(next)+trace.Rounding {
				format := fmt.Sprintf("your heuristic falls from %v at %%s to %v at %%s, on a move that costs only %v", e.of(at), e.of(next), cost)
				return r.blame(Inconsistent, format, at, next)
			}
		}
	}
	return Flaw{}
}

// report returns what there is to say of the estimate that a run went by, or nil unless that is its own.
func (r *run) report(e estimate) *Heuristic {
	if !e.own {
		return nil
	}
	high, uneven := r.tooHigh(e), r.inconsistent(e)
	h := &Heuristic{Admissible: !high.found(), Consistent: !high.found() && !uneven.found(), Text: "Your heuristic is admissible and consistent here."}
	if high.found() {
		h.Text, h.Fault, h.Places = "Not admissible: "+high.Fault+".", high.Fault, high.Places
	} else if uneven.found() {
		h.Text, h.Fault, h.Places = "Admissible here, but not consistent: "+uneven.Fault+".", uneven.Fault, uneven.Places
	}
	if low := r.negative(e); low.found() {
		h.Text += " But " + low.Fault + "."
	}
	builtIn, _ := Find(r.meant.Name, r.world.Kind())
	h.BuiltIn = referee.Run(r.world, builtIn, referee.Options{Estimate: r.trace.Estimate()}).Expanded
	h.Text += fmt.Sprintf(" You made %s with it, and the built-in search makes %s with its own. Breaking ties differently also changes that count.", words.Count(len(r.expansions), "expansion"), words.Number(h.BuiltIn))
	return h
}
