package grade_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lampless/solver/bridge"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
)

// variant is a program of testdata/explorers, with one piece of its text replaced.
type variant struct{ file, old, new string }

func (p variant) meant() string {
	if p.file == "dstar" {
		return "dstar"
	}
	return "replan"
}

// course is where an explorer is marked.
type course struct {
	id           string
	moves, sense int
}

var courses = []course{{"grid:20x12:3", 8, 2}, {"grid:20x12:1", 4, 3}, {"grid:20x12:2", 4, 1}, {"levels:8x6x3:1", 0, 2}}

// explore marks a program in each course, and in the traps beside the first and the last. Each run must survive as a file.
func (p variant) explore(t *testing.T, as string, courses ...course) (rubric grade.Rubric, verdicts []grade.Verdict) {
	python, err := findPython()
	if err != nil {
		t.Skip(err)
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/explorers")); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(folder, p.file+".py")
	code, _ := os.ReadFile(path)
	if !strings.Contains(string(code), p.old) || os.WriteFile(path, []byte(strings.Replace(string(code), p.old, p.new, 1)), 0o644) != nil {
		t.Fatalf("%q cannot be replaced", p.old)
	}
	program := &bridge.Program{Stderr: io.Discard, Script: &bridge.Script{Python: python, Path: path, Reuse: true}}
	defer program.Close()
	for i, c := range courses {
		m, _ := source.Generate(c.id, nil)
		m, _ = m.WithMoves(c.moves)
		rubric = grade.Rubric{As: builtin(t, m.World, as), Sense: c.sense}
		mazes := []source.Maze{m}
		if i == 0 || i == len(courses)-1 {
			mazes = append(mazes, rubric.Traps(mazes)...)
		}
		for _, m := range mazes {
			options := rubric.Options(m, "")
			result := referee.Run(m.World, program.Solver(), options)
			verdicts = append(verdicts, rubric.Check(options.Trace, result))
			file, _ := replay.Encode(options.Trace, result)
			if _, err := source.Restore("run", string(file), nil); err != nil {
				t.Errorf("%s: %v", m.Name, err)
			}
		}
	}
	return rubric, verdicts
}

const (
	byNeighbours = "self.map.cost(u, s) + self.g[s] for s in self.map.neighbours(u)"
	counted      = "for s, _ in self.map.predecessors(u):"
	mending      = "            d.compute_shortest_path()"
)

func TestRightExplorersLoseNoMark(t *testing.T) {
	for name, p := range map[string]variant{
		"repeated A*":           {file: "repeated"},
		"at any surprise":       {"repeated", "price(problem, route) > before", "any(cost != 1 for _, cost in walker.look())"},
		"with no estimate":      {"repeated", "search(problem)", "search(problem, weight=0)"},
		"at every step":         {file: "every_step"},
		"D* Lite":               {file: "dstar"},
		"D* Lite by successors": {"dstar", byNeighbours, "c + self.g[s] for s, c in self.map.successors(u)"},
		"D* Lite that draws":    {"dstar", mending, mending + "\n            walker.plan(d.route())"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rubric, verdicts := p.explore(t, p.meant(), courses...)
			for i, v := range verdicts {
				if !v.Passed() || !v.Route || !v.Best || v.Order != rubric.MarksOrder() || v.Uncounted {
					t.Errorf("run %d: %+v", i, v.Flaw)
				}
			}
			if v := verdicts[0]; v.Expanded == 0 || v.ParExpanded == 0 || v.Par == 0 || rubric.Unjudged(verdicts) {
				t.Errorf("the counts are %+v", v)
			}
		})
	}
}

