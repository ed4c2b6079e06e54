package timeline

import (
	"maps"
	"slices"
	"time"
)

// SetClock replaces the clock by which a session slices its work.
func (s *Session) SetClock(now func() time.Time) { s.now = now }

// Verbs returns every command that a session knows.
func Verbs() []Verb {
	verbs := []Verb{Key, Confirm, Dismiss, Cancel, Join, ShowRun}
	verbs = slices.AppendSeq(slices.AppendSeq(verbs, maps.Keys(settings)), maps.Keys(actions))
	verbs = slices.AppendSeq(slices.AppendSeq(verbs, maps.Keys(gestures)), maps.Keys(openers))
	slices.Sort(verbs)
	return verbs
}

// TraceOf is traceOf.
var TraceOf = traceOf

// HideCursor returns the way to show it again.
func (s *Session) HideCursor() (show func()) {
	before := s.app.Cursor
	s.app.Cursor.Hide()
	return func() { s.app.Cursor = before }
}
