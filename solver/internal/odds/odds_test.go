package odds

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

func TestRankingGivesTheBestFirst(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var r Ranking
		var want [][2]int
		for _, m := range rng.Perm(chart.MoveCount)[:rng.IntN(chart.MoveCount+1)] {
			points := int(lastResort) + rng.IntN(int(doorPoints-lastResort)+1)
			r.Add(chart.Move(m), chart.Tag(points))
			want = append(want, [2]int{points, m})
		}
		slices.SortFunc(want, func(a, b [2]int) int { return slices.Compare(b[:], a[:]) })
		var got [][2]int
		for r.Best() != chart.Spent {
			got = append(got, [2]int{int(r.Best()), int(r.Take())})
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestLog8IsNearTheLogarithm(t *testing.T) {
	for n := 1; n < 20_000; n++ {
		if short := 8*math.Log2(float64(n)) - float64(log8(n)); short < 0 || short > 2 {
			t.Fatalf("log8(%d) is %d", n, log8(n))
		}
	}
}

func TestBearingKnowsTheBoundary(t *testing.T) {
	size, one := world.Pos{X: 7, Y: 6, Z: 5}, world.Pos{X: 1, Y: 1, Z: 1}
	inner := size.Sub(one).Sub(one)
	for i := range inner.X * inner.Y * inner.Z {
		at := one.Add(world.Pos{X: i % inner.X, Y: i / inner.X % inner.Y, Z: i / inner.X / inner.Y})
		want := chart.Where(func(step world.Pos) bool { return !at.Add(step).Sub(one).In(inner) })
		if got, _ := bearingAt(at, size); got.Boundary != want {
			t.Errorf("at %v the boundary is %06x, want %06x", at, got.Boundary, want)
		}
	}
}

func TestPullsAreSteadyBeyondTheirTable(t *testing.T) {
	for _, terrain := range []*terrain{passages, openGround} {
		for s := range 9 {
			for near := range 20 {
				for _, at := range [][2]int{{near + 1, 100}, {100, near + 1}} {
					if got, want := terrain.pulls[min(at[0], farGap)][min(at[1], highUp)][s], terrain.pull(at[0], at[1], s%3-1, s/3-1); int(got) != want {
						t.Fatalf("slant %d at gap and height %v: %d, want %d", s, at, got, want)
					}
				}
			}
		}
	}
}

// firstProbes returns the steps of the best probes of a walker that has just started.
func firstProbes(at world.Pos, count int) (steps []world.Pos) {
	size := world.Pos{X: 40, Y: 40, Z: 30}
	c := chart.New(at, size, nil, make([]byte, size.X*size.Y*size.Z))
	c.Survey()
	var r Ranking
	for New(c, size).Rank(&r, c.Here, at, NoArrival); len(steps) < count; {
		steps = append(steps, r.Take().Delta())
	}
	return steps
}

func TestTheBoundaryPulls(t *testing.T) {
	for name, c := range map[string]struct {
		at    world.Pos
		count int
		want  func(world.Pos) bool
	}{
		"a door":           {world.Pos{X: 1, Y: 20, Z: 15}, 1, func(s world.Pos) bool { return s == world.Pos{X: -1} }},
		"the rest of it":   {world.Pos{X: 1, Y: 20, Z: 15}, 9, func(s world.Pos) bool { return s.X == -1 }},
		"the nearest side": {world.Pos{X: 20, Y: 30, Z: 15}, 9, func(s world.Pos) bool { return s.Y == 1 }},
		"the floor":        {world.Pos{X: 20, Y: 30, Z: 1}, 8, func(s world.Pos) bool { return s.Z == -1 }},
	} {
		if steps := firstProbes(c.at, c.count); slices.ContainsFunc(steps, func(s world.Pos) bool { return !c.want(s) }) {
			t.Errorf("%s: it begins with %v", name, steps)
		}
	}
}

const lonely, crowded chart.Company = 1, chart.MostInReach

func TestExperienceLearnsWhatPays(t *testing.T) {
	var e experience
	e.review()
	down, up := chart.Down.First(), chart.Up.First()
	for range 200 {
		e.Record(down, lonely, true)
		e.Record(up, lonely, false)
	}
	if e.kindPoints[down][lonely] <= e.kindPoints[up][lonely] {
		t.Errorf("down has %d points, and up %d", e.kindPoints[down], e.kindPoints[up])
	}
	if e.kindPoints[down][crowded] != e.kindPoints[up][crowded] {
		t.Errorf("lonely targets told on crowded ones: down has %d points, and up %d", e.kindPoints[down], e.kindPoints[up])
	}
}

func TestTheTerrainChangesWithTheMine(t *testing.T) {
	var e experience
	e.review()
	for _, part := range []struct {
		triesToAFind int
		want         *terrain
	}{{30, passages}, {3, openGround}, {30, passages}} {
		for i := range 2000 {
			e.Record(0, crowded, i%part.triesToAFind == 0)
		}
		if e.terrain != part.want {
			t.Errorf("where one crowded probe in %d pays, its weights are %+v", part.triesToAFind, e.terrain.weights)
		}
	}
}

func TestAFlatMineIsSoonTakenForPassages(t *testing.T) {
	for finds, want := range map[int]*terrain{0: passages, 2: openGround} {
		var e experience
		e.review()
		for i := range 8 {
			e.Record(chart.Up.First(), lonely, i < finds)
		}
		if e.terrain != want {
			t.Errorf("after %d finds in 8 tries of aiming up, its weights are %+v", finds, e.terrain.weights)
		}
	}
}
