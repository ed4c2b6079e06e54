package chart

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/internal/testmine"
)

// chartOf returns the chart of a walker that has just been put in a mine, and is never told of an exit.
func chartOf(mine *world.Mine) *Chart {
	at, size := mine.Start(), mine.Extent()
	return New(at, size, func(dx, dy, dz int) (x, y, z int, exit bool) {
		at, _ = mine.Move(at, world.Pos{X: dx, Y: dy, Z: dz})
		return at.X, at.Y, at.Z, false
	}, make([]byte, size.X*size.Y*size.Z))
}

// explore makes every probe that it can reach by a way of walking, and returns the cells that the searches met.
func (c *Chart) explore(walk func(Rater) Outcome) (met int) {
	rate := func(spot Cell) Tag {
		if c.Untried(spot) == 0 {
			return Spent
		}
		return Untagged
	}
	for {
		if moves := c.Untried(c.Here); moves != 0 {
			c.Probe(moves.First())
			continue
		}
		c.SetTag(c.Here, min(c.Tag(), Spent))
		if walk(rate) == Stayed && !c.OpenLedges() {
			return met
		}
		met += len(c.queue)
	}
}

// explored returns the whole chart of a sealed mine.
func explored(mine *world.Mine, queueLimit int) *Chart {
	c := chartOf(mine)
	c.queueLimit = queueLimit
	c.explore(c.WalkToUnspent)
	return c
}

// spotsWithinReach is what a whole chart must hold.
func spotsWithinReach(mine *world.Mine) int {
	seen := map[world.Pos]bool{mine.Start(): true}
	for queue := []world.Pos{mine.Start()}; len(queue) > 0; queue = queue[1:] {
		for _, to := range mine.Neighbours(nil, queue[0]) {
			if !seen[to] {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return len(seen)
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
		c := explored(mine, limit)
		spots := spotsOf(c)
		if want := spotsWithinReach(mine); len(spots) != want {
			t.Fatalf("%s: it finds %d spots, not %d", f.Name, len(spots), want)
		}
		for _, spot := range spots {
			c.SetTag(spot, Untagged) // as a search that overflows leaves them
		}
		before, asked := slices.Clone(c.cells), 0
		c.WalkTo(func(Cell) bool { asked++; return false })
		if asked != len(spots)-1 {
			t.Errorf("%s: it asked about %d spots of %d", f.Name, asked, len(spots)-1)
		}
		for range 20 {
			goal := spots[rng.IntN(len(spots))]
			c.WalkTo(func(spot Cell) bool { return spot == goal })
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

// spentHall returns the whole chart of a hall, with every spot spent and no signposts or trails.
func spentHall(t *testing.T, side int) *Chart {
	c := explored(hall(t, world.Pos{X: side, Y: side, Z: 3}), queueLimit)
	for _, spot := range spotsOf(c) {
		c.SetTag(spot, Spent)
	}
	c.trails = trails{}
	return c
}

func (c *Chart) floorCell(x, y int) Cell { return c.Cell(world.Pos{X: x, Y: y, Z: 1}) }

func (c *Chart) goTo(goal Cell) { c.WalkTo(func(spot Cell) bool { return spot == goal }) }

func TestTrailSparesASecondFlood(t *testing.T) {
	c := spentHall(t, 62)
	search := func(from, goal Cell) (met int) {
		c.goTo(from)
		c.SetTag(goal, Untagged)
		if c.walkToUnspent(allWays, func(Cell) Tag { return Untagged }); c.Here != goal {
			t.Fatalf("it walked to %v, not %v", c.At, c.Pos(goal))
		}
		c.SetTag(goal, Spent)
		return len(c.queue)
	}
	first := search(c.floorCell(1, 1), c.floorCell(60, 60))
	if second := search(c.floorCell(3, 1), c.floorCell(60, 59)); second > first/4 {
		t.Errorf("the first search across the hall met %d spots, and the second %d", first, second)
	}
}

// The cells met are the work. In a tower that is mostly spent, plain searches meet more and more of them.
func TestSignpostsKeepSearchesShortInALargeTower(t *testing.T) {
	mine := testworld.Mine(t, "tower:80x80x12:1")
	signed, plain := chartOf(mine), chartOf(mine)
	withSignposts := signed.explore(signed.WalkToUnspent)
	without := plain.explore(func(rate Rater) Outcome { return plain.walkToUnspent(allWays, rate) })
	if without < 5*withSignposts {
		t.Errorf("the searches met %d cells, and %d without signposts", withSignposts, without)
	}
}

func TestBestSpotIsWorthItsToll(t *testing.T) {
	tolls := []int{5, 7, 9, 11, 13, 15}
	for name, c := range map[string]struct {
		own, near, far Tag // the others are two moves off, and five
		hope           int
		x, worth       int
	}{
		"its own is as good":         {30, 37, 43, 60, 1, 30},
		"the nearer pays":            {30, 38, 44, 60, 3, 31},
		"the further pays more":      {30, 38, 45, 60, 6, 32},
		"the nearer is all it hoped": {30, 38, 60, 38, 3, 31},
		"anything beats nothing":     {Spent, Spent, Spent + 1, 60, 6, int(Spent) + 1 - 13},
	} {
		chart := spentHall(t, 12)
		tags := map[Cell]Tag{chart.floorCell(3, 1): c.near, chart.floorCell(6, 1): c.far, chart.floorCell(2, 2): Spent}
		chart.goTo(chart.floorCell(1, 1))
		chart.SetTag(chart.Here, c.own)
		for spot := range tags {
			chart.SetTag(spot, Untagged)
		}
		if _, worth := chart.WalkToBest(c.hope, tolls, func(spot Cell) Tag { return tags[spot] }); chart.At.X != c.x || worth != c.worth {
			t.Errorf("%s: it chose %v, worth %d; want x = %d, worth %d", name, chart.At, worth, c.x, c.worth)
		}
	}
}

func spotsOf(c *Chart) (spots []Cell) {
	for cell := range Cell(len(c.cells)) {
		if c.cells[cell] >= spot {
			spots = append(spots, cell)
		}
	}
	return spots
}
