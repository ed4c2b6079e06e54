package chart

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/internal/testmine"
)

// explored returns the whole chart of a sealed mine.
func explored(mine *world.Mine, queueLimit int) *Chart {
	at, size := mine.Start(), mine.Extent()
	c := New(at, size, func(dx, dy, dz int) (x, y, z int, exit bool) {
		at, _ = mine.Move(at, world.Pos{X: dx, Y: dy, Z: dz})
		return at.X, at.Y, at.Z, false
	}, make([]byte, size.X*size.Y*size.Z))
	c.queueLimit = queueLimit
	untried := func(spot Cell) Moves {
		unknown, _ := c.Unknown(spot)
		return unknown | c.Ledges(spot)
	}
	for {
		if moves := untried(c.Here); moves != 0 {
			c.Probe(moves.First())
		} else if c.WalkTo(0, AnyEffort, func(spot Cell, tag Tag) (Tag, bool) { return tag, untried(spot) != 0 }) == Stayed {
			return c
		}
	}
}

// A queue of 64 overflows in these mines as the real one does in the vastest.
func TestSearchReachesEverySpotWhateverItsQueue(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, f := range slices.Concat(testmine.Tuning, testmine.HeldOut) {
		mine := f.Sealed(world.Pos{X: 27, Y: 25, Z: 15}, 1).Mine
		spots := spotsOf(explored(mine, queueLimit))
		c := explored(mine, 64)
		if !slices.Equal(spotsOf(c), spots) {
			t.Fatalf("%s: a short queue finds %d spots, not %d", f.Name, len(spotsOf(c)), len(spots))
		}
		before, judged := slices.Clone(c.cells), 0
		c.WalkTo(0, AnyEffort, func(_ Cell, tag Tag) (Tag, bool) { judged++; return tag, false })
		if judged != len(spots)-1 {
			t.Errorf("%s: it judged %d spots of %d", f.Name, judged, len(spots)-1)
		}
		for range 20 {
			goal := spots[rng.IntN(len(spots))]
			c.WalkTo(0, AnyEffort, func(spot Cell, tag Tag) (Tag, bool) { return tag, spot == goal })
			if c.Here != goal {
				t.Fatalf("%s: it walked to %v, not %v", f.Name, c.At, c.Pos(goal))
			}
		}
		if !slices.Equal(c.cells, before) || cap(c.queue) > 64 {
			t.Errorf("%s: the searches left marks, or grew the queue to %d", f.Name, cap(c.queue))
		}
	}
}

func spotsOf(c *Chart) (spots []Cell) {
	for cell := range Cell(len(c.cells)) {
		if c.IsSpot(c.Pos(cell)) {
			spots = append(spots, cell)
		}
	}
	return spots
}
