package world_test

import (
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

// reachable returns every resting place that can be walked to.
func reachable(w world.World) []world.Pos {
	places := []world.Pos{w.Start()}
	for i := 0; i < len(places); i++ {
		for _, next := range w.Neighbours(nil, places[i]) {
			if !slices.Contains(places, next) {
				places = append(places, next)
			}
		}
	}
	return places
}

func TestEveryShapeMovesAsItsTableSays(t *testing.T) {
	for _, shape := range world.Shapes {
		w := testworld.OfShape(t, shape)
		for _, from := range reachable(w) {
			var want []world.Pos
			for _, move := range shape.Moves {
				to, open := from, true
				for range shape.Stride {
					to = to.Add(world.Pos{X: move.X / shape.Stride, Y: move.Y / shape.Stride, Z: move.Z / shape.Stride})
					open = open && !w.Rock(to)
				}
				if world.StepLength(move) == world.Diagonal { // both ways round the post
					x, y := world.Pos{X: move.X / 2}, world.Pos{Y: move.Y / 2}
					open = !slices.ContainsFunc([]world.Pos{from.Add(x), from.Add(y), to.Sub(x), to.Sub(y)}, w.Rock)
				}
				for open && shape.Gravity && !w.Rock(to.Up(-1)) {
					to.Z--
				}
				if open {
					want = append(want, to)
				}
			}
			if got := w.Neighbours(nil, from); !slices.Equal(got, want) {
				t.Fatalf("in a %v the moves from %v end at %v, want %v", shape, from, got, want)
			}
		}
	}
}

func TestNoEstimateIsTooHigh(t *testing.T) {
	for _, shape := range world.Shapes {
		route := testworld.OfShape(t, shape).Shortest(nil)
		if shape.Estimate(route[len(route)-1].Sub(route[0])) == 0 {
			t.Errorf("a %v estimates nothing for its whole route", shape)
		}
		for i, from := range route {
			var length world.Length
			for j, to := range route[i+1:] {
				length += world.StepLength(to.Sub(route[i+j]))
				if h := shape.Estimate(to.Sub(from)); h > length {
					t.Fatalf("a %v estimates %v from %v to %v, which is %v", shape, h, from, to, length)
				}
			}
		}
	}
}

func TestPlaces(t *testing.T) {
	for _, shape := range world.Shapes {
		for _, place := range [][]int{{0, 0, 0}, {4, 2, 7}, {-1, -3, -2}} {
			place = place[:shape.Axes]
			if p, ok := shape.Pos(place); !ok || !slices.Equal(shape.Place(p), place) {
				t.Errorf("in a %v the place %v comes back as %v", shape, place, shape.Place(p))
			}
			if _, ok := shape.Pos(place[1:]); ok {
				t.Errorf("a %v takes the place %v", shape, place[1:])
			}
		}
	}
	p := world.Pos{X: 9, Y: 5}
	if cell, point := world.GridShape.PlaceText(p), world.TowerShape.PlaceText(p); cell != "(4, 2)" || point != "(9, 5, 0)" {
		t.Errorf("%v is %s in a grid and %s in a tower", p, cell, point)
	}
}

func TestGoalPlacesAreEveryGoalThatCanBeReached(t *testing.T) {
	for _, shape := range world.Shapes {
		w := testworld.OfShape(t, shape)
		goals := slices.Collect(w.GoalPlaces(nil))
		for _, p := range reachable(w) {
			if w.Goal(p) != slices.Contains(goals, p) {
				t.Errorf("in a %v, Goal(%v) is %t, and the goals are %v", shape, p, w.Goal(p), goals)
			}
		}
	}
}
