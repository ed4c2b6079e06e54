package referee

import (
	"errors"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// In this mine the exit is two steps east, and a pit one step west.
const pitAndExit = `mine 1

#####
#####
#####

#####
#.S..
#####

#####
#.###
#####

#####
#.###
#####

#####
#####
#####
`

func read(t *testing.T, text string) world.World {
	t.Helper()
	w, _, err := format.Read([]byte(text), format.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// walking returns a solver that steps along x, and then ends with err.
func walking(err error, steps ...int) Solver {
	return Solver{Name: "script", Mine: func(w *Walker) error {
		for _, dx := range steps {
			w.Move(dx, 0, 0)
		}
		return err
	}}
}

func TestOutcomesInAMine(t *testing.T) {
	type tally struct {
		outcome                    Outcome
		moves, bumps, falls, fatal int
	}
	for name, test := range map[string]struct {
		solver  Solver
		options Options
		want    tally
	}{
		"out":                    {walking(nil, 1, 1), Options{}, tally{Solved, 2, 0, 0, 0}},
		"moves on after it":      {walking(nil, 1, 1, -1), Options{}, tally{Solved, 2, 0, 0, 0}},
		"out on the last move":   {walking(nil, 1, 1), Options{MaxMoves: 2}, tally{Solved, 2, 0, 0, 0}},
		"stops too soon":         {walking(nil, 1), Options{}, tally{GaveUp, 1, 0, 0, 0}},
		"falls in":               {walking(nil, 1, -1, -1, -1), Options{}, tally{NoWayOut, 4, 1, 1, 3}},
		"meets the limit":        {walking(nil, 1, -1, 1, 1), Options{MaxMoves: 3}, tally{Limited, 3, 0, 0, 0}},
		"has a limit of its own": {walking(Limit("tired")), Options{}, tally{Limited, 0, 0, 0, 0}},
		"breaks":                 {walking(errors.New("broken"), -1), Options{}, tally{Failed, 1, 0, 1, 1}},
		"leaps":                  {walking(nil, 2), Options{}, tally{Failed, 0, 0, 0, 0}},
		"is for wall mazes":      {Solver{}, Options{}, tally{Failed, 0, 0, 0, 0}},
	} {
		r := Run(read(t, pitAndExit), test.solver, test.options)
		if got := (tally{r.Outcome, r.Moves, r.Bumps, r.Falls, r.FatalMove}); got != test.want {
			t.Errorf("%s: %+v, want %+v", name, got, test.want)
		}
	}
}

func TestASealedMineHasNoFatalMove(t *testing.T) {
	r := Run(read(t, strings.Replace(pitAndExit, "#.S..", "#.S.#", 1)), walking(nil, -1), Options{})
	if r.Outcome != NoWayOut || r.FatalMove != 0 || r.Shortest != -1 {
		t.Errorf("%+v", r)
	}
}

func TestAStartOnTheBoundaryIsSolvedWithoutTheSolver(t *testing.T) {
	r := Run(read(t, strings.Replace(pitAndExit, "#.S..", "#...S", 1)), walking(errors.New("called")), Options{})
	if r.Outcome != Solved || r.Moves != 0 || r.Shortest != 0 || r.Detail != "" {
		t.Errorf("%+v", r)
	}
}

func TestAnEndlessSolverIsStoppedAndUnwound(t *testing.T) {
	calls, unwound := 0, false
	endless := Solver{Mine: func(w *Walker) error {
		defer func() { unwound = true }()
		for {
			w.Move(0, 1, 0)
		}
	}}
	r := Run(read(t, pitAndExit), endless, Options{Continue: func(bool) bool { calls++; return calls < 100 }})
	if r.Outcome != Limited || !unwound || r.Moves == 0 || r.Bumps != r.Moves {
		t.Errorf("%+v, unwound %t", r, unwound)
	}
}

func TestAMouseCountsCellsAndKnowsOnlyTheRouteThatItSaw(t *testing.T) {
	maze := read(t, "+---+---+\n|       |\n+   +   +\n| S   G |\n+---+---+\n")
	recorded := trace.New(maze)
	r := Run(maze, Solver{Walls: func(m *Mouse) error {
		blind := m.Blind()
		for _, side := range []bitmap.Dir{bitmap.West, bitmap.North, bitmap.East} {
			blind.Move(side)
		}
		m.Face(world.Facing(bitmap.South))
		m.Forward(1) // to the side, which belongs to the cell north of it
		m.Forward(1)
		return nil
	}}, Options{Trace: recorded})
	if r.Outcome != Solved || r.Moves != 4 || r.Bumps != 1 || *r.Route != 3 || r.Shortest != 1 {
		t.Errorf("%+v, route %d", r, *r.Route)
	}
	if want := (trace.Pose{At: world.Pos{X: 1, Y: 3}, Heading: 2}); recorded.Steps() != 4 || recorded.Pose(2) != want {
		t.Errorf("%d steps; at step 2 the pose is %+v", recorded.Steps(), recorded.Pose(2))
	}
}

func TestFindNamesTheChoices(t *testing.T) {
	if s, err := Find("", world.KindMine); err != nil || s.Name != "prospector" {
		t.Errorf("the default is %q, %v", s.Name, err)
	}
	for name, cause := range map[string]string{"flood": "does not solve mines", "best": `no solver "best"`} {
		if _, err := Find(name, world.KindMine); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "nearest") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAMouseCutShortHasSolvedOnlyIfAMoveEndedInTheGoal(t *testing.T) {
	maze := read(t, "+---+---+---+\n| S   G     |\n+---+---+---+\n")
	stopped := false
	driving := func(halfSteps int) Solver {
		return Solver{Walls: func(m *Mouse) error {
			m.Face(world.Facing(bitmap.East))
			m.Forward(halfSteps)
			stopped = true
			m.Forward(2)
			return nil
		}}
	}
	if r := Run(maze, driving(4), Options{MaxMoves: 1}); r.Outcome != Limited {
		t.Errorf("cut short while passing through: %+v", r)
	}
	if r := Run(maze, driving(2), Options{Continue: func(bool) bool { return !stopped }}); r.Outcome != Solved || *r.Route != 1 {
		t.Errorf("stopped after arriving: %+v", r)
	}
}

func TestARunStoppedAtOnceStillHasItsShortestRoute(t *testing.T) {
	for _, id := range []string{"caves:32x32x16:1", "mouse:16x16:3"} {
		started := false
		s := Solver{
			Mine:  func(*Walker) error { started = true; return nil },
			Walls: func(*Mouse) error { started = true; return nil },
		}
		w := testworld.Of(t, id)
		text, _, _ := format.Write(w, format.For(w)[0]) // a generated world knows its route already
		r := Run(read(t, string(text)), s, Options{Continue: func(bool) bool { return false }})
		if want := len(w.Shortest(nil)) - 1; r.Outcome != Limited || r.Shortest != want || started {
			t.Errorf("%s: %+v, started %t; want shortest %d", id, r, started, want)
		}
	}
}

func TestACallersOwnWorldFailsWithACause(t *testing.T) {
	type own struct{ world.World }
	w := own{testworld.Of(t, "mouse:4x4:1")}
	flood, _ := Find("flood", w.Kind())
	if r := Run(w, flood, Options{}); r.Outcome != Failed || !strings.Contains(r.Detail, "world.NewMine") || r.Shortest < 1 {
		t.Errorf("%+v", r)
	}
}

func TestAMouseThatGoesOnKeepsItsArrival(t *testing.T) {
	maze := read(t, "+---+---+\n| S   G |\n+---+---+\n")
	r := Run(maze, Solver{Walls: func(m *Mouse) error {
		for blind := m.Blind(); ; {
			blind.Move(bitmap.West)
			blind.Move(bitmap.East)
		}
	}}, Options{MaxMoves: 50})
	if r.Outcome != Solved || r.Moves != 50 || r.MovesToGoal() != 2 {
		t.Errorf("%+v", r)
	}
}
