package solver_test

import (
	"math/rand/v2"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// randomPitMine is airy rubble, so with long falls, in a shell that has few holes.
func randomPitMine(rng *rand.Rand) *world.Mine {
	size, density := world.Pos{X: 1 + rng.IntN(14), Y: 1 + rng.IntN(14), Z: 1 + rng.IntN(10)}, 2+rng.IntN(6)
	rock := bitmap.NewVoxels(size.X, size.Y, size.Z)
	for i := range size.X * size.Y * size.Z {
		x, y, z := i%size.X, i/size.X%size.Y, i/size.X/size.Y
		shell := min(x, y, z, size.X-1-x, size.Y-1-y, size.Z-1-z) == 0
		rock.Set(x, y, z, shell && rng.IntN(100) > 0 || !shell && rng.IntN(10) < density)
	}
	start := world.Pos{X: size.X / 2, Y: size.Y / 2, Z: size.Z * 3 / 4}
	rock.Set(start.X, start.Y, start.Z, false)
	mine, _ := world.NewMine(rock, start)
	return mine
}

func TestSearchesWalkAShortestRoute(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	expanded := map[string]int{}
	for range 2000 {
		for _, w := range []world.World{randomPitMine(rng), randomWallMaze(rng, 12)} {
			for _, name := range []string{"bfs", "astar"} {
				got := runNamed(t, w, name, nil)
				if got.Moves != max(got.Shortest, 0) || (got.Outcome == referee.Solved) != (got.Shortest >= 0) {
					t.Fatalf("%+v\n%s", got, drawn(w))
				}
				expanded[name] += got.Expanded
			}
		}
	}
	if expanded["astar"] > expanded["bfs"]*3/4 {
		t.Errorf("the estimate saves too little: %v", expanded)
	}
}

func TestSearchesShowTheirQueue(t *testing.T) {
	for _, id := range []string{"mouse:16x16:1", "caves:16x16x8:1"} {
		for _, name := range []string{"bfs", "astar"} {
			w := testworld.Of(t, id)
			record := trace.New(w)
			result, notes := runNamed(t, w, name, record), record.Notes()
			expanded, lowest := map[world.Pos]bool{}, 0
			for step := range result.Expanded {
				frontier := map[world.Pos]bool{}
				for i := range notes.Changes(step) {
					if at := notes.Changed(i); notes.CellNoteAt(at, step).Mark == solver.Frontier {
						frontier[at] = true
					}
				}
				queue, next := notes.QueueAt(step), record.EventAt(step+1).At
				if queue.Length != len(frontier) || queue.Front[0].At != next || queue.Front[0].Priority.Int() < lowest || expanded[next] {
					t.Fatalf("%s on %s, step %d: queue %v, %d marked, and then it expands %v", name, id, step, queue, len(frontier), next)
				}
				expanded[next], lowest = true, queue.Front[0].Priority.Int()
			}
			if plan := notes.PlanAt(result.Expanded); len(plan) != result.Shortest {
				t.Errorf("%s on %s plans %d moves, want %d", name, id, len(plan), result.Shortest)
			}
		}
	}
}
