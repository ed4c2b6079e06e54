package scene

import (
	"slices"
	"testing"
)

func TestALargeMineIsLightWhileLittleIsKnown(t *testing.T) {
	recorded := record(t, "caves:64x64x32:6", "nearest")
	for _, c := range []struct {
		step    int
		unknown Sight
		heavy   bool
	}{{100, Unseen, false}, {100, Ghost, true}, {recorded.Steps(), Unseen, true}} {
		look := Look{Unknown: c.unknown}
		s := New(recorded, look)
		if s.Show(look, Moment{Step: c.step, Phase: 1}); s.Heavy() != c.heavy {
			t.Errorf("%+v, with %d places known", c, s.survey.Found(c.step))
		}
	}
}

func TestTheFootholdIsTrueTerrainUnderTheWalker(t *testing.T) {
	for _, run := range runs[:3] {
		recorded := record(t, run[0], run[1])
		s := New(recorded, Look{})
		for step := 0; step < recorded.Steps(); step += 37 {
			s.Show(Look{}, Moment{Step: step, Phase: 1})
			var foothold polygons
			s.PaintFoothold(&foothold, closeUp, Rect{}.grow(1e6, 1e6))
			feet, whole := closeUp.Pixel(s.Place(s.motion.place())), terrainOf(s)
			if !slices.ContainsFunc(foothold, func(p polygon) bool { return p.bounds.grow(1, 1).Contains(feet) }) {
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
	sketch := func(unknown Sight, step int) int {
		look := Look{Unknown: unknown}
		s := New(recorded, look)
		s.Show(look, Moment{Step: step, Phase: 1})
		var painted polygons
		s.PaintSketch(&painted, closeUp, Rect{}.grow(1e6, 1e6))
		return len(painted)
	}
	first, last, whole := sketch(Unseen, 0), sketch(Unseen, recorded.Steps()), sketch(Plain, 0)
	if first >= last || last >= whole || whole > mostSamples/8 {
		t.Errorf("%d polygons at first, %d at the end and %d with all revealed", first, last, whole)
	}
}
