package chart

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"lampless/bitmap"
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
	c.queueLimit, c.UseTrails = queueLimit, true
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

// The shortest queue overflows in these mines as the real one does in the vastest. The next is just long enough to keep trails.
func TestSearchReachesEverySpotWhateverItsQueue(t *testing.T) {
	for _, limit := range []int{64, 2 * hardSearch, queueLimit} {
		t.Run(strconv.Itoa(limit), func(t *testing.T) { searchEverySpot(t, limit) })
	}
}

func searchEverySpot(t *testing.T, limit int) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, f := range slices.Concat(testmine.Tuning, testmine.HeldOut) {
		mine := f.Sealed(world.Pos{X: 27, Y: 25, Z: 15}, 1).Mine
		spots := spotsOf(explored(mine, queueLimit))
		c := explored(mine, limit)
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
		if !slices.Equal(c.cells, before) || cap(c.queue) > limit {
			t.Errorf("%s: the searches left marks, or grew the queue to %d", f.Name, cap(c.queue))
		}
	}
}

// hall is a sealed room with a flat floor, and the walker in a corner of it.
func hall(t *testing.T, size world.Pos) *world.Mine {
	rock := bitmap.NewVoxels(size.X, size.Y, size.Z)
	for i := range size.X * size.Y * size.Z {
		x, y, z := i%size.X, i/size.X%size.Y, i/size.X/size.Y
		rock.Set(x, y, z, min(x, y, z, size.X-1-x, size.Y-1-y, size.Z-1-z) == 0)
	}
	mine, err := world.NewMine(rock, world.Pos{X: 1, Y: 1, Z: 1})
	if err != nil {
		t.Fatal(err)
	}
	return mine
}

func TestTrailSparesASecondFlood(t *testing.T) {
	c := explored(hall(t, world.Pos{X: 62, Y: 62, Z: 3}), queueLimit)
	walkTo := func(x, y int) (judged int) {
		goal := c.Cell(world.Pos{X: x, Y: y, Z: 1})
		c.WalkTo(0, AnyEffort, func(spot Cell, tag Tag) (Tag, bool) { judged++; return tag, spot == goal })
		if c.Here != goal {
			t.Fatalf("it walked to %v, not %v", c.At, c.Pos(goal))
		}
		return judged
	}
	walkTo(1, 1)
	c.trails = trails{}
	first := walkTo(60, 60)
	walkTo(3, 1)
	if second := walkTo(60, 59); second > first/4 {
		t.Errorf("the first search across the hall judged %d spots, and the second %d", first, second)
	}
}

func spotsOf(c *Chart) (spots []Cell) {
	for cell := range Cell(len(c.cells)) {
		if c.cells[cell]&spotBit != 0 {
			spots = append(spots, cell)
		}
	}
	return spots
}
