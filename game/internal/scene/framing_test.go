package scene

import (
	"testing"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

func TestKnownHoldsTheGroundAndGrowsInFewSmoothStages(t *testing.T) {
	recorded := record(t, "caves:48x48x20:1", "prospector")
	s := sceneOf(recorded, view.Look{})
	before, moving := s.Known(), 0
	if size := before.Size(); size != (geom.Pt(20, 16)) {
		t.Errorf("it begins with a size of %v", size)
	}
	for step := 1; step <= recorded.Steps(); step++ {
		for _, phase := range []float32{0.25, 0.5, 0.75, 1} {
			s.Show(view.Look{}, view.Moment{Step: step, Phase: phase})
			now := s.Known()
			if jump := now.Min.Sub(before.Min).Len() + now.Max.Sub(before.Max).Len(); jump > 0.05*before.Size().X {
				t.Fatalf("step %d: it jumps from %v to %v", step, before, now)
			} else if jump > 0 {
				moving++
			}
			before = now
		}
		for i := range s.View.Survey.Found(step) {
			if at := s.View.Survey.Place(i).At; !before.Contains(s.View.Place(at)) {
				t.Fatalf("step %d: %v is outside", step, at)
			}
		}
	}
	if share := float32(moving) / float32(4*recorded.Steps()); share > 0.2 {
		t.Errorf("it moves for %g of the run", share)
	}
	if tight := s.framing.tight.Size(); tight.X < 0.7*before.Size().X {
		t.Errorf("ground of %v is framed by %v", tight, before.Size())
	}
}

func TestOnItsStageWhatIsKnownLeavesTheWalkerWhole(t *testing.T) {
	recorded := record(t, "caves:32x32x16:1", "prospector")
	for _, look := range []view.Look{{}, {Angle: 1.8, Tilt: 0.4}, {Tilt: 1}} {
		s := New(sceneOf(recorded, view.Look{}).View.Survey, look)
		v := Viewport{Scene: s, Area: geom.Rect{Max: geom.Pt(360, 420)}}
		for step := 0; step < recorded.Steps(); step += 3 {
			s.Show(look, view.Moment{Step: step, Phase: 1})
			v.Frame = fitted(s, s.Known(), v.Stage().Size()).Frame
			feet := v.Frame.Pixel(s.View.Focus).Add(v.Stage().Min)
			if !v.Area.Holds(geom.Rect{Min: feet.By(-10, -26), Max: feet.By(10, 6)}) {
				t.Fatalf("%+v, step %d: the walker stands at %v", look, step, feet)
			}
		}
	}
}

func TestWhatIsKnownOfASmallMazeIsFramedNoWiderThanAllOfIt(t *testing.T) {
	s := sceneOf(record(t, "tower:4x4x2:5", "nearest"), view.Look{Spread: 1})
	s.Show(view.Look{Spread: 1}, view.Moment{Step: 60, Phase: 1})
	if whole := s.View.Bounds().Grow(elbowRoom, elbowRoom); !whole.Holds(s.Known()) {
		t.Errorf("%v is framed, of %v", s.Known(), s.View.Bounds())
	}
}
