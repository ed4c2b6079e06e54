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
