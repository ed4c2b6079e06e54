package cli

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"lampless/solver/bridge"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

// rightAStar is read before any test changes folder.
var rightAStar = func() string {
	text, _ := os.ReadFile("../../solver/bridge/examples/astar.py")
	return string(text)
}()

const wallFollower = `def solve(walker):
    side, at = 0, None
    while not (at and at.goal):
        side = next(s % 4 for s in range(side + 3, side + 7) if not walker.wall(s % 4))
        at = walker.move(side)
`

var findPython = sync.OnceValues(func() (string, error) { return bridge.FindPython("") })

// needPython puts the interpreter itself first on the PATH, which saves each test the wait for a launcher.
func needPython(tb testing.TB) string {
	tb.Helper()
	path, err := findPython()
	if err != nil {
		tb.Skip(err)
	}
	tb.Setenv("PATH", filepath.Dir(path)+string(filepath.ListSeparator)+os.Getenv("PATH"))
	return path
}

func TestScripts(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{
		"astar.py": rightAStar, "follow.py": wallFollower, "tiny.txt": tinyMaze,
		"chatty.py":  "def search(problem):\n    print('moveForward é', problem.start)\n",
		"debug.py":   "def search(problem):\n    secret = 6 * 7\n    breakpoint()\n    print('got', input())\n",
		"crash.py":   "def inner():\n    return {}[1]\n\ndef search(problem):\n    inner()\n",
		"syntax.py":  "x = 1\ndef search(problem)\n    pass\n",
		"loop.py":    "def search(problem):\n    x = 0\n    while True: pass\n",
		"leap.py":    "def search(problem):\n    problem.successors((1, 1))\n",
		"empty.py":   "",
		"two.py":     "def bfs(problem): 1 / 0\n" + strings.Replace(rightAStar, "def search", "def uniformCostSearch", 1),
		"sibling.py": "import queue\nfrom astar import search\n", "queue.py": "raise SystemExit(3)",
	})
	for _, c := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string
	}{
		{"solve tiny.txt --script astar.py", "", 0, "moves     3 ", ""},
		{"solve tower:4x4x2:1 --script mine=astar.py", "", 0, "solver    mine\noutcome   solved", ""},
		{"solve tiny.txt --script follow.py --json", "", 0, `"arrival":3`, ""},
		{"solve tiny.txt --script follow.py --goals centre --json", "", 0, `"arrival":2`, ""},
		{"solve tiny.txt --script sibling.py", "", 0, "solved", ""},
		{"solve tiny.txt --script chatty.py --json", "", 1, `"moves":0`, "moveForward é (0, 0)\n"},
		{"solve tiny.txt --script debug.py", "p secret\nc\nthis\r\n", 1, "gave up", "(Pdb) 42\n(Pdb) got this\n"},
		{"solve tiny.txt --script debug.py", "q\ny\n", 1, "the debugger was quit", "(Pdb) "},
		{"bench tiny.txt --script debug.py", "c\nthis\n", 1, "line 4: EOFError", "breakpoint() is skipped"},
		{"solve tiny.txt --script crash.py", "", 1, "line 2: KeyError: 1", `"crash.py", line 5, in search`},
		{"solve tiny.txt --script syntax.py", "", 1, "line 2: SyntaxError", "def search(problem)"},
		{"solve tiny.txt --script loop.py --timeout 0.6", "", 1, "line 3: stopped at the time limit of 600ms", ""},
		{"solve tiny.txt --script leap.py", "", 1, "line 2: (1, 1) cannot be expanded", ""},
		{"solve tiny.txt --script empty.py", "", 1, "no function search(problem) or solve(walker)", execAdvice},
		{"solve tiny.txt --script two.py --as bfs", "", 1, "line 1: ZeroDivisionError", "in bfs"},
		{"solve tiny.txt --script two.py --as Dijkstra", "", 0, "solved", ""},
		{"solve tiny.txt --script two.py --as flood", "", 2, "", "--as names a search with a map"},
		{"solve tiny.txt --as bfs", "", 2, "", "--as goes with --script"},
		{"solve tiny.txt --script crash.py --script astar.py", "", 2, "", "solve runs one program"},
		{"bench tiny.txt --script a=astar.py --script b=follow.py --solver flood --baseline b", "", 0, "flood", ""},
		{"export tiny.txt --script astar.py --solver bfs -o race.svg", "", 0, "", ""},
		{"export tiny.txt --script crash.py -o crash.trace", "", 1, "", "line 2: KeyError"},
		{"export crash.trace -o crash.svg", "", 0, "", "line 2: KeyError"},
		{"export tiny.txt --script loop.py --timeout 0.2 -o loop.svg", "", 1, "", "time limit"},
		{"export tiny.txt --script follow.py --max-moves 1 -o one.svg", "", 0, "", "limit of 1 move"},
		{"solve tiny.txt --script absent.py", "", 2, "", "--script absent.py: there is no such file"},
		{"solve tiny.txt --script astar.py --python ./absent", "", 2, "", "./absent does not start Python"},
		{"solve tiny.txt --python python3", "", 2, "", "--python goes with --script"},
	} {
		stdout, stderr, status := invoke(c.stdin, strings.Fields(c.args)...)
		if status != c.status || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", c.args, status, stdout, stderr)
		}
	}
	if picture, _ := os.ReadFile("race.svg"); !strings.Contains(string(picture), "astar.py") || !strings.Contains(string(picture), "bfs") {
		t.Error("the race lacks an entrant")
	}
}

