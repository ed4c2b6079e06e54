package person

import (
	"reflect"
	"testing"

	"lampless/bitmap/world"
)

// Links hold these letters, so they may never change.
func TestAWalksTextIsPinned(t *testing.T) {
	walk := Walk{Aim: -1, GaveUp: true}
	for n := range 27 {
		if move := (world.Pos{X: n%3 - 1, Y: n/3%3 - 1, Z: n/9 - 1}); move != (world.Pos{}) {
			walk.Moves = append(walk.Moves, move)
		}
	}
	const text = "abcdefghijklmnopqrstuvwxyz02"
	if read, err := ParseWalk(text); walk.String() != text || err != nil || !reflect.DeepEqual(read, walk) {
		t.Errorf("wrote %s, and read %+v, %v", walk, read, err)
	}
}
