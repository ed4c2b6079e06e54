//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lampless/bitmap/corpus"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

const pythonMouse = "python3 ../../solver/bridge/examples/mouse.py"

func TestSolveWithAnOutsideProgram(t *testing.T) {
	// In tinyMaze this ends in (1, 1), a central cell, one short of the marked goal.
	const toCentre = `printf 'moveForward\nturnRight\nmoveForward\n'`
	for _, c := range []struct {
		args           []string
		status         int
		stdout, stderr string
	}{
		{[]string{"--exec", toCentre}, 1, "gave up", "give --goals centre"},
		{[]string{"--exec", "echo moveForward"}, 1, "gave up", ""},
		{[]string{"--exec", toCentre, "--goals", "centre", "--json"}, 0, `"score":5.5`, ""},
		{[]string{"--exec", toCentre, "--goals", "marked", "--json"}, 1, `"outcome":"gave-up"`, ""},
		{[]string{"--exec", "python3 mouse.py", "--dir", "../../solver/bridge/examples", "--goals", "marked"}, 0, "moves     3 ", ""},
		{[]string{"--exec", "sh -c 'echo oops >&2; exit 4'", "--goals", "marked"}, 1, "exit status 4", "oops\n"},
		{[]string{"--exec", "sleep 60", "--goals", "marked", "--timeout", "0.05"}, 1, "time limit of 50ms", ""},
		{[]string{"--exec", "yes moveForward", "--goals", "marked", "--max-moves", "9"}, 1, "limit of 9 moves", ""},
		{[]string{"--exec", "./absent", "--goals", "marked"}, 1, "cannot start ./absent", ""},
		{[]string{"--exec", "SPEED=3 ./mouse", "--goals", "marked"}, 1, "write env SPEED=3 ./mouse", ""},
		{[]string{"--exec", "true", "--solver", "flood"}, 2, "", "not both"},
		{[]string{"--exec", "true", "--goals", "corner"}, 2, "", "centre or marked"},
		{[]string{"--exec", "true", "--timeout", "soon"}, 2, "", "such as 10s"},
		{[]string{"--dir", "."}, 2, "", "--dir goes with --exec"},
	} {
		stdout, stderr, status := invoke(tinyMaze, append([]string{"solve", "-"}, c.args...)...)
		if status != c.status || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%q: status %d, stdout %q, stderr %q", c.args, status, stdout, stderr)
		}
	}
}

func TestAGridSaysThatItKeepsItsOwnGoal(t *testing.T) {
	if _, stderr, _ := invoke("", "solve", "grid:8x6:1", "--exec", "true", "--goals", "centre"); !strings.Contains(stderr, "keeps its own start") {
		t.Errorf("stderr %q", stderr)
	}
}

func TestAFailedRunIsSavedWithItsMaze(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.trace")
	_, stderr, status := invoke("", "solve", "mouse:16x16:3", "--exec", pythonMouse, "--max-moves", "7", "--trace", path)
	data, _ := os.ReadFile(path)
	tr, result, err := replay.Decode(data, nil)
	if status != exitUnsolved || err != nil {
		t.Fatalf("status %d, error %v, stderr %q", status, err, stderr)
	}
	if result.Outcome != referee.Limited || result.Solver != pythonMouse || tr.Steps() != 7 || tr.Notes().Changes(7) == 0 {
		t.Errorf("%d steps, %d drawings, result %+v", tr.Steps(), tr.Notes().Changes(7), result)
	}
	want, _, _ := invoke("", "convert", "mouse:16x16:3", "--to", "text")
	if got, _, _ := invoke("", "convert", path, "--to", "text"); got != want || got == "" {
		t.Errorf("the trace's maze is\n%s", got)
	}
	if _, stderr, status := invoke(string(data[:len(data)/2]), "solve", "-"); status != exitBadInput || !strings.Contains(stderr, "cut short") {
		t.Errorf("half a trace: status %d, %q", status, stderr)
	}
}

func TestBenchGoesOnPastAProgramThatFails(t *testing.T) {
	inFolder(t, map[string]string{"mouse.sh": `echo mazeWidth; read width
case $width in
4) seq 5000 >&2; exit 3 ;;
5) sleep 60 ;;
6) yes ;;
*) printf 'moveForward\nturnRight\nmoveForward\n' ;;
esac`, "open.maze": "+---+---+---+\n|           |\n+   +   +   +\n|           |\n+---+---+---+\n"})
	stdout, stderr, status := invoke("", "bench", "mouse:4x4:1", "mouse:5x5:1", "mouse:6x6:1", "open.maze",
		"--exec", "sh mouse.sh", "--solver", "flood", "--timeout", "2s", "-j", "4")
	for _, want := range []string{"exit status 3", "time limit of 2s", "floods", " 1/4 ", " 4/4 ", " 5.5 "} {
		if !strings.Contains(stdout, want) {
			t.Errorf("the table lacks %q:\n%s", want, stdout)
		}
	}
	if status != exitUnsolved || !strings.Contains(stderr, "mouse:4x4:1: 5000\n") || strings.Contains(stderr, "mouse:4x4:1: 1\n") {
		t.Errorf("status %d, stderr %.300q", status, stderr)
	}
}

func TestBenchRunsAProgramWhereNoChosenSolverFits(t *testing.T) {
	stdout, stderr, status := invoke(tinyMine, "bench", "-", "--exec", `printf 'move 1 0 0\nmove 1 0 0\nmove 1 0 0\n'`, "--solver", "flood")
	if status != exitDone || !strings.Contains(stdout, " 1/1 ") {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
}

func TestBenchSaysOnceHowToEndALoopingMouseSooner(t *testing.T) {
	cmd := benchCommand()
	// A shorter default, since whoever gives --timeout needs no advice.
	if err := cmd.Flags().Lookup("timeout").Value.Set("1s"); err != nil {
		t.Fatal(err)
	}
	inFolder(t, map[string]string{"a.txt": tinyMaze, "b.txt": tinyMaze})
	var output strings.Builder
	cmd.SetOut(&output)
	cmd.SetErr(&output)
	cmd.SetArgs([]string{".", "-j", "2", "--goals", "centre", "--exec", `sh -c "printf 'moveForward\nturnRight\nmoveForward\n'; sleep 60"`})
	if err := cmd.Execute(); err != exitStatus(exitDone) || strings.Count(output.String(), overrunAdvice) != 1 {
		t.Errorf("%v\n%s", err, &output)
	}
}

func TestExportLimitsAProgramsMoves(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.svg")
	_, stderr, _ := invoke("", "export", "mouse:4x4:1", "--exec", "yes moveForward", "--max-moves", "9", "-o", path)
	if data, _ := os.ReadFile(path); !strings.Contains(string(data), "step 9<") {
		t.Errorf("stderr %q, file %.260q", stderr, data)
	}
}

func TestThePythonMouseOnContestMazes(t *testing.T) {
	mazes, _ := filepath.Glob(corpus.Path(t, "mazes/marked/16MM201[78]C*"))
	stdout, stderr, status := invoke("", append([]string{"bench", "--exec", pythonMouse, "--goals", "marked", "--csv"}, mazes...)...)
	if status != exitDone || len(mazes) == 0 || strings.Count(stdout, ",solved,") != len(mazes) {
		t.Errorf("status %d on %d mazes\n%s%s", status, len(mazes), stdout, stderr)
	}
}
