package generate

import (
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// buildMouse follows contest custom: the start is walled on three sides, the
// central goal has one entrance, there are loops, every post but the goal's
// middle one holds a wall, and, given room, a wall follower misses the goal.
func buildMouse(id ID, r *random, progress world.Progress) (world.World, error) {
	a, taken := newArena(id.Size[0], id.Size[1])
	a.carve(a.start.Next(bitmap.North), taken, 45, r, progress)
	for try, loops := 0, 0; try < 4*len(taken) && loops < len(taken)/16; try++ {
		if w := (wall{a.randomCell(r), pick(r, sides)}); a.removable(w) {
			a.set(w, false)
			loops++
		}
	}
	for tether := a.tether(); len(tether) > 0; tether = a.tether() {
		progress.Report(1, 1)
		a.set(pick(r, tether), false)
	}
	a.set(pick(r, a.ring), false)
	return world.NewWallMaze(a.Walls, a.start, a.goals)
}

// arena is a micromouse maze under construction.
type arena struct {
	grid
	start world.Cell
	goals []world.Cell
	ring  []wall // around the goal
}

// newArena has every wall but those inside the goal and north of the start. taken marks the start and the goal.
func newArena(cols, rows int) (a arena, taken []bool) {
	a, taken = arena{grid: solidGrid(cols, rows), goals: world.CentreCells(cols, rows)}, make([]bool, cols*rows)
	for _, goal := range a.goals {
		taken[a.index(goal)] = true
		for _, side := range sides {
			if slices.Contains(a.goals, goal.Next(side)) {
				a.set(wall{goal, side}, false)
			} else {
				a.ring = append(a.ring, wall{goal, side})
			}
		}
	}
	taken[a.index(a.start)] = true
	a.set(wall{a.start, bitmap.North}, false)
	return a, taken
}

// removable reports whether a wall stands, and the rules allow it to go.
func (a arena) removable(w wall) bool {
	next := w.cell.Next(w.side)
	one, other := posts(w)
	return a.contains(next) && a.has(w) && w.cell != a.start && next != a.start &&
		!slices.Contains(a.goals, w.cell) && !slices.Contains(a.goals, next) &&
		a.wallsAt(one) > 1 && a.wallsAt(other) > 1
}

// tether returns the removable walls of a chain from the goal to the outer wall, along which a wall follower would find it.
func (a arena) tether() []wall {
	goalPost, _ := posts(a.ring[0])
	return slices.DeleteFunc(a.wallsToRim(goalPost), func(w wall) bool { return !a.removable(w) })
}

// posts returns the lattice points at the two ends of a wall.
func posts(w wall) (a, b world.Pos) {
	middle, along := w.cell.Edge(w.side), world.Facing(w.side.Turn(1)).Delta()
	return middle.Add(along), middle.Sub(along)
}

// wallFrom returns the wall that leaves a post in a direction.
func wallFrom(post world.Pos, d bitmap.Dir) wall {
	cell, side := world.SideAt(post.Add(world.Facing(d).Delta()))
	return wall{cell, side}
}

func (g grid) wallsAt(post world.Pos) (walls int) {
	for _, d := range sides {
		if g.has(wallFrom(post, d)) {
			walls++
		}
	}
	return walls
}

// wallsToRim returns a chain of walls from a post to the outer wall, or nil if it stands free.
func (g grid) wallsToRim(from world.Pos) []wall {
	cameBy := map[world.Pos]bitmap.Dir{from: 0}
	stride := func(p world.Pos, d bitmap.Dir) world.Pos {
		half := world.Facing(d).Delta()
		return p.Add(half).Add(half)
	}
	for queue := []world.Pos{from}; len(queue) > 0; queue = queue[1:] {
		post := queue[0]
		if post.X == 0 || post.Y == 0 || post.X == 2*g.Cols() || post.Y == 2*g.Rows() {
			var chain []wall
			for ; post != from; post = stride(post, cameBy[post].Turn(2)) {
				chain = append(chain, wallFrom(post, cameBy[post].Turn(2)))
			}
			return chain
		}
		for _, d := range sides {
			next := stride(post, d)
			if _, seen := cameBy[next]; !seen && g.has(wallFrom(post, d)) {
				cameBy[next] = d
				queue = append(queue, next)
			}
		}
	}
	return nil
}
