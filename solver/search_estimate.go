package solver

import (
	"maps"
	"math"
	"slices"

	"lampless/bitmap/world"
)

// estimate is the heuristic of A*: the moves to the nearest goal if no rock
// were in the way. The zero value estimates 0.
//
// A mine can have a million exits, so the goals in each of 4×4×4 parts of the
// world are replaced by the box round them, which is never further away.
type estimate struct {
	boxes []goalBox
	shape *world.Shape
}

type goalBox struct{ low, high world.Pos }

// Estimate returns the h of A* for a world: at most the cost from a resting place to the nearest goal.
// One move never lowers it by more than 1.
func Estimate(w world.World) func(world.Pos) int { return newEstimate(w).from }

func newEstimate(w world.World) estimate {
	extent := w.Extent()
	boxes := map[world.Pos]goalBox{}
	for p := range w.GoalPlaces(nil) {
		part := world.Pos{X: 4 * p.X / extent.X, Y: 4 * p.Y / extent.Y, Z: 4 * p.Z / extent.Z}
		b, ok := boxes[part]
		if !ok {
			b = goalBox{p, p}
		}
		boxes[part] = goalBox{
			world.Pos{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y), Z: min(b.low.Z, p.Z)},
			world.Pos{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y), Z: max(b.high.Z, p.Z)},
		}
	}
	return estimate{slices.Collect(maps.Values(boxes)), w.Shape()}
}

func (e estimate) from(p world.Pos) int {
	if len(e.boxes) == 0 {
		return 0
	}
	least := math.MaxInt
	for _, b := range e.boxes {
		nearest := world.Pos{X: min(max(p.X, b.low.X), b.high.X), Y: min(max(p.Y, b.low.Y), b.high.Y), Z: min(max(p.Z, b.low.Z), b.high.Z)}
		least = min(least, e.shape.Estimate(nearest.Sub(p)))
	}
	return least
}
