package generate

import (
	"cmp"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

const (
	// largestContest is twice the largest real maze. The work grows as the square of the number of cells.
	largestContest = 64
	contestDrafts  = 20
	// leastLoop is the fewest moves that a new opening must save between its two cells, or it is no rival but a dent.
	leastLoop = 7
)

// buildContest makes a maze as hard as a real contest's, under the rules of buildMouse. It carves one long,
// winding tree out of straights and staircases, and then opens rival routes, none shorter than a drawn length.
func buildContest(id ID, r *random, progress world.Progress) (world.World, error) {
	cols, rows := id.Size[0], id.Size[1]
	wanted := (cols + rows) * r.between(50, 72) / 32
	var best course
	for draft := 0; draft < contestDrafts && best.length < wanted; draft++ {
		progress.Report(draft, contestDrafts)
		if c := draftCourse(cols, rows, r); c.length > best.length {
			best = c
		}
	}
	loops := cols * rows / r.between(12, 18)
	for loop := range loops {
		progress.Report(loop, loops)
		best.addRival(min(wanted, best.length), r)
	}
	return world.NewWallMaze(best.Walls, best.start, best.goals)
}

// course is an arena whose goal can be reached.
type course struct {
	arena
	fromStart, fromGoal func(world.Cell) int // the distance of each cell
	length              int                  // of the shortest route
}

// draftCourse returns a legal maze with the fewest loops, and as long a route as its tree allows.
func draftCourse(cols, rows int, r *random) course {
	a, taken := newArena(cols, rows)
	a.carveFigures(taken, r)
	c := course{arena: a}
	c.fromStart = c.distances(c.start)
	c.open(slices.MaxFunc(c.ring, func(v, w wall) int {
		return cmp.Compare(c.fromStart(v.cell.Next(v.side)), c.fromStart(w.cell.Next(w.side)))
	}))
	for tether := c.tether(); len(tether) > 0; tether = c.tether() {
		c.open(slices.MaxFunc(tether, func(v, w wall) int { return cmp.Compare(c.through(v), c.through(w)) }))
	}
	return c
}

func (c *course) open(w wall) {
	c.set(w, false)
	c.fromStart, c.fromGoal = c.distances(c.start), c.distances(c.goals...)
	c.length = c.fromGoal(c.start)
}

// through returns the length of the shortest route through a wall, were it opened.
func (c *course) through(w wall) int {
	a, b := w.cell, w.cell.Next(w.side)
	return 1 + min(c.fromStart(a)+c.fromGoal(b), c.fromStart(b)+c.fromGoal(a))
}

// addRival opens a wall that leaves no route shorter than least. Of a few such, it takes the one whose own route is shortest.
func (c *course) addRival(least int, r *random) {
	const few = 6
	apart := func(distances func(world.Cell) int, w wall) bool {
		gap := distances(w.cell) - distances(w.cell.Next(w.side))
		return max(gap, -gap) >= leastLoop
	}
	var fit []wall
	for cell := range c.cells() {
		for _, side := range sides[:2] {
			w := wall{cell, side}
			if c.contains(cell.Next(side)) && c.through(w) >= least && (apart(c.fromStart, w) || apart(c.fromGoal, w)) && c.removable(w) {
				fit = append(fit, w)
			}
		}
	}
	if fit != nil {
		c.open(slices.MinFunc(shuffle(r, fit)[:min(few, len(fit))], func(v, w wall) int { return cmp.Compare(c.through(v), c.through(w)) }))
	}
}

// distances tells how far each cell is from the nearest of some, or -1.
func (g grid) distances(from ...world.Cell) func(world.Cell) int {
	flood := bitmap.NewFlood(g.Rows(), g.Cols())
	for _, c := range from {
		flood.SetSource(c.Row, c.Col, true)
	}
	flood.Fill(g.Walls)
	return func(c world.Cell) int { return flood.Distance(c.Row, c.Col) }
}

// carveFigures grows a tree of passages from the start, depth first, a whole figure at a time.
func (a arena) carveFigures(taken []bool, r *random) {
	free := func(c world.Cell) bool { return a.contains(c) && !taken[a.index(c)] }
	path := []world.Cell{a.start.Next(bitmap.North)}
	taken[a.index(path[0])] = true
	for len(path) > 0 {
		at := path[len(path)-1]
		if !slices.ContainsFunc(sides, func(side bitmap.Dir) bool { return free(at.Next(side)) }) {
			path = path[:len(path)-1]
			continue
		}
		for _, side := range a.drawFigure(at, free, r) {
			a.set(wall{at, side}, false)
			at = at.Next(side)
			taken[a.index(at)], path = true, append(path, at)
		}
	}
}

// drawFigure returns the moves of a straight, of a staircase, which a mouse drives as a diagonal, or of a single step.
// Of a few that it tries, it takes the one that gets farthest over free cells, which may be nowhere.
func (g grid) drawFigure(from world.Cell, free func(world.Cell) bool, r *random) (best []bitmap.Dir) {
	tries, length, turn := 1, 1, 0
	switch chance := r.below(100); {
	case chance < 20:
		tries, length = 4, r.between(4, max(g.Cols(), g.Rows()))
	case chance < 42:
		tries, length, turn = 4, r.between(5, 12), 1
	}
	for range tries {
		first := pick(r, sides)
		pattern := [2]bitmap.Dir{first, first.Turn(turn * pick(r, []int{-1, 1}))}
		var moves []bitmap.Dir
		for at := from.Next(first); len(moves) < length && free(at); at = at.Next(pattern[len(moves)%2]) {
			moves = append(moves, pattern[len(moves)%2])
		}
		if len(moves) > len(best) {
			best = moves
		}
	}
	return best
}
