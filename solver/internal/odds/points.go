// Package odds ranks the prospector's probes. Each earns points for where it
// points ([Bearing]), for keeping the walker's course ([Momentum]) and for how
// its kind has fared in this mine ([Experience]).
//
// The constants were tuned on generated mines: see docs/figures.md.
package odds

import "lampless/solver/internal/chart"

// Points gives each of the 24 moves from 0 to 15 points. It is sliced by bit,
// one set of moves for each binary digit, so that a few word operations add
// or compare all 24 numbers at once.
type Points struct{ ones, twos, fours, eights chart.Moves }

// award gives n points to some moves, and none to the rest.
func award(moves chart.Moves, n int) Points {
	digit := func(i int) chart.Moves { return moves & -chart.Moves(n>>i&1) }
	return Points{digit(0), digit(1), digit(2), digit(3)}
}

// or joins the points of two sets of moves that have no move in common.
func (p Points) or(q Points) Points {
	return Points{p.ones | q.ones, p.twos | q.twos, p.fours | q.fours, p.eights | q.eights}
}

// only keeps the points of some moves.
func (p Points) only(moves chart.Moves) Points {
	return Points{p.ones & moves, p.twos & moves, p.fours & moves, p.eights & moves}
}

// Plus returns each move's sum modulo 16, and the moves whose sum is 16 or more.
func (p Points) Plus(q Points) (sum Points, carry chart.Moves) {
	sum.ones, carry = p.ones^q.ones, p.ones&q.ones
	sum.twos, carry = addDigits(p.twos, q.twos, carry)
	sum.fours, carry = addDigits(p.fours, q.fours, carry)
	sum.eights, carry = addDigits(p.eights, q.eights, carry)
	return sum, carry
}

func addDigits(a, b, carry chart.Moves) (sum, carryOut chart.Moves) {
	return a ^ b ^ carry, a&b | carry&(a^b)
}

// Best returns those of the moves that have the most points.
func (p Points) Best(moves chart.Moves) chart.Moves {
	return moves.Prefer(p.eights).Prefer(p.fours).Prefer(p.twos).Prefer(p.ones)
}
