package link

import (
	"strings"
	"testing"

	"lampless/game/control"
)

func TestALinkHoldsNothingThatWaitsInAnotherMode(t *testing.T) {
	state := control.State{Maze: "mouse:4x4:1", Walk: "on", Quiz: "0r_0_1_3_0", Recordings: []control.Recording{{Name: "model", Trace: []byte{1}}}}
	for mode, want := range map[control.Mode]string{"": "run1", control.Editing: "run1", control.Playing: "walk", control.Quizzing: "quiz run1"} {
		state.Mode = mode
		text, _, _ := Link{State: state}.Write()
		for _, field := range []string{"walk", "quiz", "run1"} {
			if strings.Contains(text, "&"+field+"=") != strings.Contains(want, field) {
				t.Errorf("%s should have just %s", text, want)
			}
		}
	}
}