func TestWrongExplorersAreToldTheirOwnMistake(t *testing.T) {
	const spoilt = "price(problem, route) > before"
	for name, c := range map[string]struct {
		variant
		mistake grade.Mistake
		says    string
	}{
		"never replans":        {variant{"repeated", spoilt, "False"}, grade.StalePlan, "you have not searched since"},
		"only at the block":    {variant{"repeated", spoilt, "price(problem, route[:2]) == float('inf')"}, grade.StalePlan, "until you saw"},
		"not for mud":          {variant{"repeated", spoilt, "price(problem, route) == float('inf')"}, grade.StalePlan, "the mud at"},
		"not for a corner":     {variant{"repeated", spoilt, "any(cost != 1 and cell in route for cell, cost in walker.look())"}, grade.BadStep, "cut the corner"},
		"ignores mud":          {variant{"every_step", "newest=True", "price=lambda cost: 1 if cost % 1 == 0 else 2**0.5"}, grade.IgnoresMud, "no mud"},
		"estimates too high":   {variant{"every_step", "newest=True", "weight=3"}, grade.CostlyMove, "never too high"},
		"expects a route":      {variant{"every_step", "not route or ", ""}, grade.NoRoute, "left no route"},
		"steps to its start":   {variant{"every_step", "route[1]", "route[0]"}, grade.BadStep, "already stand"},
		"stops at a surprise":  {variant{"repeated", "break", "return"}, grade.GivesUp, "left a route by"},
		"D* Lite without mud":  {variant{"dstar", "cost != 1", "cost == inf"}, "", "you stepped from"},
		"D* Lite, cell alone":  {variant{"dstar", " + d.map.neighbours(cell)", ""}, "", "you stepped from"},
		"is blind":             {variant{"every_step", "while True:", "walker.wall(*[1, 0, 0][: 2 * len(walker.at) - 3])\n    while True:"}, grade.WrongKind, "as a blind solver does"},
		"feels for walls, too": {variant{"every_step", "walker.step(", "walker.wall(*[1, 0, 0][: 2 * len(walker.at) - 3]); walker.step("}, grade.Crash, "cannot also use wall"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, verdicts := c.explore(t, c.meant(), courses...)
			lessons := grade.Lessons(verdicts)
			if len(lessons) == 0 {
				t.Fatal("it loses no mark")
			}
			v := verdicts[lessons[0]]
			text := fmt.Sprintf("%s: %v. %s", v.Mistake, v, v.Hint)
			if t.Log(text); v.Best || c.mistake != "" && v.Mistake != c.mistake || !strings.Contains(text, c.says) {
				t.Errorf("want %s, with %q", c.mistake, c.says)
			}
		})
	}
}

func TestPlanningAfreshLosesOnlyOrder(t *testing.T) {
	for says, p := range map[string]variant{
		"to the goal, in":    {file: "repeated"},
		"from the goal back": {"dstar", mending, "            d = DStarLite(walker)\n" + mending},
	} {
		t.Run(p.file, func(t *testing.T) {
			t.Parallel()
			_, verdicts := p.explore(t, "dstar", courses[0])
			for i, v := range verdicts {
				if !v.Route || !v.Best || v.Order != v.Passed() {
					t.Errorf("run %d: %+v", i, v)
				}
			}
			if v := verdicts[0]; v.Mistake != grade.PlansAfresh || !strings.Contains(v.Fault, says) || v.Line == 0 {
				t.Errorf("got %+v", v)
			}
		})
	}
}

func TestASearchThatCannotBeSeenIsNeitherFailedNorJudged(t *testing.T) {
	for name, c := range map[string]struct {
		variant
		uncounted bool
	}{
		"by neighbours alone": {variant{"dstar", counted, "for s in self.map.neighbours(u):"}, true},
		"behind a scan":       {variant{"dstar", mending, "            [d.map.successors(s) for s in list(d.rhs)]\n" + mending}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rubric, verdicts := c.explore(t, "dstar", courses[0])
			if grade.Lessons(verdicts) != nil || !rubric.Unjudged(verdicts) || verdicts[0].Uncounted != c.uncounted {
				t.Errorf("got %+v", verdicts)
			}
		})
	}
}

func TestAWrongMoveIsToldInNumbers(t *testing.T) {
	m, _ := source.Restore("mud", "grid 1\n...\nS5G\n", nil)
	rubric := grade.Rubric{As: builtin(t, m.World, "replan")}
	options := rubric.Options(m, "")
	result := referee.Run(m.World, referee.Solver{Walls: func(mouse *referee.Mouse) error {
		planner, _ := mouse.Planner()
		for _, to := range m.World.Shortest(nil)[1:] {
			planner.Step(to)
		}
		return nil
	}}, options)
	const want = "step 1: you stepped from (0, 0) to (1, 0). On the map that you knew, that move and the cheapest way on cost 5 + 1 = 6, but by (0, 1) they cost 1 + 3 = 4"
	if v := rubric.Check(options.Trace, result); v.String() != want || !v.Route || v.Best {
		t.Errorf("got %+v", v)
	}
}
