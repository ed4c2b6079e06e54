package grade_test

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
)

// trapsBeside returns a search's rubric, and its traps beside a generated maze.
func trapsBeside(t *testing.T, as, id string) (grade.Rubric, []source.Maze) {
	t.Helper()
	m, err := source.Generate(id, nil)
	if err != nil {
		t.Fatal(err)
	}
	rubric := grade.Rubric{As: builtin(t, m.World, as)}
	return rubric, rubric.Traps([]source.Maze{m})
}

func verdictIn(m source.Maze, rubric grade.Rubric, s referee.Solver, e world.Estimate) grade.Verdict {
	options := rubric.Options(m, e)
	return rubric.Check(options.Trace, referee.Run(m.World, s, options))
}

// knowingGoals has a search ask for the goals, after which its order may be that of any usual distance to them.
func knowingGoals(s referee.Solver) referee.Solver {
	return referee.Solver{Search: func(p *referee.Problem) ([]world.Pos, error) {
		p.Goals()
		return s.Search(p)
	}}
}

// everyTieBreaking runs a book once for each way of settling all its ties, which takes in each order of the neighbours.
// It reports false if it gave up, as there were too many.
func everyTieBreaking(b book, run func(referee.Solver)) bool {
	type choice struct{ taken, of int }
	var choices []choice
	for range 200 {
		made := 0
		run(b.breaking(func(tied []*node) *node {
			if made++; made > len(choices) {
				choices = append(choices, choice{0, len(tied)})
			}
			return tied[choices[made-1].taken]
		}))
		for len(choices) > 0 && choices[len(choices)-1].taken+1 == choices[len(choices)-1].of {
			choices = choices[:len(choices)-1]
		}
		if len(choices) == 0 {
			return true
		}
		choices[len(choices)-1].taken++
	}
	return false
}

func TestATrapCatchesItsMistakeHoweverTiesAreBroken(t *testing.T) {
	for _, c := range []struct {
		as, trap, duplicates, goalTest string
		want                           grade.Mistake
	}{
		{"ucs", "cheaper-way", "seen", "pop", grade.NeverRelaxes},
		{"ucs", "cheaper-way", "in place", "pop", grade.StalePriority},
		{"ucs", "early-goal", "closed", "push", grade.EarlyGoal},
		{"astar", "cheaper-way", "seen", "pop", grade.NeverRelaxes},
		{"astar", "early-goal", "closed", "push", grade.EarlyGoal},
		{"astar:2.5", "early-goal", "closed", "push", grade.EarlyGoal},
		{"bfs", "start-on-goal", "seen", "only push", grade.StartOnGoal},
	} {
		rubric, traps := trapsBeside(t, c.as, "grid:20x12:1")
		trap := traps[slices.IndexFunc(traps, func(m source.Maze) bool { return m.Name == "trap:"+c.trap })]
		for _, e := range []world.Estimate{"", world.Octile, world.Euclid} {
			tried := everyTieBreaking(book{priorities[c.as], "", c.duplicates, c.goalTest}, func(s referee.Solver) {
				if v := verdictIn(trap, rubric, knowingGoals(s), e); v.Mistake != c.want {
					t.Errorf("%+v, by %q: %+v", c, e, v.Flaw)
				}
			})
			if !tried {
				t.Errorf("%+v has too many ties to try", c)
			}
		}
	}
}

// With four moves, a stale priority under ties that always favour it makes a right run, so only the rules that programs have can be caught.
func TestAStalePriorityIsCaughtUnderEachUsualTieRule(t *testing.T) {
	rubric, traps := trapsBeside(t, "astar", "grid:20x12:1")
	for rule := range tieRules {
		s := knowingGoals(book{priorities["astar"], rule, "in place", "pop"}.solver())
		if rule != "random" && !slices.ContainsFunc(traps, func(m source.Maze) bool { return verdictIn(m, rubric, s, "").Mistake == grade.StalePriority }) {
			t.Error(rule)
		}
	}
}

func TestNoTrapFailsATextbookFormHoweverTiesAreBroken(t *testing.T) {
	for as, priority := range priorities {
		for _, id := range []string{"grid:20x12:1", "levels:6x5x2:1"} {
			rubric, traps := trapsBeside(t, as, id)
			forms := []string{"closed", "better", "fresh"}
			if as == "bfs" || as == "dfs-map" {
				forms = []string{"closed", "seen"}
			}
			for _, trap := range traps {
				for _, form := range forms {
					everyTieBreaking(book{priority, "", form, "pop"}, func(s referee.Solver) {
						if v := verdictIn(trap, rubric, s, ""); !v.Passed() {
							t.Fatalf("%s, %s, in %s: %+v", as, form, trap.Name, v.Flaw)
						}
					})
				}
			}
		}
	}
}

func TestTrapsAskNoMoreThanTheMarkedMazes(t *testing.T) {
	for _, as := range grade.Names() {
		for id, axes := range map[string]int{"grid:20x12:1": 2, "mouse:8x8:1": 2, "levels:6x5x2:1": 3, "tower:4x3x2:1": 3} {
			rubric, traps := trapsBeside(t, as, id)
			if len(traps) < 2 {
				t.Errorf("%s has %d traps beside %s", as, len(traps), id)
			}
			for _, trap := range traps {
				again, err := source.Restore(trap.Name, trap.Text(), nil)
				if err != nil || !source.Same(again.World, trap.World) || trap.Warnings != nil || grade.TrapAbout(trap.Name) == "" {
					t.Errorf("%s cannot be handed on: %v, %v", trap.Name, err, trap.Warnings)
				}
				if shape := trap.World.Shape(); shape.Axes != axes || shape.Diagonals && as != "ucs" {
					t.Errorf("%s beside %s: %s is a %v", as, id, trap.Name, shape)
				}
				if v := verdictIn(trap, rubric, rubric.As, ""); !v.Passed() {
					t.Errorf("the built-in %s in %s: %v", as, trap.Name, v)
				}
			}
		}
	}
	if _, traps := trapsBeside(t, "flood", "mouse:8x8:1"); traps != nil {
		t.Error("a blind solver has traps")
	}
}

func TestMudMayBeIgnoredWhereTheMarkedMazesHaveNone(t *testing.T) {
	countsMoves := book{func(n *node) world.Length { return n.moves*world.Straight + n.h }, "oldest", "closed", "pop"}.solver()
	neverRelaxes := book{priorities["astar"], "low g", "seen", "pop"}.solver()
	for id, muddy := range map[string]bool{"mouse:8x8:1": false, "grid:20x12:1": true} {
		rubric, traps := trapsBeside(t, "astar", id)
		fails := func(s referee.Solver) bool {
			return slices.ContainsFunc(traps, func(m source.Maze) bool { return !verdictIn(m, rubric, s, "").Passed() })
		}
		if fails(countsMoves) != muddy || !fails(neverRelaxes) || strings.HasSuffix(traps[0].Name, "optional") == muddy {
			t.Errorf("beside %s, counting moves fails: %v, and never relaxing: %v", id, fails(countsMoves), fails(neverRelaxes))
		}
	}
}
