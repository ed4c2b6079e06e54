package solver_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"testing"

	"lampless/bitmap/corpus"
	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/testmine"
	"lampless/solver/referee"
)

type mineSolver = func(solver.Mine) bool

func randomWalk(m solver.Mine) bool { return solver.Random(m, 1, 3000) }

// recording is a run: the moves, and what the mine answered to each.
type recording struct {
	mine    *world.Mine
	answers []answer
	out     bool
}

type answer struct {
	move [3]int8
	exit bool
	at   [3]int16
}

func blind(mine *world.Mine, move solver.MoveProc) solver.Mine {
	size := mine.Extent()
	return solver.Mine{Start: mine.Start(), Size: size, Move: move, Storage: make([]byte, size.X*size.Y*size.Z)}
}

func record(solve mineSolver, mine *world.Mine, watcher *mineWatcher) recording {
	run, at := recording{mine: mine}, mine.Start()
	m := blind(mine, func(dx, dy, dz int) (x, y, z int, exit bool) {
		at, _ = mine.Move(at, world.Pos{X: dx, Y: dy, Z: dz})
		if watcher != nil {
			watcher.moved(at)
		}
		run.answers = append(run.answers, answer{[3]int8{int8(dx), int8(dy), int8(dz)}, mine.Goal(at), [3]int16{int16(at.X), int16(at.Y), int16(at.Z)}})
		return at.X, at.Y, at.Z, mine.Goal(at)
	})
	if watcher != nil {
		m.Notes = watcher
	}
	run.out = solve(m)
	return run
}

// replay returns a mine that gives the recorded answers, and a count of those that are left.
func (r recording) replay() (mine solver.Mine, left func() int) {
	answers, next := r.answers, 0
	return blind(r.mine, func(_, _, _ int) (x, y, z int, exit bool) {
		a := &answers[next]
		next++
		return int(a.at[0]), int(a.at[1]), int(a.at[2]), a.exit
	}), func() int { return len(answers) - next }
}

func readMine(tb testing.TB, data []byte) *world.Mine {
	tb.Helper()
	w, _, err := format.Read(data, format.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return w.(*world.Mine)
}

// sampleMines returns a fair and a sealed mine of every family.
func sampleMines() (mines []*world.Mine) {
	for i, f := range slices.Concat(testmine.Tuning, testmine.HeldOut) {
		mines = append(mines, f.Mine(uint64(i)), f.Sealed(world.Pos{X: 19, Y: 21, Z: 13}, 1).Mine)
	}
	return mines
}

func TestNearestMatchesTheCorpus(t *testing.T) {
	nearest, err := referee.Find("nearest", world.KindMine)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range corpus.Expected(t, "mines") {
		got := referee.Run(readMine(t, row.Read()), nearest, referee.Options{})
		if got.Outcome != referee.Solved || got.Shortest != row.Int("shortest") || got.Moves != row.Int("nearest_moves") {
			t.Errorf("%s in %d moves, shortest %d; want %v", got.Outcome, got.Moves, got.Shortest, row.Fields)
		}
	}
}

func TestMineRunsArePinned(t *testing.T) {
	const classic = "lessons count on its steps, so undo the change"
	mines := sampleMines()
	for _, pin := range []struct {
		name         string
		solve        mineSolver
		hash, remedy string
	}{
		{"nearest", solver.Nearest, "2f4104e719570480", classic},
		{"dfs", solver.DFS, "398b536f44a0f15c", classic},
		{"random", randomWalk, "d6f0150d5d350465", classic},
		{"prospector", solver.Prospector, "a52e0d196f8a4ad3", "if that is meant, raise solver.Revision and pin the new hash"},
	} {
		hash := fnv.New64a()
		for _, mine := range mines {
			for _, a := range record(pin.solve, mine, nil).answers {
				hash.Write([]byte{byte(a.move[0]), byte(a.move[1]), byte(a.move[2])})
			}
		}
		if got := fmt.Sprintf("%016x", hash.Sum64()); got != pin.hash {
			t.Errorf("the moves of %s hash to %s, not %s: %s", pin.name, got, pin.hash, pin.remedy)
		}
	}
}

// The benchmarks give the figures. This sample is only large enough to catch a real loss.
func TestProspectorTakesFewerMovesThanNearest(t *testing.T) {
	var ratios []float64
	for _, f := range fairFamilies() {
		mines := f.first(t, 12)
		ratio, _ := ratioOfTotals(movesOf(t, solver.Prospector, mines), movesOf(t, solver.Nearest, mines))
		ratios = append(ratios, ratio)
	}
	if mean := geometricMean(ratios); mean > 0.65 {
		t.Errorf("it takes %.2f of nearest's moves; by family: %.2f", mean, ratios)
	}
}

func TestProspectorEscapesTrapsAsOftenAsNearest(t *testing.T) {
	var mines []*world.Mine
	for _, size := range []string{"tower:5x5x3", "tunnels:32x32x16", "caves:32x32x16"} {
		mines = append(mines, generated(size+":%d:traps").first(t, 150)...)
	}
	if ours, theirs := escapes(solver.Prospector, mines), escapes(solver.Nearest, mines); ours < theirs {
		t.Errorf("it escapes from %d mines, and nearest from %d", ours, theirs)
	}
}

func TestMineSolversDoNotAllocatePerMove(t *testing.T) {
	sealed := testmine.Tuning[0].Sealed(world.Pos{X: 41, Y: 41, Z: 21}, 1).Mine
	for name, solve := range map[string]mineSolver{"prospector": solver.Prospector, "dfs": solver.DFS, "random": randomWalk} {
		run := record(solve, sealed, nil)
		allocations := testing.AllocsPerRun(1, func() {
			mine, _ := run.replay()
			solve(mine)
		})
		if allocations > 12 || len(run.answers) < 3000 {
			t.Errorf("%s allocates %.0f times in %d moves", name, allocations, len(run.answers))
		}
	}
}

func TestRandomEndsAtItsLimit(t *testing.T) {
	random, err := referee.Find("random", world.KindMine)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]referee.Outcome{
		"###\n###\n###\n\n###\n#S#\n###\n\n###\n###\n###\n": referee.Limited,
		"###\n###\n###\n\n###\n#S.\n###\n\n###\n###\n###\n": referee.Solved,
	} {
		got := referee.Run(readMine(t, []byte(text)), random, referee.Options{})
		if got.Outcome != want || want == referee.Limited && got.Moves != 1_000_000 {
			t.Errorf("%s after %d moves, want %s", got.Outcome, got.Moves, want)
		}
	}
}
