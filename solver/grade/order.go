package grade

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
)

// form is what one textbook form of a search would hold, had it made a run's expansions. It leaves the choice among equals to the run.
type form interface {
	// expand takes the next step, unless the form could not have.
	expand(at world.Pos, step int) Flaw
	// next returns a place that could be expanded next, or false if none waits.
	next() (world.Pos, bool)
	// stop finds why the search may not yet return a route, though it has expanded no goal.
	stop() Flaw
}

// fit is how far a run is one form of its search, with one estimate.
type fit struct {
	estimate estimate
	// steps counts the expansions that were right, and wrong is what came next. unfit is a fault of the estimate itself.
	steps        int
	wrong, unfit Flaw
	// ended is set if the search came to an end by itself, and dropped if it did so at a goal, yet returned no route.
	ended, dropped bool
}

func (f fit) passed() bool { return f.ended && !f.wrong.found() && !f.unfit.found() }

// forms returns those of a search. A run must fit one of them throughout.
func (r *run) forms(s solver.Search, e estimate) []form {
	switch {
	case s.DepthFirst():
		return []form{newStack(r, skipsOnPop), newStack(r, marksOnPush), newStack(r, filtersOnPush), newStack(r, checksPath)}
	case s.Rank.H > 0:
		return []form{newFrontier(r, s, e, true), newFrontier(r, s, e, false)}
	}
	return []form{newFrontier(r, s, e, false)}
}

// bestFit passes a run that fits any form, with any estimate that it may have used. Otherwise its fault is by the one that it fits for longest.
func (r *run) bestFit() fit {
	var fits []fit
	for _, e := range r.estimates() {
		f := r.fitBy(e)
		// No other h is to excuse the one that it did use, unless that may have the weight inside it.
		if f.passed() || e.own && !f.wrong.found() && r.meant.Rank.H <= r.meant.Rank.G {
			return f
		}
		fits = append(fits, f)
	}
	best := fits[0]
	for _, f := range fits[1:] {
		switch {
		case !f.longerThan(best):
		case f.unfit.found() && !f.estimate.own && len(r.expansions) < 15: // too short a run to guess an unsound h from
			best.wrong = best.wrong.orElse(f.unfit.Mistake)
		default:
			best = f
		}
	}
	if best.wrong.Mistake != OutOfTurn {
		return best
	}
	// A wrong run may follow the wrong h for longer by chance, and yet be explained only by the right one.
	for _, f := range slices.Insert(fits, 0, best) {
		if f.wrong.Mistake == OutOfTurn && f.estimate.own == best.estimate.own {
			if f.wrong = r.diagnose(f.wrong, f.estimate); f.wrong.Mistake != OutOfTurn {
				return f
			}
		}
	}
	if r.meant.Rank.H > 0 && r.result.Conduct.KnewGoals && !best.estimate.own {
		best.wrong = best.wrong.hinting("If your h is another, make it a function heuristic(place, problem), and the order will be checked by it.")
	}
	best.wrong = r.diagnose(best.wrong, best.estimate)
	return best
}

// fitBy returns the best fit of any form with one estimate.
func (r *run) fitBy(e estimate) fit {
	best := fit{steps: -1}
	for _, form := range r.forms(r.meant, e) {
		f := r.follow(form)
		if f.estimate = e; !f.wrong.found() || e.own {
			f.unfit = r.checkEstimate(e, form, f.wrong)
		}
		if f.passed() {
			return f
		} else if f.longerThan(best) {
			best = f
		}
	}
	return best
}

func (f fit) longerThan(other fit) bool {
	return f.steps > other.steps || f.steps == other.steps && other.wrong.found() && !f.wrong.found()
}

// follow makes the run's expansions as far as the first wrong one, and then judges how it ended.
func (r *run) follow(form form) (f fit) {
	var goals []world.Pos // the one that it has expanded, if any
	for i, at := range r.expansions {
		switch {
		case i > 0 && i == r.result.Conduct.SparedAfter: // no form is given such answers, so the rest goes unchecked
			f.ended = r.result.Outcome == referee.Solved || r.result.Outcome == referee.NoWayOut
			return f
		case i == 1 && at == r.expansions[0]: // courses' skeletons suggest printing the start's successors
		case len(goals) > 0:
			f.wrong = r.blame(PastGoal, "you went on to expand %s after taking the goal, %s", at, goals[0]).hinting(returnAtOnce)
		default:
			f.wrong = form.expand(at, i+1)
		}
		if f.wrong.found() {
			f.wrong.Step = i + 1
			return f
		}
		if f.steps++; r.world.Goal(at) {
			goals = append(goals, at)
		}
	}
	waiting, waits := form.next()
	switch broke := breakdown(r.result); {
	case broke.found() && broke.Mistake != BadRoute:
		return f
	case r.route != nil || broke.found() && r.result.Shortest > 0:
		if len(goals) == 0 {
			f.wrong = form.stop()
		}
	case broke.found() && (waits || r.result.Shortest == 0):
		return f
	case len(goals) > 0 || f.steps > 0 && r.result.Outcome == referee.GaveUp && !form.stop().found():
		f.dropped = true
	case waits:
		f.wrong = r.blame(GivesUp, "you returned no route while %s still waited", waiting).hinting("Go on until the frontier is empty: a dead end is not the end.")
	}
	if f.ended = true; f.wrong.Mistake == BadRoute && r.route == nil {
		f.wrong, f.ended = Flaw{}, false // the referee's words for that route say more
	}
	return f
}

const returnAtOnce = "Return as soon as a goal comes off the frontier."

// unoffered is the flaw for a place that no form has on its frontier. The referee lets only a goal be such a place.
func (r *run) unoffered(at world.Pos) Flaw {
	return r.blame(OutOfTurn, "you expanded %s, which nothing had offered", at)
}

// unseenGoal is the flaw for a search that stops with no goal on its frontier.
func (r *run) unseenGoal() Flaw {
	if f := r.checkRoute(); f.found() && r.route != nil {
		return f
	}
	return Flaw{Mistake: BadRoute, Fault: "you stopped before any goal was offered"}
}
