package marking

import (
	"context"
	"os"
	"regexp"
	"strings"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/source"
)

// refuses checks that a marking ends with an error that says something, and changes neither the sheet nor the league.
func (c *class) refuses(path, says string) {
	c.t.Helper()
	before := read("marks/marks.csv") + read(leaguePath)
	if _, err := c.try(c.t.Context(), path); err == nil || !strings.Contains(err.Error(), says) || read("marks/marks.csv")+read(leaguePath) != before {
		c.t.Errorf("got %v, want %q", err, says)
	}
}

func TestALateHandinMustHaveTheClassesSense(t *testing.T) {
	const looks = "def solve(walker): walker.look()\n"
	c := newClass(t, map[string]string{"in/amy.py": looks, "in/bob.py": looks, "late/cat.py": looks})
	c.As, c.Sense = []string{"replan"}, 2
	c.mark("in", "amy.py", "bob.py")
	c.Sense = 0
	c.refuses("late", "2 other rows marked as replan with --sense 2, and this marking has --sense 3: amy.py, bob.py. Mark with --sense 2, or")
	must(0, os.Remove("marks/amy.html"))
	c.refuses("late", "2 other rows")
	if c.mark("in", "amy.py", "bob.py"); strings.Contains(read("marks/marks.csv"), "sense=") {
		t.Errorf("the whole class again: %s", read("marks/marks.csv"))
	}
	c.Sense, c.Estimate = world.DefaultSense, world.Zero // which changes nothing for an explorer
	c.mark("late", "cat.py")
	c.Mazes[0] = must(c.Mazes[0].WithMoves(8))
	c.refuses("late", "with --moves 4, and this marking has --moves 8")
	c.Force = true
	if c.mark("late", "cat.py"); strings.Count(read("marks/marks.csv"), "moves=8") != 1 || !strings.Contains(c.notes, "2 earlier marks made with --moves 4") {
		t.Errorf("%s%s", read("marks/marks.csv"), c.notes)
	}
}

func TestRowsThatRecordNoRulesRefuseNothing(t *testing.T) {
	c := newClass(t, map[string]string{"in/amy.py": wrong, "late/cat.py": wrong})
	c.mark("in", "amy.py")
	c.Estimate = world.Zero
	c.refuses("late", "with no --estimate, and this marking has --estimate zero")
	write(map[string]string{"marks/amy.html": regexp.MustCompile(`<meta name="rules".*\n`).ReplaceAllString(read("marks/amy.html"), "")})
	c.mark("late", "cat.py")
}

func TestALeagueLosesOnlyTheRowsThatAreDeleted(t *testing.T) {
	c := newLeague(t, map[string]string{"in/amy.py": walks, "in/bob.py": walks, "late/cat.py": walks})
	c.mark("in", "amy.py 1", "bob.py 1")
	for file, says := range map[string]string{"marks/amy.html": "would lose 1 row", "marks/marks.csv": "would lose 2 rows"} {
		must(0, os.Rename(file, "away"))
		c.refuses("late", says)
		must(0, os.Rename("away", file))
	}
	write(map[string]string{"marks/marks.csv": regexp.MustCompile(`amy.py.*\n`).ReplaceAllString(read("marks/marks.csv"), "")})
	if c.mark("late", "cat.py 1"); len(standings()) != 2 {
		t.Error(standings())
	}

	before := read(leaguePath)
	ctx, interrupt := context.WithCancel(t.Context())
	c.Workers, c.Progress, c.Mazes[0] = 1, interrupt, must(source.Generate("tower:4x4x2:7654322", nil))
	write(map[string]string{"in/cat.py": walks})
	if report, _ := c.try(ctx, "in"); report.Done != 1 || read(leaguePath) != before || !strings.Contains(c.notes, "left as it was") {
		t.Errorf("after %d of the class on other mazes: %v\n%s", report.Done, standings(), c.notes)
	}
}
