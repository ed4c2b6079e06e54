package scene

import (
	"slices"
	"testing"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

func TestALargeMineIsLightWhileLittleIsKnown(t *testing.T) {
	recorded := record(t, "caves:64x64x32:6", "nearest")
	for _, c := range []struct {
		step    int
		unknown view.Sight
		heavy   bool
	}{{100, view.Unseen, false}, {100, view.Ghost, true}, {recorded.Steps(), view.Unseen, true}} {
		look := view.Look{Unknown: c.unknown}
		s := sceneOf(recorded, look)
		if s.Show(look, view.Moment{Step: c.step, Phase: 1}); s.Terrain.Heavy() != c.heavy {
			t.Errorf("%+v, with %d places known", c, s.View.Survey.Found(c.step))
		}
	}
}

func TestTheFootholdIsTrueTerrainUnderTheWalker(t *testing.T) {
	for _, run := range runs[:3] {
		recorded := record(t, run[0], run[1])
		s := sceneOf(recorded, view.Look{})
		for step := 0; step < recorded.Steps(); step += 37 {
			s.Show(view.Look{}, view.Moment{Step: step, Phase: 1})
			var foothold polygons
			s.Terrain.PaintFoothold(&foothold, closeUp, geom.Rect{}.Grow(1e6, 1e6))
			feet, whole := closeUp.Pixel(s.View.Place(s.View.Motion.Place())), terrainOf(s)
			if !slices.ContainsFunc(foothold, func(p polygon) bool { return p.bounds.Grow(1, 1).Contains(feet) }) {
				t.Fatalf("%s, step %d: nothing is under the walker", run[0], step)
			}
			if i := slices.IndexFunc(foothold, func(p polygon) bool { return !slices.Contains(whole, p) }); i >= 0 {
				t.Fatalf("%s, step %d: %v is not in the whole picture", run[0], step, foothold[i])
			}
		}
	}
}

func TestASketchShowsOnlyWhatIsKnownAndHasABound(t *testing.T) {
	recorded := record(t, "caves:96x96x40:1", "prospector")
	sketch := func(unknown view.Sight, step int) int {
		look := view.Look{Unknown: unknown}
		s := sceneOf(recorded, look)
		s.Show(look, view.Moment{Step: step, Phase: 1})
		var painted polygons
		s.Terrain.PaintSketch(&painted, closeUp, geom.Rect{}.Grow(1e6, 1e6))
		return len(painted)
	}
	first, last, whole := sketch(view.Unseen, 0), sketch(view.Unseen, recorded.Steps()), sketch(view.Plain, 0)
	if first >= last || last >= whole || whole > 70_000/8 {
		t.Errorf("%d polygons at first, %d at the end and %d with all revealed", first, last, whole)
	}
}
