package marking

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"lampless/course/league"
	"lampless/game/export"
	"lampless/solver/source"
)

const leaguePath = "marks/league-nearest.html"

var walks = read("../../web/solver/starters/mine.py")

func newLeague(t *testing.T, files map[string]string) *class {
	c := newClass(t, files)
	c.As, c.Mazes, c.total = []string{"nearest"}, []source.Maze{must(source.Generate("tower:4x4x2:7654321", nil))}, "1"
	c.LeaguePlayer = export.Player{Page: []byte(`<!doctype html><title>League table</title><link rel="icon" href="data:,">` + "\n" + `"LAMPLESS_CONTENTS"`)}
	return c
}

// standings returns the mazes that each student in the saved table solved, by the name that it shows.
func standings() map[string]int {
	var page struct{ Table league.Table }
	_, data, _ := strings.Cut(read(leaguePath), "\n")
	must(0, json.Unmarshal([]byte(data), &page))
	solved := map[string]int{}
	for _, row := range page.Table.Rows {
		if !row.BuiltIn && row.Runs[0].Trace != nil {
			solved[row.Name] = row.Solved
		}
	}
	return solved
}

func TestALateHandinJoinsTheLeague(t *testing.T) {
	c := newLeague(t, map[string]string{"in/amy.py": walks, "in/league-nearest.py": "def solve(walker): 1 / 0", "late/cat.py": walks})
	c.mark("in", "amy.py 1", "league-nearest.py 0")
	before := standings()
	c.mark("late", "cat.py 1")
	c.mark("in/amy.py", "amy.py 1")
	after := standings()
	for alias, solved := range before {
		if now, kept := after[alias]; !kept || now != solved || !strings.Contains(read("marks/marks.csv"), alias) {
			t.Errorf("%v became %v", before, after)
		}
	}
	if len(before) != 2 || len(after) != 3 || strings.Contains(read(leaguePath), ".py") {
		t.Errorf("%v became %v", before, after)
	}

	c.Names = true
	if c.mark("late", "cat.py 1"); fmt.Sprint(standings()) != "map[amy:1 cat:1 league-nearest:0]" {
		t.Error(standings())
	}
	c.Mazes[0] = must(source.Generate("tower:4x4x2:7654322", nil))
	c.refuses("late", "would lose 2 rows")
	c.Force = true
	if c.mark("late", "cat.py 1"); len(standings()) != 1 || !strings.Contains(c.notes, "leaves out 2 rows") {
		t.Errorf("on other mazes: %v\n%s", standings(), c.notes)
	}
}

func TestTheLeagueReplacesNoOtherPage(t *testing.T) {
	c := newLeague(t, map[string]string{"in/amy.py": walks, leaguePath: "<h1>My own</h1>"})
	_, err := c.try(t.Context(), "in")
	if left, _ := os.ReadDir("marks"); err == nil || !strings.Contains(err.Error(), "not a league table") || len(left) != 1 {
		t.Errorf("%v; %v are left", err, left)
	}
	c.Force = true
	if c.mark("in", "amy.py 1"); len(standings()) != 1 {
		t.Error(standings())
	}
}

// The marker's command line has the seeds. The hand-in puts all that it is shown in its error.
func TestAHandinIsNotShownTheSeed(t *testing.T) {
	c := newLeague(t, map[string]string{"in/amy.py": fmt.Sprintf(`
import gc, os, sys
def solve(walker):
    shown = repr([sys.argv, getattr(sys, "orig_argv", ""), os.environ, os.getcwd(), os.listdir(), [o for o in gc.get_objects() if type(o) in (dict, list, tuple)]])
    try:
        marker = len(open("/proc/%d/cmdline").read())
    except OSError:
        marker = 0
    raise Exception(f"seed {str(7654320 + len('1')) in shown}, marker {marker}")
`, os.Getpid())})
	c.needConfinement()
	if report, err := c.try(t.Context(), "in"); err != nil || !strings.Contains(report.Marks[0].Fault, "seed False, marker 0") {
		t.Errorf("%v, %v", report.Marks[0].Fault, err)
	}
}
