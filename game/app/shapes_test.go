package app

import (
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

func TestEveryShapeHasATreatment(t *testing.T) {
	for _, shape := range world.Shapes {
		if got := treatments[shape]; got.playCell == 0 || testworld.Of(t, got.newMaze).Shape() != shape {
			t.Errorf("a %v has the treatment %+v", shape, got)
		}
	}
}
