package odds

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// NoArrival stands for the move that found a spot, when it is not new.
const NoArrival chart.Move = chart.MoveCount

// coursePoints reward keeping the course of the last move, as passages tend to.
var coursePoints = func() (table [NoArrival + 1][32]int8) {
	for last := range NoArrival {
		for m := range NoArrival {
			straight, slope, back := courseTerms(last, m)
			table[last][m] = straight + slope + back
		}
	}
	return table
}()

// courseTerms returns a move's points for going straight on, for keeping the slope, and against turning back.
func courseTerms(last, m chart.Move) (straight, slope, back int8) {
	const each = 2
	if last == NoArrival {
		return 0, 0, 0
	}
	was, is := last.Delta(), m.Delta()
	return each * int8(bit(is.X == was.X && is.Y == was.Y)), each * int8(bit(is.Z == was.Z)), -each * int8(bit(dot(is, was) < 0))
}

// dot is the scalar product of two steps, seen from above.
func dot(p, q world.Pos) int { return p.X*q.X + p.Y*q.Y }
