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
