package session

import (
	"errors"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/trace"
)

const (
	ledge    = "mine 1\n###\n###\n###\n\n###\n#S.\n###\n\n###\n###\n###\n"
	corridor = "o---o---o---o\n| S       G |\no---o---o---o\n"
)

var east, north = world.Pos{X: 1}, world.Pos{Y: 1}

func start(t *testing.T, maze string) *Session {
	t.Helper()
	w, _, err := format.Read([]byte(maze), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return Start("a maze", w)
}

// finish checks the outcome as the page will see it, in the trace file.
func finish(t *testing.T, s *Session, cause error, want referee.Outcome, moves int) *trace.Trace {
	t.Helper()
	_, file, err := s.Finish(cause)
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
