package scene

import (
	"slices"
	"testing"

	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

func TestNothingCoversTheWalker(t *testing.T) {
	for _, run := range [][2]string{{"tower:9x9x3:1", "nearest"}, {"caves:24x24x16:3", "nearest"}} {
		recorded, opened := record(t, run[0], run[1]), 0
		for _, look := range []view.Look{{Unknown: view.Plain}, {Unknown: view.Plain, Angle: 1.4, Tilt: 0.6}} {
			s, uncut := sceneOf(recorded, look), sceneOf(recorded, look)
			for step := 0; step < recorded.Steps(); step += 7 {
				uncut.Show(look, view.Moment{Step: step, Phase: 1})
				uncut.light.Cutaway = lighting.Cutaway{}
				s.Show(look, view.Moment{Step: step, Phase: 1})
				at := recorded.Pose(step).At
				if p, found := s.Pick.Solid(s.View.Place(at)); found && p.Z > at.Z+1 {
					t.Fatalf("%v, step %d: %v covers the walker at %v", run, step, p, at)
				}
				if p, _ := uncut.Pick.Solid(s.View.Place(at)); p.Z > at.Z+1 {
					opened++
				}
			}
		}
		if opened == 0 {
			t.Errorf("%v: nothing was ever in the way", run)
		}
	}
}

func TestLevelsNearTheWalkerGrowClearlyLighterUpwards(t *testing.T) {
	recorded := record(t, "caves:32x32x16:1", "prospector")
	for _, look := range []view.Look{{}, {Light: true}} {
		s := sceneOf(recorded, look)
		for step := 0; step < recorded.Steps(); step += 20 {
			s.Show(look, view.Moment{Step: step, Phase: 1})
			z := recorded.Pose(step).At.Z
			for low := max(z-2, 0); low < min(z+2, s.View.Extent.Z-1); low++ {
				if gap := paint.Brightness(s.light.Levels[low+1].Color) - paint.Brightness(s.light.Levels[low].Color); gap < 0.06 {
					t.Fatalf("step %d: level %d is lighter than the one below by %g", step, low+1, gap)
				}
			}
		}
	}
}

func TestAPlanShowsTheWalkersLevelOnTop(t *testing.T) {
	for _, id := range []string{"tower:7x5x3:12", "tunnels:20x20x12:1"} {
		recorded, look := record(t, id, "nearest"), view.Look{Tilt: 1}
		s := sceneOf(recorded, look)
		for step := 0; step < recorded.Steps(); step += 3 {
			s.Show(look, view.Moment{Step: step, Phase: 1})
			at := recorded.Pose(step).At
			if s.View.Shape.Storeys && !slices.Equal(s.light.Order, []int{min(at.Z|1, 5)}) {
				t.Fatalf("step %d: the walker is at %v, and levels %v show", step, at, s.light.Order)
			}
			if p, _ := s.Pick.Solid(s.View.Place(at)); s.View.Style.Sparse && p != at {
				t.Fatalf("step %d: %v lies over the walker at %v", step, p, at)
			}
		}
	}
	if s := sceneOf(record(t, "tower:7x5x3:12", ""), view.Look{Tilt: 1, Hidden: 5}); !slices.Equal(s.light.Order, []int{1}) {
		t.Errorf("cut to one storey, levels %v show", s.light.Order)
	}
}
