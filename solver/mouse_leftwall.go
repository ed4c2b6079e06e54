package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

var leftWallTurns = [4]struct {
	quarters int
	reason   string
}{
	{3, "The left is open: turning left"},
	{0, "A wall on the left: going straight on"},
	{1, "Walls on the left and ahead: turning right"},
	{2, "A dead end: turning back"},
}

// LeftWall keeps its left hand on the wall, and so finds only a goal that this
// wall touches. Its moves are pinned.
//
// Each move has just one move that can come before it, so the first to be
// repeated is the very first. That one is all it must remember to notice a circle.
func LeftWall(m Mouse) bool {
	type move struct {
		from world.Cell
		side bitmap.Dir
	}
	var first move
	goal, at, heading := m.goalSet(), m.Start, bitmap.North
	for moves := 0; !goal[m.index(at)]; moves++ {
		turn := 0
		for m.Wall(heading.Turn(leftWallTurns[turn].quarters)) {
			if turn++; turn == len(leftWallTurns) {
				m.reason("Walled in")
				return false
			}
		}
		heading = heading.Turn(leftWallTurns[turn].quarters)
		if next := (move{at, heading}); moves == 0 {
			first = next
		} else if next == first {
			m.reason("Going in circles: this wall leads back to the start and never touches the goal")
			return false
		}
		m.reason(leftWallTurns[turn].reason)
		m.mark(at, Visited)
		m.Move(heading)
		at = at.Next(heading)
	}
	m.reason(reasonArrived)
	return true
}
