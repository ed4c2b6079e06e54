package calls

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
	"lampless/course/marks"
	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/source"
)

const script = "def search(problem): pass\n"

func judgeOf(t *testing.T, files map[Pile]map[string]string) *judge {
	t.Helper()
	j := &judge{piles: piles{}}
	for pile, texts := range files {
		for path, text := range texts {
			if err := j.piles.put(pile, path, []byte(text)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return j
}

// breadthFirst makes a trial as a right hand-in does, in a maze that it has only from the trial.
func breadthFirst(t *testing.T, trial *Trial) Attempt {
	t.Helper()
	m, err := source.Restore(trial.Maze, trial.MazeFile, nil)
	if err == nil {
		m, err = m.WithMoves(trial.Moves)
	}
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	referee.Run(m.World, referee.Solver{Walls: func(mouse *referee.Mouse) error {
		interpreter := protocol.NewMouse(mouse, nil, false)
		ask := func(line string) string {
			lines = append(lines, line)
			reply, _ := interpreter.Do(line)
			return reply
		}
		start := ask("searchStart")
		routes := map[string]string{start: start}
		for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
			if ask("isGoal "+queue[0]) == "true" {
				ask("route " + routes[queue[0]])
				return nil
			}
			for next := range slices.Chunk(strings.Fields(ask("successors " + queue[0]))[1:], 3) {
				if place := next[0] + " " + next[1]; routes[place] == "" {
					routes[place], queue = routes[queue[0]]+" "+place, append(queue, place)
				}
			}
		}
		ask("route")
		return nil
	}}, referee.Options{})
	return Attempt{Lines: strings.Join(lines, "\n")}
}

func TestMarksComeOnlyFromTheLinesThatWereSent(t *testing.T) {
	spoil := map[string]func(*Attempt){
		"right.py":    func(*Attempt) {},
		"claims.py":   func(a *Attempt) { a.Lines = "searchStart\n" + a.Lines[strings.LastIndex(a.Lines, "route"):] },
		"nonsense.py": func(a *Attempt) { *a = Attempt{Lines: "passed\nsuccessors x\n\x00", End: "won"} },
		"loops.py":    func(a *Attempt) { *a = Attempt{End: TimedOut, Line: 3} },
		"sleeps.py":   func(a *Attempt) { *a = Attempt{End: Stalled} },
		"numpy.py": func(a *Attempt) {
			*a = Attempt{End: Failed, Message: "the file needs the module numpy, which is missing"}
		},
	}
	faults := map[string]string{
		"loops.py":  "line 3: stopped at the time limit of 0.5s of processor time",
		"sleeps.py": "stopped at the time limit of 15s",
	}
	class := map[string]string{}
	for name := range spoil {
		class["class/"+name] = script
	}
	j := judgeOf(t, map[Pile]map[string]string{Handins: class, Mazes: {"own.txt": "SXX.\n....\n.X.G\n"}})
	plan, err := j.begin(Settings{As: "bfs", On: "grid:8x6:1-2", Moves: "8", Solid: "X", Timeout: "0.5"})
	if err != nil || len(plan.Students) != len(spoil) || plan.Mazes != 3 {
		t.Fatal(plan, err)
	}
	// The students take turns, as they do in the page.
	for busy := true; busy; {
		busy = false
		for i, name := range plan.Students {
			if trial := j.marking.next(i, nil); trial != nil {
				if text, err := j.marking.file(i, slices.Index(trial.Files, trial.Script)); string(text) != script {
					t.Fatalf("%s is %q: %v", trial.Script, text, err)
				}
				attempt := breadthFirst(t, trial)
				spoil[name](&attempt)
				j.marking.record(i, attempt)
				busy = true
			}
		}
	}
	for i, name := range plan.Students {
		m := j.marking.marks(i)[0]
		if m.Total != plan.Mazes+plan.Traps || (m.Passed == m.Total) != (name == "right.py") || !strings.HasSuffix(m.Fault, faults[name]) ||
			(m.Unmarked == "it needs the package numpy") != (name == "numpy.py") {
			t.Errorf("%s has %d of %d: %s", name, m.Passed, m.Total, m.Fault)
		}
	}
	if s := j.marking.summary(); len(s.Mistakes) == 0 || len(s.Notes) != 1 || !strings.Contains(s.Notes[0], "1 hand-in could not run without the module numpy") {
		t.Errorf("the summary is %+v", s)
	}
}

func TestTheArchiveHasThoseWhoAreDone(t *testing.T) {
	j := judgeOf(t, map[Pile]map[string]string{Handins: {"class/amy.py": script, "class/bob.py": script}})
	settings := Settings{As: "bfs", On: "grid:8x6:1"}
	for range 2 { // the second begins while bob's marking rests
		if _, err := j.begin(settings); err != nil {
			t.Fatal(err)
		}
		for trial := j.marking.next(0, nil); trial != nil; trial = j.marking.next(0, nil) {
			j.marking.record(0, breadthFirst(t, trial))
		}
		j.marking.next(1, nil)
	}
	if _, err := j.plan(Settings{As: "ucs", On: "grid:9x9:1"}); err != nil {
		t.Fatal(err)
	}
	packed, _ := j.marking.archive(nil, nil)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	names, _ := fs.Glob(archive, "*")
	sheet, _ := fs.ReadFile(archive, marks.SheetName)
	if !slices.Equal(names, []string{"amy.html", "marks.csv"}) || bytes.Count(sheet, []byte("\n")) != 2 || !bytes.Contains(sheet, []byte(",bfs")) {
		t.Errorf("it has %q, and the sheet is\n%s", names, sheet)
	}
}

func TestBadSettingsAreExplained(t *testing.T) {
	for want, c := range map[string]struct {
		Settings
		files map[Pile]map[string]string
	}{
		"name a solver":                {Settings: Settings{On: "grid:8x6:1"}},
		"no maze to mark on":           {Settings: Settings{As: "bfs"}},
		`"21-30" is no maze`:           {Settings: Settings{As: "bfs", On: "21-30"}},
		"past the limit of 1000 seeds": {Settings: Settings{As: "bfs", On: "grid:8x6:1-100000"}},
		"a number of seconds":          {Settings: Settings{As: "bfs", On: "grid:8x6:1", Timeout: "-1"}},
		"a number above 0":             {Settings: Settings{As: "flood", On: "grid:8x6:1", Within: "NaN"}},
		"columns and rows":             {Settings: Settings{As: "bfs", On: "grid:8x6:1", Size: "16"}},
		"“Solid” under More settings":  {Settings{As: "bfs"}, map[Pile]map[string]string{Mazes: {"m.txt": "1011\n1001\n1101\n0111\n"}}},
		"no .py or .ipynb":             {Settings{As: "bfs", On: "grid:8x6:1"}, map[Pile]map[string]string{Handins: {"class/a.pdf": ""}}},
		"class.zip":                    {Settings{As: "bfs", On: "grid:8x6:1"}, map[Pile]map[string]string{Handins: {"class.zip": "PK"}}},
		"choose the hand-ins":          {Settings: Settings{As: "bfs", On: "grid:8x6:1"}},
	} {
		j := judgeOf(t, c.files)
		plan, _ := j.plan(c.Settings)
		_, err := j.begin(c.Settings)
		if err == nil || !strings.Contains(err.Error()+strings.Join(plan.Warnings, ""), want) {
			t.Errorf("got %v and %q, want %q", err, plan.Warnings, want)
		}
	}
}

func TestMazesAreTypedInManyWays(t *testing.T) {
	c, _, err := Settings{On: " grid:8x6:1-2, mouse:4x4:1;grid:8x6:9 https://example.edu/#v=1&maze=grid:5x5:3&solver=bfs,astar&end"}.choices(nil)
	var names []string
	for _, m := range c.Mazes {
		names = append(names, m.Name)
	}
	if got := strings.Join(names, " "); got != "grid:8x6:1 grid:8x6:2 mouse:4x4:1 grid:8x6:9 grid:5x5:3" {
		t.Errorf("got %s: %v", got, err)
	}
}

func TestLinksSetWhatTheMarkerLeavesOut(t *testing.T) {
	const one, two = "#maze=grid:8x6:1", " #maze=grid:8x6:2"
	for _, c := range []struct {
		Settings
		want string // the last maze's sense, estimate and moves, or the error
	}{
		{Settings{As: "replan", On: one + "&sense=1&moves=8 grid:8x6:5001"}, `1 "" 8`},
		{Settings{As: "replan", On: one + "&sense=1&moves=8 grid:8x6:5001", Sense: "2", Moves: "4"}, `2 "" 4`},
		{Settings{As: "astar", On: one + "&sense=1&estimate=zero"}, `0 "zero" 4`},
		{Settings{As: "astar", On: one + "&estimate=zero" + two, Estimate: "euclid"}, `0 "euclid" 4`},
		{Settings{As: "astar", On: one + "&sense=1&estimate=manhattan" + two + "&sense=2"}, `0 "" 4`},
		{Settings{As: "astar", On: one + "&moves=8" + two}, `0 "" 4`},
		{Settings{As: "replan", On: one + "&sense=1" + two}, "on the sense: one has 1 and another 3"},
		{Settings{As: "astar", On: one + "&estimate=zero" + two + "&estimate=euclid"}, "on the estimate: one has zero and another euclid"},
		{Settings{As: "astar", On: one + "&moves=8" + two + " grid:8x6:3"}, "on the moves: one has 8 and another 4"},
	} {
		class, err := piles{}.open(c.Settings)
		got := fmt.Sprint(err)
		if s := class.scheme; err == nil {
			got = fmt.Sprintf("%d %q %d", s.Sense, s.Estimate, world.GridMoves(s.Mazes[len(s.Mazes)-1].World))
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
