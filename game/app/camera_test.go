package app

import (
	"slices"
	"testing"

	"lampless/bitmap/world"
	. "lampless/game/control"
	"lampless/game/internal/scene/geom"
)

func (v viewer) drag(from, by geom.Point, other bool) Camera {
	v.t.Helper()
	press := down(0, from)
	press.Shift = other
	return v.send(press, over(0, from.Add(by)), up(0, from.Add(by))).Camera
}

var middle = geom.Pt(480, 320)

func TestAMinesMapIsFramedByWhatIsKnownAsAFunctionOfTheStep(t *testing.T) {
	v := watching(t, "caves:32x32x16:1", "nearest")
	v.send(Known{})
	frameAt := func(step int) geom.Frame {
		v.send(Seek{Step: step})
		main := v.Viewports()[0]
		for _, p := range []geom.Point{main.Frame.Pixel(main.Scene.View.Focus), v.pixel(v.World().Start())} {
			if !main.Area.Contains(p) {
				t.Errorf("at step %d the walker or the start is at %v", step, p)
			}
		}
		return main.Frame
	}
	early, late := frameAt(20), frameAt(1500)
	if again := frameAt(20); again != early || early.Scale < 1.5*late.Scale {
		t.Errorf("step 20: %v, then %v; step 1500: %v", early, again, late)
	}
	if zoomed := v.keys("+").Camera; zoomed.Known || v.Viewports()[0].Frame.Scale < 1.39*early.Scale {
		t.Errorf("zooming in from there: %+v", zoomed)
	}
	if v.keys("0"); v.Viewports()[0].Frame != early {
		t.Errorf("back to what is known: %v", v.Viewports()[0].Frame)
	}
}

func TestAReleasedCameraStillFitsTheWholeMine(t *testing.T) {
	v := watching(t, DefaultMaze)
	if c := v.send(Restore{State: State{Maze: "caves:32x32x16:1", Camera: &Camera{}}}).Camera; c.Known || c.Zoom != 1 {
		t.Errorf("%+v", c)
	}
}

func TestAWallMazeOpensSquareOnAndAStoredCameraKeepsItsCorner(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	east := func() geom.Point { return v.pixel(world.Pos{X: 15, Y: 1}).Sub(v.pixel(world.Pos{X: 1, Y: 1})).Unit() }
	for _, commands := range [][]Command{nil, {Plan{}, Plan{}}, {Rotate{Quarters: 1}, Rotate{Quarters: -1}}} {
		if v.send(commands...); east().X < 0.999 {
			t.Errorf("after %v east runs along %v", commands, east())
		}
	}
	if v.send(Restore{State: State{Maze: "mouse:8x8:2", Camera: &Camera{}}}); east().Y < 0.5 {
		t.Errorf("with a stored camera east runs along %v", east())
	}
}

func TestADragOrbitsUntilTheMazeIsZoomedIn(t *testing.T) {
	v := watching(t, "mouse:8x8:1")
	v.send(View{Camera: &Camera{}})
	near := world.Cell{Col: 7}.Centre()
	before := v.pixel(near)
	if c := v.drag(middle, geom.Pt(55, 100), false); c.Turn != 3 || c.Orbit != 0.75 || c.Tilt != 0.5 || v.pixel(near).X <= before.X {
		t.Errorf("%+v, and the near corner went from %v to %v", c, before, v.pixel(near))
	}
	if c := v.drag(middle, geom.Point{Y: 90}, false); c.Turn != 0 || c.Orbit != 0 || c.Tilt != 1 {
		t.Errorf("nearly to the plan: %+v", c)
	}
	v.keys("+")
	if c := v.drag(middle, geom.Point{Y: -40}, false); c.Tilt != 1 || c.Y <= 0 {
		t.Errorf("zoomed in: %+v", c)
	}
	if c := v.drag(middle, geom.Pt(-110, -40), true); c.Tilt != 0.8 || c.Orbit != 0.5 {
		t.Errorf("with Shift: %+v", c)
	}
	if c := v.keys(",").Camera; c.Turn != 0 || c.Orbit != 0 {
		t.Errorf("turned back: %+v", c)
	}
}

func TestThePlanHasNorthUpFillsThePictureAndSteersStraight(t *testing.T) {
	v := watching(t, "mouse:16x16:3", "flood", "dfs")
	v.keys(".", "+", "p")
	for _, pane := range v.Viewports() {
		corner := func(col, row int) geom.Point {
			return pane.Frame.Pixel(pane.Scene.View.Place(world.Cell{Col: col, Row: row}.Centre()))
		}
		south, north, east := corner(0, 0), corner(0, 15), corner(15, 0)
		if north.X != south.X || north.Y >= south.Y || east.X-south.X < 0.75*pane.Area.Size().X {
			t.Errorf("%s: %v, %v, %v", pane.Caption, south, north, east)
		}
	}
	if happened := v.keys("2", "ArrowUp").Runs[0].Happened; happened != "stepped north" {
		t.Errorf("up is %s", happened)
	}
	if happened := v.keys(".", "ArrowLeft").Runs[0].Happened; happened != "stepped south" {
		t.Errorf("a quarter turn on, left is %s", happened)
	}
}

func TestEachRacerHasATopDownViewWithItsName(t *testing.T) {
	v := watching(t, "tower:5x5x2:1", "nearest", "dfs")
	v.keys("v", "PageDown")
	var captions []string
	for i, pane := range v.Viewports() {
		if recorded, _, _ := v.Recording(i % 2); pane.Scene.View.Trace == recorded {
			captions = append(captions, pane.Caption)
		}
	}
	if !slices.Equal(captions, []string{"nearest", "dfs", "nearest, storey 1", "dfs, storey 1"}) {
		t.Errorf("%q", captions)
	}
}

func TestFourRacersOnAPhoneEachShowTheWholeMaze(t *testing.T) {
	v := watching(t, "mouse:16x16:3", "prover", "flood", "dfs", "bfs")
	v.Resize(320, 240)
	if c := v.keys("End").Camera; c.Follow || c.Zoom != 1 || v.Viewports()[3].Area.Min != (geom.Pt(160, 120)) {
		t.Errorf("%+v in %v", c, v.Viewports()[3].Area)
	}
}
