package scene

import (
	"image/color"
	"slices"
	"testing"

	"lampless/assets"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// flatLooks are a wall maze square on, from its corner, and as a plan.
var flatLooks = []view.Look{{Angle: 3.5, Notes: true}, {Notes: true}, {Tilt: 1, Notes: true}}

// colorAt returns that of the last opaque polygon whose bounds hold a point. In a plan most polygons are their bounds.
func (p polygons) colorAt(at geom.Point) color.NRGBA {
	for _, shape := range slices.Backward(p) {
		if shape.text == "" && shape.color.A == 255 && shape.bounds.Contains(at) {
			return shape.color
		}
	}
	return color.NRGBA{}
}

func TestNoRouteOrTagCoversANumber(t *testing.T) {
	colors := &assets.Dark
	for _, run := range [][2]string{{"mouse:8x8:3", "flood"}, {"contest:16x16:3", "flood"}, {"grid:20x12:7", "astar"}} {
		recorded := record(t, run[0], run[1])
		for _, look := range flatLooks {
			s := sceneOf(recorded, look)
			v := fitted(s, s.View.Bounds().Grow(4, 9), appSize)
			for step := 1; step < recorded.Steps(); step += 5 {
				s.Show(look, view.Moment{Step: step, Phase: 1})
				var ground, over polygons
				s.Terrain.Paint(&ground, v.Frame, v.Area)
				v.PaintOverlay(&over, 1)
				mouse := v.Frame.Pixels(geom.Around(s.View.Focus, 4.2, 4.2)) // with its openings, which are numbered anew
				for _, sign := range over {
					isSign := slices.Contains([]color.NRGBA{colors.Trail, colors.Way, colors.Frontier, colors.Ink, colors.Exit}, sign.color)
					if !isSign || sign.text != "" || mouse.Overlaps(sign.bounds) {
						continue
					}
					if i := slices.IndexFunc(ground, func(p polygon) bool { return p.text != "" && p.bounds.Grow(-2.5, -2.5).Overlaps(sign.bounds) }); i >= 0 {
						t.Fatalf("%v, %+v, step %d: %v covers %v", run, look, step, sign, ground[i])
					}
				}
			}
		}
	}
}

func TestTheWayIsUnbrokenFromTheStart(t *testing.T) {
	for _, run := range [][2]string{{"mouse:8x8:3", "flood"}, {"mouse:8x8:3", "astar"}} {
		recorded, look := record(t, run[0], run[1]), flatLooks[2]
		s := sceneOf(recorded, look)
		for step := 1; step <= recorded.Steps(); step++ {
			s.Show(look, view.Moment{Step: step, Phase: 1})
			painted, reached := terrainOf(s), []world.Pos{recorded.World().Start()}
			for i := 0; i < len(reached); i++ {
				for _, way := range view.Compass[:4] {
					if p := reached[i].Add(way); !slices.Contains(reached, p) && painted.colorAt(closeUp.Pixel(s.View.Place(p).By(0.7*float32(p.X&1), 0.7*float32(p.Y&1)))) == assets.Dark.Way {
						reached = append(reached, p)
					}
				}
			}
			end := recorded.EventAt(step).At // which is brighter still while a search is at it
			if !slices.ContainsFunc(reached, func(p world.Pos) bool { return geom.Flat(p.Sub(end)).Len() <= 1 }) {
				t.Fatalf("%v, step %d: the way stops at %v, short of %v", run, step, reached[len(reached)-1], end)
			}
		}
	}
}

func TestNumbersAreLeftOutRatherThanRunIntoWalls(t *testing.T) {
	recorded := record(t, "contest:16x16:1", "flood")
	for _, look := range flatLooks {
		look.Quiz = true // which shows every number that fits
		s := sceneOf(recorded, look)
		for _, side := range []float32{700, 470, 320, 160} {
			var painted polygons
			v := fitted(s, s.View.Bounds(), geom.Pt(side, side))
			s.Terrain.Paint(&painted, v.Frame, v.Area)
			numbers, floor := painted.texts(), s.View.Proj.Outline(geom.Spot{}, 1-view.WallHalf, 1-view.WallHalf).Size().Mul(v.Frame.Scale)
			if len(numbers)%256 != 0 || side == 700 && len(numbers) == 0 {
				t.Errorf("%+v, %g pixels wide: %d numbers", look, side, len(numbers))
			}
			if i := slices.IndexFunc(numbers, func(p polygon) bool { return p.bounds.Size().X > 0.9*floor.X || p.bounds.Size().Y > 0.6*floor.Y }); i >= 0 {
				t.Errorf("%+v, %g pixels wide: %v is on a floor of %v", look, side, numbers[i], floor)
			}
		}
	}
}

func TestFromAfarASearchsFloorHasNoNumbersAndFromNearAll(t *testing.T) {
	recorded, look := record(t, "grid:20x12:5", "astar"), flatLooks[2]
	s := sceneOf(recorded, look)
	s.Show(look, view.Moment{Step: 55, Phase: 1})
	waiting := recorded.Notes().QueueAt(55).Length
	for scale, want := range map[float32]int{15: 0, 30: 3 * (waiting + 55)} {
		var painted polygons
		s.Terrain.Paint(&painted, geom.Frame{Scale: scale, Density: 1}, geom.Rect{}.Grow(1e6, 1e6))
		if numbers := slices.DeleteFunc(painted.texts(), func(p polygon) bool { return p.text[0] == '+' }); len(numbers) != want {
			t.Errorf("at scale %g there are %d numbers, not %d", scale, len(numbers), want)
		}
	}
}

func TestAProgramsOwnNumbersAllShowFromAfar(t *testing.T) {
	recorded := trace.New(record(t, "contest:16x16:1", "flood").World())
	for i := range 256 {
		recorded.Notes().SetCellNote(world.Cell{Col: i % 16, Row: i / 16}.Centre(), trace.CellNote{Label: "0"})
	}
	if numbers := terrainOf(sceneOf(recorded, flatLooks[0])).texts(); len(numbers) != 256 {
		t.Errorf("%d show", len(numbers))
	}
}

func TestTheMouseKeepsToItsCellInALargeMaze(t *testing.T) {
	recorded := record(t, "contest:32x32:1", "flood")
	for _, look := range flatLooks {
		s := sceneOf(recorded, look)
		s.Show(look, view.Moment{Step: 100, Phase: 1})
		var painted polygons
		v := fitted(s, s.View.Bounds(), appSize)
		s.Overlay.Paint(&painted, v.Frame, v.Area, 1)
		room := v.Frame.Pixels(s.View.Proj.Outline(s.View.Walker, 1.3, 1.3)).Grow(0, 3)
		fur := slices.DeleteFunc(painted, func(p polygon) bool {
			return p.color != assets.Dark.Walker || p.bounds.Centre().Sub(room.Centre()).Len() > 100
		})
		if len(fur) == 0 || slices.ContainsFunc(fur, func(p polygon) bool { return !room.Holds(p.bounds) }) {
			t.Errorf("%+v: %v is not within %v", look, fur, room)
		}
	}
}

func TestAProgramsColoursLeaveOpenSidesOpenAndTheGoalInSight(t *testing.T) {
	w, red := record(t, "mouse:4x4:1", "").World(), color.RGBA{R: 255, A: 255}
	recorded, goal := trace.New(w), w.(*world.WallMaze).Goals()[0].Centre()
	for i := range 16 {
		recorded.Notes().SetCellNote(world.Cell{Col: i % 4, Row: i / 4}.Centre(), trace.CellNote{Tint: red})
	}
	s := sceneOf(recorded, view.Look{Tilt: 1, Notes: true, Unknown: view.Plain})
	painted := terrainOf(s)
	at := func(p world.Pos, x, y float32) color.NRGBA {
		return painted.colorAt(closeUp.Pixel(s.View.Proj.Point(s.View.Proj.Floor(p).By(x, y, 0))))
	}
	if at(goal, 0, 0) != color.NRGBA(red) || at(goal, 0.78, 0) != assets.Dark.Exit {
		t.Errorf("the goal is %v within %v", at(goal, 0, 0), at(goal, 0.78, 0))
	}
	open := 0
	for y := 1; y < 8; y += 2 {
		cell := world.Pos{X: 7, Y: y}
		if !w.Rock(cell.Add(world.Pos{X: -1})) && !w.Goal(cell) && cell != w.Start() {
			if open++; at(cell, -0.78, 0) != at(cell, -1, 0) {
				t.Errorf("the open side west of %v is a bar of %v against %v", cell, at(cell, -1, 0), at(cell, -0.78, 0))
			}
		}
	}
	if open == 0 {
		t.Error("no side was open")
	}
}

func TestTheLampLightsAlongPassagesAndNotThroughWalls(t *testing.T) {
	recorded, look, shaded := record(t, "contest:16x16:5", "flood"), flatLooks[2], 0
	s := sceneOf(recorded, look)
	for step := 20; step < 40; step++ { // where it doubles back behind a long wall
		s.Show(look, view.Moment{Step: step, Phase: 1})
		painted, at := terrainOf(s), s.View.Motion.To
		warm := func(p world.Pos) bool { c := painted.colorAt(closeUp.Pixel(s.View.Place(p))); return c.R > c.B }
		behind := at.Add(world.Pos{Y: -2})
		if !warm(at) {
			t.Errorf("step %d: the mouse's cell is not lit", step)
		} else if s.View.Sight(behind) == view.Known && s.View.Rock(at.Add(world.Pos{Y: -1})) == view.Known && !warm(behind) {
			shaded++
		}
	}
	if shaded == 0 {
		t.Error("no wall shades the passage behind it")
	}
}

func TestEachGoalCellHasOneFrame(t *testing.T) {
	w := testworld.Read(t, "+---+---+---+\n| S   G   G |\n+---+---+---+\n")
	recorded := trace.New(w)
	referee.Run(w, referee.Solver{Walls: func(m *referee.Mouse) error {
		m.Face(2) // east
		m.Forward(4)
		return nil
	}}, referee.Options{Trace: recorded})
	s := sceneOf(recorded, flatLooks[2])
	strokes := func(step int) int {
		s.Show(flatLooks[2], view.Moment{Step: step, Phase: 1})
		var near polygons
		s.Terrain.Paint(&near, geom.Frame{Scale: 64, Density: 1}, geom.Rect{}.Grow(1e6, 1e6))
		return len(slices.DeleteFunc(near, func(p polygon) bool { return p.color != assets.Dark.Exit }))
	}
	if before, after := strokes(0), strokes(recorded.Steps()); before == 0 || after != before {
		t.Errorf("%d strokes at first, and %d once the mouse has been there", before, after)
	}
}

func TestTheKeyIsClearOfAWallMazeInAShortRoom(t *testing.T) {
	for _, id := range []string{"contest:16x16:1", "contest:32x32:1"} {
		for _, look := range flatLooks[1:] {
			s := sceneOf(trace.New(testworld.Of(t, id)), look)
			v := Viewport{Scene: s, Area: geom.Rect{Max: geom.Pt(300, 226)}, Caption: "racer"}
			room := v.MapRoom()
			corner := s.View.Proj.Point(s.View.Proj.Floor(world.Pos{Y: s.View.Extent.Y - 1}).By(0, 0, view.WallHeight))
			top := room.Min.Y + fitted(s, s.View.Bounds(), room.Size()).Frame.Pixel(corner).Y
			if key := v.Room().Min.Y + labels.KeyHeight(v.Room()); top < key {
				t.Errorf("%s, %+v: the far wall is at %v, and the key reaches %v", id, look, top, key)
			}
		}
	}
}
