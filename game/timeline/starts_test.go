package timeline

import "testing"

func TestStartsChangesOnlyWhenRunsAreReplaced(t *testing.T) {
	s := New()
	defer s.Close()
	for _, step := range []struct {
		command  Command
		replaces bool
	}{
		{Command{Do: Open, Text: "mouse:4x4:1"}, true},
		{Command{Do: Seek, N: 2}, false},
		{Command{Do: Rerun}, true},
		{Command{Do: FlipBit, N: 0}, true},
		{Command{Do: Rotate, N: 1}, false},
	} {
		before := s.Status().Starts
		if err := s.Do(step.command); err != nil {
			t.Fatal(err)
		}
		s.Settle()
		if changed := s.Status().Starts != before; changed != step.replaces {
			t.Errorf("%s: Starts changed: %v, want %v", step.command.Do, changed, step.replaces)
		}
	}
}
