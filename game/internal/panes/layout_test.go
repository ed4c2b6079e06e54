package panes

import (
	"testing"

	"lampless/bitmap/testworld"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene/geom"
	"lampless/solver/source"
)

func TestARaceOnAPhoneHasLargeCells(t *testing.T) {
	w := testworld.Of(t, "grid:20x12:1")
	m := maze.New(source.Maze{World: w})
	for _, c := range []struct {
		size   geom.Point
		racers int
		cell   float32
	}{{geom.Pt(390, 480), 3, 12}, {geom.Pt(380, 400), 3, 10}, {geom.Pt(380, 300), 3, 9}, {geom.Pt(390, 480), 2, 15}, {geom.Pt(808, 127), 2, 9.5}} {
		areas := raceAreas(geom.Rect{Max: c.size}, c.racers, false, m)
		if cell := scaleIn(areas[0].Size(), m); cell < c.cell {
			t.Errorf("%d racers in %v have cells of %g pixels, in %v", c.racers, c.size, cell, areas)
		}
	}
}
