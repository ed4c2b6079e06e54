//go:build unix

package bridge

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/testprocess"
	"lampless/solver/trace"
)

const (
	open3x3 = "o---o---o---o\n|         G |\no   o   o   o\n|           |\no   o   o   o\n|           |\no---o---o---o\n"
	ledge   = "mine 1\n###\n###\n###\n\n###\n#S.\n###\n\n###\n###\n###\n"
	// toGoal scores 5.5 in open3x3.
	toGoal = "ask moveForward; ask turnRight; ask moveForward; "
)

func drawn(t *testing.T, text string) world.World {
	t.Helper()
	w, _, err := format.Read([]byte(text), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// shell returns a program that is a shell script, in which ask sends a command and reads $reply.
func shell(t *testing.T, script string) *Program {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "solver.sh"), []byte("ask() { echo \"$@\"; read reply; }\n"+script), 0o644); err != nil {
		t.Fatal(err)
	}
	return &Program{Command: "sh solver.sh", Dir: dir, Stderr: new(strings.Builder), Timeout: time.Minute, CentreGoals: true}
}

func logged(p *Program) string { return p.Stderr.(*strings.Builder).String() }

func TestEndings(t *testing.T) {
	const brief = 500 * time.Millisecond
	for name, c := range map[string]struct {
		maze, script string
		timeout      time.Duration
		outcome      referee.Outcome
		score        float64
		detail, log  string
	}{
		"solves":                {script: toGoal, outcome: referee.Solved, score: 5.5},
		"moves on, then exits":  {script: toGoal + "ask moveForward", outcome: referee.Solved, score: 5.7},
		"gives up":              {script: "ask moveForward", outcome: referee.GaveUp, score: 2000},
		"sends ahead, in CRLF":  {script: `printf 'moveForward\r\nturn\rRight\nmoveForward\n'`, outcome: referee.Solved, score: 5.5},
		"ends with no newline":  {script: "printf moveForward", outcome: referee.GaveUp, score: 2000, log: `not run: "moveForward"`},
		"prints as it goes":     {script: "echo Running...; printf hello >&2; " + toGoal, outcome: referee.Solved, score: 5.5, log: "\"Running...\": not a command\nhello\n"},
		"crashes":               {script: "echo boom >&2; exit 3", outcome: referee.Failed, score: 2000, detail: `exit status 3, after writing "boom"`},
		"is killed":             {script: "kill -SEGV $$", outcome: referee.Failed, score: 2000, detail: "segmentation fault"},
		"crashes at the goal":   {script: toGoal + "exit 1", outcome: referee.Solved, score: 5.5, detail: "exit status 1"},
		"moves for ever":        {script: toGoal + "while :; do ask moveForward; ask turnLeft; done", outcome: referee.Solved, score: 20.1, detail: "limit of 50 moves"},
		"looks for ever":        {script: toGoal + "ask turnLeft; while :; do ask wallLeft; done", timeout: 2 * time.Second, outcome: referee.Solved, score: 5.6, detail: "time limit of 2s"},
		"bumps for ever":        {script: "while :; do ask moveForward; done", outcome: referee.Limited, score: 2000, detail: "limit of 50 moves"},
		"hangs":                 {script: "sleep 60", timeout: brief, outcome: referee.Limited, score: 2000, detail: "flush"},
		"closes its pipes":      {script: "exec <&- >&- 2>&-; sleep 60", timeout: brief, outcome: referee.Limited, score: 2000, detail: "time limit"},
		"awaits the unknown":    {script: "ask moveforward 2", outcome: referee.Failed, score: 2000, detail: `"moveforward 2"; did you mean "moveForward 2"?`, log: "did you mean"},
		"prints, then thinks":   {script: "echo thinking; sleep 1.3; " + toGoal, outcome: referee.Solved, score: 5.5},
		"floods lines":          {script: "yes", outcome: referee.Failed, score: 2000, detail: "floods", log: "not shown"},
		"floods one line":       {script: "cat /dev/zero", outcome: referee.Failed, score: 2000, detail: "a line of over 1 MiB"},
		"never reads":           {script: "yes wasReset", outcome: referee.Failed, score: 2000, detail: "does not read"},
		"floods its log":        {script: "yes | head -c 9000000 >&2; " + toGoal, outcome: referee.Solved, score: 5.5, log: "past 8 MiB"},
		"escapes a mine":        {maze: ledge, script: `ask move 1 0 0; echo "$reply" >&2`, outcome: referee.Solved, log: "exit 2 1 1"},
		"lingers after an exit": {maze: ledge, script: "ask move 1 0 0; sleep 60", outcome: referee.Solved},
		"is a mouse in a mine":  {maze: ledge, script: "ask mazeWidth", outcome: referee.Failed, detail: "other kind of maze"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := shell(t, c.script)
			p.Timeout = cmp.Or(c.timeout, p.Timeout)
			got := referee.Run(drawn(t, cmp.Or(c.maze, open3x3)), p.Solver(), referee.Options{MaxMoves: 50})
			if got.Outcome != c.outcome || got.Score != c.score || !strings.Contains(got.Detail, c.detail) || c.detail == "" && got.Detail != "" {
				t.Errorf("got %s, %v, %q; want %s, %v, %q", got.Outcome, got.Score, got.Detail, c.outcome, c.score, c.detail)
			}
			for want := range strings.Lines(c.log) {
				if !strings.Contains(logged(p), want) {
					t.Errorf("the log %.300q lacks %q", logged(p), want)
				}
			}
		})
	}
}

