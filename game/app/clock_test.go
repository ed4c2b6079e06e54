package app_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	. "lampless/game/app"
	. "lampless/game/control"
	"lampless/game/link"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

func clockRace(t *testing.T, commands ...Command) *Session {
	t.Helper()
	s := New()
	t.Cleanup(s.Close)
	for _, c := range append([]Command{Open{ID: "contest:16x16:2"}, Solve{Solvers: []string{"flood", "racer"}}}, commands...) {
		if err := s.Do(c); err != nil {
			t.Fatal(err)
		}
		s.Settle()
	}
	return s
}

func TestByTheClockTheFasterMouseArrivesFirst(t *testing.T) {
	s := clockRace(t, ByClock{})
	var arrivals [2]int
	for step := range s.Status().Steps + 1 {
		_ = s.Do(Seek{Step: step})
		for i, run := range s.Status().Runs {
			recorded, _, _ := s.Recording(i)
			inGoal := s.World().Goal(recorded.Pose(run.Counts.Steps()).At)
			if step == 0 && recorded.Pose(run.Counts.Steps()).At != s.World().Start() || run.Result != nil && !inGoal {
				t.Fatalf("at step %d %s is at %v", step, run.Solver, recorded.Pose(run.Counts.Steps()).At)
			}
			if run.Result != nil && arrivals[i] == 0 {
				if arrivals[i] = step; step != int(8*run.Result.BestTime)+1 {
					t.Errorf("%s, of %v s, arrives at step %d", run.Solver, run.Result.BestTime, step)
				}
			}
		}
	}
	if scores := s.Status().Scores; arrivals[1] >= arrivals[0] || scores[1][2] != "2nd" || scores[2][2] != "1st" {
		t.Errorf("they arrive at %v, with the scores %q", arrivals, scores)
	}
}

func TestARobotTimesRecordingsToo(t *testing.T) {
	s := clockRace(t)
	_, saved, _ := s.SaveRun(0, replay.Keep{})
	_ = s.Do(Join{Data: saved})
	s.Settle()
	_, before, _ := s.Recording(0)
	_ = s.Do(SetRobot{Settings: "accel=20,corner=1.5"})
	s.Settle()
	_, live, _ := s.Recording(0)
	_, recorded, _ := s.Recording(2)
	if *recorded.Times != *live.Times || live.BestTime >= before.BestTime {
		t.Errorf("the recording has %+v and the solver %+v, which was %+v", recorded.Times, live.Times, before.Times)
	}
	if err := s.Do(SetRobot{Settings: "corner=9"}); err == nil || s.Status().Clock.Robot != "accel=20,corner=1.5" {
		t.Errorf("a corner faster than the top speed: %v, and the robot is %q", err, s.Status().Clock.Robot)
	}
}

