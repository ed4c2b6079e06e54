package solver

import (
	"math/rand/v2"

	"lampless/solver/internal/chart"
)

// Random tries moves by chance and remembers nothing, so it cannot tell that
// there is no way out: it returns false when it has made maxMoves. The same seed
// gives the same moves, which are pinned.
func Random(m Mine, seed uint64, maxMoves int) bool {
	optionalNotes{m.Notes}.reason("Trying one of the 24 moves by chance")
	dice := rand.NewPCG(seed, 0)
	for range maxMoves {
		d := chart.Move(dice.Uint64() % chart.MoveCount).Delta()
		if _, _, _, exit := m.Move(d.X, d.Y, d.Z); exit {
			return true
		}
	}
	optionalNotes{m.Notes}.reason("Out of moves, and none the wiser")
	return false
}
