package solver_test

import (
	"math/rand/v2"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func randomGrid(rng *rand.Rand) *world.WallMaze {
	cols, rows := 2+rng.IntN(10), 2+rng.IntN(10)
	costs := make([]uint8, cols*rows)
	for i := range costs {
		costs[i] = []uint8{0, 0, 1, 1, 1, 1, 1, 2, 5, 9}[rng.IntN(10)]
	}
	costs[0], costs[len(costs)-1] = 1, 2
	grid, _ := world.NewGrid(cols, rows, costs, world.Cell{}, []world.Cell{{Col: cols - 1, Row: rows - 1}})
	return grid
}

// eitherGrid is a randomGrid that is walked four ways or eight.
func eitherGrid(rng *rand.Rand) *world.WallMaze {
	walked, _ := world.WithMoves(randomGrid(rng), 4+4*rng.IntN(2))
	return walked.(*world.WallMaze)
}

func TestSearchesKeepTheirPromisesWhereCellsHaveCosts(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	const unbounded = 1000
	// The most that each may pay, in tenths of the cheapest.
	bounds := map[string]int{"ucs": 10, "astar": 10, "astar:0.5": 10, "astar:1.5": 15, "astar:4": 40, "bfs": unbounded, "greedy": unbounded, "dfs-map": unbounded, "lrta": unbounded}
	overpaid := map[string]bool{}
	for range 300 {
		grid := eitherGrid(rng)
		for name, bound := range bounds {
			got := runNamed(t, grid, name, nil)
			if got.Shortest < 0 && got.Outcome == referee.NoWayOut && *got.Cheapest == world.NoRoute {
				continue
			}
			if got.Outcome != referee.Solved || *got.Cost < *got.Cheapest || 10**got.Cost > world.Length(bound)**got.Cheapest || name == "bfs" && got.Moves != got.Shortest {
				t.Fatalf("%+v costs %v against %v\n%s", got, *got.Cost, *got.Cheapest, drawn(grid))
			}
			overpaid[name] = overpaid[name] || *got.Cost > *got.Cheapest
		}
	}
	for name, bound := range bounds {
		if overpaid[name] != (bound > 10) {
			t.Errorf("whether %s ever overpaid: %v", name, overpaid[name])
		}
	}
}

func TestEachExpansionIsFirstByRankAndItsParentExplainsItsG(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for range 50 {
		grid := eitherGrid(rng)
		h := solver.Estimate(grid, "")
		for _, name := range []string{"ucs", "greedy", "astar", "astar:2.5"} {
			record := trace.New(grid)
			result, notes := runNamed(t, grid, name, record), record.Notes()
			for step := range result.Expanded {
				g := func(p world.Pos) world.Length {
					n, _ := notes.CellNoteAt(p, step).Number()
					return n
				}
				next, rank := record.EventAt(step+1).At, notes.Ranked()
				for i := range notes.Changes(step) {
					if p := notes.Changed(i); notes.CellNoteAt(p, step).Mark == solver.Frontier && rank.Of(g(p), h(p)) < rank.Of(g(next), h(next)) {
						t.Fatalf("%s took %v while %v waited\n%s", name, next, p, drawn(grid))
					}
				}
				way := notes.CellNoteAt(next, step).Parent
				if parent := next.Add(world.Pos{X: 2 * int(way[0]), Y: 2 * int(way[1])}); step > 0 && g(next) != g(parent)+world.MoveCost(grid, parent, next) {
					t.Fatalf("%s has g = %v at %v, and %v at its parent %v\n%s", name, g(next), next, g(parent), parent, drawn(grid))
				}
			}
		}
	}
}

func TestSolversAreFoundByOtherNames(t *testing.T) {
	for name, want := range map[string]string{
		"Dijkstra": "ucs", "AStar:2.50": "astar:2.5", "astar:1.0": "astar", "astar:.5": "astar:0.5", "astar:0": "astar:0", "astar:100": "astar:100",
		"astar:": "", "astar:.": "", "astar:-1": "", "astar:1.234": "", "astar:100.01": "", "astar:1e2": "", "astar:NaN": "", "astar:1.2.3": "",
	} {
		if got, err := referee.Find(name, world.KindMine); got.Name != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q and %v, want %q", name, got.Name, err, want)
		}
	}
}
