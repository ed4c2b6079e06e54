package app

import (
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
	"lampless/solver/referee"
)

func TestAPersonEscapesByTappingAtEveryRotation(t *testing.T) {
	for turn, id := range []string{DefaultMaze, "tunnels:16x16x10:1", "mouse:8x8:1", "caves:20x20x10:1"} {
		v := watching(t, id)
		v.send(Rotate{Quarters: turn}, SetMode{Mode: Playing})
		route := v.World().Shortest(nil)
		for i, to := range route[1:] {
			from := route[i]
			aim := min(max(to.Z-from.Z, -1), 1)
			for v.World().Rock(world.Pos{X: to.X, Y: to.Y, Z: from.Z + aim}) || aim < 0 && to.Z < from.Z-1 && v.World().Rock(to.Up(from.Z-to.Z-1)) {
				aim++
			}
			v.send(Aim{Climb: aim})
			v.click(world.Pos{X: to.X, Y: to.Y, Z: from.Z})
			v.wait(0.5)
		}
		status := v.send(End{})
		result := status.Runs[0].Result
		if result == nil || result.Outcome != referee.Solved || result.Moves != result.Shortest {
			t.Fatalf("%s: %+v", id, status.Runs[0])
		}
		if rivals := v.app.person.Rivals; len(rivals) != len(status.Maze.Solvers) || rivals[0].Moves < result.Moves {
			t.Errorf("%s: rivals %+v", id, rivals)
		}
	}
}

func TestAPersonBumpsAndGivesUp(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.keys("2", "ArrowRight")
	if run := v.wait(1).Runs[0]; run.Happened != "bumped east" {
		t.Errorf("%q", run.Happened)
	}
	if run := v.send(GiveUp{}).Runs[0]; run.Result.Outcome != referee.GaveUp {
		t.Errorf("%+v", run.Result)
	}
	if status := v.keys("Home"); status.Steps != 0 || status.Ended {
		t.Errorf("a new try has %d steps", status.Steps)
	}
}

var startDoor = world.Cell{}.Edge(bitmap.North)

func TestAnEditChangesTheOutcomeAndCanBeUndone(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.keys("3")
	status := v.click(startDoor)
	if status.Runs[0].Result.Outcome != referee.NoWayOut || status.Edits.Verdict != "There is no way out." || !status.Edits.Unsaved {
		t.Fatalf("%+v, %+v", status.Runs[0].Result, status.Edits)
	}
	if status = v.keys("Ctrl+z"); status.Runs[0].Result.Outcome != referee.Solved || status.Edits.Unsaved || !status.Maze.IsID {
		t.Fatalf("after undo: %+v", status.Edits)
	}
	if status = v.keys("Ctrl+Shift+Z"); !status.Edits.Trouble || status.Edits.CanRedo {
		t.Fatalf("after redo: %+v", status.Edits)
	}
}

func TestUnsavedEditsAreNotLostWithoutAQuestion(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.keys("3")
	v.click(startDoor)
	if status := v.keys("n"); status.Question == "" || !status.Edits.Unsaved {
		t.Fatalf("%+v", status.Maze)
	}
	if status := v.keys("Escape"); status.Question != "" || !status.Edits.Unsaved {
		t.Fatalf("%+v", status.Maze)
	}
	if name, data, _, err := v.Save(""); name != "mouse-8x8-1-edited.txt" || len(data) == 0 || err != nil {
		t.Errorf("%s: %v", name, err)
	}
	if status := v.send(NewMaze{}, Confirm{}); status.Maze.Name != "mouse:8x8:2" || status.Edits.CanUndo {
		t.Fatalf("%+v", status.Maze)
	}
	v.click(startDoor)
	if status := v.send(Saved{}, NewMaze{}); status.Maze.Name != "mouse:8x8:3" {
		t.Errorf("saved edits still held up a new maze")
	}
}

