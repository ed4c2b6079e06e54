package grade_test

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"lampless/solver/bridge"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
)

var findPython = sync.OnceValues(func() (string, error) { return bridge.FindPython("") })

// mark runs a Python file on some mazes and their traps, as the search with which its name begins.
func mark(t *testing.T, path string, ids ...string) (rubric grade.Rubric, names []string, verdicts []grade.Verdict) {
	t.Helper()
	python, err := findPython()
	if err != nil {
		t.Skip(err)
	}
	as, _, _ := strings.Cut(filepath.Base(path), "_")
	as = strings.NewReplacer("dfs", "dfs-map", "astar2", "astar:2").Replace(as)
	var mazes []source.Maze
	for _, id := range ids {
		m, err := source.Generate(id, nil)
		if err != nil {
			t.Fatal(err)
		}
		mazes, rubric.As = append(mazes, m), builtin(t, m.World, as)
	}
	program := &bridge.Program{Stderr: io.Discard, Script: &bridge.Script{Python: python, Path: path, Entry: "search", As: as, Reuse: true}}
	defer program.Close()
	for _, m := range append(mazes, rubric.Traps(mazes)...) {
		options := rubric.Options(m, "")
		names, verdicts = append(names, m.Name), append(verdicts, rubric.Check(options.Trace, referee.Run(m.World, program.Solver(), options)))
	}
	return rubric, names, verdicts
}

var grids = []string{"grid:20x12:1", "grid:20x12:2", "grid:20x12:3"}

// eachProgram runs a subtest for each Python file in the folders of that name.
func eachProgram(t *testing.T, folder string, test func(t *testing.T, path string)) {
	paths, _ := filepath.Glob("testdata/*/" + folder + "/*.py")
	if len(paths) < 15 {
		t.Fatalf("there are only %d programs", len(paths))
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".py"), func(t *testing.T) {
			t.Parallel()
			test(t, path)
		})
	}
}

func TestRightProgramsLoseNoMark(t *testing.T) {
	eachProgram(t, "right", func(t *testing.T, path string) {
		rubric, names, verdicts := mark(t, path, grids...)
		for i, v := range verdicts {
			if !v.Passed() || !v.Route || !v.Best || v.Order != rubric.MarksOrder() {
				t.Errorf("%s: %+v", names[i], v.Flaw)
			}
		}
	})
}

