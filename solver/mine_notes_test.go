package solver_test

import (
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver"
)

// mineWatcher checks a solver's notes against what it then does.
type mineWatcher struct {
	solver.Notes // nil: a mine solver has no numbers and no queue
	t            *testing.T
	reason       string
	plan         []world.Pos
	plans        int
	marks        map[world.Pos]solver.Mark
	marked       map[solver.Mark]bool
	visited      map[world.Pos]bool
}

func (w *mineWatcher) Reason(text string) { w.reason = text }

func (*mineWatcher) Probes([]solver.Probe) {}

func (*mineWatcher) Lookahead(_ world.Pos, _, _ world.Length) {}

func (*mineWatcher) Believe(solver.Terrain) {}

func (w *mineWatcher) Plan(path []world.Pos) { w.plan, w.plans = slices.Clone(path), w.plans+1 }

func (w *mineWatcher) Mark(at world.Pos, mark solver.Mark) {
	if !w.visited[at] {
		w.t.Fatalf("it marks %v, where it has never been", at)
	}
	w.marks[at], w.marked[mark] = mark, true
}

func (w *mineWatcher) moved(to world.Pos) {
	if w.reason == "" {
		w.t.Fatal("it moves without a reason")
	}
	if len(w.plan) > 0 {
		if w.plan[0] != to {
			w.t.Fatalf("it planned %v, and went to %v", w.plan, to)
		}
		w.plan = w.plan[1:]
	}
	w.visited[to] = true
}

func TestMineNotesAreTrueAndChangeNoMove(t *testing.T) {
	mines := sampleMines()
	for _, s := range []struct {
		name  string
		solve mineSolver
		marks []solver.Mark
	}{
		{"prospector", solver.Prospector, []solver.Mark{solver.Frontier, solver.Unmarked}},
		{"nearest", solver.Nearest, []solver.Mark{solver.Frontier, solver.Unmarked}},
		{"dfs", solver.DFS, []solver.Mark{solver.Visited, solver.Spent}},
		{"random", randomWalk, nil},
	} {
		t.Run(s.name, func(t *testing.T) {
			w := &mineWatcher{t: t, marked: map[solver.Mark]bool{}}
			for n, mine := range mines {
				w.reason, w.plan, w.marks, w.visited = "", nil, map[world.Pos]solver.Mark{}, map[world.Pos]bool{mine.Start(): true}
				run := record(s.solve, mine, w)
				if !slices.Equal(run.answers, record(s.solve, mine, nil).answers) {
					t.Fatalf("mine %d: the moves differ with notes", n)
				}
				for at, mark := range w.marks {
					if !run.out && mark == solver.Frontier {
						t.Fatalf("mine %d is exhausted, but %v is still marked as frontier", n, at)
					}
				}
			}
			for _, mark := range s.marks {
				if !w.marked[mark] || w.plans == 0 {
					t.Errorf("it made %d plans, and the marks %v; want plans, and mark %d", w.plans, w.marked, mark)
				}
			}
		})
	}
}
