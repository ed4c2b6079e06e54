package grade

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/words"
)

// wouldEnd reports whether a search that is deep in repeats would end by itself, given time. Open ground has millions of paths,
// which a depth-first search that checks only its own may rightly try. One that takes the cheapest first reaches a goal whatever it repeats.
func (r *run) wouldEnd() bool {
	steps := len(r.expansions)
	if r.pushesNoExpandedPlace() || r.bestFit().steps == steps {
		return true
	}
	return r.world.Shortest(nil) != nil && slices.ContainsFunc(append(slices.Clip(solver.Searches), r.meant), func(s solver.Search) bool {
		return s.Bound > 0 && !s.Deepens && slices.ContainsFunc(r.estimates(), func(e estimate) bool { return r.reckonUpTo(steps, s, noSlip, e).steps == steps })
	})
}

// pushesNoExpandedPlace reports whether each expansion could be of an entry that was pushed before its place was first expanded.
// Such a search runs out of entries, whatever its order.
func (r *run) pushesNoExpandedPlace() bool {
	entries, expanded := map[world.Pos]int{r.world.Start(): 2}, map[world.Pos]bool{} // the start may also have been printed
	for _, at := range r.expansions {
		if entries[at]--; entries[at] < 0 {
			return false
		}
		expanded[at] = true
		for _, next := range r.world.Neighbours(nil, at) {
			if !expanded[next] {
				entries[next]++
			}
		}
	}
	return true
}

// repeated is the flaw for a step that expands a place again.
func (r *run) repeated(step int) Flaw {
	at := r.expansions[step-1]
	before := slices.Index(r.expansions, at) + 1
	f := r.blame(Repeats, "you expanded %s again, having done so at step "+words.Number(before), at)
	distinct := len(setOf(r.expansions))
	switch {
	case step > 2 && r.expansions[step-2] == at && r.expansions[0] == r.expansions[1]:
		return f.hinting("Each call of successors is an expansion, so call it once for a place, and keep the list.")
	case at == r.world.Start() && distinct == len(r.expansions)-1:
		return f.hinting("Count the start as seen before the loop begins.")
	}
	return f.hinting("Keep a closed set of the places that you have expanded, and skip any that comes off the frontier again.")
}
