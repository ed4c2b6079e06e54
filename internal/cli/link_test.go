package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"lampless/game/control"
	"lampless/game/link"
)

func address(t *testing.T, l link.Link) string {
	t.Helper()
	fragment, _, err := l.Write()
	if err != nil {
		t.Fatal(err)
	}
	return "https://example.org/lampless/#" + fragment
}

func TestSolveTakesALink(t *testing.T) {
	own := address(t, link.Link{State: control.State{Maze: "a\x1b[2J", File: tinyMine, Solvers: []string{"nearest"}}, Code: "for (;;);"})
	for _, c := range []struct {
		args           []string
		status         int
		stdout, stderr string
	}{
		{[]string{own}, 0, "maze      a\\x1b[2J (mine, 5x3x4)\nsolver    nearest\n", "runs only in a browser"},
		{[]string{own, "--solver", "bfs"}, 0, "solver    bfs\n", "runs only in a browser"},
		{[]string{"#v=1&maze=tower:4x4x2:1&rev=0&end"}, 0, "tower:4x4x2:1", "an earlier revision"},
		{[]string{"https://example.org/#v=1"}, 2, "", "put it in quotes"},
		{[]string{address(t, link.Link{State: control.State{File: "###\n#S#\n#?#\n"}})}, 2, "", "the link's maze: line 3"},
	} {
		stdout, stderr, status := invoke("", append([]string{"solve"}, c.args...)...)
		if status != c.status || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", c.args, status, stdout, stderr)
		}
	}
}

func TestBenchAndSolveKeepALinksSettingsUnlessAFlagIsGiven(t *testing.T) {
	for _, c := range []struct{ link, flags, want string }{
		{"grid:8x6:1&as=replan&sense=1", "", `"solver":"replan".*"sense":1`},
		{"grid:8x6:1&sense=1", "--solver dstar --sense 2", `"solver":"dstar".*"sense":2`},
		{"grid:8x6:1&estimate=zero", "", `"estimate":"zero"`},
		{"grid:8x6:1&estimate=zero", "--estimate euclid", `"estimate":"euclid"`},
		{"grid:8x6:1&moves=8", "", `"cost":\d+\.\d`},
		{"mouse:4x4:1&robot=top:1", "", `"robot":"top=1"`},
		{"mouse:4x4:1&robot=top:1", "--robot top=2", `"robot":"top=2"`},
	} {
		for _, command := range []string{"solve", "bench"} {
			stdout, stderr, _ := invoke("", strings.Fields(command+" --json #maze="+c.link+" "+c.flags)...)
			if !regexp.MustCompile(c.want).MatchString(stdout) {
				t.Errorf("%s %s %s: %s%s", command, c.link, c.flags, stdout, stderr)
			}
		}
	}
}

func TestGradeKeepsALinksSettings(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{"amy.py": "def solve(walker): walker.look()\n"})
	command := "grade amy.py --as replan -o marks " + unconfinedIfNeedBe() + " --on #maze=grid:8x6:1&sense=1 "
	_, stderr, _ := invoke("", strings.Fields(command)...)
	if page, _ := os.ReadFile("marks/amy.html"); !strings.Contains(string(page), "Marked with a sense of 1 cell.") {
		t.Errorf("the feedback does not give the sense; %s", stderr)
	}
	if _, stderr, status := invoke("", strings.Fields(command+"#maze=grid:8x6:2&sense=2")...); status != 2 || !strings.Contains(stderr, "choose it with --sense") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
