package scene

import (
	"image/color"
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

var phoneSize = geom.Pt(380, 400)

// planAt returns a run's plan at a step, with its thinking.
func planAt(recorded *trace.Trace, step int) *Scene {
	look := view.Look{Tilt: 1, Notes: true, Narrow: true}
	s := sceneOf(recorded, look)
	s.Show(look, view.Moment{Step: step, Phase: 1})
	return s
}

// whole paints the overlay of a viewport whose map just fits.
func whole(v Viewport) (painted polygons) {
	room, bounds := v.MapRoom(), v.Scene.View.Bounds()
	scale := min(room.Size().X/bounds.Size().X, room.Size().Y/bounds.Size().Y)
	v.Frame = geom.Frame{Scale: scale, Origin: room.Centre().Sub(bounds.Centre().Mul(scale)), Density: 1}
	v.PaintOverlay(&painted, 1)
	return painted
}

func TestOnAPhoneEverySearchAndExplorerHasAxes(t *testing.T) {
	for _, id := range []string{"grid:20x12:1", "levels:20x12x2:1"} {
		for _, solver := range []string{"astar", "replan", "dstar"} {
			words := whole(Viewport{Scene: planAt(record(t, id, solver), 0), Area: geom.Rect{Max: phoneSize}}).texts()
			if tens := slices.DeleteFunc(words, func(p polygon) bool { return p.text != "10" }); len(tens) != 2 {
				t.Errorf("%s, %s: the axes have %v", id, solver, tens)
			}
		}
	}
}

func TestOnAPhoneNumbersShowAsSoonAsTheyFit(t *testing.T) {
	for solver, least := range map[string]float32{"dstar": 24, "replan": 30, "astar": 30} {
		s := planAt(record(t, "grid:20x12:1", solver), 10)
		cell := s.View.Place(world.Pos{X: 2}).Sub(s.View.Place(world.Pos{})).Len()
		for pixels, want := range map[float32]bool{least: true, 17: false} {
			var painted polygons
			s.Terrain.Paint(&painted, geom.Frame{Scale: pixels / cell, Density: 1}, geom.Rect{}.Grow(1e6, 1e6))
			if n := len(painted.texts()); n >= 20 != want {
				t.Errorf("%s, in cells of %g pixels: %d numbers", solver, pixels, n)
			}
		}
	}
}

func TestAShortKeyHasTheSignsThatHaveShown(t *testing.T) {
	recorded := record(t, "grid:20x12:1", "dstar")
	for step, shown := range map[int]bool{1: false, 60: true} {
		key := whole(Viewport{Scene: planAt(recorded, step), Area: geom.Rect{Max: geom.Pt(354, 274)}})
		if !key.says("g > rhs") || key.says("g < rhs") != shown || key.says("mud") != shown {
			t.Errorf("at step %d it says %v", step, key.texts())
		}
	}
}

func TestMudIsBrownAndNotBlackAtEveryScale(t *testing.T) {
	recorded := record(t, "grid:20x12:1", "replan")
	s := planAt(recorded, recorded.Steps())
	for _, scale := range []float32{2, 4, 8, 16} {
		for _, cell := range []world.Cell{{Col: 9, Row: 6}, {Col: 16, Row: 9}} { // shallow, and deep
			var painted polygons
			frame := geom.Frame{Scale: scale, Density: 1}
			s.Terrain.Paint(&painted, frame, geom.Rect{}.Grow(1e6, 1e6))
			if c := painted.colorAt(frame.Pixel(s.View.Place(cell.Centre()))); c.R < 96 || int(c.R)-int(c.B) < 32 {
				t.Errorf("at scale %g the mud at %v is %v", scale, cell, c)
			}
		}
	}
}

func TestASmallRacerSaysWhatHappenedOffItsMaze(t *testing.T) {
	s := planAt(record(t, "grid:20x12:1", "dstar"), 60)
	for _, size := range []geom.Point{{X: 390, Y: 160}, {X: 390, Y: 242}, {X: 404, Y: 127}, {X: 280, Y: 150}} {
		v := Viewport{Scene: s, Area: geom.Rect{Max: size}, Caption: "dstar"}
		words, said := whole(v).texts(), ""
		for _, p := range words {
			if !v.Room().Overlaps(p.bounds) && v.Area.Holds(p.bounds) {
				said += p.text + " "
			}
		}
		if a, b, piled := words.pile(); piled || said != "dstar Mending the plan: 1 cell expanded " {
			t.Errorf("in %v it says %q, and %v is on %v", size, said, a, b)
		}
	}
}

func TestAnExplorersWrongMoveAndTheBetterOneAreFramedAndInTheKey(t *testing.T) {
	recorded := record(t, "grid:20x12:1", "replan")
	step := recorded.Steps() - 1
	places := [...]world.Pos{recorded.Pose(step).At, recorded.Pose(step - 1).At.Add(world.Pos{Y: -2})}
	for i, at := range places {
		recorded.Notes().TintAt(at, step, trace.Blame[i])
	}
	for _, at := range []int{step - 1, step, step + 1} {
		painted := whole(Viewport{Scene: planAt(recorded, at), Area: geom.Rect{Max: phoneSize}})
		for i, word := range [...]string{"wrong", "better"} {
			framed := slices.ContainsFunc(painted, func(p polygon) bool { return p.color == color.NRGBA(trace.Blame[i]) && p.bounds.Min.Y > 50 })
			if framed != (at == step) || painted.says(word) != (at == step) {
				t.Errorf("%d steps from the fault, whether the %s cell is framed is %t, and in the key %t", at-step, word, framed, painted.says(word))
			}
		}
	}
}
