package solver_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
)

const yard = `type octile
height 6
width 8
map
........
..@@@...
....@.T.
.@..@...
.@......
...@..@.
`

// floatCosts is Dijkstra's search as a textbook has it. It returns the cost from each cell that has a way to the goal.
func floatCosts(grid *world.WallMaze) map[world.Cell]float64 {
	waiting, done := map[world.Cell]float64{grid.Goals()[0]: 0}, map[world.Cell]float64{}
	for len(waiting) > 0 {
		at, least := world.Cell{}, math.Inf(1)
		for cell, cost := range waiting {
			if cost < least {
				at, least = cell, cost
			}
		}
		delete(waiting, at)
		done[at] = least
		for i := range 9 {
			dx, dy := i%3-1, i/3-1
			from := world.Cell{Col: at.Col + dx, Row: at.Row + dy}
			_, closed := done[from]
			if closed || grid.Cost(from)*grid.Cost(world.Cell{Col: at.Col, Row: from.Row})*grid.Cost(world.Cell{Col: from.Col, Row: at.Row}) == 0 {
				continue
			}
			cost := least + math.Hypot(float64(dx), float64(dy))*float64(grid.Cost(at))
			if old, seen := waiting[from]; !seen || cost < old {
				waiting[from] = cost
			}
		}
	}
	return done
}

func TestEightWayCostsAreThoseOfAFloatingPointDijkstra(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 0))
	for range 300 {
		w, _ := world.WithMoves(randomGrid(rng), 8)
		grid := w.(*world.WallMaze)
		want := floatCosts(grid)
		for cell, cost := range want {
			if got := grid.CostToGoal(cell, nil); math.Abs(got.Float()-cost) > 1e-8 {
				t.Fatalf("from %v it costs %v, want %v\n%s", cell, got, cost, drawn(grid))
			}
		}
		cheapest, solvable := want[world.Cell{}]
		if route := world.CheapestRoute(grid, nil); solvable != (route != nil) {
			t.Fatalf("the cheapest route is %v\n%s", route, drawn(grid))
		}
		for _, e := range []world.Estimate{"", world.Octile, world.Euclid, world.Zero} {
			got := referee.Run(grid, referee.Default(grid), referee.Options{Estimate: e})
			if solvable != (got.Outcome == referee.Solved) || solvable && (*got.Cost != *got.Cheapest || math.Abs(got.Cost.Float()-cheapest) > 1e-8) {
				t.Fatalf("with the estimate %q, %+v costs %v, want %v\n%s", e, got, got.Cost, cheapest, drawn(grid))
			}
		}
	}
}

func TestAMovingAIMapIsWalkedEightWays(t *testing.T) {
	w := testworld.Read(t, yard)
	if got := runNamed(t, w, "bfs", nil).Cheapest.String(); got != "10.8284" {
		t.Errorf("the cheapest route costs %s", got)
	}
	for _, s := range referee.Solvers(w.Kind()) {
		got, refuses := runNamed(t, w, s.Name, nil), s.Name == "prover" || s.Name == "racer"
		if refuses != (got.Outcome == referee.Failed) || got.Outcome == referee.Solved && *got.Cost < *got.Cheapest || s.Mapped && *got.Route < 0 {
			t.Errorf("%+v", got)
		}
	}
}

func TestOnlyAnEstimateThatIsNotAdmissibleIsEverTooHigh(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 0))
	for _, e := range world.Estimates {
		tooHigh := map[*world.Shape]bool{}
		for range 100 {
			grid := eitherGrid(rng)
			rest := world.Cheapest(grid, nil)
			tooHigh[grid.Shape()] = tooHigh[grid.Shape()] || rest >= 0 && solver.Estimate(grid, e)(grid.Start()) > rest
		}
		for shape, high := range tooHigh {
			if high == e.Admissible(shape) {
				t.Errorf("whether %s was too high in a %v: %t", e, shape, high)
			}
		}
	}
}
