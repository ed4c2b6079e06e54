package scene

import (
	"slices"
	"testing"

	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

func TestInADenseMineTheGroundAtTheWalkersFeetIsLitAndPicked(t *testing.T) {
	recorded, lit := record(t, "caves:64x64x32:1", "nearest"), 0
	s := sceneOf(recorded, view.Look{})
	for step := 0; step < recorded.Steps() && lit < 10; step += 997 {
		if s.Show(view.Look{}, view.Moment{Step: step, Phase: 1}); !s.light.LampLit() {
			continue
		}
		lit++
		at := recorded.Pose(step).At
		floor := s.light.AtFeet(at.Z).Color
		if s.light.Levels[at.Z].Recede < 0.55 || paint.Brightness(floor)-paint.Brightness(s.light.AtFeet(at.Z-1).Color) < 0.06 && at.Z > 0 {
			t.Fatalf("step %d: the walker's level does not stand out", step)
		}
		feet := fitted(s, s.Known(), appSize).Frame.Pixel(s.View.Place(at))
		if !slices.ContainsFunc(overlayOf(s, appSize), func(p polygon) bool { return p.color == floor && p.bounds.Contains(feet) }) {
			t.Fatalf("step %d: no lit floor lies under the walker", step)
		}
		if p, _ := s.Pick.Solid(s.View.Place(at)); !s.light.LampLights(p) {
			t.Fatalf("step %d: %v was picked through the lamplight at %v", step, p, at)
		}
	}
	if lit == 0 {
		t.Error("the lamp was never lit")
	}
}

func TestTheGaugeOfADenseMineHasNoColourBrighterThanItsOwnLevel(t *testing.T) {
	s := sceneOf(record(t, "caves:64x64x32:6", "prospector"), view.Look{})
	s.Show(view.Look{}, view.Moment{Step: 9424, Phase: 1})
	for z := range s.View.Extent.Z {
		if swatch := s.light.Swatch(z); paint.Brightness(swatch) > paint.Brightness(s.light.AtFeet(z).Color) {
			t.Errorf("level %d is %v", z, swatch)
		}
	}
}
