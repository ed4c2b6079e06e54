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
	g := solidGrid(id.Size[0], id.Size[1])
	start, goals := world.Cell{}, world.CentreCells(g.Cols(), g.Rows())
	taken := make([]bool, g.Cols()*g.Rows())
	var ring []wall
	for _, goal := range goals {
		taken[g.index(goal)] = true
		for _, side := range sides {
			if slices.Contains(goals, goal.Next(side)) {
				g.set(wall{goal, side}, false)
			} else {
				ring = append(ring, wall{goal, side})
			}
		}
	}
	taken[g.index(start)] = true
	g.set(wall{start, bitmap.North}, false)
	g.carve(start.Next(bitmap.North), taken, 45, r, progress)

	removable := func(w wall) bool {
		next := w.cell.Next(w.side)
		a, b := posts(w)
		return g.contains(next) && g.has(w) && w.cell != start && next != start &&
			!slices.Contains(goals, w.cell) && !slices.Contains(goals, next) &&
			g.wallsAt(a) > 1 && g.wallsAt(b) > 1
	}
	for try, loops := 0, 0; try < 4*len(taken) && loops < len(taken)/16; try++ {
		if w := (wall{g.randomCell(r), pick(r, sides)}); removable(w) {
			g.set(w, false)
			loops++
		}
	}
	goalPost, _ := posts(ring[0])
	for {
		progress.Report(1, 1)
		tether := slices.DeleteFunc(g.wallsToRim(goalPost), func(w wall) bool { return !removable(w) })
		if len(tether) == 0 {
			break
		}
		g.set(pick(r, tether), false)
	}
	g.set(pick(r, ring), false)
	return world.NewWallMaze(g.Walls, start, goals)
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
