package trace

import "lampless/solver/clock"

// Straight returns the command to move that begins with a mouse's i-th event, and the index of the event that follows it.
// It reports false if that event is no move.
func (t *Trace) Straight(i int) (s clock.Straight, next int, ok bool) {
	e := t.Event(i)
	if e.Kind != Move && e.Kind != Glide && e.Kind != Bump {
		return s, i + 1, false
	}
	s = clock.Straight{From: e.From(), Heading: e.Heading}
	for next = i + 1; next < t.events && t.Event(next).Continues; next++ {
		e = t.Event(next)
	}
	s.HalfSteps, s.Hit = s.HalfStepsTo(e.At), e.Kind == Bump
	return s, next, true
}
