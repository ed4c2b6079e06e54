// Package testworld gives tests the world that an ID names.
package testworld

import (
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
)

// Of returns the world of an ID, and ends the test if there is none.
func Of(tb testing.TB, id string) world.World {
	tb.Helper()
	parsed, err := generate.Parse(id)
	if err != nil {
		tb.Fatal(err)
	}
	w, err := parsed.World(nil)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// Mine is [Of] for the ID of a mine.
func Mine(tb testing.TB, id string) *world.Mine {
	tb.Helper()
	return Of(tb, id).(*world.Mine)
}

// Read returns the world in the text of a file.
func Read(tb testing.TB, text string) world.World {
	tb.Helper()
	w, _, err := format.Read([]byte(text), format.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

// OfShape returns a small world of a shape, for a test that goes through [world.Shapes].
func OfShape(tb testing.TB, shape *world.Shape) world.World {
	tb.Helper()
	for _, id := range []string{"caves:12x12x6:1", "tower:4x4x2:1", "mouse:6x6:1", "grid:8x6:1", "levels:6x5x3:1"} {
		if w := Of(tb, id); w.Shape() == shape {
			return w
		}
	}
	if w, _ := world.WithMoves(Of(tb, "grid:8x6:1"), 8); w.Shape() == shape {
		return w
	}
	tb.Fatalf("no example has the shape %v", shape)
	return nil
}
