package generate

import (
	"fmt"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// draft is a mine that is dug but still sealed.
type draft struct {
	sealed *world.Mine
	// outlets are the resting cells from which an exit could be dug.
	outlets map[world.Pos]bool
	// open digs the exit of one outlet.
	open func(outlet world.Pos) (*world.Mine, error)
}

type drafter func(ID, *random, world.Progress) (draft, error)

// mineBy returns a generator that drafts until a mine is fair (or, with traps,
// unfair) and its route is worth walking. The smallest sizes have no room for
// such a route; after enough tries it settles for the best that it has seen.
func mineBy(draftMine drafter) func(ID, *random, world.Progress) (world.World, error) {
	const picky, hopeless = 500, 2000
	return func(id ID, r *random, progress world.Progress) (world.World, error) {
		var best *world.Mine
		bestMerit, fullMerit := -1, 3
		if id.Kind == "tower" && id.Size[2] == 1 {
			fullMerit = 1 // one storey has nowhere to climb or fall to
		}
		for try := 0; try < hopeless && bestMerit < fullMerit && (try < picky || best == nil); try++ {
			d, err := draftMine(id, r, progress)
			if err != nil {
				continue
			}
			outlet, promise := chooseOutlet(d, r, progress)
			if promise <= bestMerit {
				continue
			}
			mine, err := d.open(outlet)
			if err != nil {
				continue
			}
			// Digging the exit can open a shorter route than the outlet promised.
			unfair := len(mine.Pits(progress)) > 0
			if merit := routeMerit(mine, progress); merit > bestMerit && unfair == id.Traps {
				best, bestMerit = mine, merit
			}
		}
		if best == nil {
			return nil, fmt.Errorf("maze ID %q: this size has no room for such a mine; try a larger one", id)
		}
		return best, nil
	}
}

// journey describes the shortest route to a resting cell.
type journey struct {
	end           world.Packed
	rising        bool // its last move went up
	climbed, fell bool // it has gone up twice in a row; it has fallen one way
	moves         int32
}

func (j journey) to(p world.Pos) journey {
	rise := p.Z - j.end.Pos().Z
	return journey{p.Pack(), rise > 0, j.climbed || j.rising && rise > 0, j.fell || rise < -1, j.moves + 1}
}

// merit counts what a route has of a climb, a one-way fall, and length.
func (j journey) merit(extent world.Pos) (merit int) {
	for _, has := range []bool{j.climbed, j.fell, int(j.moves) >= (extent.X+extent.Y)/2} {
		if has {
			merit++
		}
	}
	return merit
}

// routeMerit is the merit of a mine's shortest route, or -1 if it has none.
func routeMerit(mine *world.Mine, progress world.Progress) int {
	route := mine.Shortest(progress)
	if route == nil {
		return -1
	}
	j := journey{end: route[0].Pack()}
	for _, p := range route[1:] {
		j = j.to(p)
	}
	return j.merit(mine.Extent())
}

// chooseOutlet picks among the farther of the outlets of most merit. Its merit is -1 if none can be reached.
func chooseOutlet(d draft, r *random, progress world.Progress) (outlet world.Pos, merit int) {
	extent, start := d.sealed.Extent(), d.sealed.Start()
	seen := bitmap.NewVoxels(extent.X, extent.Y, extent.Z)
	seen.Set(start.X, start.Y, start.Z, true)
	outlets := bitmap.NewVoxels(extent.X, extent.Y, extent.Z) // far quicker to ask than the map
	for p, usable := range d.outlets {
		outlets.Set(p.X, p.Y, p.Z, usable)
	}
	queue := []journey{{end: start.Pack()}}
	var best []journey
	var next []world.Pos
	merit = -1
	for done := 0; len(queue) > 0; done, queue = done+1, queue[1:] {
		if done%256 == 0 {
			progress.Report(done, done+len(queue))
		}
		j, at := queue[0], queue[0].end.Pos()
		if m := j.merit(extent); m >= merit && outlets.At(at.X, at.Y, at.Z) {
			if m > merit {
				best, merit = nil, m
			}
			best = append(best, j)
		}
		next = d.sealed.Neighbours(next[:0], at)
		for _, p := range next {
			if !seen.At(p.X, p.Y, p.Z) {
				seen.Set(p.X, p.Y, p.Z, true)
				queue = append(queue, j.to(p))
			}
		}
	}
	if best == nil {
		return world.Pos{}, -1
	}
	return pick(r, best[len(best)/2:]).end.Pos(), merit
}
