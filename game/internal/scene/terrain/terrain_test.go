package terrain

import (
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// mineOf returns the terrain of a run in a mine, and a function that brings it to a step.
func mineOf(t *testing.T, id, solverName string) (*Terrain, func(step int)) {
	w := testworld.Of(t, id)
	solver, err := referee.Find(solverName, w.Shape().Kind)
	if err != nil {
		t.Fatal(err)
	}
	recorded := trace.New(w)
	referee.Run(w, solver, referee.Options{Trace: recorded})
	v := view.New(survey.New(recorded, nil), &view.Style{Squash: 0.6, Corner: 0.36, Heights: view.LevelHeights, Stride: 1, Sparse: true}, view.Look{})
	light := lighting.New(&v, lighting.Style{Arrange: lighting.ArrangeMine, Level: lighting.MineLevel})
	ground := New(light, Style{Point: Mine, Overhang: 1.2})
	return ground, func(step int) {
		v = v.At(view.Look{}, view.Moment{Step: step, Phase: 1})
		light.Update()
		ground.Update()
	}
}

func TestClimbingOverKnownGroundRebuildsNothing(t *testing.T) {
	ground, show := mineOf(t, "tunnels:20x20x12:1", "nearest")
	build := func() int {
		ground.Prepare(ground.Reach(), func() bool { return false })
		return ground.chunks.builds
	}
	show(0)
	recoloured := 0
	for step, e := range ground.Trace.After(0) {
		middle, builds := ground.light.Middle, build()
		if show(step); ground.light.Middle != middle && !e.Discovers && e.Drop == 0 {
			if recoloured++; build() != builds {
				t.Fatalf("step %d built %d chunks again", step, build()-builds)
			}
		}
	}
	if recoloured == 0 || build() == 0 {
		t.Errorf("the colours moved %d times, and %d chunks were built", recoloured, build())
	}
}

func TestEveryStairThatWasWalkedIsDrawn(t *testing.T) {
	ground, show := mineOf(t, "tunnels:32x32x16:1", "prospector")
	show(ground.Trace.Steps())
	stairs := 0
	for step, e := range ground.Trace.After(0) {
		if upper, lower := e.At, e.From(); upper.Z == lower.Z+1 {
			stairs++
			if way := slices.Index(view.Compass[:], lower.Up(1).Sub(upper)); ground.chunks.drawing.surroundings(upper, view.Known)[way] != stepDown {
				t.Fatalf("step %d: nothing leads down from %v to %v", step, upper, lower)
			}
		}
	}
	if stairs == 0 {
		t.Error("the run has no climb")
	}
}

func TestADiagonalPassageHasStraightSides(t *testing.T) {
	var o outline
	o.fit([8]beyond{4: sameFloor, 6: sameFloor})
	var length float32
	for _, s := range o.stretches {
		if geom.Abs(s.from.X-s.from.Y) != 0.5 || s.from.X-s.from.Y != s.to.X-s.to.Y {
			t.Errorf("%v is not along the passage", s)
		}
		length += s.to.Sub(s.from).Len()
	}
	if want := 2 * geom.Flat(world.Pos{X: 1, Y: 1}).Len(); geom.Abs(length-want) > 1e-4 {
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