// told has, for each wrong program, its lessons in order, the marks that it loses in some maze, and words of its first lesson.
var told = map[string][3]string{
	"any_is_breadth_first":        {"costly-route", "best", "the cheapest costs"},
	"astar_adds_to_f":             {"estimate-in-g", "best order", "every estimate on the way"},
	"astar_counts_moves":          {"ignores-costs", "best order", "adds 1 for each move"},
	"astar_estimates_the_parent":  {"parents-estimate", "best order", "the h of each one's parent"},
	"astar_expands_ties_twice":    {"repeats", "order", "again"},
	"astar_goal_on_push":          {"early-goal start-on-goal", "best order", "when a place comes off"},
	"astar_heuristic_of_zero":     {"no-estimate", "order", "0 everywhere"},
	"astar_heuristic_plus_one":    {"heuristic-too-high", "order", "an estimate of 1, but the rest of the way costs only 0"},
	"astar_heuristic_too_high":    {"heuristic-too-high", "best order", "an estimate of 5, but the rest of the way costs only 3"},
	"astar_heuristic_uneven":      {"heuristic-inconsistent", "best order", "on a move that costs only"},
	"astar_heuristic_with_goal":   {"heuristic-too-high", "order", "an estimate of 1, but the rest of the way costs only 0"},
	"astar_keeps_first_parent":    {"never-relaxes", "best", "that way's g, parent and priority"},
	"astar_last_cost":             {"last-cost-only", "best order", "the last move alone"},
	"astar_never_relaxes":         {"never-relaxes", "best order", "a cheaper way, with g = 2, but you kept g = 3"},
	"astar_no_cost_so_far":        {"no-cost-so-far", "best order", "by h alone"},
	"astar_no_estimate":           {"no-estimate", "order", "by g alone"},
	"astar_pushes_only_if_absent": {"stale-priority", "order", "kept its turn"},
	"astar_squares_inline":        {"heuristic-too-high", "best order", "but the rest of the way costs only"},
	"bfs_asks_twice":              {"repeats", "order", "call it once for a place"},
	"bfs_backwards":               {"bad-route", "route best", "backwards"},
	"bfs_forgets_the_start":       {"repeats", "order", "Count the start as seen"},
	"bfs_no_route_crashes":        {"no-route start-on-goal", "route best order", "return None"},
	"bfs_not_written":             {"gives-up start-on-goal", "route best order", "returned no route"},
	"bfs_pops_the_end":            {"other-search", "best order", "a right dfs-map"},
	"bfs_returns_its_last_path":   {"no-route", "route best", "return None"},
	"bfs_reverses_to_none":        {"bad-route", "route best order", "stopped on finding the goal"},
	"bfs_tests_only_successors":   {"start-on-goal", "route best order", "Test the start too"},
	"dfs_remembers_nothing":       {"repeats", "route best order", "closed set"},
	"dfs_returns_all_it_visited":  {"bad-route", "route best", "not one of its successors"},
	"dfs_takes_the_oldest":        {"other-search", "order", "a right bfs"},
	"greedy_forgets_abs":          {"heuristic-negative", "order", "below 0"},
	"greedy_filters_on_push":      {"repeats", "order", "closed set"},
	"greedy_climbs_the_hill":      {"other-search gives-up", "route best order", "all the places that wait"},
	"ida_never_gives_up":          {"no-route", "route best", "return None"},
	"ucs_counts_moves":            {"ignores-costs", "best order", "adds 1 for each move"},
	"ucs_goal_on_push":            {"early-goal", "best order", "when a place comes off"},
	"ucs_keeps_its_turn":          {"stale-priority", "order", "with g = 6, but it kept its turn in the queue, at 7.0711"},
	"ucs_last_cost":               {"last-cost-only", "order", "the last move alone"},
	"ucs_never_relaxes":           {"never-relaxes", "best order", "a cheaper way, with g = 6, but you kept g = 7.0711"},
	"ucs_overwrites_parents":      {"wrong-parent", "best", "had offered it"},
	"ucs_pops_past_the_end":       {"no-route", "route best order", "return None"},
	"ucs_settles_everything":      {"past-goal", "order", "Return as soon"},
}

func TestWrongProgramsAreToldTheirOwnMistake(t *testing.T) {
	eachProgram(t, "wrong", func(t *testing.T, path string) {
		rubric, names, verdicts := mark(t, path, grids...)
		var lessons, lost, texts []string
		for _, i := range grade.Lessons(verdicts) {
			v := verdicts[i]
			lessons, texts = append(lessons, string(v.Mistake)), append(texts, fmt.Sprintf("In %s, %v. %s", names[i], v, v.Hint))
		}
		for _, m := range []struct {
			name string
			lost func(grade.Verdict) bool
		}{
			{"route", func(v grade.Verdict) bool { return !v.Route }},
			{"best", func(v grade.Verdict) bool { return !v.Best }},
			{"order", func(v grade.Verdict) bool { return !v.Order && rubric.MarksOrder() }},
		} {
			if slices.ContainsFunc(verdicts, m.lost) {
				lost = append(lost, m.name)
			}
		}
		want := told[strings.TrimSuffix(filepath.Base(path), ".py")]
		if len(lessons) == 0 || strings.Join(lessons, " ") != want[0] || strings.Join(lost, " ") != want[1] || !strings.Contains(texts[0], want[2]) {
			t.Errorf("it is told %v, and loses %v; want %q\n%s", lessons, lost, want, strings.Join(texts, "\n"))
		}
	})
}
