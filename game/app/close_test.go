package app

import (
	"strings"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
	"lampless/game/link"
)

const smallMine = "caves:20x20x10:1"

func (v viewer) closeShare() float32 { return v.Viewports()[0].Close.Share }

func TestMinesAndTowersOpenCloseAndTheirMapsShowWhatOnlyAMapCan(t *testing.T) {
	for name, test := range map[string]struct {
		id    string
		sends []Command
		share float32
	}{
		"a mine":        {smallMine, nil, 1},
		"a tower":       {"tower:4x4x2:1", nil, 1},
		"a race":        {smallMine, []Command{Solve{Solvers: []string{"nearest", "dfs"}}}, 1},
		"play":          {smallMine, []Command{SetMode{Mode: Playing}}, 1},
		"a wall maze":   {"mouse:4x4:1", []Command{Close{On: new(true)}}, 0},
		"an edit":       {smallMine, []Command{SetMode{Mode: Editing}}, 0},
		"after an edit": {smallMine, []Command{SetMode{Mode: Editing}, SetMode{Mode: Watching}}, 1},
		"a search":      {smallMine, []Command{Solve{Solvers: []string{"astar"}}, Seek{Step: 5}}, 0},
		"the true maze": {smallMine, []Command{Layer{Name: "truth"}}, 0},
		"the bits":      {"tower:4x4x2:1", []Command{Layer{Name: "bits"}}, 0},
		"a plan":        {smallMine, []Command{Plan{}}, 0},
		"after a plan":  {smallMine, []Command{Plan{}, Plan{}}, 1},
		"from a cut":    {smallMine, []Command{Cut{Levels: 3}, Close{}}, 1},
		"the journey":   {smallMine, []Command{End{}}, 0},
		"and again":     {smallMine, []Command{End{}, Restart{}}, 1},
		"the map, kept": {smallMine, []Command{Close{}, NewMaze{}}, 0},
	} {
		v := watching(t, test.id)
		if status := v.send(test.sends...); v.closeShare() != test.share || status.Camera.Close != (test.share == 1) {
			t.Errorf("%s: the close view's share is %g, and the camera %+v", name, v.closeShare(), status.Camera)
		}
		if again := v.reloaded(); again.closeShare() != test.share {
			t.Errorf("%s: after a reload the share is %g", name, again.closeShare())
		}
	}
}

func TestZoomingOutPassesSmoothlyToTheMapAndZoomingInLeadsBack(t *testing.T) {
	v := watching(t, smallMine)
	v.send(Seek{Step: 60})
	walker := func() geom.Point {
		main := v.Viewports()[0]
		if main.Close.Share == 0 {
			return main.Frame.Pixel(main.Scene.View.Focus)
		}
		return main.Close.Frame.Pixel(main.Scene.Closeup.Point(main.Scene.Closeup.Walker()))
	}
	for _, turn := range []struct {
		factor float64
		share  float32
	}{{0.9, 0}, {1.1, 1}} {
		between := 0
		for i := range 60 { // a wheel that turns on for a third of a second
			before, share := walker(), v.closeShare()
			if i < 20 {
				_ = v.Do(Wheel{Factor: turn.factor, X: 100, Y: 100})
			}
			if v.Update(frame); walker().Sub(before).Len() > 25 || geom.Abs(v.closeShare()-share) > 0.1 {
				t.Fatalf("in frame %d the walker jumps from %v to %v, or the share from %g to %g", i, before, walker(), share, v.closeShare())
			}
			if v.closeShare() > 0 && v.closeShare() < 1 {
				between++
			}
		}
		if camera := v.State().Camera; v.closeShare() != turn.share || between < 20 || !camera.Known {
			t.Errorf("by %g: the share is %g after %d frames between, and the camera %+v", turn.factor, v.closeShare(), between, camera)
		}
	}
}

func TestTheKeyToTheCloseViewSaysWhyItMustWait(t *testing.T) {
	v := watching(t, smallMine)
	if v.keys("9"); v.closeShare() != 0 {
		t.Error("the key does not lead to the map")
	}
	if text := v.keys("g", "9").Message.Text; v.closeShare() != 0 || !strings.Contains(text, "true maze") {
		t.Errorf("with the true maze it says %q", text)
	}
	if v.keys("g"); v.closeShare() != 1 {
		t.Error("the close view does not come back")
	}
}

func TestAStoredLinkKeepsItsFramingAndANewOneItsCloseView(t *testing.T) {
	for camera, share := range map[string]float32{"": 0, "known": 0, "turn:1,zoom:2": 0, "close": 1, "close,turn:1,zoom:1.5": 1} {
		l, err := link.Parse("v=1&maze=" + smallMine + "&step=9&camera=" + camera + "&end")
		if err != nil {
			t.Fatal(err)
		}
		v := watching(t, smallMine)
		v.send(Restore{State: l.State})
		again, _, _ := link.Link{State: v.State()}.Write()
		if v.closeShare() != share || !strings.Contains(again, "&camera="+camera+"&") {
			t.Errorf("camera=%s has a share of %g, and is written as %s", camera, v.closeShare(), again)
		}
	}
	if _, err := link.ParseCamera("close,follow"); err == nil {
		t.Error("close is taken with a word that frames the map")
	}
}

func TestAPlayerTapsAnOpeningUpOrDown(t *testing.T) {
	v := watching(t, smallMine)
	v.send(SetMode{Mode: Playing})
	for _, move := range []world.Pos{{X: 1, Z: 1}, {Y: -1, Z: -1}} {
		v.send(Restart{}, Confirm{})
		cell := v.Viewports()[0].Close.Frame.Scale
		at := v.pixel(v.World().Start().Add(move.Up(-move.Z))).By(0, -cell*(0.08+0.37*float32(move.Z)))
		if v.send(down(0, at), up(0, at)); len(v.app.person.Moves) != 1 || v.app.person.Moves[0] != move {
			t.Errorf("a tap on the sign of %v makes %v", move, v.app.person.Moves)
		}
	}
}
