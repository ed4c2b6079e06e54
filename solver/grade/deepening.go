package grade

import (
	"math"

	"lampless/bitmap/world"
	"lampless/solver"
)

// deepeningBudget is about how many expansions a Python makes within the usual time limit.
const deepeningBudget = 30_000

// Outgrows reports whether a maze is too large for the textbook form of a search that deepens. That form remembers
// only its own path, so it tries every path within its bound, and open ground has millions.
func (r Rubric) Outgrows(w world.World, e world.Estimate) bool {
	s, _ := r.search()
	if !s.Deepens {
		return false
	}
	const none = world.Length(math.MaxInt64)
	h, onPath, expanded := solver.Estimate(w, e), map[world.Pos]bool{}, 0
	bound, nextBound := world.Length(0), none
	var ends func(at world.Pos, g world.Length) bool
	ends = func(at world.Pos, g world.Length) bool {
		f := g
		if s.Rank.H > 0 {
			f += h(at)
		}
		if f > bound {
			nextBound = min(nextBound, f)
			return false
		}
		if expanded++; expanded > deepeningBudget || w.Goal(at) {
			return true
		}
		onPath[at] = true
		defer delete(onPath, at)
		for _, next := range w.Neighbours(nil, at) {
			if !onPath[next] && ends(next, g+s.Cost(w, at, next)) {
				return true
			}
		}
		return false
	}
	for !ends(w.Start(), 0) && nextBound != none {
		bound, nextBound = nextBound, none
	}
	return expanded > deepeningBudget
}
