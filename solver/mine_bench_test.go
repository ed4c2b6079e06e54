package solver_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/corpus"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/testmine"
	"lampless/solver/referee"
)

// These benchmarks compare whole sets of runs, so run each once: -benchtime 1x.
// Their seeds had no part in the tuning.

// family makes mines by number.
type family struct {
	name string
	mine func(tb testing.TB, n int) *world.Mine
}

func dug(f testmine.Family) family {
	return family{f.Name, func(_ testing.TB, n int) *world.Mine { return f.Mine(uint64(n)) }}
}

// generated takes an ID with %d for the seed.
func generated(pattern string) family {
	return family{strings.Replace(pattern, ":%d", "", 1), func(tb testing.TB, n int) *world.Mine {
		return testworld.Mine(tb, fmt.Sprintf(pattern, n+1))
	}}
}

func fairFamilies() []family {
	families := []family{generated("tower:10x10x4:%d"), generated("tunnels:32x32x16:%d"), generated("caves:32x32x16:%d")}
	for _, f := range slices.Concat(testmine.Tuning, testmine.HeldOut) {
		families = append(families, dug(f))
	}
	return families
}

func (f family) first(tb testing.TB, count int) []*world.Mine {
	mines := make([]*world.Mine, count)
	for n := range mines {
		mines[n] = f.mine(tb, n)
	}
	return mines
}

// movesOf returns the moves that a solver takes to leave each of some fair mines.
func movesOf(tb testing.TB, solve mineSolver, mines []*world.Mine) (moves []float64) {
	for n, mine := range mines {
		run := record(solve, mine, nil)
		if !run.out {
			tb.Fatalf("it did not leave mine %d", n)
		}
		moves = append(moves, float64(len(run.answers)))
	}
	return moves
}

// ratioOfTotals compares paired samples, and gives the standard error of the ratio.
func ratioOfTotals(ours, theirs []float64) (ratio, standardError float64) {
	var ourTotal, theirTotal, squares float64
	for i := range ours {
		ourTotal, theirTotal = ourTotal+ours[i], theirTotal+theirs[i]
	}
	ratio = ourTotal / theirTotal
	for i := range ours {
		squares += math.Pow(ours[i]-ratio*theirs[i], 2)
	}
	return ratio, math.Sqrt(squares) / theirTotal
}

// scoreboard collects a figure from each family, to report their geometric mean.
type scoreboard map[string][]float64

func (s scoreboard) report(b *testing.B, figure float64, unit string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(figure, unit)
	s[unit] = append(s[unit], figure)
}

func (s scoreboard) sumUp(b *testing.B) {
	b.Run("geomean", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		for unit, figures := range s {
			b.ReportMetric(geometricMean(figures), unit)
		}
	})
}

func geometricMean(figures []float64) float64 {
	var logs float64
	for _, f := range figures {
		logs += math.Log(f)
	}
	return math.Exp(logs / float64(len(figures)))
}

// compareMoves reports and returns the prospector's moves and those of dfs, against nearest's.
func (s scoreboard) compareMoves(b *testing.B, mines []*world.Mine) (prospector, dfs float64) {
	baseline := movesOf(b, solver.Nearest, mines)
	prospector, standardError := ratioOfTotals(movesOf(b, solver.Prospector, mines), baseline)
	s.report(b, prospector, "prospector/nearest")
	b.ReportMetric(standardError, "prospector-error")
	dfs, _ = ratioOfTotals(movesOf(b, solver.DFS, mines), baseline)
	s.report(b, dfs, "dfs/nearest")
	return prospector, dfs
}

// BenchmarkMineScore measures moves and thinking, and from them a contest's total time.
func BenchmarkMineScore(b *testing.B) {
	const moveNanoseconds = 1000 // what the contest's callback charges
	board := scoreboard{}
	for _, f := range fairFamilies() {
		b.Run(f.name, func(b *testing.B) {
			mines := f.first(b, 1000)
			moves, dfsMoves := board.compareMoves(b, mines)
			timed := mines[:60]
			ns := thinking(b, task{solver.Nearest, timed}, task{solver.Prospector, timed}, task{solver.DFS, timed})
			board.report(b, ns[0], "nearest-ns/move")
			board.report(b, ns[1], "prospector-ns/move")
			board.report(b, ns[1]/ns[0], "prospector-thinking")
			board.report(b, ns[2]/ns[0], "dfs-thinking")
			board.report(b, moves*(moveNanoseconds+ns[1])/(moveNanoseconds+ns[0]), "prospector-score")
			board.report(b, moves*ns[1]/(dfsMoves*ns[2]), "all-thinking/dfs")
			refereed := refereedMoves(b, timed, "prospector", "dfs")
			board.report(b, moves*refereed[0]/(dfsMoves*refereed[1]), "free-moves/dfs")
		})
	}
	board.sumUp(b)
}

