package app

import (
	"strings"
	"testing"

	. "lampless/game/control"
	"lampless/solver/replay"
)

func walking(t *testing.T, id string) viewer {
	v := watching(t, id)
	v.keys("2", "ArrowUp", "ArrowDown", "ArrowUp")
	return v
}

func TestAStrayPressAfterAWalkLeavesItsResult(t *testing.T) {
	v := walking(t, "mouse:5x5:1")
	v.wait(1)
	_ = v.Do(GiveUp{})
	for _, stray := range []Command{Restart{}, NewMaze{Play: true}, Restart{}, NewMaze{}} {
		_ = v.Do(stray)
		if s := v.wait(0.4); !s.JustEnded || s.Steps != 3 || s.Scores == nil || s.Question != "" {
			t.Fatalf("after %T: %d steps, %q, %q", stray, s.Steps, s.Scores, s.Question)
		}
	}
	told := false
	for range 30 {
		_, status := v.Update(frame)
		told = told || status && !v.Status().JustEnded
	}
	if _ = v.Do(Restart{}); !told || v.wait(frame).Steps != 0 {
		t.Errorf("after a pause: the host was told: %t; %d steps", told, v.Status().Steps)
	}
}

func TestAFinishedWalkWaitsThroughOtherModesAndAReload(t *testing.T) {
	v := onGrid(t, "S.G")
	want := v.keys("2", "ArrowRight", "ArrowRight").Runs[0].Ending
	v.keys("1")
	if s := v.reloaded().keys("2"); want == "" || s.Runs[0].Ending != want || v.keys("2").Runs[0].Ending != want {
		t.Errorf("%q is now %q", want, s.Runs[0].Ending)
	}
	v.keys("1")
	if s := v.reloaded().keys("n"); s.Question != "" || !strings.Contains(s.Message.Text, "the walk") {
		t.Errorf("a new maze asks %q, and says %q", s.Question, s.Message.Text)
	}
}

func TestNothingEndsAWalkUnasked(t *testing.T) {
	other := traceOf(watching(t, "mouse:6x6:1").World(), "dfs", "a.py")
	for name, lose := range map[string]func(viewer){
		"Restart":           func(v viewer) { v.send(Restart{}) },
		"a sample":          func(v viewer) { v.send(Sample{ID: Samples()[0].Name}) },
		"a link":            func(v viewer) { v.send(Restore{State: State{Maze: DefaultMaze}}) },
		"a trace":           func(v viewer) { v.send(Drop{Files: []File{{Name: "a.trace", Data: other}}}) },
		"New maze in Watch": func(v viewer) { v.send(Begin{Activity: "watch"}, NewMaze{}) },
		"a tap in Edit":     func(v viewer) { v.keys("3"); v.click(cell(2, 2)) },
		"a stroke":          func(v viewer) { v.keys("3"); v.stroke(false, 1, 2, 2, 2, 3, 2, 4, 2) },
	} {
		for answer, steps := range map[Command]int{Dismiss{}: 3, Confirm{}: 0} {
			v := onGrid(t, "..... ..... S...G")
			v.keys("2", "ArrowUp", "ArrowDown", "ArrowUp")
			if lose(v); v.Status().Question != "This would end your walk, after 3 moves." || v.Status().Edits.CanUndo || !v.HasWork() {
				t.Fatalf("%s asks %q", name, v.Status().Question)
			}
			if s := v.send(answer, SetMode{Mode: Playing}); s.Steps != steps || !s.Walking {
				t.Errorf("after %s and %T the walk has %d steps", name, answer, s.Steps)
			}
		}
	}
}

func TestWhatCannotBeOpenedAsksNothing(t *testing.T) {
	if s := walking(t, "mouse:5x5:1").send(OpenFile{Name: "a.txt", Data: []byte("?")}); s.Question != "" || !s.Message.Problem || s.Steps != 3 {
		t.Errorf("%q, %+v", s.Question, s.Message)
	}
}

func TestAWalkUnderWayIsNotSavedAndSaysHowToEndIt(t *testing.T) {
	if _, _, err := walking(t, "mouse:4x4:1").SaveRun(0, replay.Keep{}); err == nil || !strings.HasSuffix(err.Error(), "or give up") {
		t.Error(err)
	}
}
