package app

import (
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
)

// overTheWall is a 3D grid whose only route goes up one ladder and down another.
func overTheWall(t *testing.T, solvers ...string) viewer {
	t.Helper()
	v := viewer{New(), t}
	t.Cleanup(v.Close)
	v.send(OpenFile{Name: "a.levels", Data: []byte("levels 1\n###\nS#G\n\n###\n...\n")}, Solve{Solvers: solvers})
	return v
}

func cellOn(col, row, level int) world.Pos { return world.Cell{Col: col, Row: row}.On(level) }

func TestAPersonClimbsByKeysAndByTaps(t *testing.T) {
	v := overTheWall(t)
	v.send(SetMode{Mode: Playing})
	expect := func(when string, want world.Pos) {
		t.Helper()
		v.wait(2)
		if r := v.app.runs.All[0].Trace; r.Pose(r.Steps()).At != want {
			t.Fatalf("%s the mouse is at %v, want %v", when, r.Pose(r.Steps()).At, want)
		}
	}
	v.keys("PageDown", "PageUp")
	expect("after a bump and a climb", cellOn(0, 0, 1))
	v.click(cellOn(1, 0, 1))
	expect("after a tap beside it", cellOn(1, 0, 1))
	v = v.reloaded()
	v.click(cellOn(2, 0, 1))
	expect("reloaded, and after another,", cellOn(2, 0, 1))
	v.click(cellOn(2, 0, 0))
	expect("after a tap at the foot of the ladder", cellOn(2, 0, 0))
	if r := v.app.runs.All[0].Result; r.Arrival != 5 || r.Bumps != 1 {
		t.Errorf("the result is %+v", r)
	}
}

func TestEachLevelIsEditedWhereItShows(t *testing.T) {
	v := overTheWall(t)
	expect := func(when, want, verdict string) {
		t.Helper()
		if got := strings.Join(strings.Fields(v.State().File)[2:], " "); got != want || !strings.Contains(v.Status().Edits.Verdict, verdict) {
			t.Fatalf("%s the levels are %q, want %q; %q", when, got, want, v.Status().Edits.Verdict)
		}
	}
	v.send(SetMode{Mode: Editing})
	v.wait(2)
	v.click(cellOn(1, 0, 1))
	expect("after a block upstairs", "### S#G ### .#.", "no")
	v.send(SetTool{Name: "clear"})
	v.send(down(0, v.pixel(cellOn(0, 1, 0))), over(0, v.pixel(cellOn(2, 1, 0))), over(0, v.pixel(cellOn(2, 1, 1))), up(0, v.pixel(cellOn(2, 1, 1))))
	expect("after a stroke that strays upstairs", "... S#G ### .#.", "4 moves")
	v.send(SetTool{Name: "goal"})
	v.click(cellOn(2, 0, 1))
	expect("with the goal moved", "... S#. ### .#G", "5 moves")
	v = v.reloaded()
	v.send(Undo{}, Undo{})
	expect("reloaded, and back to the block,", "### S#G ### .#.", "no")
}
