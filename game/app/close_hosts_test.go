package app

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/present"
	"lampless/game/internal/scene/closeup/hud"
	"lampless/solver/trace"
)

func TestAFastRunPlaysOnTheMapUntilItIsPausedOrAskedCloser(t *testing.T) {
	v := watching(t, "caves:32x32x16:1", "dfs")
	for _, step := range []struct {
		command Command
		share   float32
		speed   int
	}{
		{Speed{Rate: 16}, 1, 16}, {Play{}, 1, 16}, {Faster{By: 1}, 0, 32}, {Play{}, 1, 32}, {Play{}, 0, 32}, {Close{On: new(true)}, 1, DefaultSpeed},
	} {
		if s := v.send(step.command); v.closeShare() != step.share || s.Speed != step.speed {
			t.Fatalf("after %#v the share is %g, at a speed of %d", step.command, v.closeShare(), s.Speed)
		}
	}
	if text := v.Status().Message.Text; !strings.HasPrefix(text, "Slowed to 8") {
		t.Errorf("it says %q", text)
	}
	if v.send(Speed{Rate: 256}, SetMode{Mode: Playing}, Play{On: new(true)}); v.closeShare() != 1 {
		t.Error("a player is sent to the map by the speed")
	}
}

func TestAHostDescribesWhatIsOnScreenAndRepeatsNoCaption(t *testing.T) {
	v := watching(t, "tunnels:24x24x12:3:traps", "nearest")
	legendHas := func(text string) bool {
		return slices.ContainsFunc(v.Legend(), func(s present.Sign) bool { return s.Text == text })
	}
	s := v.send(Seek{Step: 1})
	if layout := hud.LayoutIn(v.Viewports()[0].Room()); s.Margins.Top != int(layout.Map.Max.Y) || s.Margins.Bottom < int(layout.Caption.Size().Y) {
		t.Errorf("the margins are %+v, around %+v", s.Margins, layout)
	}
	if s.Runs[0].Caption != "" || !legendHas("Untried, a level up") || legendHas("Floor far overhead, as glass") {
		t.Errorf("close up it says %q, with the legend %v", s.Runs[0].Caption, v.Legend())
	}
	if s = v.send(Seek{Step: v.Overviews(1)[0].Fatal}); !strings.Contains(s.Runs[0].Caption, "fatally") {
		t.Errorf("of the fatal fall it says %q", s.Runs[0].Caption)
	}
	if s = v.send(Close{}, Seek{}); s.Runs[0].Caption != "" || s.Margins.Top == 0 || s.Margins.Bottom == 0 || !legendHas("Floor far overhead, as glass") {
		t.Errorf("on the map it says %q, within %+v", s.Runs[0].Caption, s.Margins)
	}
	if v.Resize(100, 100); v.send(Seek{}).Runs[0].Caption != "At the start." {
		t.Error("nothing tells the step of a picture that has no room for a caption")
	}
	if v.send(Close{}, Solve{Solvers: []string{"bfs", "nearest"}}); !legendHas("Untried, a level up") || !legendHas("Floor far overhead, as glass") {
		t.Errorf("a race of both views has the legend %v", v.Legend())
	}
	if v = watching(t, "mouse:16x16:1", "flood"); legendHas("Untried, a level up") || !legendHas("A wall that it has found") {
		t.Errorf("a flat maze has the legend %v", v.Legend())
	}
}

func TestATapOnTheInsetOpensTheMapUnlessItIsMeantForAnOpening(t *testing.T) {
	v := watching(t, smallMine)
	v.send(SetMode{Mode: Playing})
	v.Resize(390, 356)
	v.Settle()
	inset := hud.LayoutIn(v.Viewports()[0].Room()).Map
	corner, at := inset.Min.By(2, inset.Size().Y-2), inset.Centre()
	if s := v.send(down(0, corner), up(0, corner)); !s.Camera.Close || s.Steps != 1 {
		t.Errorf("a tap just over the nearest opening makes %d moves, with %+v", s.Steps, s.Camera)
	}
	if s := v.send(down(0, at), up(0, at)); s.Camera.Close || s.Steps != 1 {
		t.Errorf("after %d moves the camera is %+v", s.Steps, s.Camera)
	}
}

func TestUsualIsTheCameraThatAMazeOpensWith(t *testing.T) {
	for _, id := range []string{smallMine, "tower:4x4x2:1", "mouse:4x4:1", "grid:8x6:1"} {
		v := watching(t, id)
		first := *v.State().Camera
		if v.send(View{Camera: &Camera{Turn: 1, Zoom: 3, Tilt: 0.5}}, Usual{}); *v.State().Camera != first {
			t.Errorf("%s opens with %+v, and the usual is %+v", id, first, v.State().Camera)
		}
	}
}

func TestTheCameraDrawsBackThoughTheHostResizesThePicture(t *testing.T) {
	v := watching(t, smallMine)
	_ = v.Do(End{})
	v.wait(0.2)
	v.Resize(900, 600)
	if v.wait(0.2); v.closeShare() == 0 || v.closeShare() == 1 {
		t.Errorf("the share is %g", v.closeShare())
	}
}

func TestTheLitProbeIsTheNextMoveAndABumpLeavesACross(t *testing.T) {
	v, lit := watching(t, smallMine), 0
	run, _, _ := v.Recording(0)
	for step := range 100 {
		table := v.send(Seek{Step: step}).Probes
		if table.NextRow == 0 {
			continue
		}
		lit++
		move, next := world.Heading(table.NextColumn-1).Delta().Up(2-table.NextRow), run.EventAt(step+1)
		after := v.send(Step{By: 1}).Probes.Rows[table.NextRow][table.NextColumn]
		if bumped := next.Kind == trace.Bump; bumped && (next.Delta != move || after != "×") || next.Delta.X != move.X || next.Delta.Y != move.Y {
			t.Fatalf("at step %d it lights %v, and then comes %+v and %q", step, move, next, after)
		}
	}
	if lit < 50 {
		t.Errorf("only %d steps light a probe", lit)
	}
	if row := v.send(Solve{Solvers: []string{"nearest"}}).Probes.Rows[2]; strings.Join(row, "") != "level????????" {
		t.Errorf("with no points, the first row is %q", row)
	}
	if v.send(Play{}).Probes != nil || v.send(SetMode{Mode: Quizzing}).Probes != nil {
		t.Error("it flickers in play, or gives away the quiz")
	}
}
