package world_test

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

func TestAnExplorerSeesWhatIsNearAndInSight(t *testing.T) {
	w := testworld.Read(t, `grid 1
........G
.........
....#....
..#.S.5..
...#.....
....#....
.........
`)
	// A ? is unseen. On the left it sees past the corner of one block, but not between the corners of two.
	want := `?????????
??.???.??
?...#...?
??#...5.?
???#....?
????#..??
?????.???
`
	known := world.NewExplored(w)
	seen := known.Look(nil, w.Start(), 3)
	var got strings.Builder
	for row := 6; row >= 0; row-- {
		for col := range 9 {
			cell := world.Cell{Col: col, Row: row}.Centre()
			if slices.Contains(seen, cell) {
				got.WriteByte("#.23456789"[known.Cost(cell)])
			} else if got.WriteByte('?'); known.Cost(cell) != 1 {
				t.Errorf("the unseen %v is taken to cost %d", cell, known.Cost(cell))
			}
		}
		got.WriteByte('\n')
	}
	if got.String() != want {
		t.Errorf("it sees\n%swant\n%s", got.String(), want)
	}
}

func TestSightIsMutualAndShowsEveryMove(t *testing.T) {
	diagonals := testworld.OfShape(t, world.EightWayShape)
	for _, w := range []world.World{testworld.Of(t, "grid:14x9:2"), diagonals, testworld.Of(t, "levels:7x6x4:1")} {
		hidden := 0
		for from := range world.Within(w, w.Start(), world.MaxSense) {
			if world.IsBlock(w, from) {
				continue
			}
			for to := range world.Within(w, from, 5) {
				if sees := world.InSight(w, from, to); sees != world.InSight(w, to, from) {
					t.Fatalf("in a %v, only one of %v and %v sees the other", w.Shape(), from, to)
				} else if !sees {
					hidden++
				}
			}
			known := world.NewExplored(w)
			known.Look(nil, from, 1)
			if got, want := known.Neighbours(nil, from), w.Neighbours(nil, from); !slices.Equal(got, want) {
				t.Fatalf("in a %v, from %v it sees the moves %v, want %v", w.Shape(), from, got, want)
			}
		}
		if hidden == 0 {
			t.Errorf("a %v hides nothing", w.Shape())
		}
	}
}
