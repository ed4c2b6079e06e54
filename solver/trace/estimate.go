package trace

import (
	"lampless/bitmap/world"
	"lampless/solver"
)

// SetEstimate says which estimate the run's search is given.
func (t *Trace) SetEstimate(e world.Estimate) { t.estimate, t.h = e, nil }

// Estimate returns the one that was set, or "" for the world's own.
func (t *Trace) Estimate() world.Estimate { return t.estimate }

// H returns what that estimate makes of a place.
func (t *Trace) H(at world.Pos) world.Length {
	if t.h == nil {
		t.h = solver.Estimate(t.world, t.estimate)
	}
	return t.h(at)
}

// MayOverestimate reports whether W·h can be more than the rest of the way costs, by the W of the run's search or by its h.
func (t *Trace) MayOverestimate() bool {
	rank := t.notes.rank
	return rank.G > 0 && rank.H > 0 && t.estimate != world.Zero && (rank.H > rank.G || !t.estimate.Admissible(t.world.Shape()))
}
