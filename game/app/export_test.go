package app

import "time"

// SetClock replaces the clock by which a session slices its work.
func (s *Session) SetClock(now func() time.Time) { s.now = now }

// TraceOf is traceOf.
var TraceOf = traceOf

// HideCursor returns the way to show it again.
func (s *Session) HideCursor() (show func()) {
	before := s.app.cursor
	s.app.cursor.Hide()
	return func() { s.app.cursor = before }
}

// WalkUnderWay reports whether one is, on screen or not.
func (s *Session) WalkUnderWay() bool { return s.app.person.UnderWay() }
