package trace

import (
	"cmp"
	"maps"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
)

// SetEstimate says which estimate the run's search is given.
func (t *Trace) SetEstimate(e world.Estimate) { t.estimate, t.h = e, nil }

// Estimate returns the one that was set, or "" for the world's own.
func (t *Trace) Estimate() world.Estimate { return t.estimate }

// MaxH is the furthest from 0 that a solver's own estimate is kept, so that it can be multiplied by any weight.
const MaxH = 500_000 * world.Straight

// Rounding is how far apart two of a solver's numbers may be and still be equal: about a millionth.
const Rounding = world.Straight >> 20

// SetOwnH records what a solver's own heuristic makes of a place. The first value stands.
func (t *Trace) SetOwnH(at world.Pos, h world.Length) {
	if t.ownH == nil {
		t.ownH = map[world.Pos]world.Length{}
	}
	if _, known := t.ownH[at]; !known && at.In(t.world.Extent()) && t.world.Resting(at) {
		t.ownH[at] = min(max(h, -MaxH), MaxH)
		t.ownHFractional = t.ownHFractional || h%world.Straight != 0
		rest := world.RestOfWay(t.world, at)
		t.ownHTooHigh = t.ownHTooHigh || rest >= 0 && h > rest+Rounding
	}
}

// OwnH returns those values, which are none unless the solver has a heuristic. They are shared: do not change them.
func (t *Trace) OwnH() map[world.Pos]world.Length { return t.ownH }

// OwnHPlaces returns the places that have such a value, lowest first, and then from the south and the west.
func (t *Trace) OwnHPlaces() []world.Pos {
	return slices.SortedFunc(maps.Keys(t.ownH), func(p, q world.Pos) int { return cmp.Or(p.Z-q.Z, p.Y-q.Y, p.X-q.X) })
}

// CopyEstimates gives the trace the h of another run in the same world.
func (t *Trace) CopyEstimates(from *Trace) {
	t.SetEstimate(from.estimate)
	for at, h := range from.ownH {
		t.SetOwnH(at, h)
	}
}

// H returns the h of a place: the solver's own if it gave one, or else that of the estimate which was set.
func (t *Trace) H(at world.Pos) world.Length {
	if h, own := t.ownH[at]; own {
		return h
	}
	if t.h == nil {
		t.h = solver.Estimate(t.world, t.estimate)
	}
	return t.h(at)
}

// FractionalH reports whether an h can have a fraction, even where moves have none.
func (t *Trace) FractionalH() bool {
	return t.ownHFractional || t.estimate == world.Octile || t.estimate == world.Euclid
}

// MayOverestimate reports whether W·h can be more than the rest of the way costs, by the W of the run's search or by its h.
func (t *Trace) MayOverestimate() bool {
	rank := t.notes.rank
	given := t.estimate != world.Zero && (rank.H > rank.G || !t.estimate.Admissible(t.world.Shape()))
	return rank.G > 0 && rank.H > 0 && (given || t.ownHTooHigh)
}
