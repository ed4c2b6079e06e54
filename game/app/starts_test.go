package app

import (
	"testing"

	. "lampless/game/control"
)

func TestStartsChangesOnlyWhenRunsAreReplaced(t *testing.T) {
	s := New()
	defer s.Close()
	for _, step := range []struct {
		command  Command
		replaces bool
	}{
		{Open{ID: "mouse:4x4:1"}, true},
		{Seek{Step: 2}, false},
		{Rerun{}, true},
		{FlipBit{Bit: 0}, true},
		{Rotate{Quarters: 1}, false},
	} {
		before := s.Status().Starts
		if err := s.Do(step.command); err != nil {
			t.Fatal(err)
		}
		s.Settle()
		if changed := s.Status().Starts != before; changed != step.replaces {
			t.Errorf("%T: Starts changed: %v, want %v", step.command, changed, step.replaces)
		}
	}
}
