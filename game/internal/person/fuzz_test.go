package person

import (
	"reflect"
	"testing"
)

// FuzzParseWalk holds that a walk which is accepted has only moves to a neighbouring cell, and reads back from its own text.
func FuzzParseWalk(f *testing.F) {
	f.Add("abmnz02")
	f.Add("1a0")
	f.Fuzz(func(t *testing.T, text string) {
		walk, err := ParseWalk(text)
		if err != nil {
			return
		}
		for _, move := range walk.Moves {
			if max(move.X, -move.X, move.Y, -move.Y, move.Z, -move.Z) != 1 {
				t.Fatalf("%q has the move %v", text, move)
			}
		}
		if again, err := ParseWalk(walk.String()); err != nil || !reflect.DeepEqual(again, walk) {
			t.Fatalf("%+v reads back as %+v, %v", walk, again, err)
		}
	})
}
