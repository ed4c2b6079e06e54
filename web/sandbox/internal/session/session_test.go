package session

import (
	"errors"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const (
	ledge    = "mine 1\n###\n###\n###\n\n###\n#S.\n###\n\n###\n###\n###\n"
	corridor = "o---o---o---o\n| S       G |\no---o---o---o\n"
)

var east, north = world.Pos{X: 1}, world.Pos{Y: 1}

func start(t *testing.T, maze string) *Session { return startAs(t, maze, "") }

func startAs(t *testing.T, maze, as string) *Session {
	t.Helper()
	w, _, err := format.Read([]byte(maze), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := Start("a maze", w, as)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// finish checks the outcome as the page will see it, in the trace file.
func finish(t *testing.T, s *Session, cause error, want referee.Outcome, moves int) *trace.Trace {
	t.Helper()
	file, err := s.Finish(cause)
	if err != nil {
		t.Fatal(err)
	}
	tr, got, err := replay.Decode(file, nil)
	if err != nil || got.Outcome != want || got.Moves != moves {
		t.Fatalf("got %+v, %v; want %s in %d moves", got, err, want, moves)
	}
	return tr
}

func TestAWalkerIsStoppedOnceItIsOut(t *testing.T) {
	s := start(t, ledge)
	if l, _ := s.Walk(north); l != (Landing{At: world.Pos{X: 1, Y: 1, Z: 1}, Bumped: true}) {
		t.Errorf("into rock: %+v", l)
	}
	if l, _ := s.Walk(east); l != (Landing{At: world.Pos{X: 2, Y: 1, Z: 1}, Arrived: true}) {
		t.Errorf("out: %+v", l)
	}
	if _, alive := s.Walk(east); alive {
		t.Error("it moves on")
	}
	finish(t, s, nil, referee.Solved, 2)
}

func TestAMouseSensesMovesAndWrites(t *testing.T) {
	s := start(t, corridor)
	northWall, _ := s.Wall(bitmap.North)
	eastWall, _ := s.Wall(bitmap.East)
	s.Label(east, "next")
	s.Drive(bitmap.East)
	if l, _ := s.Drive(bitmap.East); !northWall || eastWall || l != (Landing{At: world.Pos{X: 2}, Arrived: true}) {
		t.Errorf("walls %v and %v, then %+v", northWall, eastWall, l)
	}
	if got := finish(t, s, nil, referee.Solved, 2).Notes().CellNoteAt(world.Pos{X: 3, Y: 1}, 0); got.Label != "next" {
		t.Errorf("the cell shows %+v", got)
	}
}

func TestEndings(t *testing.T) {
	finish(t, start(t, ledge), nil, referee.GaveUp, 0)
	finish(t, start(t, ledge), errors.New("x is not defined"), referee.Failed, 0)

	s := start(t, ledge)
	for alive := true; alive; {
		_, alive = s.Walk(north)
	}
	finish(t, s, nil, referee.Limited, 20_000)

	s = start(t, "mine 1\nS#\n")
	if _, alive := s.Walk(east); alive {
		t.Error("a walker that starts outside moves")
	}
	finish(t, s, nil, referee.Solved, 0)
}

func TestASearchIsCheckedAsItsRival(t *testing.T) {
	const fork = "grid 1\n.S.G\n"
	for as, want := range map[string]Mistake{"bfs": {}, "astar": {Step: 2, Line: 7}} {
		s := startAs(t, fork, as)
		for _, line := range []string{
			`sourceText "private"`, "searchStart", "sourceLine 7", "successors 1 0", "successors 0 0", "successors 2 0", "route 1 0 2 0 3 0",
		} {
			s.Ask(line)
		}
		if notes := finish(t, s, nil, referee.Solved, 2).Notes(); notes.Source() != "" || notes.LineAt(0) != 7 {
			t.Errorf("the trace has the source %q, and line %d", notes.Source(), notes.LineAt(0))
		}
		report, got := s.Report(), Mistake{}
		if m := report.Mistake; m != nil {
			got = Mistake{Step: m.Step, Line: m.Line}
		}
		if got != want || !strings.Contains(report.Verdict, "It made 3 expansions, and the built-in "+as+" makes") {
			t.Errorf("as %s: %+v, %q", as, report.Mistake, report.Verdict)
		}
	}
}

func TestASearchShowsTheNumbersThatItIsCheckedBy(t *testing.T) {
	for as, want := range map[string]solver.Rank{"ucs": {G: 1}, "astar": {G: 1, H: 1}, "greedy": {H: 1}} {
		s := startAs(t, "grid 1\nSG\n", as)
		for _, line := range []string{"searchStart", "successors 0 0", "route 0 0 1 0"} {
			s.Ask(line)
		}
		if got := finish(t, s, nil, referee.Solved, 1).Notes().Ranked(); got != want {
			t.Errorf("as %s it shows %v", as, got)
		}
	}
}
