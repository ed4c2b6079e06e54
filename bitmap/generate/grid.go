package generate

import (
	"iter"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

var sides = []bitmap.Dir{bitmap.North, bitmap.East, bitmap.South, bitmap.West}

// grid is a wall maze under construction.
type grid struct{ *bitmap.Walls }

// wall is one side of a cell.
type wall struct {
	cell world.Cell
	side bitmap.Dir
}

func solidGrid(cols, rows int) grid {
	g := grid{bitmap.NewWalls(rows, cols)}
	for c := range g.cells() {
		g.set(wall{c, bitmap.North}, true)
		g.set(wall{c, bitmap.East}, true)
	}
	return g
}

func (g grid) cells() iter.Seq[world.Cell] {
	return func(yield func(world.Cell) bool) {
		for i := range g.Rows() * g.Cols() {
			if !yield(world.Cell{Col: i % g.Cols(), Row: i / g.Cols()}) {
				return
			}
		}
	}
}

func (g grid) index(c world.Cell) int { return c.Row*g.Cols() + c.Col }

func (g grid) contains(c world.Cell) bool {
	return c.Col >= 0 && c.Row >= 0 && c.Col < g.Cols() && c.Row < g.Rows()
}

func (g grid) has(w wall) bool { return g.ExistWall(w.cell.Row, w.cell.Col, w.side) }

func (g grid) set(w wall, present bool) { g.SetWall(w.cell.Row, w.cell.Col, w.side, present) }

func (g grid) randomCell(r *random) world.Cell {
	return world.Cell{Col: r.below(g.Cols()), Row: r.below(g.Rows())}
}

func (g grid) openSides(c world.Cell) (open int) {
	for _, side := range sides {
		if !g.has(wall{c, side}) {
			open++
		}
	}
	return open
}

// carve grows a tree of passages from a cell through all that taken leaves free,
// and marks them taken. It mostly goes on from the newest cell, for long
// corridors, and keeps its direction with the given chance.
func (g grid) carve(from world.Cell, taken []bool, straight int, r *random, progress world.Progress) {
	taken[g.index(from)] = true
	active := []wall{{from, bitmap.North}}
	var ways []bitmap.Dir
	for turn := 0; len(active) > 0; turn++ {
		if turn%2048 == 0 {
			progress.Report(turn, 2*len(taken))
		}
		last := len(active) - 1
		if r.percent(10) {
			i := r.below(len(active))
			active[i], active[last] = active[last], active[i]
		}
		at := active[last]
		free := func(side bitmap.Dir) bool {
			next := at.cell.Next(side)
			return g.contains(next) && !taken[g.index(next)]
		}
		ways = ways[:0]
		for _, side := range sides {
			if free(side) {
				ways = append(ways, side)
			}
		}
		if len(ways) == 0 {
			active = active[:last]
			continue
		}
		if !free(at.side) || !r.percent(straight) {
			at.side = pick(r, ways)
		}
		g.set(at, false)
		taken[g.index(at.cell.Next(at.side))] = true
		active = append(active, wall{at.cell.Next(at.side), at.side})
	}
}

// forest is a union-find structure: each item points towards the root of its set.
type forest []int32

func newForest(items int) forest {
	f := make(forest, items)
	for i := range f {
		f[i] = int32(i)
	}
	return f
}

func (f forest) root(i int) int {
	for int(f[i]) != i {
		f[i] = f[f[i]]
		i = int(f[i])
	}
	return i
}

// join unites two sets, and reports whether they were apart.
func (f forest) join(a, b int) bool {
	a, b = f.root(a), f.root(b)
	f[b] = int32(a)
	return a != b
}
