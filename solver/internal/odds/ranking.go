package odds

import (
	"math/bits"

	"lampless/solver/internal/chart"
)

// LastResort is the tag of a spot whose probes are all but hopeless.
const LastResort = chart.Spent + 1

// Ranking holds the probes of a spot by their points. Adding one, and taking the best, need no loop. The zero value is empty.
type Ranking struct {
	moves [chart.Untagged + 1]chart.Moves // by points
	held  uint64                          // bit n is set if some move has n points
}

// Add gives some moves their points, from LastResort up.
func (r *Ranking) Add(moves chart.Moves, points chart.Tag) {
	r.moves[points%64] |= moves
	r.held |= uint64(bit(moves != 0)) << (points % 64)
}

// Best returns the points of the best probe, or [chart.Spent] if there is none.
func (r *Ranking) Best() chart.Tag { return chart.Tag(bits.Len64(r.held|1<<chart.Spent) - 1) }

// Take removes the best probe. Of equals it takes one that aims highest, since in a tall space that settles a whole column.
func (r *Ranking) Take() chart.Move {
	best := r.Best() % 64
	m := r.moves[best].Last()
	r.moves[best] &^= m.Set()
	r.held &^= uint64(bit(r.moves[best] == 0)) << best
	return m
}
