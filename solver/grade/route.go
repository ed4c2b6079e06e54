package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// droppedRoute is the flaw of a search that was right as far as the goal.
var droppedRoute = Flaw{
	Mistake: BadRoute,
	Fault:   "you stopped on finding the goal, but returned no route",
	Hint:    "Is a return missing, or the route left empty? In Python, path.reverse() turns the list round and gives None.",
}

// checkRoute finds why a run has neither returned a legal route nor shown that there is none.
func (r *run) checkRoute() Flaw {
	switch broke := breakdown(r.result); {
	case broke.found():
		return broke
	case r.result.Outcome == referee.GaveUp:
		return Flaw{Mistake: GivesUp, Fault: "you returned no route, though there is one"}
	case r.route == nil && !r.exhausted():
		return Flaw{Mistake: GivesUp, Fault: "you returned no route before you had expanded every place that can be reached"}
	}
	expanded := setOf(r.expansions)
	for i := 1; i < len(r.route); i++ {
		if from := r.route[i-1]; !expanded[from] && (!expanded[r.route[i]] || r.meant.Name != Any) {
			return r.blame(BadRoute, "%s is on your route, but you never expanded it", from)
		}
	}
	if r.route != nil && !r.world.Goal(r.route[len(r.route)-1]) {
		return Flaw{Mistake: WrongKind, Fault: "you walked as a blind solver does, and returned no route"}
	}
	return Flaw{}
}

// exhausted reports whether the run expanded all that can be reached from the start or, searching backwards, from the goals.
func (r *run) exhausted() bool {
	closed := func(queue ...world.Pos) bool {
		expanded, met := setOf(r.expansions), setOf(queue)
		for ; len(queue) > 0 && expanded[queue[0]]; queue = queue[1:] {
			for _, next := range r.world.Neighbours(nil, queue[0]) {
				if !met[next] {
					queue, met[next] = append(queue, next), true
				}
			}
		}
		return len(queue) == 0
	}
	return closed(r.world.Start()) || r.result.Conduct.KnewGoals && !r.world.Shape().Gravity && closed(slices.Collect(r.world.GoalPlaces(nil))...)
}

// checkCost finds how a legal route is worse than the search promises.
func (r *run) checkCost(fit fit) Flaw {
	if r.route == nil {
		return Flaw{}
	}
	least, g := world.Whole(r.result.Shortest), r.costsAlong(r.route)[len(r.route)-1]
	fault := "your route takes " + words.Count(g.Int(), "move") + ", and the shortest takes " + words.Cost(least)
	if !r.meant.CountsMoves() && world.HasCosts(r.world) {
		least = world.Cheapest(r.world, nil)
		fault = "your route costs " + words.Cost(g) + ", and the cheapest costs " + words.Cost(least)
	}
	bound := r.meant.Bound
	if r.estimateMatters() && !r.trace.Estimate().Admissible(r.world.Shape()) {
		bound = 0 // the marker chose an estimate that voids the promise
	}
	if bound == 0 || 100*g.Float() <= float64(bound)*least.Float() {
		return r.checkLoops()
	} else if bound > 100 {
		fault += fmt.Sprintf("; %s promises at most %v times that", r.meant.Name, bound)
	}
	return r.explainCost(Flaw{Mistake: CostlyRoute, Fault: fault}, fit)
}

// checkLoops holds a route to what every search promises.
func (r *run) checkLoops() Flaw {
	passed := map[world.Pos]bool{}
	for _, at := range r.route {
		if passed[at] {
			return r.blame(CostlyRoute, "your route goes through %s twice", at).hinting("Return the way to the goal, and not every place that you tried.")
		}
		passed[at] = true
	}
	return Flaw{}
}

// explainCost looks for the cause of a route that costs too much: in the heuristic, or in a cheaper way that the run itself had met.
func (r *run) explainCost(f Flaw, fit fit) Flaw {
	if flaw := r.tooHigh(fit.estimate); flaw.found() {
		f.Places = flaw.Places
		return f.narrowedTo(TooHigh).hinting("The likely cause: " + flaw.Fault + ".")
	} else if !fit.passed() {
		return f
	}
	costs := r.costsAlong(r.route)
	met := r.reckonUpTo(len(r.expansions), r.meant, noSlip, fit.estimate)
	for i, at := range r.route {
		if cheaper := met.ways[at]; cheaper != nil && cheaper.g < costs[i] && at != r.route[0] {
			f.Places = []world.Pos{at, cheaper.parent}
			f = f.narrowedTo(WrongParent).hinting(fmt.Sprintf("It reaches %s from %s with g = %v, but at step %d %s had offered it g = %v.",
				r.name(at), r.name(r.route[i-1]), costs[i], met.ways[cheaper.parent].expandedAt, r.name(cheaper.parent), cheaper.g))
			if r.fits(neverRelaxes, fit.estimate, 0) {
				f = f.narrowedTo(NeverRelaxes).hinting(neverRelaxes.hint)
			} else {
				f = f.hinting("A place's parent must be that of the cheapest way to it so far.")
			}
			break
		}
	}
	for _, s := range slips {
		if !s.keepsPriority && r.fits(s, fit.estimate, 0) {
			f = f.orElse(s.mistake)
		}
	}
	for _, other := range r.asOtherSearch(f, fit.estimate) {
		f = f.orElse(other.Mistake)
	}
	return f
}

// costsAlong returns the g of each place of a route.
func (r *run) costsAlong(route []world.Pos) []world.Length {
	costs := make([]world.Length, len(route))
	for i := 1; i < len(route); i++ {
		costs[i] = costs[i-1] + r.meant.Cost(r.world, route[i-1], route[i])
	}
	return costs
}

func setOf(places []world.Pos) map[world.Pos]bool {
	set := map[world.Pos]bool{}
	for _, at := range places {
		set[at] = true
	}
	return set
}
