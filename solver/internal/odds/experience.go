package odds

import (
	"math/bits"

	"lampless/solver/internal/chart"
)

const (
	lonelyPoints = 4   // for a target that no other spot has within reach
	longShotOdds = 64  // a kind of probe that pays less than once in so many is a long shot
	memory       = 512 // a kind's record is halved past so many tries, since mines change from part to part
)

// kinds sorts the moves into the six that experience tells apart. Before it has
// any, it reckons on so many finds in eight tries. It starts hopeful of aiming
// up, because in a tall space that one probe settles a whole column.
var kinds = [6]struct {
	moves chart.Moves
	hope  int
}{
	{chart.Down &^ chart.Diagonal, 1}, {chart.Down & chart.Diagonal, 1},
	{chart.Level &^ chart.Diagonal, 4}, {chart.Level & chart.Diagonal, 4},
	{chart.Up &^ chart.Diagonal, 8}, {chart.Up & chart.Diagonal, 8},
}

// Experience is how often each kind of probe has found a new spot, with lonely
// targets and shared ones counted apart. The zero value has none.
type Experience struct {
	shared, lonely ledger
	probes         int
	nextReview     int
}

// ledger is a record for each kind, and what was made of them at the last review.
type ledger struct {
	records   [len(kinds)]struct{ tries, finds int }
	points    Points
	longShots chart.Moves
}

// Record notes whether a probe found a new spot. Lonely is the set of lonely moves where it was made.
func (e *Experience) Record(m chart.Move, lonely chart.Moves, found bool) {
	ledgers := [2]*ledger{&e.shared, &e.lonely}
	r := &ledgers[lonely>>(m%32)&1].records[m/8*2+m%2]
	r.tries++
	r.finds += int(bit(found))
	e.probes++
}

// Points returns what experience gives each move of a spot.
func (e *Experience) Points(lonely chart.Moves) Points {
	if e.probes >= e.nextReview {
		// Reviews grow rarer as the records settle, and so cost next to nothing.
		e.shared.review(0)
		e.lonely.review(lonelyPoints)
		e.nextReview = e.probes + min(8+e.probes, memory)
	}
	return e.shared.points.only(^lonely).or(e.lonely.points.only(lonely))
}

// LongShots returns the moves of a spot whose kinds have almost never paid.
func (e *Experience) LongShots(lonely chart.Moves) chart.Moves {
	return e.shared.longShots&^lonely | e.lonely.longShots&lonely
}

// review gives each kind from 1 to 6 points beyond the base: one more for each doubling of its yield.
func (l *ledger) review(base int) {
	const certain, hopeWeight = 48, 2 // the yield of a probe that always pays; the tries that hope counts for
	l.points, l.longShots = Points{}, 0
	for i, kind := range kinds {
		r := &l.records[i]
		if r.tries > memory {
			r.tries, r.finds = r.tries/2, r.finds/2
		}
		yield := (certain*r.finds + certain*hopeWeight*kind.hope/8) / (r.tries + hopeWeight)
		l.points = l.points.or(award(kind.moves, base+bits.Len(uint(1+yield))))
		if (r.finds+1)*longShotOdds < r.tries {
			l.longShots |= kind.moves
		}
	}
}