func TestAProgramThatCannotStart(t *testing.T) {
	dir := shell(t, "").Dir
	for _, c := range [][3]string{
		{"lampless-has-no-such-program", "", "not on the PATH"},
		{"solver.sh", dir, "write ./solver.sh"},
		{"./solver.sh", dir, "not executable"},
		{"./absent", dir, "no such file"},
		{"sh", filepath.Join(dir, "absent"), "no folder"},
		{"sh 'solver.sh", dir, "never closed"},
		{" ", dir, "empty"},
		{"sh solver.sh 2>log", dir, "no shell to make sense of 2>log"},
		{"make && ./mouse", dir, "no shell to make sense of &&"},
		{"python3 ~/mouse.py", dir, "no shell to make sense of ~/mouse.py"},
	} {
		p := Program{Command: c[0], Dir: c[1]}
		if got := referee.Run(drawn(t, open3x3), p.Solver(), referee.Options{}); got.Outcome != referee.Failed || !strings.Contains(got.Detail, c[2]) {
			t.Errorf("%s: %s, %q; want %q", c[0], got.Outcome, got.Detail, c[2])
		}
	}
}

func TestSplitCommand(t *testing.T) {
	got, err := splitCommand(` "C:\My Mouse\a.exe"  --name='it "is"' '' '>' $HOME;`, "")
	if want := []string{`C:\My Mouse\a.exe`, `--name=it "is"`, "", ">", "$HOME;"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAPathMayHaveASpaceOrAnApostrophe(t *testing.T) {
	p := shell(t, toGoal)
	if err := os.Rename(filepath.Join(p.Dir, "solver.sh"), filepath.Join(p.Dir, "the club's mouse.sh")); err != nil {
		t.Fatal(err)
	}
	p.Command = "sh the club's mouse.sh --fast"
	if got := referee.Run(drawn(t, open3x3), p.Solver(), referee.Options{}); got.Outcome != referee.Solved {
		t.Errorf("%s: %s", got.Outcome, got.Detail)
	}
}

func TestAMouseThatCirclesIsEnded(t *testing.T) {
	p := shell(t, "while :; do ask moveForward 2; ask turnRight; done")
	p.Unattended = true
	got := referee.Run(drawn(t, open3x3), p.Solver(), referee.Options{})
	if want := "circling: from move 2 it drove the same lap of 8 moves 20 times"; got.Outcome != referee.Limited || !strings.HasPrefix(got.Detail, want) {
		t.Errorf("%s: %s", got.Outcome, got.Detail)
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	const family = "sleep 60 & echo $$ $! >pids; ask moveForward; "
	for name, script := range map[string]string{
		"it exits":            family,
		"it is stopped":       family + "ask moveForward; wait",
		"it ignores a signal": "trap '' TERM INT HUP PIPE; " + family + "ask moveForward; wait",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := shell(t, script)
			referee.Run(drawn(t, open3x3), p.Solver(), referee.Options{MaxMoves: 1})
			pids, err := os.ReadFile(filepath.Join(p.Dir, "pids"))
			if err != nil {
				t.Fatal(err)
			}
			for _, pid := range strings.Fields(string(pids)) {
				testprocess.AwaitEnd(t, pid)
			}
		})
	}
}

func TestTheGoalIsTheMarkedOneUnlessTheCentreIsAskedFor(t *testing.T) {
	for marked, want := range map[bool]referee.Outcome{false: referee.Solved, true: referee.GaveUp} {
		p, w := shell(t, toGoal), drawn(t, open3x3)
		p.CentreGoals = !marked
		tr := trace.New(w)
		got := referee.Run(w, p.Solver(), referee.Options{Trace: tr})
		if got.Outcome != want || tr.World().Goal(world.Pos{X: 5, Y: 5}) != marked {
			t.Errorf("marked %v: %s, with the goals %v", marked, got.Outcome, tr.World().(*world.WallMaze).Goals())
		}
	}
}

// A window drives a run through Continue: it pauses there, and presses Reset from there.
func TestAWindowCanPauseAndReset(t *testing.T) {
	t.Parallel()
	p := shell(t, `ask moveForward; until ask wasReset; [ "$reply" = true ]; do :; done; ask ackReset; `+toGoal)
	p.Timeout = 2 * time.Second
	p.PressReset() // a press from before the run must not count
	tr, waits, listened := trace.New(drawn(t, open3x3)), 0, false
	got := referee.Run(tr.World(), p.Solver(), referee.Options{Trace: tr, Continue: func(waiting bool) bool {
		if listened = listened || p.Solver().Listening(); listened && tr.Steps() == 0 {
			t.Error("it was listening before its first wasReset")
		}
		if waiting && tr.Steps() == 1 {
			if waits++; waits == 5 {
				time.Sleep(p.Timeout)
				p.PressReset()
			}
		}
		return true
	}})
	if got.Outcome != referee.Solved || got.Score != 22.2 || got.Detail != "" || waits < 5 || !listened || p.Solver().Listening() {
		t.Errorf("got %+v after %d waits; listened: %v", got, waits, listened)
	}
}
