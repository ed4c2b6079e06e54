//go:build unix

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lampless/solver/referee"
	"lampless/solver/replay"
)

const mice = "testdata/mice/"

// withMice reads a command line in which @NAME runs a script of the folder mice, and whose maze is in there too.
func withMice(line string) (args []string) {
	for _, word := range strings.Fields(line) {
		if name, isScript := strings.CutPrefix(word, "@"); isScript {
			args = append(args, "--dir", mice, "--exec", name+"=sh "+name+".sh")
		} else if strings.HasSuffix(word, ".txt") {
			args = append(args, mice+word)
		} else {
			args = append(args, word)
		}
	}
	return args
}

func TestVerdictsOnMice(t *testing.T) {
	for _, c := range []struct {
		line   string
		status int
		says   []string
	}{
		{"bench open3.txt @crash-in-speed-run", 1, []string{"north wall of (0, 2) in run 2", "exit status 3"}},
		{"solve open3.txt @crash-in-speed-run", 1, []string{"ended badly"}},
		{"bench sealed3.txt --exec false", 1, []string{"Failed: ", "exit status 1"}},
		{"bench sealed3.txt --exec true", 0, []string{"no way out: 1"}},
		{"bench open3.txt --exec a=false --exec b=false --baseline a", 1, []string{"a solved no maze"}},
		{"bench open3.txt --exec a=true --exec b=true --baseline a", 1, []string{"a solved no maze"}},
		{"bench open3.txt @home-then-exit --baseline home-then-exit", 1, []string{"Nothing was compared"}},
		{"bench open3.txt @home-then-exit --solver racer --baseline racer", 0, []string{"In total home-then-exit is worse than racer"}},
		{"bench open3.txt @home-then-exit --solver racer --baseline racer --strict", 1, []string{"best run 0.319 s against 0.258 s."}},
		{"bench open3.txt @home-then-exit --solver racer --baseline home-then-exit --strict", 0, []string{"1/1"}},
		{"solve open3.txt @home-then-exit --runs 2", 1, []string{"too few runs", "1 of the 2 runs"}},
		{"bench open3.txt @home-then-exit --runs 2", 1, []string{"1 of the 2 runs"}},
		{"bench open3.txt @laps --solver flood --runs 2", 0, []string{"1/1"}},
		{"bench open3.txt @false-wall", 0, []string{"has no north wall"}},
		{"bench open3.txt @false-wall --strict", 1, []string{"has no north wall"}},
		{"solve open3.txt @false-wall --strict", 1, []string{"has no north wall"}},
		{"bench corner-goal.txt @home-then-exit", 1, []string{centreAdvice}},
		{"bench open3.txt @home-then-exit --solver nearest", 0, []string{"nearest: it did not run"}},
		{"bench open3.txt @hits-walls", 0, []string{"2 wall hits"}},
		{"bench open3.txt @hits-walls --strict", 1, []string{"1/1"}},
		{"solve open3.txt @hits-walls --strict", 1, []string{"2 wall hits"}},
		{"solve open3.txt @home-then-exit --strict", 0, []string{"score 6.4", "0.319 s", "0.258 s"}},
		{"solve open3.txt @home-then-wait --strict", 0, []string{"score 6.4", "parked at (0, 0)", resetAdvice}},
		{"solve open3.txt @wait-for-reset", 0, []string{"score 7.5", "run 2"}},
		{"bench open3.txt @drive-through @home-then-exit", 1, []string{"drive-through 0/1", "home-then-exit 1/1"}},
		{"bench sealed3.txt --exec nosuch", 1, []string{"cannot start nosuch"}},
		{"solve open3.txt @drive-through", 1, []string{"gave up", "drove through the goal"}},
		{"bench open3.txt @fraction", 1, []string{`at step 1 it sent "moveForward 1.0", which is a crash`}},
		{"solve open3.txt @stuck", 1, []string{"has not left (0, 1) since move 1"}},
		{"solve open3.txt @wait-for-reset --reset", 0, []string{"score 7.5", "run 2"}},
		{"solve open3.txt @wait-for-reset --reset --runs 1", 0, []string{"score 5.5"}},
		{"solve open3.txt @home-then-exit --path", 0, []string{"path 0,0 0,1 1,1 0,1 0,0"}},
		{"solve open3.txt --solver flood --start 2,2 --goal 0,2 --goal 0,0", 0, []string{"shortest 2 "}},
		{"solve open3.txt --solver racer --robot corner=9", 2, []string{"corner"}},
		{"bench open3.txt @home-then-exit @hits-walls --solver racer", 0, []string{"1 racer", "2 home-then-exit", "3 hits-walls"}},
		{"check grid:8x8:1", 0, []string{"0 errors, 0 warnings"}},
		{"check wall-inside-goal.txt", 1, []string{"error: the goal has a wall inside it, between"}},
	} {
		t.Run(c.line, func(t *testing.T) {
			t.Parallel()
			stdout, stderr, status := invoke("", withMice(c.line)...)
			for _, want := range c.says {
				if !strings.Contains(strings.Join(strings.Fields(stdout+stderr), " "), want) || status != c.status {
					t.Errorf("want status %d and %q; got %d and\n%s%s", c.status, want, status, stdout, stderr)
				}
			}
		})
	}
}

func TestEntrantsShareTheirStartAndGoal(t *testing.T) {
	for goals, want := range map[string]int{"centre": 2, "marked": 4} {
		stdout, _, _ := invoke("", withMice("bench corner-goal.txt @home-then-exit --solver flood --json --goals "+goals)...)
		rows := strings.Split(strings.TrimSpace(stdout), "\n")
		for _, row := range rows {
			var got referee.Result
			if err := json.Unmarshal([]byte(row), &got); err != nil || got.Shortest != want || len(rows) != 2 {
				t.Errorf("--goals %s: want %d in two rows, got %s", goals, want, stdout)
			}
		}
	}
}

func TestABaselineListsSetbacksAndSavesTheirTraces(t *testing.T) {
	dir := t.TempDir()
	stdout, stderr, status := invoke("", withMice("bench open3.txt @home-then-exit @hits-walls @drive-through --baseline home-then-exit --traces "+dir)...)
	_, listed, _ := strings.Cut(stdout, "worst first:")
	if worst, next := strings.Index(listed, "drive-through: "), strings.Index(listed, "hits-walls: "); status != exitUnsolved || worst < 0 || next < worst {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
	for _, name := range []string{"home-then-exit", "hits-walls", "drive-through"} {
		data, _ := os.ReadFile(filepath.Join(dir, "open3."+name+".trace"))
		if _, result, err := replay.Decode(data, nil); err != nil || result.Solver != name {
			t.Errorf("the trace of %s: %v, by %q", name, err, result.Solver)
		}
	}
	if stdout, _, status := invoke("", withMice("bench open3.txt @home-then-exit @drive-through --baseline drive-through")...); status != exitDone {
		t.Errorf("against a baseline that fails: status %d\n%s", status, stdout)
	}
}

func TestACleanBenchShowsNoLog(t *testing.T) {
	if _, stderr, status := invoke("", withMice("bench open3.txt @wait-for-reset --reset")...); status != exitDone || stderr != "" {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
}

func TestAnExportEndsAMouseThatLaps(t *testing.T) {
	args := append(withMice("export open3.txt @laps --runs 2 --step 99 -o"), filepath.Join(t.TempDir(), "laps.svg"))
	if _, stderr, status := invoke("", args...); status != exitDone || !strings.Contains(stderr, "the last is 6") {
		t.Errorf("status %d, stderr %q", status, stderr)
	}
}