func BenchmarkMineCorpus(b *testing.B) {
	board := scoreboard{}
	for _, name := range []string{"storeys", "worms", "rubble"} {
		var mines []*world.Mine
		for _, row := range corpus.Expected(b, "mines") {
			if strings.HasPrefix(row.Fields["file"], name) {
				mines = append(mines, readMine(b, row.Read()))
			}
		}
		b.Run(name, func(b *testing.B) { board.compareMoves(b, mines) })
	}
	board.sumUp(b)
}

// BenchmarkMineExits shows what the pull to the sides costs when the exits are elsewhere.
func BenchmarkMineExits(b *testing.B) {
	for kind, name := range []string{testmine.Door: "door", testmine.Crack: "crack", testmine.Floor: "floor", testmine.Roof: "roof"} {
		b.Run(name, func(b *testing.B) {
			var mines []*world.Mine
			for _, f := range slices.Concat(testmine.Tuning, testmine.HeldOut) {
				for seed := range uint64(200) {
					if draft := f.Draft(seed); len(draft.Exits[kind]) > 0 {
						mines = append(mines, draft.Open(testmine.Exit(kind), seed))
					}
				}
			}
			scoreboard{}.compareMoves(b, mines)
		})
	}
}

func BenchmarkMineTraps(b *testing.B) {
	for _, size := range []string{"tower:5x5x3", "tower:10x10x4", "tower:16x16x3", "tunnels:32x32x16", "caves:32x32x16"} {
		b.Run(size, func(b *testing.B) {
			mines := generated(size+":%d:traps").first(b, 4000)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(escapes(solver.Prospector, mines))/float64(len(mines)), "prospector-%out")
			b.ReportMetric(100*float64(escapes(solver.Nearest, mines))/float64(len(mines)), "nearest-%out")
		})
	}
}

func escapes(solve mineSolver, mines []*world.Mine) (n int) {
	for _, mine := range mines {
		if record(solve, mine, nil).out {
			n++
		}
	}
	return n
}

// task is a solver with the mines to time it on.
type task struct {
	solve mineSolver
	mines []*world.Mine
}

// thinking returns each task's nanoseconds a move. It replays recorded answers, so that
// the mine costs next to nothing, and keeps each run's best time of several interleaved rounds.
func thinking(b *testing.B, tasks ...task) []float64 {
	type trial struct {
		task int
		recording
		best time.Duration
	}
	var trials []trial
	for i, task := range tasks {
		for _, mine := range task.mines {
			trials = append(trials, trial{i, record(task.solve, mine, nil), math.MaxInt64})
		}
	}
	for range 9 {
		for i := range trials {
			t := &trials[i]
			mine, left := t.replay()
			began := time.Now()
			out := tasks[t.task].solve(mine)
			t.best = min(t.best, time.Since(began))
			if out != t.out || left() != 0 {
				b.Fatal("a replay went another way")
			}
		}
	}
	ns, moves := make([]float64, len(tasks)), make([]float64, len(tasks))
	for _, t := range trials {
		ns[t.task] += float64(t.best)
		moves[t.task] += float64(len(t.answers))
	}
	for i := range ns {
		ns[i] /= moves[i]
	}
	return ns
}

// refereedMoves returns each solver's nanoseconds a move with the referee's own work, as `bench --penalty 0s` counts them. The best of several rounds counts.
func refereedMoves(b *testing.B, mines []*world.Mine, names ...string) []float64 {
	ns := make([]float64, len(names))
	for round := range 9 {
		for i, name := range names {
			s, err := referee.Find(name, mines[0].Kind())
			if err != nil {
				b.Fatal(err)
			}
			var elapsed, moves float64
			for _, mine := range mines {
				result := referee.Run(mine, s, referee.Options{})
				elapsed, moves = elapsed+float64(result.Elapsed), moves+float64(result.Moves)
			}
			if round == 0 || elapsed/moves < ns[i] {
				ns[i] = elapsed / moves
			}
		}
	}
	return ns
}

// BenchmarkMineGrowth compares the prospector's thinking in mines of two sizes, one with ten
// times the cells of the other: on its way to an exit, and exhausting the same mines sealed.
func BenchmarkMineGrowth(b *testing.B) {
	board := scoreboard{}
	for _, f := range slices.Concat(testmine.Tuning, testmine.HeldOut) {
		b.Run(f.Name, func(b *testing.B) {
			tasks := func(size world.Pos, count uint64) (leaving, exhausting task) {
				var open, sealed []*world.Mine
				for seed := range count {
					draft := f.Sealed(size, seed)
					open, sealed = append(open, draft.Open(testmine.Crack, seed)), append(sealed, draft.Mine)
				}
				return task{solver.Prospector, open}, task{solver.Prospector, sealed[:count/4]}
			}
			smallOpen, smallSealed := tasks(world.Pos{X: 33, Y: 33, Z: 17}, 200)
			largeOpen, largeSealed := tasks(world.Pos{X: 75, Y: 75, Z: 33}, 60)
			ns := thinking(b, smallOpen, largeOpen, smallSealed, largeSealed)
			board.report(b, ns[1]/ns[0], "large/small")
			board.report(b, ns[3]/ns[2], "sealed-large/small")
		})
	}
	board.sumUp(b)
}
