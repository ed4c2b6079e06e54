package app

import (
	"fmt"
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
)

func onGrid(t *testing.T, rows string, solvers ...string) viewer {
	t.Helper()
	v := viewer{New(), t}
	t.Cleanup(v.Close)
	v.send(OpenFile{Name: "a.grid", Data: []byte("grid 1\n" + strings.ReplaceAll(rows, " ", "\n"))}, Solve{Solvers: solvers})
	return v
}

func (v viewer) expectGrid(when, want string) {
	v.t.Helper()
	if got := strings.Join(strings.Fields(v.State().File)[2:], " "); got != want {
		v.t.Fatalf("%s the grid is %q, want %q", when, got, want)
	}
}

// stroke drags through cells, given as a column and a row in turn.
func (v viewer) stroke(shift bool, cells ...int) {
	v.t.Helper()
	at := func(i int) geom.Point { return v.pixel(world.Cell{Col: cells[i], Row: cells[i+1]}.Centre()) }
	press := down(0, at(0))
	press.Shift = shift
	v.send(press)
	for i := 2; i < len(cells); i += 2 {
		v.send(over(0, at(i)))
	}
	v.send(up(0, at(len(cells)-2)))
}

func TestAStrokePaintsEveryCellOnItsWayAsOneEdit(t *testing.T) {
	const blank = "..... S...G ....."
	for _, plan := range []bool{true, false} {
		v := onGrid(t, blank)
		camera := v.send(SetMode{Mode: Editing}, Plan{On: &plan}).Camera
		v.wait(2)
		v.stroke(false, 0, 2, 0, 0, 3, 0)
		v.expectGrid("after a stroke over the start", "#.... S...G ####.")
		v.send(SetTool{Name: "mud"})
		v.stroke(false, 2, 0, 2, 2)
		v.expectGrid("after mud", "#.3.. S.3.G ##3#.")
		if s := v.Status(); s.Edits.Verdict != "The cheapest route costs 6." || s.Camera != camera || !s.Edits.Unsaved {
			t.Errorf("%+v, camera %+v", s.Edits, s.Camera)
		}
		v.click(world.Cell{Col: 2, Row: 1}.Centre())
		v.expectGrid("after a tap on mud", "#.3.. S...G ##3#.")
		v.send(SetTool{Name: "goal"})
		v.click(world.Cell{Col: 4, Row: 2}.Centre())
		v.expectGrid("with the goal moved", "#.3.G S.... ##3#.")

		v = v.reloaded()
		v.send(Undo{}, Undo{}, Undo{})
		v.expectGrid("reloaded, and back to the first stroke,", "#.... S...G ####.")
		if s := v.send(Undo{}); s.Edits.CanUndo || s.Edits.Unsaved {
			t.Errorf("with all undone: %+v", s.Edits)
		}
	}
}

func TestADragThatPaintsNothingIsNoEdit(t *testing.T) {
	v := onGrid(t, "..... S...G .....")
	v.stroke(false, 1, 0, 3, 0) // while watching
	v.send(SetMode{Mode: Editing})
	v.wait(2)
	v.stroke(true, 1, 0, 3, 0)
	v.send(SetTool{Name: "clear"})
	v.stroke(false, 1, 0, 3, 0)
	if v.Status().Edits.CanUndo {
		t.Errorf("the grid is now %q", v.State().File)
	}
}

func TestKeysPaintAGridCellByCell(t *testing.T) {
	v := onGrid(t, "S...G")
	v.keys("3", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "o", "Enter")
	v.expectGrid("by keys", "S#3.G")
}

func TestTheSliderWeightsOneRacerAndKeepsThePlace(t *testing.T) {
	v := onGrid(t, "..... S333G", "astar", "astar:2")
	v.send(End{})
	for _, w := range []float64{1, 0.30000000000000004, 4} {
		v.send(SetWeight{Weight: w})
	}
	s := v.Status()
	const want = "[[Solver Moves Cost Expanded Result] [astar 6 6 8 1st] [astar:4 4 10 5 2nd]] The cheapest route costs 6."
	if got := fmt.Sprint(s.Scores, " ", s.ScoresNote); got != want || !s.Ended || s.Weight.Value != 4 {
		t.Errorf("%s; ended %t, %+v", got, s.Ended, s.Weight)
	}
	if s := v.send(Seek{Step: 2}, SetWeight{Weight: 2.5}); s.Step != 2 || v.reloaded().racers() != "astar, astar:2.5" {
		t.Errorf("step %d of %s", s.Step, v.racers())
	}
	if s := v.send(Solve{Solvers: []string{"ucs"}}); s.Weight != nil || v.Do(SetWeight{Weight: 2}) == nil {
		t.Error("ucs has a weight")
	}
}

func TestAGridOpensAsAPlanOfAStarAndLeavesTheNextMazeAlone(t *testing.T) {
	v := watching(t, "grid:8x6:1")
	if s := v.Status(); v.racers() != "astar" || s.Camera.Tilt != 1 {
		t.Errorf("%s, %+v", v.racers(), s.Camera)
	}
	if s := v.send(Open{ID: "mouse:4x4:1"}); v.racers() != "prover" || s.Camera.Tilt != 0 {
		t.Errorf("%s, %+v", v.racers(), s.Camera)
	}
}

func TestAGridIsPlayedWholeOnAPhoneAndWithoutTheContestClock(t *testing.T) {
	v := watching(t, "grid:12x8:1", "astar")
	v.Resize(390, 380)
	if c := v.send(Begin{Activity: "play"}).Camera; c.Follow || c.Zoom != 1 {
		t.Errorf("the camera is %+v", c)
	}
	if got := strings.Join(v.send(GiveUp{}).Scores[0], ", "); got != "Walker, To goal, Cost, Result" {
		t.Errorf("the results have %s", got)
	}
}
