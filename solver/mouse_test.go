package solver_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// randomWallMaze has any shape, start and goals, and often no route.
func randomWallMaze(rng *rand.Rand, longest int) *world.WallMaze {
	cols, rows, density := 1+rng.IntN(longest), 1+rng.IntN(longest), rng.IntN(6)
	walls := bitmap.NewWalls(rows, cols)
	for i := range 2 * rows * cols {
		walls.SetWall(i/2/cols, i/2%cols, bitmap.Dir(i%2), rng.IntN(10) < density)
	}
	cells := make([]world.Cell, 1+rng.IntN(4))
	for i := range cells {
		cells[i] = world.Cell{Col: rng.IntN(cols), Row: rng.IntN(rows)}
	}
	maze, _ := world.NewWallMaze(walls, cells[0], cells[1:])
	return maze
}

// runNamed runs a built-in solver, and records it if given a trace.
func runNamed(tb testing.TB, w world.World, name string, record *trace.Trace) referee.Result {
	tb.Helper()
	s, err := referee.Find(name, w.Kind())
	if err != nil {
		tb.Fatal(err)
	}
	return referee.Run(w, s, referee.Options{Trace: record, MaxMoves: 1_000_000})
}

func drawn(w world.World) string {
	text, _, _ := format.Write(w, format.For(w)[0])
	return string(text)
}

func TestMiceStopRightlyAndKeepToTheirPlans(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 400 {
		maze := randomWallMaze(rng, 12)
		for _, s := range referee.Solvers(world.KindWalls) {
			if s.Refuses(maze) {
				continue
			}
			record := trace.New(maze)
			got, unrecorded := runNamed(t, maze, s.Name, record), runNamed(t, maze, s.Name, nil)
			want := referee.Solved
			if got.Shortest < 0 {
				want = referee.NoWayOut
			} else if s.Name == "left-wall" && strings.Contains(got.Detail, "in circles") {
				want = referee.GaveUp
			}
			if got.Outcome != want || got.Bumps != 0 || got.Moves != unrecorded.Moves {
				t.Fatalf("%+v, want %s with no bump and %d moves\n%s", got, want, unrecorded.Moves, drawn(maze))
			}
			for step := range record.Steps() {
				plan, reason := record.Notes().PlanAt(step), record.Notes().ReasonAt(step)
				if reason == "" || len(plan) > 0 && world.CellAt(plan[0]) != world.CellAt(record.Pose(step+1).At) {
					t.Fatalf("%s at step %d: reason %q, plan %v\n%s", s.Name, step, reason, plan, drawn(maze))
				}
			}
		}
	}
}

// Flood skips the fills that would change nothing, and must show the same numbers as if it did not.
func TestFloodShowsTrueDistances(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 100 {
		maze := randomWallMaze(rng, 12)
		record, walls := trace.New(maze), maze.Walls()
		runNamed(t, maze, "flood", record)
		seen := bitmap.NewWalls(walls.Rows(), walls.Cols())
		for step := range record.Steps() {
			at := world.CellAt(record.Pose(step).At)
			for side := bitmap.North; side <= bitmap.West; side++ {
				seen.SetWall(at.Row, at.Col, side, walls.ExistWall(at.Row, at.Col, side))
			}
			hoped, _ := world.NewWallMaze(seen, at, maze.Goals())
			for range 8 {
				centre := world.Cell{Col: rng.IntN(walls.Cols()), Row: rng.IntN(walls.Rows())}.Centre()
				want := ""
				if route := world.RouteFrom(hoped, centre, nil); route != nil {
					want = strconv.Itoa(len(route) - 1)
				}
				if got := record.Notes().CellNoteAt(centre, step).Label; got != want {
					t.Fatalf("step %d shows %q on %v, want %q\n%s", step, got, world.CellAt(centre), want, drawn(maze))
				}
			}
		}
	}
}

// Unrecorded, Flood puts off its fills while there is one way on, and must go where it goes when it shows them all.
func TestFloodTakesTheSameWayUnrecorded(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 0))
	flood, _ := referee.Find("flood", world.KindWalls)
	mazes := []world.World{testworld.Zigzag(9), testworld.Spiral(9), testworld.Of(t, "grid:20x12:1"), testworld.Of(t, "mouse:32x32:1")}
	for range 2000 {
		mazes = append(mazes, randomWallMaze(rng, 10))
	}
	for _, maze := range mazes {
		recorded := referee.Run(maze, flood, referee.Options{Path: true, Trace: trace.New(maze)})
		if got := referee.Run(maze, flood, referee.Options{Path: true}); got.Outcome != recorded.Outcome || !slices.EqualFunc(got.Path, recorded.Path, slices.Equal) {
			t.Fatalf("it walked %v, and %v when recorded, in\n%s", got.Path, recorded.Path, drawn(maze))
		}
	}
}

func TestLeftWallSaysThatItIsCircling(t *testing.T) {
	open, _ := world.NewWallMaze(bitmap.NewWalls(3, 3), world.Cell{}, nil)
	record := trace.New(open)
	got := runNamed(t, open, "left-wall", record)
	if got.Moves != 8 || !strings.Contains(got.Detail, "in circles") || !strings.Contains(record.Notes().ReasonAt(8), "in circles") {
		t.Errorf("got %+v, want one lap of 8 moves and the reason", got)
	}
}

// Lessons point at "step 212", so these hashes may never change. Only those of prover and racer may, along with solver.Revision.
func TestMiceAndSearchesArePinned(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	var mazes, mines []world.World
	for range 100 {
		mazes, mines = append(mazes, randomWallMaze(rng, 12)), append(mines, randomPitMine(rng))
	}
	both, grids := slices.Concat(mazes, mines), slices.Clone(mazes[:10])
	for range 40 {
		grids = append(grids, randomGrid(rng))
	}
	for _, c := range []struct {
		name   string
		worlds []world.World
		want   string
	}{
		{"prover", mazes, "866295b08608b43d"},
		{"racer", mazes, "c964bfabe4a4bf57"},
		{"racer", []world.World{testworld.Of(t, "mouse:40x40:1")}, "d94ac037c1c9da27"},
		{"flood", mazes, "48aaadfa866efa49"},
		{"left-wall", mazes, "eb44feb381ff853f"},
		{"dfs", mazes, "d2c0eacc66155c4a"},
		{"bfs", both, "3fdfd261dae5d8f9"},
		{"astar", both, "95aeea7db54300cc"},
		{"lrta", grids, "a1ca7489a40e3119"},
		{"dfs-map", grids, "0668fb1956e4c12f"},
		{"ucs", grids, "db2a3145105ae5fc"},
		{"greedy", grids, "6126c3f779ceba88"},
		{"astar:2.5", grids, "894e9136d6d38eea"},
	} {
		hash := fnv.New64a()
		for _, w := range c.worlds {
			record := trace.New(w)
			runNamed(t, w, c.name, record)
			for step := 1; step <= record.Steps(); step++ {
				e := record.EventAt(step)
				fmt.Fprintln(hash, int(e.Kind), e.At, e.Delta)
			}
		}
		if got := fmt.Sprintf("%016x", hash.Sum64()); got != c.want {
			t.Errorf("%s: hash %s, want %s", c.name, got, c.want)
		}
	}
}