func TestAMissingPythonIsSaidPlainly(t *testing.T) {
	inFolder(t, map[string]string{"astar.py": rightAStar})
	t.Setenv("PATH", t.TempDir())
	for _, args := range []string{"solve grid:8x6:1 --script astar.py", "bench grid:8x6:1 --script astar.py"} {
		if _, stderr, status := invoke("", strings.Fields(args)...); status != exitBadInput || !strings.Contains(stderr, "Python is not installed") {
			t.Errorf("%s: status %d, %q", args, status, stderr)
		}
	}
}

// slowTypist gives its text after a wait.
type slowTypist struct{ *strings.Reader }

func (s slowTypist) Read(p []byte) (int, error) {
	if s.Len() == int(s.Size()) {
		time.Sleep(1200 * time.Millisecond)
	}
	return s.Reader.Read(p)
}

func TestTheClockWaitsForTheKeyboard(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{"ask.py": strings.Replace(wallFollower, "\n", "\n    input()\n", 1), "tiny.txt": tinyMaze})
	var out strings.Builder
	if status := Main(strings.Fields("solve tiny.txt --script ask.py --timeout 1"), slowTypist{strings.NewReader("\n")}, &out, &out); status != exitDone {
		t.Errorf("status %d\n%s", status, &out)
	}
}

func lineOf(source, text string) int {
	return 1 + strings.Count(source[:strings.Index(source, text)], "\n")
}

func TestATraceHasTheScriptAndTheLineOfEachStep(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{"astar.py": "\ufeff" + strings.ReplaceAll(rightAStar, "\n", "\r\n")})
	invoke("", "solve", "grid:8x6:1", "--script", "astar.py", "--trace", "run.trace", "--source")
	checkAStarTrace(t, "run.trace")
}

func hasSource(t *testing.T, path string) bool {
	t.Helper()
	data, _ := os.ReadFile(path)
	record, _, err := replay.Decode(data, nil)
	if err != nil {
		t.Fatal(path, err)
	}
	return record.Notes().Source() != ""
}

