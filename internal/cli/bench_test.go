package cli

import (
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lampless/bitmap/corpus"
)

// inFolder makes a folder of files the working one.
func inFolder(t testing.TB, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBenchJSONIsSolveInOrderWithTimes(t *testing.T) {
	var want string
	for seed := 3; seed <= 20; seed++ {
		for _, solver := range []string{"flood", "bfs"} {
			line, _, _ := invoke("", "solve", fmt.Sprintf("mouse:16x16:%d", seed), "--json", "--solver", solver)
			want += line
		}
	}
	got, stderr, status := invoke("", "bench", "mouse:16x16:3-20", "--json", "--solver", "flood,bfs,flood", "-j", "4")
	times := regexp.MustCompile(`,"seconds":[-.e\d]+,"contest_score":[-.e\d]+,"timed":"built-in"`)
	if len(times.FindAllString(got, -1)) != 36 || times.ReplaceAllString(got, "") != want || stderr != "" || status != 0 {
		t.Errorf("status %d, stderr %q, got\n%swant\n%s", status, stderr, got, want)
	}
}

func TestBenchStatusAndMessages(t *testing.T) {
	inFolder(t, map[string]string{
		"good/a.mine": tinyMine, "good/deep/b.txt": tinyMaze, "good/sealed.mine": sealedMine,
		"good/README.md": "Our mazes", "good/LICENSE.txt": "MIT", "good/.git/c.maz": "?", "bad/a.MAZ": "?", "bad/b.mine": tinyMine,
	})
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"good --solver bfs", 0, "2/3", "skipped " + filepath.Join("good", "README.md")},
		{"good/*.mine", 0, "no way out: 1\n", ""},
		{"good/a.mine --solver dfs,nearest --rank time --penalty 2us", 0, "and time + penalty. The penalty is 2µs", ""},
		{"good --rank speed", 2, "", "--rank takes runs or time"},
		{"good/*.num", 2, "", "good/*.num: "},
		{"bad", 2, "1/1", "a.MAZ: this is not a maze"},
		{"missing good/a.mine", 2, "1/1", "missing: "},
		{"good/a.mine --solver nearest --max-moves 1", 1, "good/a.mine, nearest: cut short; stopped at the limit", ""},
		{"good/a.mine good/deep/b.txt --solver nearest,flood", 0, "2 mazes  flood", ""},
		{"good/a.mine --solver flood", 2, "", "flood does not solve mines"},
		{"good/a.mine --solver all", 0, "astar", ""},
		{"tower:4x4x2:1-3:traps tower:4x4x2:7 --solver bfs", 0, "4/4", ""},
		{"good --solver best", 2, "", `no solver "best"`},
		{"good --json --csv", 2, "", "one of --json and --csv"},
		{"mouse:16x16:9-1", 2, "", "the lower first"},
		{"mouse:16x16:0-18446744073709551615", 2, "", "past the limit"},
		{"", 2, "", "needs a MAZE"},
	} {
		stdout, stderr, status := invoke("", strings.Fields("bench "+c.args)...)
		if status != c.status || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: status %d, stdout %q, stderr %q; want %d, %q, %q", c.args, status, stdout, stderr, c.status, c.stdout, c.stderr)
		}
	}
}

func TestBenchCSVKeepsNamesAsText(t *testing.T) {
	inFolder(t, map[string]string{"=1+1": tinyMine, "007": tinyMine, "a,b.mine": tinyMine})
	stdout, _, _ := invoke("", "bench", ".", "--csv", "--solver", "nearest", "--penalty", "100s")
	rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatalf("%v: %s", err, stdout)
	}
	for i, name := range []string{"'007", "'=1+1", "a,b.mine"} {
		want := []string{name, "mine", "5x3x4", "nearest", "solved", "3", "0", "1", "", "3", ""}
		score, _ := strconv.ParseFloat(rows[i+1][slices.Index(rows[0], "contest_score")], 64)
		if !slices.Equal(rows[i+1][:len(want)], want) || score < 300 || score >= 400 {
			t.Errorf("got %q, want %q and a score just over 300", rows[i+1], want)
		}
	}
}

// interrupter is a standard error that presses Ctrl-C at the first complaint.
type interrupter struct {
	strings.Builder
	cancel func()
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.cancel()
	return i.Builder.Write(p)
}

func TestInterruptedBenchPrintsWhatIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var stdout strings.Builder
	stderr := &interrupter{cancel: cancel}
	root := rootCommand()
	root.SetArgs(strings.Fields("bench -j 1 mouse:16x16:1-3 missing caves:256x256x256:1-1000"))
	root.SetOut(&stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err != exitStatus(exitInterrupted) || !strings.Contains(stdout.String(), "3/3") || !strings.Contains(stderr.String(), "interrupted after 4 of 1004") {
		t.Errorf("%v, stdout %q, stderr %q", err, &stdout, stderr)
	}
}

func TestTheTableShowsArrivalRouteAndExpansions(t *testing.T) {
	stdout, _, _ := invoke("", "bench", corpus.Path(t, "mazes/binary/japan2017ef.maz"), "--solver", "prover,astar")
	var got [][]string
	for line := range strings.Lines(stdout) {
		fields := strings.Fields(strings.NewReplacer("to goal", "to-goal", "route ×", "route", "× ", "×").Replace(line))
		got = append(got, fields[1:8])
	}
	const want = "[[solver solved moves to-goal ×shortest route expanded] [prover 1/1 254 111 1.12 1.00 -] [astar 1/1 99 99 1.00 1.00 231]]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}
