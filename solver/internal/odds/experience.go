package odds

import "lampless/solver/internal/chart"

const (
	// Usual is the points of a spot that is worth a walk, for a walker with no experience to go by.
	Usual = 32

	surePoints   = 52 // for a kind of probe that always finds a new spot
	sharedPoints = -2 // for a target that one other spot has within reach
)

// experience is how often each kind of probe has found a new spot. There are twelve:
// down, level or up; straight or diagonal; within reach of another spot or not.
type experience struct {
	kinds   [2][3][2]record // by shared, aim and diagonal
	crowded record          // of the targets that three spots have within reach

	probes, nextReview int

	// What the last review made of them.
	terrain    *terrain
	kindPoints [32][chart.MostInReach + 1]int8 // by the move, and the spots that have its target within reach
}

type record struct{ tries, finds int }

// fade halves a long record, since mines change from part to part.
func (r *record) fade() {
	if r.tries > 512 {
		r.tries, r.finds = r.tries/2, r.finds/2
	}
}

// Record notes whether a probe, not into the boundary, found a new spot.
func (e *experience) Record(m chart.Move, target chart.Company, found bool) {
	kind, crowded := e.kind(m, target), bit(target.InReach() == chart.MostInReach)
	kind.tries, kind.finds = kind.tries+1, kind.finds+bit(found)
	e.crowded.tries, e.crowded.finds = e.crowded.tries+crowded, e.crowded.finds+crowded*bit(found)
	if e.probes++; e.probes == e.nextReview {
		e.review()
	}
}

func (e *experience) kind(m chart.Move, target chart.Company) *record {
	return &e.kinds[target.InReach()/2][m/8][m%2]
}

// review turns the records into points. Reviews grow rarer as the records settle, and so cost next to nothing.
func (e *experience) review() {
	e.nextReview = e.probes + min(8+e.probes/2, 256)

	e.crowded.fade()
	if e.terrain = passages; e.isOpen() {
		e.terrain = openGround
	}
	for first := range chart.Move(6) {
		aim, diagonal := first/2, first%2
		lonely, shared := e.pointsFor(&e.kinds[0][aim][diagonal]), e.pointsFor(&e.kinds[1][aim][diagonal])
		for m := 8*aim + diagonal; m < 8*aim+8; m += 2 {
			e.kindPoints[m] = [...]int8{1: lonely, 2: shared + e.terrain.reachPoints(2), 3: shared + e.terrain.reachPoints(3)}
		}
	}
}

// isOpen tells open ground from passages, where a crowded cell is a wall: it pays less than once in eight tries.
// Such cells are tried late. Until then a mine passes for open if aiming up or down pays at all.
func (e *experience) isOpen() bool {
	const down, up = 0, 2
	lonely, sloping := &e.kinds[0], record{}
	for _, r := range [...]record{lonely[down][0], lonely[down][1], lonely[up][0], lonely[up][1]} {
		sloping.tries, sloping.finds = sloping.tries+r.tries, sloping.finds+r.finds
	}
	benefitOfDoubt := 3 * bit(12*sloping.finds >= sloping.tries)
	return 8*e.crowded.finds+benefitOfDoubt > e.crowded.tries
}

// pointsFor reckons with one more try than the record has, which found 3/16 of a spot.
func (e *experience) pointsFor(r *record) int8 {
	r.fade()
	return int8(surePoints + perDoubling(e.terrain.yield, log8(16*r.finds+3)-log8(16*r.tries+16)))
}
