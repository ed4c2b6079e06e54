package grade_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func check(t *testing.T, w world.World, s referee.Solver, as string) grade.Verdict {
	t.Helper()
	return checkWithin(t, w, s, as, 0)
}

func checkWithin(t *testing.T, w world.World, s referee.Solver, as string, within float64) grade.Verdict {
	t.Helper()
	record := trace.New(w)
	result := referee.Run(w, s, referee.Options{Trace: record, MaxMoves: 5000})
	return grade.Rubric{As: builtin(t, w, as), Within: within}.Check(record, result)
}

func builtin(t *testing.T, w world.World, name string) referee.Solver {
	t.Helper()
	s, err := grade.Find(name, w.Kind())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// drawn makes a grid from rows of #, costs, S and G, north first.
func drawn(t *testing.T, rows ...string) world.World {
	t.Helper()
	var costs []uint8
	ends := map[rune]world.Cell{}
	for row := range rows {
		for col, c := range rows[len(rows)-1-row] {
			ends[c] = world.Cell{Col: col, Row: row}
			costs = append(costs, map[rune]uint8{'#': 0, '.': 1, 'S': 1, 'G': 1, '9': 9}[c])
		}
	}
	w, err := world.NewGrid(len(rows[0]), len(rows), costs, ends['S'], []world.Cell{ends['G']})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func worlds(t *testing.T) (all []world.World) {
	for seed := range 12 {
		all = append(all, testworld.Of(t, fmt.Sprintf("grid:20x12:%d", seed)))
	}
	return append(all, testworld.Of(t, "levels:12x8x3:1"), testworld.Of(t, "tower:4x3x2:1"), testworld.Of(t, "caves:12x12x6:1"), testworld.Of(t, "mouse:16x16:1"),
		drawn(t, "S.#G", "..#."), drawn(t, "S.9G", "...."))
}

func TestEveryTextbookFormPasses(t *testing.T) {
	duplicates := map[string][]string{"bfs": {"closed", "seen"}, "dfs-map": {"closed", "seen"}, "greedy": {"closed", "seen", "better", "fresh"}}
	for i, w := range worlds(t) {
		for name, priority := range priorities {
			if v := check(t, w, builtin(t, w, name), name); !v.Passed() {
				t.Errorf("world %d, the built-in %s: %v", i, name, v)
			}
			forms, goalTests := duplicates[name], []string{"pop", "expanded", "push"}
			if forms == nil {
				forms, goalTests = []string{"closed", "better", "fresh"}, goalTests[:2]
			}
			for _, ties := range []string{"oldest", "newest", "random"} {
				for j, form := range forms {
					b := book{priority, ties, form, goalTests[(i+j)%len(goalTests)]}
					if v := check(t, w, b.solver(), name); !v.Passed() {
						t.Errorf("world %d, %s, %+v: %v", i, name, b, v)
					}
				}
			}
		}
	}
}

func TestNoSearchPassesAsAnother(t *testing.T) {
	grids := worlds(t)[:3]
	for name, priority := range priorities {
		for as := range priorities {
			fails := func(w world.World) bool {
				return !check(t, w, book{priority, "oldest", "closed", "pop"}.solver(), as).Passed()
			}
			if slices.ContainsFunc(grids, fails) != (name != as) {
				t.Errorf("%s as %s is marked wrongly", name, as)
			}
		}
	}
}

// scripted expands some places and returns a route, each given as x, y, x, y and so on.
func scripted(expansions, route []int, err error) referee.Solver {
	return referee.Solver{Search: func(p *referee.Problem) (places []world.Pos, _ error) {
		for place := range slices.Chunk(expansions, 2) {
			at, _ := p.Pos(place)
			p.Line(12)
			p.Successors(at)
		}
		for place := range slices.Chunk(route, 2) {
			at, _ := p.Pos(place)
			places = append(places, at)
		}
		return places, err
	}}
}

func TestTheFirstWrongStepIsNamed(t *testing.T) {
	open := drawn(t,
		"....",
		".S.G")
	muddyGoal, _ := world.NewGrid(3, 1, []uint8{1, 1, 5}, world.Cell{Col: 1}, []world.Cell{{Col: 2}})
	straight := []int{1, 0, 2, 0, 3, 0}
	for _, c := range []struct {
		w                 world.World
		as                string
		expansions, route []int
		err               error
		want              string
	}{
		{open, "astar", []int{1, 0, 2, 0}, straight, nil, "passed"},
		{open, "astar", []int{1, 0, 0, 0}, nil, errors.New("later"), "step 2, line 12: you took (0, 0) with f = 4 while (2, 0) waited with f = 2"},
		{open, "astar:2.5", []int{1, 0, 0, 0}, nil, nil, "step 2, line 12: you took (0, 0) with f = 8.5 while (2, 0) waited with f = 3.5"},
		{open, "greedy", []int{1, 0, 0, 0}, nil, nil, "step 2, line 12: you took (0, 0) with h = 3 while (2, 0) waited with h = 1"},
		{open, "ucs", []int{1, 0, 1, 1, 2, 0, 2, 1}, nil, nil, "step 4, line 12: you took (2, 1) with g = 2 while (0, 0) waited with g = 1"},
		{open, "bfs", []int{1, 0, 1, 1, 2, 0, 2, 1}, nil, nil, "step 4, line 12: you took (2, 1), 2 moves from the start, while (0, 0) waited at 1"},
		{open, "dfs-map", []int{1, 0, 0, 0, 2, 0}, nil, nil, "step 3, line 12: you took (2, 0), offered at step 1, while (0, 1) waited, newer, from step 2"},
		{open, "astar", []int{1, 0, 2, 0, 1, 0}, nil, nil, "step 3, line 12: you expanded (1, 0) again, having done so at step 1"},
		{open, "astar", []int{1, 0, 2, 0, 3, 0, 2, 1}, straight, nil, "step 4, line 12: you went on to expand (2, 1) after taking the goal, (3, 0)"},
		{open, "astar", []int{1, 0}, straight, nil, "(2, 0) is on your route, but you never expanded it"},
		{open, "astar", []int{1, 0}, nil, nil, "you returned no route while (2, 0) still waited"},
		{open, "astar", straight, nil, nil, "you stopped on finding the goal, but returned no route"},
		{open, "astar", []int{1, 0}, nil, errors.New("line 3: KeyError"), "line 3: KeyError"},
		{open, "astar", []int{1, 0, 2, 0}, []int{1, 0, 2, 0, 1, 0, 2, 0, 3, 0}, nil, "your route takes 4 moves, and the shortest takes 2"},
		{open, "astar:2", []int{1, 0, 2, 0}, []int{1, 0, 2, 0, 1, 0, 2, 0, 3, 0}, nil, "your route goes through (1, 0) twice"},
		{open, "astar:1.9", []int{1, 0, 2, 0}, []int{1, 0, 2, 0, 1, 0, 2, 0, 3, 0}, nil, "your route takes 4 moves, and the shortest takes 2; astar:1.9 promises at most 1.9 times that"},
		{muddyGoal, "ucs", []int{1, 0}, []int{1, 0, 2, 0}, nil, "you stopped at the goal (2, 0) with g = 5 while (0, 0) waited with g = 1"},
		{muddyGoal, "greedy", []int{1, 0}, []int{1, 0, 2, 0}, nil, "passed"},
		{drawn(t, "S.#G"), "astar", []int{0, 0}, nil, nil, "you returned no route while (1, 0) still waited"},
		{open, "astar", []int{1, 0, 1, 0, 2, 0}, straight, nil, "passed"},
		{open, "astar", []int{1, 0, 2, 0}, straight[2:], nil, "passed"},
		{open, "astar", []int{1, 0, 2, 0}, []int{3, 0, 2, 0}, nil, "the route is backwards: it begins at the goal, (3, 0)"},
		{open, "astar", []int{1, 0, 3, 0}, straight, nil, "step 2, line 12: you expanded (3, 0), which nothing had offered"},
		{open, "any", []int{1, 0, 3, 0}, straight, nil, "passed"},
		{open, "any", []int{1, 0}, straight, nil, "(2, 0) is on your route, but you never expanded it"},
		{drawn(t, "S.#G"), "any", nil, nil, nil, "you returned no route before you had expanded every place that can be reached"},
		{open, "flood", []int{1, 0, 2, 0}, straight, nil, "step 1: you searched the map, and flood has none"},
	} {
		if got := check(t, c.w, scripted(c.expansions, c.route, c.err), c.as).String(); got != c.want {
			t.Errorf("%s, expanding %v:\n got %s\nwant %s", c.as, c.expansions, got, c.want)
		}
	}
}

func TestNoSearchPassesWithoutItsClosedSet(t *testing.T) {
	w := testworld.Of(t, "grid:20x12:1")
	for name, priority := range priorities {
		if v := check(t, w, book{priority, "random", "none", "pop"}.solver(), name); !strings.Contains(v.Fault, "again") {
			t.Errorf("%s: %v", name, v)
		}
	}
}

func TestCommonSlipsFailWithAHint(t *testing.T) {
	w := testworld.Of(t, "grid:20x12:1")
	for _, c := range []struct {
		slip book
		want string
	}{
		{book{priorities["ucs"], "oldest", "closed", "pop"}, `you took .* right ucs.*estimate`},
		{book{priorities["greedy"], "oldest", "closed", "pop"}, `you took .* right greedy.*cost so far`},
		{book{priorities["astar"], "oldest", "none", "pop"}, `again.*closed set`},
		{book{priorities["astar"], "oldest", "closed", "never"}, `after taking the goal.*Return as soon`},
	} {
		if v := check(t, w, c.slip.solver(), "astar"); !regexp.MustCompile(c.want).MatchString(v.Fault + " " + v.Hint) {
			t.Errorf("%+v: %+v", c.slip, v)
		}
	}
}

func TestBlindSolversAreMarkedOnEscapingAndMoves(t *testing.T) {
	w := testworld.Of(t, "mouse:16x16:1")
	dfs := builtin(t, w, "dfs")
	moves, par := referee.Run(w, dfs, referee.Options{}).Arrival, referee.Run(w, builtin(t, w, "flood"), referee.Options{}).Arrival
	if v := check(t, w, dfs, "flood"); !v.Passed() || v.Moves != moves || v.Par != par {
		t.Errorf("dfs takes %d and flood %d, but: %+v", moves, par, v)
	}
	ratio := float64(moves) / float64(par)
	if !checkWithin(t, w, dfs, "flood", ratio+0.01).Passed() || checkWithin(t, w, dfs, "flood", ratio-0.01).Passed() {
		t.Errorf("the line is not drawn at %v times", ratio)
	}
	idle := referee.Solver{Walls: func(*referee.Mouse) error { return nil }}
	if got := check(t, w, idle, "flood").String(); got != "you stopped after 0 moves, though there is a way" {
		t.Error(got)
	}
	if v := check(t, drawn(t, "S.#G"), dfs, "flood"); !v.Passed() {
		t.Errorf("with no way out: %v", v)
	}
	if got := check(t, w, dfs, "astar").Fault; !strings.Contains(got, "never expanded") {
		t.Errorf("a blind run as astar: %q", got)
	}
}

func TestAHeuristicsReportShowsWhereItIsUnsound(t *testing.T) {
	w := drawn(t, "S..G")
	for _, c := range []struct {
		h                      [4]float64
		admissible, consistent bool
		places                 int
		want                   string
	}{
		{[4]float64{3.0000001, 2, 1, 0}, true, true, 0, "admissible and consistent here. You made 3 expansions with it, and the built-in search makes 4"},
		{[4]float64{3, 1, 1, 0}, true, false, 2, "falls from 3 at (0, 0) to 1 at (1, 0), on a move that costs only 1"},
		{[4]float64{6, 4, 2, 0}, false, false, 1, "gives (2, 0) an estimate of 2, but the rest of the way costs only 1"},
	} {
		search := scripted([]int{0, 0, 1, 0, 2, 0}, []int{0, 0, 1, 0, 2, 0, 3, 0}, nil).Search
		v := check(t, w, referee.Solver{Search: func(p *referee.Problem) ([]world.Pos, error) {
			for col, h := range c.h {
				p.SetEstimate(world.Cell{Col: col}.Centre(), h)
			}
			return search(p)
		}}, "astar")
		h := v.Heuristic
		if h.Admissible != c.admissible || h.Consistent != c.consistent || len(h.Places) != c.places || !strings.Contains(h.Text, c.want) || v.Order != c.admissible || !v.Best {
			t.Errorf("%v: %+v, %+v", c.h, v, h)
		}
	}
}
