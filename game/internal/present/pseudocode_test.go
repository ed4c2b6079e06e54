package present

import (
	"fmt"
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// litLines returns, for each step of a run, the numbers of the lines that are lit.
func litLines(w world.World, s referee.Solver) (steps [][]int) {
	run := trace.New(w)
	referee.Run(w, s, referee.Options{Trace: run})
	for step := range run.Steps() + 1 {
		var lit []int
		for i, line := range Pseudocode(s.Name, run, step, step == run.Steps()) {
			if line.Lit {
				lit = append(lit, i)
			}
		}
		steps = append(steps, lit)
	}
	return steps
}

// Lines are lit by the solvers' reasons, so this fails if one of those is reworded.
func TestEveryStepLightsALineAndEveryLineIsLit(t *testing.T) {
	mazes := map[world.Kind][]world.World{
		world.KindWalls:  {testworld.Of(t, "grid:12x8:1"), testworld.Of(t, "mouse:8x8:3"), testworld.Read(t, "grid 1\nS..\n.##\n.#G\n"), testworld.Read(t, "grid 1\nS.G\n")},
		world.KindLevels: {testworld.Of(t, "levels:6x5x3:1"), testworld.Read(t, "levels 1\nS#G\n\n..#\n")},
		world.KindMine:   {testworld.Of(t, "tower:4x4x2:5"), testworld.Of(t, "caves:12x12x6:2"), testworld.Read(t, "mine 1\n###\n###\n###\n\n###\n#S#\n###\n\n###\n###\n###\n")},
	}
	for kind, worlds := range mazes {
		for _, s := range append(referee.Solvers(kind), referee.AStar(250)) {
			lines := listing(s.Name, kind)
			if lines == nil || s.Name == "random" { // whose last line takes a million moves
				continue
			}
			var all []int
			for _, w := range worlds {
				for step, lit := range litLines(w, s) {
					if all = append(all, lit...); lit == nil {
						t.Fatalf("%s lights nothing at step %d", s.Name, step)
					}
				}
			}
			for i, line := range lines {
				if line.lit != nil && !slices.Contains(all, i) {
					t.Errorf("%s never lights %q", s.Name, line.text)
				}
			}
		}
	}
}

func TestASearchTakesAddsStopsAndWalks(t *testing.T) {
	bfs, _ := referee.Find("bfs", world.KindWalls)
	// The start adds both its neighbours. The dead end to the north adds none.
	const want = "[[0] [2 5] [2] [2 3] [6]]"
	if got := fmt.Sprint(litLines(testworld.Read(t, "grid 1\n.#\nSG\n"), bfs)); got != want {
		t.Error(got)
	}
}
