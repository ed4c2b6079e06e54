package scene

import (
	"slices"
	"testing"

	"lampless/bitmap/world"
)

func TestNothingCoversTheWalker(t *testing.T) {
	for _, run := range [][2]string{{"tower:9x9x3:1", "nearest"}, {"caves:24x24x16:3", "nearest"}} {
		recorded, opened := record(t, run[0], run[1]), 0
		for _, look := range []Look{{Unknown: Plain}, {Unknown: Plain, Angle: 1.4, Tilt: 0.6}} {
			s := New(recorded, look)
			for step := 0; step < recorded.Steps(); step += 7 {
				s.Show(look, Moment{Step: step, Phase: 1})
				at := recorded.Pose(step).At
				if p, found := s.Pick(s.Place(at)); found && p.Z > at.Z+1 {
					t.Fatalf("%v, step %d: %v covers the walker at %v", run, step, p, at)
				}
				if p, _ := s.pick(s.Place(at), func(*shape) bool { return true }); p.Z > at.Z+1 {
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
	for _, look := range []Look{{}, {Light: true}} {
		s := New(recorded, look)
		for step := 0; step < recorded.Steps(); step += 20 {
			s.Show(look, Moment{Step: step, Phase: 1})
			z := recorded.Pose(step).At.Z
			for low := max(z-2, 0); low < min(z+2, s.extent.Z-1); low++ {
				if gap := brightness(s.levels.looks[low+1].color) - brightness(s.levels.looks[low].color); gap < 0.06 {
					t.Fatalf("step %d: level %d is lighter than the one below by %g", step, low+1, gap)
				}
			}
		}
	}
}

func TestClimbingOverKnownGroundRebuildsNothing(t *testing.T) {
	recorded, recoloured := record(t, "tunnels:20x20x12:1", "nearest"), 0
	s := New(recorded, Look{})
	for step, e := range recorded.After(0) {
		terrainOf(s)
		middle, stale := s.levels.middle, staleChunks(s)
		s.Show(Look{}, Moment{Step: step, Phase: 1})
		if s.levels.middle != middle && !e.Discovers && e.Drop == 0 {
			if recoloured++; staleChunks(s) != stale {
				t.Fatalf("step %d made %d chunks stale", step, staleChunks(s)-stale)
			}
		}
	}
	if recoloured == 0 {
		t.Error("the colours never moved")
	}
}

func staleChunks(s *Scene) (n int) {
	for _, c := range s.terrain.chunks {
		if !c.fresh {
			n++
		}
	}
	return n
}

func TestAPlanShowsTheWalkersLevelOnTop(t *testing.T) {
	for _, id := range []string{"tower:7x5x3:12", "tunnels:20x20x12:1"} {
		recorded, look := record(t, id, "nearest"), Look{Tilt: 1}
		s := New(recorded, look)
		for step := 0; step < recorded.Steps(); step += 3 {
			s.Show(look, Moment{Step: step, Phase: 1})
			at := recorded.Pose(step).At
			if s.style == tower && !slices.Equal(s.levels.order, []int{min(at.Z|1, 5)}) {
				t.Fatalf("step %d: the walker is at %v, and levels %v show", step, at, s.levels.order)
			}
			if p, _ := s.Pick(s.Place(at)); s.style == blocks && p != at {
				t.Fatalf("step %d: %v lies over the walker at %v", step, p, at)
			}
		}
	}
	if s := New(record(t, "tower:7x5x3:12", ""), Look{Tilt: 1, Hidden: 5}); !slices.Equal(s.levels.order, []int{1}) {
		t.Errorf("cut to one storey, levels %v show", s.levels.order)
	}
}

func TestADiagonalPassageHasStraightSides(t *testing.T) {
	var o outline
	o.fit([8]beyond{4: sameFloor, 6: sameFloor})
	var length float32
	for _, s := range o.stretches {
		if abs(s.from.X-s.from.Y) != 0.5 || s.from.X-s.from.Y != s.to.X-s.to.Y {
			t.Errorf("%v is not along the passage", s)
		}
		length += s.to.Sub(s.from).Len()
	}
	if want := 2 * flat(world.Pos{X: 1, Y: 1}).Len(); abs(length-want) > 1e-4 {
		t.Errorf("its sides are %g long, not %g", length, want)
	}
}

func TestOnlyAChangeOfLevelHasTreads(t *testing.T) {
	for want, around := range map[int][8]beyond{
		0: {sameFloor, rockFace, sameFloor, 4: stepDown}, // the way down is round by the side
		1: {4: stepDown, 6: stepUp},
		2: {stepDown, rockFace, stepDown},
	} {
		var o outline
		o.fit(around)
		if stairs := slices.DeleteFunc(o.stretches, func(s stretch) bool { return s.beyond != stepDown }); len(stairs) != want {
			t.Errorf("%v has the stairs %v", around, stairs)
		}
	}
}

func TestEveryStairThatWasWalkedIsDrawn(t *testing.T) {
	recorded, stairs := record(t, "tunnels:32x32x16:1", "prospector"), 0
	s := New(recorded, Look{})
	s.Show(Look{}, Moment{Step: recorded.Steps(), Phase: 1})
	for step, e := range recorded.After(0) {
		if upper, lower := e.At, e.From(); upper.Z == lower.Z+1 {
			stairs++
			if way := slices.Index(compass[:], lower.Up(1).Sub(upper)); s.surroundings(upper, known)[way] != stepDown {
				t.Fatalf("step %d: nothing leads down from %v to %v", step, upper, lower)
			}
		}
	}
	if stairs == 0 {
		t.Error("the run has no climb")
	}
}