func TestALinkHoldsTheRobotAndTheClock(t *testing.T) {
	s := clockRace(t, SetRobot{Settings: "top=4"}, ByClock{}, Seek{Step: 20})
	fragment, _, _ := link.Link{State: s.State()}.Write()
	read, err := link.Parse(fragment)
	if err != nil || !strings.Contains(fragment, "&robot=top:4&clock=on&") {
		t.Fatalf("%s: %v", fragment, err)
	}
	reader := clockRace(t, Restore{State: read.State})
	if got, want := fmt.Sprint(reader.Status().Scores), fmt.Sprint(s.Status().Scores); got != want || !strings.Contains(got, "2.500 s") {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheEditorChecksTheContestRules(t *testing.T) {
	s := clockRace(t, SetMode{Mode: Editing})
	if rules := s.Status().Edits.Rules; rules == nil || rules.Summary != "Contest rules: all kept" {
		t.Fatalf("a legal maze has %+v", rules)
	}
	_ = s.Do(FlipBit{Bit: 0}) // the wall north of the start
	s.Settle()
	if rules := s.Status().Edits.Rules; !strings.Contains(rules.Summary, "2 errors") || !strings.Contains(rules.Broken[1], "walls on 4 sides") {
		t.Errorf("a sealed start has %+v", rules)
	}
}

func TestAMouseThatLapsIsEndedAfterItsRuns(t *testing.T) {
	s := clockRace(t)
	flood, _ := referee.Find("flood", s.World().Kind())
	s.Enter(referee.Solver{Name: "laps", Walls: func(m *referee.Mouse) error {
		for range 5 {
			_ = flood.Walls(m)
			m.Reset()
		}
		return nil
	}}, 0, 2)
	s.Settle()
	if _, result, _ := s.Recording(len(s.Status().Runs) - 1); result.Solver != "laps" || len(result.Runs) != 2 {
		t.Errorf("%s made %d runs", result.Solver, len(result.Runs))
	}
}

func TestARaceSaysWhereAMouseWentWrong(t *testing.T) {
	s := clockRace(t)
	flood, _ := referee.Find("flood", s.World().Kind())
	s.Enter(referee.Solver{Name: "rash", Walls: func(m *referee.Mouse) error {
		m.Face(6) // west
		m.Forward(2)
		return flood.Walls(m)
	}}, 0, 0)
	for _, c := range []struct {
		Command
		note string
	}{
		{Solve{Solvers: []string{"flood", "rash"}}, ""},
		{ByClock{}, "rash: solved, but had 1 wall hit."},
		{End{}, "rash: solved, but had 1 wall hit."},
	} {
		_ = s.Do(c.Command)
		if s.Settle(); s.Status().ScoresNote != c.note {
			t.Errorf("got %q, want %q", s.Status().ScoresNote, c.note)
		}
		if f := s.Status().Findings; len(f) != 1 || f[0].Solver != "rash" || f[0].Text != "It hit the west wall of (0, 0) in run 1." {
			t.Errorf("got %+v", f)
		}
	}
	if ending := s.Status().Runs[1].Ending; !strings.HasSuffix(ending, " s. It solved, but had 1 wall hit.") {
		t.Errorf("by the clock it ends with %q", ending)
	}
}

func TestOfTwoMiceOnOneRouteTheFasterIsFirst(t *testing.T) {
	s := clockRace(t, OpenFile{Name: "hall.txt", Data: []byte("+---+\n| G |\n+   +\n|   |\n+   +\n| S |\n+---+\n")})
	s.Enter(referee.Solver{Name: "dash", Walls: func(m *referee.Mouse) error { m.Forward(4); return nil }}, 0, 0)
	for _, c := range []Command{Solve{Solvers: []string{"flood", "dash"}}, End{}} {
		_ = s.Do(c)
		s.Settle()
	}
	if got := fmt.Sprint(s.Status().Scores[1:]); !strings.Contains(got, "2nd] [dash 2 2") || !strings.HasSuffix(got, "1st]]") {
		t.Error(got)
	}
}

func TestToGoalStandsStillWhileAMouseDrivesOn(t *testing.T) {
	s := clockRace(t)
	flood, _ := referee.Find("flood", s.World().Kind())
	waiting := false
	s.Enter(referee.Solver{Name: "endless", Walls: func(m *referee.Mouse) error {
		for range 2 {
			_ = flood.Walls(m)
			m.Reset()
		}
		for waiting = true; ; {
			m.Wait()
		}
	}}, 0, 0)
	_ = s.Do(Solve{Solvers: []string{"flood", "endless"}})
	for !waiting {
		s.Work(time.Second)
	}
	_ = s.Do(End{})
	s.Update(1)
	status := s.Status()
	if first, endless := status.Scores[1][1], status.Scores[2][1]; endless != first || status.Runs[1].Counts.Moves != 2*status.Runs[0].Counts.Moves {
		t.Errorf("after %d moves: %q", status.Runs[1].Counts.Moves, status.Scores)
	}
}

func TestATimedRaceOfMiceIsRankedByItsBestRuns(t *testing.T) {
	s, err := NewFrom(State{Maze: "contest:32x32:1", Solvers: []string{"flood", "racer"}, Step: 1 << 20}, 400, 300)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	// flood is the first to arrive, and the slower.
	if scores := s.Status().Scores; scores[1][4] != "2nd" || scores[2][4] != "1st" {
		t.Errorf("got %v", scores)
	}
}
