package odds

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// NoArrival stands for the move that found a spot, when it is not new.
const NoArrival chart.Move = chart.MoveCount

// coursePoints reward keeping the course of the last move, as passages tend to.
var coursePoints = func() (table [NoArrival + 1][32]int8) {
	const each = 2 // for going straight on, for keeping the slope, and against turning back
	for last := range NoArrival {
		for m := range NoArrival {
			was, is := last.Delta(), m.Delta()
			table[last][m] = int8(each * (bit(is.X == was.X && is.Y == was.Y) + bit(is.Z == was.Z) - bit(dot(is, was) < 0)))
		}
	}
	return table
}()

// dot is the scalar product of two steps, seen from above.
func dot(p, q world.Pos) int { return p.X*q.X + p.Y*q.Y }
