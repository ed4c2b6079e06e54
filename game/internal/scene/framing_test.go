package scene

import "testing"

func TestKnownHoldsTheGroundAndGrowsInFewSmoothStages(t *testing.T) {
	recorded := record(t, "caves:48x48x20:1", "prospector")
	s := New(recorded, Look{})
	before, moving := s.Known(), 0
	if size := before.Size(); size != (Point{20, 16}) {
		t.Errorf("it begins with a size of %v", size)
	}
	for step := 1; step <= recorded.Steps(); step++ {
		for _, phase := range []float32{0.25, 0.5, 0.75, 1} {
			s.Show(Look{}, Moment{Step: step, Phase: phase})
			now := s.Known()
			if jump := now.Min.Sub(before.Min).Len() + now.Max.Sub(before.Max).Len(); jump > 0.05*before.Size().X {
				t.Fatalf("step %d: it jumps from %v to %v", step, before, now)
			} else if jump > 0 {
				moving++
			}
			before = now
		}
		for i := range s.survey.Found(step) {
			if at := s.survey.Place(i).At; !before.Contains(s.Place(at)) {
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
	for _, look := range []Look{{}, {Angle: 1.8, Tilt: 0.4}, {Tilt: 1}} {
		s := Of(New(recorded, Look{}).survey, look)
		v := Viewport{Scene: s, Area: Rect{Max: Point{360, 420}}}
		for step := 0; step < recorded.Steps(); step += 3 {
			s.Show(look, Moment{Step: step, Phase: 1})
			v.Frame = fitted(s, s.Known(), v.Stage().Size()).Frame
			feet := v.Frame.Pixel(s.Focus()).Add(v.Stage().Min)
			if !v.Area.holds(Rect{feet.by(-15, -46), feet.by(15, 10)}) {
				t.Fatalf("%+v, step %d: the walker stands at %v", look, step, feet)
			}
		}
	}
}

func TestWhatIsKnownOfASmallMazeIsFramedNoWiderThanAllOfIt(t *testing.T) {
	s := New(record(t, "tower:4x4x2:5", "nearest"), Look{Spread: 1})
	s.Show(Look{Spread: 1}, Moment{Step: 60, Phase: 1})
	if whole := s.Bounds().grow(elbowRoom, elbowRoom); !whole.holds(s.Known()) {
		t.Errorf("%v is framed, of %v", s.Known(), s.Bounds())
	}
}
