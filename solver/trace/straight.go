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

// FellShort records that the command which begins with the i-th event asked for more half-steps than it came to try.
func (t *Trace) FellShort(i, asked int) {
	if t.asked == nil {
		t.asked = map[int]int{}
	}
	t.asked[i] = asked
}

// Asked returns the half-steps that the command which begins with the i-th event asked for. mms counts them all, even after a crash.
func (t *Trace) Asked(i int) int {
	s, _, _ := t.Straight(i)
	if s.Hit {
		s.HalfSteps++
	}
	return max(s.HalfSteps, t.asked[i])
}
