package odds

import (
	"encoding/binary"
	"math/bits"

	"lampless/solver/internal/chart"
)

// lastResort is the tag of a spot whose probes are all but hopeless.
const lastResort = chart.Spent + 1

// Ranking holds the probes of a spot with their points. Taking the best needs no loop. The zero value is empty.
type Ranking struct {
	points [32]byte // by move
	left   chart.Moves
	held   uint64 // bit n is set if a move that is left has n points
}

// Add gives a move its points, from lastResort up.
func (r *Ranking) Add(m chart.Move, points chart.Tag) {
	r.points[m%32], r.left, r.held = byte(points), r.left|m.Set(), r.held|1<<(points%64)
}

// Best returns the points of the best probe, or [chart.Spent] if there is none.
func (r *Ranking) Best() chart.Tag { return chart.Tag(bits.Len64(r.held|1<<chart.Spent) - 1) }

// Take removes the best probe. Of equals it takes one that aims highest, since in a tall space that settles a whole column.
func (r *Ranking) Take() chart.Move {
	best := r.Best() % 64
	tied := r.left & (r.reaching(0, best) | r.reaching(8, best) | r.reaching(16, best))
	m := tied.Last()
	r.left &^= m.Set()
	r.held &^= uint64(bit(tied&(tied-1) == 0)) << best
	return m
}

// reaching returns those of eight moves that have at least some points. Adding 128 - least to each
// byte sets its top bit if it has, and the product gathers those bits.
func (r *Ranking) reaching(first int, least chart.Tag) chart.Moves {
	const eachByte, gather = 0x0101010101010101, 0x0002040810204081
	tops := (binary.LittleEndian.Uint64(r.points[first:]) + eachByte*uint64(128-least)) & (eachByte * 128)
	return chart.Moves(tops*gather>>56) << first
}
