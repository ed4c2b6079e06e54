package solver_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

var explorers = map[string]func(solver.Explorer) bool{"replan": solver.Replan, "dstar": solver.DStarLite}

// scatter returns a small grid of noise, of any shape that can be explored, with up to three goals and often no route.
func scatter(tb testing.TB, rng *rand.Rand) world.World {
	cols, rows, levels := 2+rng.IntN(14), 2+rng.IntN(10), max(rng.IntN(6)-1, 1)
	grids, blocks, mud := make([][]uint8, levels), rng.IntN(45), rng.IntN(50)
	for z := range grids {
		for range cols * rows {
			cost := uint8(1)
			if rng.IntN(100) < blocks {
				cost = 0
			} else if levels == 1 && rng.IntN(100) < mud {
				cost += uint8(rng.IntN(world.MaxCost))
			}
			grids[z] = append(grids[z], cost)
		}
	}
	var cells []world.Cell
	var points []world.Pos
	for range 2 + rng.IntN(3) {
		cell, z := world.Cell{Col: rng.IntN(cols), Row: rng.IntN(rows)}, rng.IntN(levels)
		grids[z][cell.Row*cols+cell.Col] = max(grids[z][cell.Row*cols+cell.Col], 1)
		cells, points = append(cells, cell), append(points, cell.On(z))
	}
	var w world.World
	var err error
	if levels > 1 {
		w, err = world.NewLevels(cols, rows, grids, points[0], points[1:])
	} else if w, err = world.NewGrid(cols, rows, grids[0], cells[0], cells[1:]); err == nil {
		w, err = world.WithMoves(w, 4+4*rng.IntN(2))
	}
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// costsToGoal relaxes every move until nothing changes, so it shares nothing with the searches under test.
func costsToGoal(known *world.Explored) map[world.Pos]world.Length {
	costs := map[world.Pos]world.Length{}
	for goal := range known.GoalPlaces(nil) {
		costs[goal] = 0
	}
	for changed := true; changed; {
		changed = false
		for to, rest := range costs {
			for _, from := range known.Neighbours(nil, to) {
				if old, found := costs[from]; !found || rest+world.MoveCost(known, from, to) < old {
					costs[from], changed = rest+world.MoveCost(known, from, to), true
				}
			}
		}
	}
	return costs
}

func explore(w world.World, options referee.Options, solve func(solver.Explorer) bool) referee.Result {
	return referee.Run(w, referee.Solver{
		Walls:  func(m *referee.Mouse) error { solve(m.Explorer().Blind()); return nil },
		Levels: func(w *referee.Walker) error { solve(w.Explorer().Blind()); return nil },
	}, options)
}

func TestEveryMoveOfAnExplorerIsOnACheapestKnownRoute(t *testing.T) {
	for name, solve := range explorers {
		outcomes := map[referee.Outcome]int{}
		for seed := range uint64(300) {
			rng := rand.New(rand.NewPCG(seed, 1))
			w := scatter(t, rng)
			result := explore(w, referee.Options{Sense: 1 + rng.IntN(4)}, func(e solver.Explorer) bool {
				move := e.Move
				e.Move = func(to world.Pos) []world.Pos {
					costs, at := costsToGoal(e.Map), e.Map.Start()
					if rest, found := costs[to]; !found || rest+world.MoveCost(e.Map, at, to) != costs[at] {
						t.Fatalf("%s, seed %d: from %v it goes to %v, and %v + %v is not %v", name, seed, at, to, world.MoveCost(e.Map, at, to), rest, costs[at])
					}
					return move(to)
				}
				return solve(e)
			})
			want := map[bool]referee.Outcome{true: referee.Solved, false: referee.NoWayOut}[result.Shortest >= 0]
			if outcomes[result.Outcome]++; result.Outcome != want || result.Bumps > 0 {
				t.Fatalf("%s, seed %d: %s after %d bumps, want %s after none", name, seed, result.Outcome, result.Bumps, want)
			}
		}
		if min(outcomes[referee.Solved], outcomes[referee.NoWayOut]) < 15 {
			t.Errorf("%s: too few of one outcome: %v", name, outcomes)
		}
	}
}

func TestAnExplorerMovesAlikeWatchedOrNot(t *testing.T) {
	for name, solve := range explorers {
		for seed := range uint64(100) {
			w := scatter(t, rand.New(rand.NewPCG(seed, 2)))
			unseen := explore(w, referee.Options{Path: true}, solve)
			watched := explore(w, referee.Options{Path: true, Trace: trace.New(w)}, solve)
			if got, want := fmt.Sprint(watched.Expanded, watched.Path), fmt.Sprint(unseen.Expanded, unseen.Path); got != want {
				t.Fatalf("%s, seed %d: watched, it gives %s, and otherwise %s", name, seed, got, want)
			}
		}
	}
}

func TestAnExplorersPlanIsWhatItWalksUntilItIsSurprised(t *testing.T) {
	for name, solve := range explorers {
		w := testworld.Of(t, "grid:20x12:3")
		recorded := trace.New(w)
		explore(w, referee.Options{Trace: recorded}, solve)
		for step, e := range recorded.After(0) {
			if plan := recorded.Notes().PlanAt(step - 1); e.Kind == trace.Move && (len(plan) == 0 || plan[0] != e.At || !w.Goal(plan[len(plan)-1])) {
				t.Fatalf("%s: at step %d it goes to %v, and its plan was %v", name, step, e.At, plan)
			}
		}
		if recorded.Mapped() || !recorded.Explores() {
			t.Errorf("%s: its trace is not an explorer's", name)
		}
	}
}

func TestDStarMendsOnlyWhatASurpriseBearsOn(t *testing.T) {
	// The block before the long corridor is seen at the second move, and changes no cost beyond it.
	w := testworld.Read(t, `grid 1
......###################
S...#...................G
......###################
`)
	var afterMoving [2]int
	for i, solve := range []func(solver.Explorer) bool{solver.Replan, solver.DStarLite} {
		recorded, moved := trace.New(w), false
		explore(w, referee.Options{Trace: recorded, Sense: 2}, solve)
		for _, e := range recorded.After(0) {
			if moved = moved || e.Kind == trace.Move; moved && e.Kind == trace.Expand && e.At.X > 2*8 && e.At.Y == w.Start().Y {
				afterMoving[i]++
			}
		}
	}
	if afterMoving[0] < 16 || afterMoving[1] > 0 {
		t.Errorf("far down the corridor replan expands %d cells again, and dstar %d", afterMoving[0], afterMoving[1])
	}
}

// BenchmarkExplorers sets dstar beside replan, in grids of two sizes of which one has ten times the cells. Run it with -benchtime 1x.
func BenchmarkExplorers(b *testing.B) {
	const seeds, rounds = 30, 3
	for _, moves := range []int{4, 8} {
		var smaller [2][2]float64
		for n, size := range []string{"120x80", "380x253"} {
			b.Run(fmt.Sprintf("grid:%s/%d-moves", size, moves), func(b *testing.B) {
				var expanded, elapsed [2]float64
				for seed := range seeds {
					w, _ := world.WithMoves(testworld.Of(b, fmt.Sprintf("grid:%s:%d", size, seed+1)), moves)
					for i, name := range []string{"replan", "dstar"} {
						var result referee.Result
						best := time.Duration(math.MaxInt64)
						for range rounds {
							if result = explore(w, referee.Options{}, explorers[name]); result.Outcome != referee.Solved {
								b.Fatalf("%s, seed %d: %s", name, seed+1, result.Outcome)
							}
							best = min(best, result.Elapsed)
						}
						expanded[i], elapsed[i] = expanded[i]+float64(result.Expanded), elapsed[i]+float64(best)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(expanded[0]/seeds, "replan-expansions")
				b.ReportMetric(expanded[1]/expanded[0], "dstar/replan-expansions")
				b.ReportMetric(elapsed[1]/elapsed[0], "dstar/replan-time")
				for i, name := range []string{"replan", "dstar"} {
					if n == 0 {
						smaller[i] = [2]float64{expanded[i], elapsed[i]}
					} else {
						b.ReportMetric(expanded[i]/smaller[i][0], name+"-expansions-growth")
						b.ReportMetric(elapsed[i]/smaller[i][1], name+"-time-growth")
					}
				}
			})
		}
	}
}
