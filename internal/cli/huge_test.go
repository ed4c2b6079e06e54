package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAHugeGridIsSolvedOrRefusedAtOnce(t *testing.T) {
	grid := func(cols int) string {
		row := strings.Repeat(".", cols)
		return "grid 1\n" + row[1:] + "G\n" + strings.Repeat(row+"\n", 130) + "S" + row[1:] + "\n"
	}
	dir := t.TempDir()
	saved := filepath.Join(dir, "run.trace")
	for _, c := range []struct {
		args         []string
		cols, status int
		want         string
	}{
		{[]string{"solve", "-", "--trace", saved}, 2048, 0, "shortest  2178 moves"},
		{[]string{"solve", saved}, 2048, 0, "shortest  2178 moves"},
		{[]string{"solve", "-"}, 2049, 2, "limit of 2048"},
		{[]string{"solve", "-", "--solver", "flood"}, 2048, 1, "flood takes no more cells than 512x512"},
		{[]string{"solve", "-", "--robot", "top=4"}, 2048, 1, "the contest clock takes no more cells"},
		{[]string{"export", "-", "-o", filepath.Join(dir, "a.png")}, 2048, 2, "the picture takes no more cells"},
		{[]string{"export", saved, "-o", filepath.Join(dir, "a.svg")}, 2048, 2, "the picture takes no more cells"},
	} {
		if stdout, stderr, status := invoke(grid(c.cols), c.args...); status != c.status || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%v: status %d\n%s%s", c.args, status, stdout, stderr)
		}
	}
}
