package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const yardScenario = "version 1\n0\tmaps/small/yard.map\t8\t6\t0\t0\t7\t5\t10.82842712\n0\tmaps/small/yard.map\t8\t6\t3\t2\t5\t2\t6.00000000\n" +
	"0\tmaps/small/yard.map\t8\t6\t0\t5\t7\t0\t11.41421356\n0\tmaps/small/yard.map\t8\t6\t1\t1\t2\t2\t2.00000000\n"

func TestBenchRunsEveryRowOfAScenario(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, c := range []struct {
		args, from, to string // the scenario has from replaced
		status         int
		want           string // a pattern, in either output
	}{
		{"", "", "", 0, `(?m)matched  moves  to goal +cost  × cheapest .*\nyard.map.scen  astar +4/4 +4/4 `},
		{"--solver ucs,ida,astar:0.5", "", "", 0, `(?s)(4/4 +4/4.*){3}`},
		{"--json", "", "", 0, `"maze":"yard.map.scen:2".*"shortest":10,"cost":10.82842712,"cheapest":10.82842712,"published":10.82842712,`},
		{"--csv", "", "", 0, `(?s)cheapest,published,timed\n.*,6,6,6,built-in\n`},
		{"", "6.00000000", "6.00010000", 1, `(?s) 3/4 .*Failed:\n  yard.map.scen:3, astar: .*cost of 6, and the published length is 6.0001`},
		{"--json", "6.00000000", "7.00000000", 1, `"cheapest":6,"published":7,.*missed-length`},
		{"--solver greedy,bfs,astar:2 --strict", "6.00000000", "5.00000000", 0, `4/4 +[0-3]/4`},
		{"--estimate manhattan", "6.00000000", "5.00000000", 0, `4/4 +[0-3]/4`},
		{"--moves 4", "", "", 1, `which needs diagonals`},
		{"--start 0,0", "", "", 2, `its own start and goal`},
		{"", "/yard.map", "/barn.map", 2, `line 2: there is no map "barn.map" beside`},
		{"", "\t8\t6\t", "\t8\t7\t", 2, `line 2: this row is for a map of 8x7, and the map is 8x6\n.*3 more rows`},
		{"", "\t3\t2\t5", "\t3\t1\t5", 2, `(?s) 3/3 .*line 3: x 3, y 1 from the top left is no open cell`},
	} {
		for name, text := range map[string]string{"yard.map": yardMap, "yard.map.scen": strings.ReplaceAll(yardScenario, c.from, c.to)} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		stdout, stderr, status := invoke("", strings.Fields("bench yard.map.scen "+c.args)...)
		if status != c.status || !regexp.MustCompile(c.want).MatchString(stdout+stderr) || status == 0 && stderr != "" {
			t.Errorf("%s with %q: status %d\n%s%s", c.args, c.to, status, stdout, stderr)
		}
	}
	if _, stderr, _ := invoke(yardScenario, "solve", "-"); !strings.Contains(stderr, "lampless bench") {
		t.Errorf("solve says of a scenario: %s", stderr)
	}
}