func TestTheEditorReportsPits(t *testing.T) {
	if edits := watching(t, "tower:5x5x2:1:traps").keys("3").Edits; !edits.Trouble || !strings.Contains(edits.Verdict, "unfair") {
		t.Errorf("%+v", edits)
	}
}

func TestInspectingJumpsToTheDiscovery(t *testing.T) {
	v := watching(t, "mouse:8x8:1", "flood")
	cell := v.World().Shortest(nil)[1]
	v.keys("End")
	in := v.click(cell).Inspected
	if in.Place != "Cell (0, 1)" || in.Knows != "Floor, known since step 1" || !in.Pinned || !strings.HasPrefix(in.Note, "Marked ") {
		t.Fatalf("%+v", in)
	}
	if status := v.keys("Enter"); status.Step != 1 {
		t.Errorf("jumped to step %d", status.Step)
	}
	if in := v.keys("Home").Inspected; in.Knows != "Unknown until step 1" {
		t.Errorf("%+v", in)
	}
}

func TestGesturesKeepTheMazeUnderTheFingers(t *testing.T) {
	v := watching(t, "mouse:16x16:1")
	a, b := world.Pos{X: 9, Y: 9}, world.Pos{X: 21, Y: 21}
	stays := func(what string, p world.Pos, want geom.Point) {
		t.Helper()
		if got := v.pixel(p); got.Sub(want).Len() > 1 {
			t.Errorf("%s: %v is at %v, not %v", what, p, got, want)
		}
	}
	left, right := v.pixel(a), v.pixel(b)
	wider := right.Add(right.Sub(left))
	v.send(down(1, left), down(2, right), over(2, wider), up(2, wider), up(1, left))
	stays("pinch", a, left)
	stays("pinch", b, wider)

	dragged := left.Add(geom.Pt(40, -30))
	if status := v.send(down(0, left), over(0, dragged), up(0, dragged)); status.Inspected != nil {
		t.Error("a drag ended in a tap")
	}
	stays("drag", a, dragged)

	v.send(Wheel{X: float64(dragged.X), Y: float64(dragged.Y), Factor: 1.5})
	stays("wheel", a, dragged)

	v.keys("f")
	stays("fit", a, left)
}

func TestAFastWalkerStaysInThePictureOfALargeMaze(t *testing.T) {
	for _, camera := range []Camera{{}, {Known: true}} {
		v := watching(t, "caves:128x128x64:1", "nearest")
		v.send(View{Camera: &camera}, Speed{Rate: 4096}, Play{})
		for range 60 {
			status, main := v.wait(frame), v.Viewports()[0]
			margin := geom.Pt(18, 18)
			if inner := (geom.Rect{Min: margin, Max: main.Area.Max.Sub(margin)}); status.Camera.Zoom <= 1 || !inner.Contains(main.Frame.Pixel(main.Scene.View.Focus)) {
				t.Fatalf("%+v: at step %d the walker is at the picture's edge", camera, status.Step)
			}
		}
	}
}

func TestAnUnknownSolverLeavesNoPersonOutsidePlay(t *testing.T) {
	v := watching(t, "mouse:4x4:1")
	v.send(SetMode{Mode: Playing})
	if err := v.Do(Solve{Solvers: []string{"best"}}); err == nil || v.Status().Mode != Playing {
		t.Errorf("error %v, mode %s", err, v.Status().Mode)
	}
	if status := v.send(Solve{Solvers: []string{"flood"}}); status.Mode != Watching || status.Runs[0].Solver != "flood" {
		t.Errorf("mode %s, solver %s", status.Mode, status.Runs[0].Solver)
	}
	v.send(SetMode{Mode: Playing})
	_ = v.Do(Restore{State: State{Maze: "mouse:4x4:2", Solvers: []string{"best"}}})
	for v.wait(frame).Maze.Name != "mouse:4x4:2" {
	}
	if status := v.Status(); status.Mode != Watching || status.Runs[0].Solver != "flood" || !status.Message.Problem {
		t.Errorf("after a link: mode %s, solver %s", status.Mode, status.Runs[0].Solver)
	}
}
