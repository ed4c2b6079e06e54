package scene

import (
	"slices"
	"testing"
)

func TestInADenseMineTheGroundAtTheWalkersFeetIsLitAndPicked(t *testing.T) {
	recorded, lit := record(t, "caves:64x64x32:1", "nearest"), 0
	s := New(recorded, Look{})
	for step := 0; step < recorded.Steps() && lit < 10; step += 997 {
		if s.Show(Look{}, Moment{Step: step, Phase: 1}); !s.lampLit() {
			continue
		}
		lit++
		at := recorded.Pose(step).At
		floor := s.shownLook(at.Z).color
		if s.levels.looks[at.Z].recede < unlitRecede || brightness(floor)-brightness(s.shownLook(at.Z-1).color) < 0.06 && at.Z > 0 {
			t.Fatalf("step %d: the walker's level does not stand out", step)
		}
		feet := fitted(s, s.Known(), appSize).Frame.Pixel(s.Place(at))
		if !slices.ContainsFunc(overlayOf(s, appSize), func(p polygon) bool { return p.color == floor && p.bounds.Contains(feet) }) {
			t.Fatalf("step %d: no lit floor lies under the walker", step)
		}
		if p, _ := s.Pick(s.Place(at)); !s.lampLights(p) {
			t.Fatalf("step %d: %v was picked through the lamplight at %v", step, p, at)
		}
	}
	if lit == 0 {
		t.Error("the lamp was never lit")
	}
}

func TestTheGaugeOfADenseMineHasNoColourBrighterThanItsOwnLevel(t *testing.T) {
	s := New(record(t, "caves:64x64x32:6", "prospector"), Look{})
	s.Show(Look{}, Moment{Step: 9424, Phase: 1})
	for z := range s.extent.Z {
		if swatch := s.swatch(z); brightness(swatch) > brightness(s.shownLook(z).color) {
			t.Errorf("level %d is %v", z, swatch)
		}
	}
}
