package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// LRTA is learning real-time A*. Each cell starts with its distance from the goal as if there were no walls.
// The mouse steps to the open neighbour with the lowest number, ahead if it can, having first raised its own
// cell's number to one more than that. So a dead end fills up until the way out of it is downhill.
//
// It stops at the goal, after maxMoves, or once it has stood in every cell that it can reach. Its moves are pinned.
func LRTA(m Mouse, maxMoves int) bool {
	mouse, toGoal := newMouseMap(m), m.newFlood(m.Goals...)
	toGoal.Fill(mouse.seen)
	if m.Notes != nil {
		new(numbering).show(m, toGoal)
	}
	raised := make([]int32, m.Cols*m.Rows)
	h := func(cell world.Cell) int { return distanceIn(toGoal, cell) + int(raised[m.index(cell)]) }
	marks, untrodden := make([]Mark, m.Cols*m.Rows), 1
	for moves := 0; h(mouse.at) > 0; moves++ {
		if moves == maxMoves {
			return false
		}
		at := mouse.at
		if mouse.look(); marks[m.index(at)] != Visited {
			marks[m.index(at)] = Visited
			untrodden--
		}
		best, least := bitmap.North, -1
		for _, turn := range aheadFirst {
			side := mouse.heading.Turn(turn)
			if mouse.blocked(at, side) {
				continue
			}
			next := at.Next(side)
			if marks[m.index(next)] == Unmarked {
				marks[m.index(next)] = Frontier
				untrodden++
			}
			if least < 0 || h(next) < least {
				best, least = side, h(next)
			}
		}
		if untrodden == 0 {
			m.reason("It has stood in every cell that it can reach")
			return false
		}
		if rise := least + 1 - h(at); rise <= 0 {
			m.reason(reasonDownhill)
		} else if raised[m.index(at)] += int32(rise); m.Notes != nil {
			m.Notes.Reason("No neighbour was lower, so it raised this cell's number")
			m.Notes.Number(at.Centre(), h(at))
			m.Notes.Mark(at.Centre(), Visited)
		}
		mouse.step(best)
	}
	m.reason(reasonArrived)
	return true
}
