package quiz

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func record(t *testing.T, w world.World, name string) *trace.Trace {
	t.Helper()
	s, err := referee.Find(name, w.Kind())
	if err != nil {
		t.Fatal(err)
	}
	recorded := trace.New(w)
	referee.Run(w, s, referee.Options{Trace: recorded})
	return recorded
}

// An option is wrong only if it ranks behind the solver's own, so the rule is the solver's only if none ranks ahead.
func TestEverySolverKeepsTheRuleThatItsQuizJudgesBy(t *testing.T) {
	for _, id := range []string{"grid:12x8:1", "grid:12x8:2", "mouse:6x6:3", "levels:6x5x3:1", "tower:4x4x2:5", "caves:12x12x6:2", "tunnels:7x7x5:1:traps"} {
		w := testworld.Of(t, id)
		for _, s := range append(referee.Solvers(w.Kind()), referee.AStar(250), referee.AStar(10)) {
			if Check(s.Name, w.Kind()) != nil {
				continue
			}
			run, asked := record(t, w, s.Name), 0
			for ; ; asked++ {
				q := Ask(s.Name, run, asked)
				if q == nil {
					break
				}
				for _, o := range q.Options {
					verdict, why := q.Judge(o.At)
					if o.rank < q.taken.rank || (verdict == Right) != (o.rank == q.taken.rank) || strings.Contains(why, "%!") {
						t.Fatalf("%s on %s, step %d, takes %+v; of %+v: %s", s.Name, id, asked, q.taken, o, why)
					}
				}
			}
			_, counts := run.Seek(run.Steps())
			if want := map[bool]int{true: counts.Expanded, false: run.Steps()}[s.Mapped]; asked != want {
				t.Errorf("%s on %s: %d questions, not %d", s.Name, id, asked, want)
			}
		}
	}
}

func TestAnAnswerIsToldWhy(t *testing.T) {
	w := testworld.Read(t, "grid 1\n.....\n.S5.G\n.#...\n")
	for _, c := range []struct {
		solver     string
		step, x, y int
		want       string
	}{
		{"astar", 1, 1, 2, "Right: (1, 2) has f = 5, and nothing waits with less. Among equals, astar chose (0, 1)."},
		{"astar", 1, 0, 1, "Right: (0, 1) has f = 5, and nothing waits with less."},
		{"astar", 1, 2, 1, "No: (2, 1) has f = 7, but (0, 1) waits with f = 5."},
		{"astar", 1, 1, 1, "(1, 1) has been expanded already. Choose from the frontier."},
		{"astar", 1, 4, 1, "(4, 1) is not on the frontier, so it cannot be next."},
		{"astar:2.5", 1, 0, 1, "No: (0, 1) has f = 11, but (2, 1) waits with f = 10."},
		{"ucs", 1, 2, 1, "No: (2, 1) has g = 5, but (1, 2) waits with g = 1."},
		{"greedy", 1, 1, 2, "No: (1, 2) has h = 4, but (2, 1) waits with h = 2."},
		{"bfs", 2, 0, 2, "No: (0, 2) is at depth 2, but (2, 1) waits at depth 1."},
		{"dfs-map", 2, 2, 1, "No: (2, 1) joined the frontier at step 1, but (0, 0) joined later, at step 2."},
		{"flood", 0, 1, 0, "No: a wall stands between the mouse and (1, 0)."},
		{"lrta", 0, 0, 1, "No: (0, 1) is marked 4, but (2, 1) is open and marked 2."},
		{"lrta", 0, 4, 2, "(4, 2) is not beside the mouse, which is at (1, 1)."},
		{"left-wall", 0, 2, 1, "No: it faces north, so (2, 1) is on its right, but (0, 1) is open on its left."},
		{"dfs", 0, 0, 1, "Right: it had not been in (0, 1). Among equals, dfs chose (1, 2)."},
	} {
		verdict, why := Ask(c.solver, record(t, w, c.solver), c.step).Judge(world.Cell{Col: c.x, Row: c.y}.Centre())
		if why != c.want || (verdict == Right) != strings.HasPrefix(why, "Right") || (verdict == Wrong) != strings.HasPrefix(why, "No") {
			t.Errorf("%+v: verdict %d, %q", c, verdict, why)
		}
	}
}

func TestOnlyTheFirstAnswerAtAStepCounts(t *testing.T) {
	run := record(t, testworld.Of(t, "grid:12x8:1"), "astar")
	var sheet Sheet
	for _, step := range []int{0, 1, 12} {
		q := Ask("astar", run, step)
		sheet.Give(q, world.Pos{})
		if step == 12 {
			sheet.Give(q, q.Options[slices.IndexFunc(q.Options, func(o Option) bool { return o.rank > q.taken.rank })].At)
		}
		sheet.Give(q, q.taken.At)
	}
	if right, asked := sheet.Score(); right != 2 || asked != 3 || !strings.HasPrefix(sheet.String(), "0rr12w_12_") {
		t.Errorf("%d of %d: %s", right, asked, sheet.String())
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"", "0rrw12r_12_3_5_0", "_0_-1_1_0", "99999999999999999999r_0_0_0_0", "r_1", "x_0_0_0_0"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if sheet, err := Parse(text); err == nil {
			if again, err := Parse(sheet.String()); err != nil || again.String() != sheet.String() {
				t.Errorf("%q is written as %q, which gives %q, %v", text, sheet.String(), again.String(), err)
			}
		}
	})
}
