package odds

import (
	"math/rand/v2"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

func TestPointsAddAndCompareLikeNumbers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var p, q Points
		var want chart.Moves
		among, most := chart.Moves(rng.Uint32())&chart.AllMoves, -1
		for m := range chart.Move(chart.MoveCount) {
			a, b := rng.IntN(16), rng.IntN(16)
			p, q = p.or(award(m.Set(), a)), q.or(award(m.Set(), b))
			if among&m.Set() != 0 && a+b > most {
				want, most = 0, a+b
			}
			if a+b == most {
				want |= among & m.Set()
			}
		}
		sum, sixteens := p.Plus(q)
		if got := sum.Best(among.Prefer(sixteens)); got != want {
			t.Fatalf("the best of %06x are %06x, want %06x", among, got, want)
		}
	}
}

func TestBearingKnowsTheBoundary(t *testing.T) {
	size, one := world.Pos{X: 7, Y: 6, Z: 5}, world.Pos{X: 1, Y: 1, Z: 1}
	inner := size.Sub(one).Sub(one)
	for i := range inner.X * inner.Y * inner.Z {
		at := one.Add(world.Pos{X: i % inner.X, Y: i / inner.X % inner.Y, Z: i / inner.X / inner.Y})
		want := chart.Where(func(step world.Pos) bool { return !at.Add(step).Sub(one).In(inner) })
		if got := BearingAt(at, size).Boundary; got != want {
			t.Errorf("at %v the boundary is %06x, want %06x", at, got, want)
		}
	}
}

func TestBearingAndMomentumStayBelowSixteen(t *testing.T) {
	for facts, bearing := range bearings {
		for last, momentum := range momenta {
			if _, carry := bearing.Plus(momentum); carry != 0 {
				t.Fatalf("bearing %08b overflows after move %d", facts, last)
			}
		}
	}
}

func TestExperienceLearnsWhatPays(t *testing.T) {
	var e Experience
	down, up := chart.Down.First(), chart.Up.First()
	both := down.Set() | up.Set()
	if best := e.Points(0).Best(both); best != up.Set() || e.LongShots(0) != 0 {
		t.Errorf("with no experience it prefers %06x, and has the long shots %06x", best, e.LongShots(0))
	}
	for range 100 {
		e.Record(down, 0, true)
		e.Record(up, 0, false)
	}
	if best := e.Points(0).Best(both); best != down.Set() || e.LongShots(0)&both != up.Set() {
		t.Errorf("it prefers %06x, and has the long shots %06x", best, e.LongShots(0))
	}
	if shots := e.LongShots(chart.AllMoves); shots != 0 {
		t.Errorf("shared targets made long shots of the lonely %06x", shots)
	}
}
