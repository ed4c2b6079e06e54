package app

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	. "lampless/game/control"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

func TestWhatCannotBeOpenedLeavesTheMaze(t *testing.T) {
	v := watching(t, DefaultMaze)
	v.send(Seek{Step: 30})
	for cause, c := range map[string]Command{
		"limit of 512":          Open{ID: "caves:600x20x20:1"},
		"picture takes no more": Open{ID: "grid:600x600:1"},
		"grid is 900x300":       dropText(strings.Repeat(strings.Repeat(".", 899)+"#\n", 300)),
		"no room":               Open{ID: "tower:2x2x2:1:traps"},
		"broken.mine: line 3":   OpenFile{Name: "broken.mine", Data: []byte("mine 1\n###\n#S?\n###\n")},
		"does not solve":        Solve{Solvers: []string{"flood"}},
		"no such command":       "dance",
	} {
		_ = v.Do(c)
		v.Settle()
		if s := v.Status(); !s.Message.Problem || !strings.Contains(s.Message.Text, cause) || s.Maze.Name != DefaultMaze || s.Step != 30 {
			t.Errorf("%s: %q, showing step %d of %s", cause, s.Message.Text, s.Step, s.Maze.Name)
		}
	}
}

func TestLongWorkYieldsAndCanBeCancelled(t *testing.T) {
	v := watching(t, DefaultMaze)
	_ = v.Do(Open{ID: "caves:512x512x128:1"})
	if status := v.wait(3 * frame); status.Busy == nil || !status.Busy.Loading || status.Maze.Name != DefaultMaze {
		t.Fatalf("while generating: %+v", status.Busy)
	}
	if status := v.send(Cancel{}); status.Busy != nil || status.Maze.Name != DefaultMaze {
		t.Fatalf("after cancelling: %+v", status.Busy)
	}
	v.Enter(referee.Solver{Name: "endless", Mine: func(w *referee.Walker) error {
		for {
			w.Move(0, 0, -1)
		}
	}}, 0, 0)
	if status := v.wait(3 * frame); status.Busy == nil || status.Steps == 0 {
		t.Fatalf("while solving: %+v, %d steps", status.Busy, status.Steps)
	}
	for _, c := range []Command{Play{}, End{}, Play{}} {
		_ = v.Do(c)
	}
	if paused := v.wait(frame).Step; v.wait(3*frame).Step != paused {
		t.Error("it ran on from a pause")
	}
	if run := v.send(Cancel{}, End{}).Runs[0]; run.Result.Outcome != referee.Limited || run.Counts.Bumps == 0 {
		t.Errorf("what was recorded should stay: %+v", run)
	}
}

func TestGeneratingAndSolvingNeedNoFrames(t *testing.T) {
	v := watching(t, DefaultMaze)
	_ = v.Do(Open{ID: "caves:32x32x16:1", Play: true})
	for v.Work(0) {
	}
	if s := v.Status(); s.Busy != nil || s.Maze.Name != "caves:32x32x16:1" || s.Steps == 0 || s.Step != 0 {
		t.Errorf("step %d of %d in %s, busy with %+v", s.Step, s.Steps, s.Maze.Name, s.Busy)
	}
	if picture, status := v.Update(0); !picture || !status {
		t.Error("the next frame does not hear of it")
	}
}

func TestASolverThatListensKeepsPaceWithThePicture(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	v.Enter(referee.Solver{Name: "listener", Listening: func() bool { return true }, Walls: func(m *referee.Mouse) error {
		for {
			m.Forward(2)
		}
	}}, 1000, 0)
	for _, c := range []Command{Seek{}, Seek{Step: 200}, Step{By: 1}, Play{}} {
		v.send(c)
		seek, _ := c.(Seek)
		if status := v.wait(1); status.Step < seek.Step || status.Steps <= status.Step || status.Steps > status.Step+3 {
			t.Errorf("after %T: step %d of %d", c, status.Step, status.Steps)
		}
	}
	if status := v.send(End{}); !status.Ended || status.Step != 1000 {
		t.Errorf("it should run freely to its limit, but is at step %d", status.Step)
	}
}

func TestCommandsSentWhileLoadingApplyToTheNewMaze(t *testing.T) {
	v := watching(t, DefaultMaze)
	for _, c := range []Command{Open{ID: "mouse:16x16:3"}, Solve{Solvers: []string{"flood"}}, Seek{Step: 17}} {
		_ = v.Do(c)
	}
	v.Settle()
	if status := v.Status(); status.Runs[0].Solver != "flood" || status.Step != 17 {
		t.Errorf("%s at step %d: %s", status.Runs[0].Solver, status.Step, status.Message.Text)
	}
}

func TestAStateRestoresThePicture(t *testing.T) {
	v := watching(t, "tower:5x5x2:4", "nearest", "bfs")
	v.keys("3", "ArrowUp", "ArrowUp", "Enter", "1", ".", "+", "a", "g", "PageDown")
	v.send(Seek{Step: 90})
	data, _ := json.Marshal(v.State())
	var state State
	if err := json.Unmarshal(data, &state); err != nil || state.File == "" {
		t.Fatalf("%v: %s", err, data)
	}
	other := watching(t, "mouse:8x8:1")
	other.send(Restore{State: state})
	if !reflect.DeepEqual(other.State(), v.State()) || other.Status().Runs[1].Counts != v.Status().Runs[1].Counts {
		t.Errorf("%+v\n%+v", other.State(), v.State())
	}
	if a, b := other.Viewports()[1], v.Viewports()[1]; a.Frame != b.Frame || a.Area != b.Area {
		t.Errorf("%+v\n%+v", a, b)
	}
}

func TestARecordingOpensAndRaces(t *testing.T) {
	recorded, result, _ := watching(t, "mouse:8x8:1", "flood").Recording(0)
	result.Solver = "mine.py"
	data, err := replay.Encode(recorded, result)
	if err != nil {
		t.Fatal(err)
	}
	v := watching(t, DefaultMaze)
	if status := v.send(Join{Data: data}); !strings.Contains(status.Message.Text, "another maze") {
		t.Errorf("joining from another maze: %q", status.Message.Text)
	}
	if status := v.send(OpenFile{Data: data}); status.Runs[0].Solver != "mine.py" || status.Steps != result.Moves || !status.Maze.IsID {
		t.Errorf("%+v", status.Runs)
	}
	if runs := v.send(Solve{Solvers: []string{"dfs"}}, Join{Data: data}).Runs; len(runs) != 2 || runs[1].Solver != "mine.py" {
		t.Errorf("%+v", runs)
	}
	result.Maze = "mouse:8x8:2"
	data, _ = replay.Encode(recorded, result)
	if watching(t, DefaultMaze).send(OpenFile{Data: data}).Maze.IsID {
		t.Error("a trace's word was taken for its maze's ID")
	}
}

func TestACutOffFileIsWarnedOfUntilThatIsPutAway(t *testing.T) {
	const top = "+---+---+---+\n|           |\n+   +   +   +\n"
	v := watching(t, "mouse:4x4:1", "flood")
	v.send(OpenFile{Name: "head.txt", Data: []byte(top)})
	if m := v.send(Solve{Solvers: []string{"dfs"}}).Message; !m.Problem || !strings.Contains(m.Text, "head.txt: the file looks cut off") {
		t.Errorf("after a change of solver the message is %+v", m)
	}
	if m := v.send(OpenFile{Name: "rows", Data: []byte("01\n00\n"), Format: "grid"}).Message; m.Problem || strings.Contains(m.Text, "--") {
		t.Errorf("the message about the next file is %+v", m)
	}
}
