package solver

import "lampless/bitmap"

// MouseDFS is textbook backtracking in a wall maze: it enters the first cell,
// clockwise from north, that it has not been in, and goes back a cell when there
// is none. Its route is seldom the shortest. Its moves are pinned.
func MouseDFS(m Mouse) bool {
	goal, entered := m.goalSet(), make([]bool, m.Cols*m.Rows)
	var trail []bitmap.Dir
	for at := m.Start; !goal[m.index(at)]; {
		entered[m.index(at)] = true
		side := bitmap.North
		for side <= bitmap.West && (m.Wall(side) || entered[m.index(at.Next(side))]) {
			side++
		}
		switch {
		case side <= bitmap.West:
			m.reason("Entering a cell that it has not been in")
			m.mark(at, Visited)
			trail = append(trail, side)
		case len(trail) > 0:
			m.reason("Nothing new from here: going back")
			m.mark(at, Spent)
			side, trail = trail[len(trail)-1].Turn(2), trail[:len(trail)-1]
		default:
			m.reason("Back at the start with nothing left to try")
			m.mark(at, Spent)
			return false
		}
		m.Move(side)
		at = at.Next(side)
	}
	m.reason("Reached the goal")
	return true
}
