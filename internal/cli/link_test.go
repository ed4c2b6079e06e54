package cli

import (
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
