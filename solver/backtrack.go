package solver

import (
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// MouseDFS is textbook backtracking in a wall maze: it enters the first cell,
// clockwise from north, that it has not been in, and goes back a cell when there
// is none. Its route is seldom the shortest. Its moves are pinned.
func MouseDFS(m Mouse) bool {
	goal := m.goalSet()
	return backtracker{
		ways: world.WallMazeShape.Moves, notes: optionalNotes{m.Notes}, entered: bitmap.NewVoxels(m.Cols, m.Rows, 1),
		wall: func(way int) bool { return m.Wall(bitmap.Dir(way)) },
		move: func(way int, to world.Pos) bool {
			m.Move(bitmap.Dir(way))
			return goal[m.index(world.CellAt(to))]
		},
	}.run(m.Start.Centre(), goal[m.index(m.Start)])
}

// LevelsDFS is [MouseDFS] in a 3D grid, where it tries up and then down after the four sides.
func LevelsDFS(l Levels) bool {
	ways := world.LevelsShape.Moves
	return backtracker{
		ways: ways, notes: optionalNotes{l.Notes}, entered: bitmap.NewVoxels(l.Size.X, l.Size.Y, l.Size.Z),
		wall: func(way int) bool { return l.Wall(ways[way].X/2, ways[way].Y/2, ways[way].Z/2) },
		move: func(way int, _ world.Pos) bool {
			_, _, _, goal := l.Move(ways[way].X/2, ways[way].Y/2, ways[way].Z/2)
			return goal
		},
	}.run(l.Start, false)
}

// backtracker is depth-first search by a body that senses walls. It stands on lattice points, and knows a way by its index.
type backtracker struct {
	ways    []world.Pos
	wall    func(way int) bool
	move    func(way int, to world.Pos) (goal bool)
	entered *bitmap.Voxels // by cell
	notes   optionalNotes
}

func (b backtracker) run(at world.Pos, arrived bool) bool {
	var trail []world.Pos // the moves that lead back to the start, last first
	for !arrived {
		b.entered.Set(at.X/2, at.Y/2, at.Z/2, true)
		way := b.firstNew(at)
		switch {
		case way >= 0:
			b.notes.reason("Entering a cell that it has not been in")
			b.notes.mark(at, Visited)
			trail = append(trail, world.Pos{}.Sub(b.ways[way]))
		case len(trail) > 0:
			b.notes.reason("Nothing new from here: going back")
			b.notes.mark(at, Spent)
			way, trail = slices.Index(b.ways, trail[len(trail)-1]), trail[:len(trail)-1]
		default:
			b.notes.reason("Back at the start with nothing left to try")
			b.notes.mark(at, Spent)
			return false
		}
		at = at.Add(b.ways[way])
		arrived = b.move(way, at)
	}
	b.notes.reason(reasonArrived)
	return true
}

// firstNew returns the first open way into a cell that has not been entered, or -1.
func (b backtracker) firstNew(at world.Pos) int {
	for way, move := range b.ways {
		if to := at.Add(move); !b.wall(way) && !b.entered.At(to.X/2, to.Y/2, to.Z/2) {
			return way
		}
	}
	return -1
}
