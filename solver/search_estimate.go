package solver

import (
	"iter"
	"maps"
	"math"
	"slices"

	"lampless/bitmap/world"
)

// estimate is the heuristic of [AStar]: the moves to the nearest goal if no rock
// were in the way. The zero value estimates 0.
//
// A mine can have a million exits, so the goals in each of 4×4×4 parts of the
// world are replaced by the box round them, which is never further away.
type estimate struct {
	boxes []goalBox
	walls bool
}

type goalBox struct{ low, high world.Pos }

// Estimate returns the h of [AStar] for a world: at most the cost from a resting place to the nearest goal.
// One move never lowers it by more than 1.
func Estimate(w world.World) func(world.Pos) int { return newEstimate(w).from }

func newEstimate(w world.World) estimate {
	extent := w.Extent()
	boxes := map[world.Pos]goalBox{}
	for p := range goalsOf(w) {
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
	return estimate{slices.Collect(maps.Values(boxes)), w.Kind() == world.KindWalls}
}

func (e estimate) from(p world.Pos) int {
	if len(e.boxes) == 0 {
		return 0
	}
	least := math.MaxInt
	for _, b := range e.boxes {
		dx, dy := max(b.low.X-p.X, p.X-b.high.X, 0), max(b.low.Y-p.Y, p.Y-b.high.Y, 0)
		if e.walls {
			least = min(least, (dx+dy)/2)
		} else {
			// A move goes one cell along every axis at once, but a fall goes any depth: only height counts.
			least = min(least, max(dx, dy, b.low.Z-p.Z))
		}
	}
	return least
}

// goalsOf yields the centres of a wall maze's goals, or a mine's exits.
func goalsOf(w world.World) iter.Seq[world.Pos] {
	return func(yield func(world.Pos) bool) {
		switch w := w.(type) {
		case *world.WallMaze:
			for _, cell := range w.Goals() {
				if !yield(cell.Centre()) {
					return
				}
			}
		case *world.Mine:
			extent := w.Extent()
			for row := range extent.Y * extent.Z {
				p, stride := world.Pos{Y: row % extent.Y, Z: row / extent.Y}, 1
				if !w.Goal(p.Add(world.Pos{X: 1})) {
					stride = extent.X - 1 // only the two ends of this row are on the boundary
				}
				for ; p.X < extent.X; p.X += stride {
					if w.Resting(p) && !yield(p) {
						return
					}
				}
			}
		}
	}
}