func TestCodeIsSavedOnlyWithSource(t *testing.T) {
	needPython(t)
	inFolder(t, map[string]string{"model.py": rightAStar, "tiny.txt": tinyMaze})
	invoke("", "solve", "tiny.txt", "--script", "model.py", "--trace", "whole.trace", "--source")
	for line, saved := range map[string]string{
		"solve tiny.txt --script model.py --trace a.trace":          "a.trace",
		"bench tiny.txt --script model.py --max-moves 1 --traces b": "b/tiny.model.py.trace",
		"export tiny.txt --script model.py -o c.trace":              "c.trace",
		"export whole.trace -o d.trace":                             "d.trace",
	} {
		for _, flag := range []string{" --source", ""} {
			if invoke("", strings.Fields(line+flag)...); hasSource(t, saved) != (flag != "") {
				t.Errorf("%s%s", line, flag)
			}
		}
	}
	// A copy of lampless.py that was handed out earlier saves the referee's trace itself.
	stdout, _, _ := invoke("sourceText \"secret\"\n", "referee", "tiny.txt")
	var end refereeEnding
	_, over, _ := strings.Cut(stdout, "over ")
	if err := cmp.Or(json.Unmarshal([]byte(over), &end), os.WriteFile("e.trace", end.Trace, 0o666)); err != nil || hasSource(t, "e.trace") {
		t.Errorf("%v: %s", err, stdout)
	}
}

func checkAStarTrace(t *testing.T, path string) referee.Result {
	t.Helper()
	data, _ := os.ReadFile(path)
	record, result, err := replay.Decode(data, nil)
	if err != nil || result.Outcome != referee.Solved || result.Expanded == 0 || record.Notes().Source() != rightAStar {
		t.Fatalf("%v, %+v", err, result)
	}
	for step := range result.Expanded {
		if got, want := record.Notes().LineAt(step), lineOf(rightAStar, "problem.successors"); got != want {
			t.Fatalf("step %d has line %d, not %d", step+1, got, want)
		}
	}
	return result
}

// TestMain lets lampless.py start this test binary as the program.
func TestMain(m *testing.M) {
	if strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") == "lampless" {
		os.Exit(Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

const useOfTheModule = `import json, lampless
from astar import search

def refusal(*args):
    try:
        lampless.run(*args, show=False)
    except Exception as error:
        return f"{type(error).__name__}: {error}"

def solve(walker):
    while True:
        walker.move(1, 0, 0)
        walker.move(2, 0, 0)

missing = refusal(search, "grid:8x6:1")
import os, shutil, sys
if os.name == "nt":
    shutil.copy(sys.argv[1], "lampless.exe")
else:
    os.symlink(sys.argv[1], "lampless")
run = lampless.run(search, "grid:8x6:1", check="astar", show=False)
run.save("run.trace", "--source")
run.save("bare.trace")
run.save("run.svg", "--theme", "light")
print(json.dumps([
    missing, str(run.result["expanded"]), repr(run.fault), str(lampless.run(search, "grid:8x6:1", check="bfs", show=False)),
    str(lampless.run(lambda problem: problem.successors((7, 7)), "grid:8x6:1", show=False)),
    refusal(search, "absent.txt"), refusal(solve, "tower:4x4x2:1"),
]))
`

func TestTheModuleRunsAFunction(t *testing.T) {
	python := needPython(t)
	self, _ := os.Executable()
	inFolder(t, map[string]string{"astar.py": rightAStar, "use.py": useOfTheModule})
	for range 2 {
		if _, stderr, status := invoke("", "python"); status != exitDone {
			t.Fatal(stderr)
		}
	}
	if _, stderr, _ := invoke("", "python", "-o", "astar.py"); !strings.Contains(stderr, "would be lost") {
		t.Errorf("over another file: %q", stderr)
	}
	cmd := exec.Command(python, "use.py", self)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PATH="+t.TempDir()), os.Stderr
	output, err := cmd.Output()
	var got []string
	if err != nil || json.Unmarshal(output, &got) != nil {
		t.Fatalf("%v: %s", err, output)
	}
	expanded, _ := json.Marshal(checkAStarTrace(t, "run.trace").Expanded)
	for i, want := range []string{
		"LamplessError: the program lampless is neither", string(expanded), "''", "moves from the start, while", "(7, 7) cannot be expanded",
		"LamplessError: absent.txt: ", "TypeError: in a mine, move takes",
	} {
		if !strings.Contains(got[i], want) {
			t.Errorf("%q lacks %q", got[i], want)
		}
	}
	if hasSource(t, "bare.trace") {
		t.Error("the code was saved unasked")
	}
	if !exists("run.svg") {
		t.Error("no picture was saved")
	}
}
