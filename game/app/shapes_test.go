package app

import (
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

func walkedAs(shape *world.Shape, w world.World) world.World {
	if shape.Diagonals {
		w, _ = world.WithMoves(w, 8)
	}
	return w
}

func TestEveryShapeHasATreatment(t *testing.T) {
	for _, shape := range world.Shapes {
		if got := treatments[shape]; got.playCell == 0 || walkedAs(shape, testworld.Of(t, got.newMaze)).Shape() != shape {
			t.Errorf("a %v has the treatment %+v", shape, got)
		}
	}
}
