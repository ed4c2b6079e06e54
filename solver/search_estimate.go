package solver

import (
	"maps"
	"slices"

	"lampless/bitmap/world"
)

type goalBox struct{ low, high world.Pos }

// Estimate returns the h of A* for a world: the distance from a resting place to the nearest goal if no rock
// were in the way. If e is [world.Estimate.Admissible], one move never lowers it by more than that move costs.
//
// A mine can have a million exits, so the goals in each of 4×4×4 parts of the
// world are replaced by the box round them, which is never further away.
func Estimate(w world.World, e world.Estimate) func(world.Pos) world.Length {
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
	all, estimate := slices.Collect(maps.Values(boxes)), e.In(w.Shape())
	if len(all) == 1 && all[0].low == all[0].high { // one goal, as most searches have
		goal := all[0].low
		return func(p world.Pos) world.Length { return estimate(goal.Sub(p)) }
	}
	return func(p world.Pos) (least world.Length) {
		for i, b := range all {
			nearest := world.Pos{X: min(max(p.X, b.low.X), b.high.X), Y: min(max(p.Y, b.low.Y), b.high.Y), Z: min(max(p.Z, b.low.Z), b.high.Z)}
			if h := estimate(nearest.Sub(p)); i == 0 || h < least {
				least = h
			}
		}
		return least
	}
}
