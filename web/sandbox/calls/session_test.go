package calls

import (
	"reflect"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const (
	ledge    = "mine 1\n###\n###\n###\n\n###\n#S.\n###\n\n###\n###\n###\n"
	corridor = "o---o---o---o\n| S       G |\no---o---o---o\n"
)

// landing is what came of a move.
type landing struct {
	x, y, z               int
	bumped, arrived, over bool
}

func (s *session) step(dx, dy int) (l landing) {
	l.x, l.y, l.z, l.bumped, l.arrived, l.over = s.walk(dx, dy, 0)
	return l
}

func start(t *testing.T, maze string) *session { return startAs(t, maze, "") }

func startAs(t *testing.T, maze, as string) *session {
	t.Helper()
	s := new(session)
	if _, err := s.start("a maze", maze, as, 0, "", 0); err != nil {
		t.Fatal(err)
	}
	return s
}

// finish checks the outcome as the page will see it, in the trace file.
func finish(t *testing.T, s *session, failure *string, want referee.Outcome, moves int) *trace.Trace {
	t.Helper()
	_, file, err := s.finish(failure)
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
	if l := s.step(0, 1); l != (landing{x: 1, y: 1, z: 1, bumped: true}) {
		t.Errorf("into rock: %+v", l)
	}
	if l := s.step(1, 0); l != (landing{x: 2, y: 1, z: 1, arrived: true}) {
		t.Errorf("out: %+v", l)
	}
	if !s.step(1, 0).over {
		t.Error("it moves on")
	}
	finish(t, s, nil, referee.Solved, 2)
}

func TestAMouseSensesMovesAndWrites(t *testing.T) {
	s := start(t, corridor)
	northWall, eastWall := *s.wall(bitmap.North), *s.wall(bitmap.East)
	s.label(1, 0, 0, "next")
	s.drive(bitmap.East)
	if col, row, bumped, arrived, over := s.drive(bitmap.East); !northWall || eastWall || col != 2 || row != 0 || bumped || !arrived || over {
		t.Errorf("walls %v and %v, then (%d, %d), bumped %v, arrived %v, over %v", northWall, eastWall, col, row, bumped, arrived, over)
	}
	if got := finish(t, s, nil, referee.Solved, 2).Notes().CellNoteAt(world.Pos{X: 3, Y: 1}, 0); got.Label != "next" {
		t.Errorf("the cell shows %+v", got)
	}
}

func TestEndings(t *testing.T) {
	finish(t, start(t, ledge), nil, referee.GaveUp, 0)
	finish(t, start(t, ledge), new("x is not defined"), referee.Failed, 0)

	s := start(t, ledge)
	for !s.step(0, 1).over {
	}
	finish(t, s, nil, referee.Limited, 20_000)

	s = start(t, "mine 1\nS#\n")
	if !s.step(1, 0).over {
		t.Error("a walker that starts outside moves")
	}
	finish(t, s, nil, referee.Solved, 0)
}

func TestASearchIsCheckedAsItsRival(t *testing.T) {
	type mistake struct{ Step, Line int }
	const fork = "grid 1\n.S.G\n"
	for as, want := range map[string]mistake{"bfs": {}, "astar": {Step: 2, Line: 7}} {
		s := startAs(t, fork, as)
		for _, line := range []string{
			`sourceText "private"`, "searchStart", "sourceLine 7", "successors 1 0", "successors 0 0", "successors 2 0", "route 1 0 2 0 3 0",
		} {
			s.ask(line)
		}
		if notes := finish(t, s, nil, referee.Solved, 2).Notes(); notes.Source() != "" || notes.LineAt(0) != 7 {
			t.Errorf("the trace has the source %q, and line %d", notes.Source(), notes.LineAt(0))
		}
		report := s.report()
		if (mistake{report.Marks.Step, report.Marks.Line}) != want || !strings.Contains(report.Verdict, "It made 3 expansions, and the built-in "+as+" makes") {
			t.Errorf("as %s: %+v, %q", as, report.Marks, report.Verdict)
		}
	}
}

func TestASearchShowsTheNumbersThatItIsCheckedBy(t *testing.T) {
	for as, want := range map[string]solver.Rank{"ucs": {G: 1}, "astar": {G: 1, H: 1}, "greedy": {H: 1}} {
		s := startAs(t, "grid 1\nSG\n", as)
		for _, line := range []string{"searchStart", "successors 0 0", "route 0 0 1 0"} {
			s.ask(line)
		}
		if got := finish(t, s, nil, referee.Solved, 1).Notes().Ranked(); got != want {
			t.Errorf("as %s it shows %v", as, got)
		}
	}
}

func TestASolverIsBriefedInItsOwnCoordinates(t *testing.T) {
	for maze, want := range map[string]Briefing{
		ledge:                  {Kind: "mine", Size: Place{3, 3, 3}, Start: Place{1, 1, 1}},
		corridor:               {Kind: "walls", Size: Place{3, 1, 0}, Goals: []Place{{2, 0, 0}}},
		"levels 1\n#G\n\nS.\n": {Kind: "levels", Size: Place{2, 1, 2}, Start: Place{0, 0, 1}, Goals: []Place{{1, 0, 0}}},
	} {
		if got, err := new(session).start("a maze", maze, "", 0, "", 0); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestAnEndedRunAnswersNothing(t *testing.T) {
	s := start(t, corridor)
	if s.ask("failWith it broke") != nil || s.ask("mazeWidth") != nil || s.wall(bitmap.North) != nil {
		t.Error("it answers")
	}
}

func TestAnOwnHeuristicIsCheckedDrawnAndKept(t *testing.T) {
	s := startAs(t, "grid 1\n.S.G\n", "any")
	for _, exchange := range [][2]string{
		{"searchStart", "1 0"}, {"searchGoals", "1 3 0"}, {"searchPlaces", "0"}, {"successors 1 0"}, {"setEstimate 2 0 1.5"}, {"successors 2 0"},
		{"route 2 0 3 0", "ack"}, {"searchPlaces", "3 1 0 0 0 3 0"}, {"estimate 0 0", "3"}, {"setEstimate 0 0 -inf"},
	} {
		if reply := s.ask(exchange[0]); reply == nil || exchange[1] != "" && *reply != exchange[1] {
			t.Fatalf("%s does not give %q", exchange[0], exchange[1])
		}
	}
	saved, cell := finish(t, s, nil, referee.Solved, 2), world.Cell{Col: 2}.Centre()
	if saved.H(cell).Float() != 1.5 || !saved.MayOverestimate() || !saved.FractionalH() || saved.Notes().CellNoteAt(cell, saved.Steps()).Tint.A == 0 {
		t.Errorf("the trace has h = %v, and shows %+v", saved.H(cell), saved.Notes().CellNoteAt(cell, saved.Steps()))
	}
	if r := s.report(); !r.Marks.Passed() || r.Marks.Heuristic.Admissible || r.Rival.Solver != "astar" || r.As != "any" || r.Ordered {
		t.Errorf("%+v", r)
	}
}

func TestAReviewGivesTrapsThatCanBeStarted(t *testing.T) {
	got, err := review("ucs", []Maze{{Name: "grid:20x12:1"}}, []grade.Verdict{{}, {Flaw: grade.Flaw{Mistake: grade.Crash, Fault: "oops"}}})
	if err != nil || len(got.Traps) != 4 || !reflect.DeepEqual(got.Lessons, []int{1}) {
		t.Fatalf("%+v, %v", got, err)
	}
	for _, trap := range got.Traps {
		if _, err := new(session).start(trap.Name, trap.File, "ucs", 0, "", 0); err != nil || trap.About == "" {
			t.Errorf("%+v: %v", trap, err)
		}
	}
}
