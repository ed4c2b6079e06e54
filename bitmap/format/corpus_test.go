package format

import (
	"encoding/hex"
	"strings"
	"testing"

	"lampless/bitmap/corpus"
	"lampless/bitmap/world"
)

func TestPublicMazes(t *testing.T) {
	for _, row := range corpus.Expected(t, "mazes") {
		w, _, err := Read(row.Read(), Options{})
		if err != nil {
			t.Errorf("%s: %v", row.Path, err)
			continue
		}
		m := w.(*world.WallMaze)
		got := [4]int{m.Walls().Cols(), m.Walls().Rows(), len(m.Goals()), len(m.Shortest(nil)) - 1}
		if want := [4]int{row.Int("cols"), row.Int("rows"), row.Int("goal_cells"), row.Int("shortest")}; got != want {
			t.Errorf("%s: columns, rows, goals and shortest route are %v, want %v", row.Path, got, want)
		}
		if got := hex.EncodeToString(m.Walls().Bytes()); got != row.Fields["wall_bytes"] {
			t.Errorf("%s: wall bytes are %s, want %s", row.Path, got, row.Fields["wall_bytes"])
		}
		checkRoundTrips(t, m)
	}
}

func TestPublicMines(t *testing.T) {
	for _, row := range corpus.Expected(t, "mines") {
		w, warnings, err := Read(row.Read(), Options{})
		if err != nil || warnings != nil {
			t.Fatalf("%s: %v, warnings %q", row.Path, err, warnings)
		}
		if got := len(w.Shortest(nil)) - 1; got != row.Int("shortest") {
			t.Errorf("%s: shortest route is %d, want %d", row.Path, got, row.Int("shortest"))
		}
	}
}

// A cut after a row that is all wall leaves a whole maze, so only that may go unremarked.
func TestPublicMazesThatAreCutOff(t *testing.T) {
	for _, row := range corpus.Expected(t, "mazes") {
		w, _, _ := Read(row.Read(), Options{})
		text, _, _ := Write(w, "text")
		lines := strings.SplitAfter(string(text), "\n")
		for n := 3; n < 2*min(w.Size()[0], w.Size()[1]); n += 6 {
			_, warnings, err := Read([]byte(strings.Join(lines[:n], "")), Options{})
			if open := strings.Contains(lines[n-1], " "); err != nil || open != (warnings != nil && warnings[0].CutOff) {
				t.Errorf("%s, %d lines: %v, warnings %q", row.Path, n, err, warnings)
			}
		}
	}
}
