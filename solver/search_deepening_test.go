package solver_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func TestDeepeningFindsTheBestRouteOrThatThereIsNone(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	sealed := 0
	for seed := range 60 {
		grid := testworld.Of(t, fmt.Sprint("grid:12x8:", seed))
		eightWays, _ := world.WithMoves(grid, 8)
		for _, w := range []world.World{randomPitMine(rng), randomWallMaze(rng, 12), grid, eightWays, testworld.Of(t, fmt.Sprint("levels:6x5x3:", seed))} {
			ids, ida := runNamed(t, w, "ids", nil), runNamed(t, w, "ida", nil)
			want, paid := referee.Solved, world.Whole(ida.Moves)
			if ids.Shortest < 0 {
				want, sealed = referee.NoWayOut, sealed+1
			} else if ida.Cost != nil {
				paid = *ida.Cost
			}
			if ids.Outcome != want || ida.Outcome != want || ids.Moves != max(ids.Shortest, 0) || paid != max(world.Cheapest(w, nil), 0) {
				t.Fatalf("%+v\n%+v\n%s", ids, ida, drawn(w))
			}
		}
	}
	if sealed == 0 {
		t.Error("every maze had a way out")
	}
}

func TestEachPassBeginsWithAClearPicture(t *testing.T) {
	w := testworld.Read(t, "grid 1\n...\nS#G\n")
	for name, want := range map[string]string{
		"ids": "0:1 1:1 1:2 2:1 2:2 2:3 3:1 3:2 3:3 3:4 4:1 4:2 4:3 4:4 4:5",
		"ida": "2:1 4:1 4:2 4:3 4:4 4:5",
	} {
		record := trace.New(w)
		var steps []string // the bound, and how many cells show as expanded
		for step := range runNamed(t, w, name, record).Expanded {
			lit, numbered := 0, 0
			for i := range 6 {
				at := world.Cell{Col: i % 3, Row: i / 3}.Centre()
				if record.Knows(at, step+1) {
					lit++
				}
				if note := record.Notes().CellNoteAt(at, step+1); note.Mark == solver.Visited || note.Label == "0" {
					numbered++
				}
			}
			if steps = append(steps, fmt.Sprint(record.Notes().PassAt(step+1).Bound, ":", lit)); lit != numbered {
				t.Errorf("%s, step %d: %d cells are lit, and %d numbered", name, step+1, lit, numbered)
			}
		}
		if got := strings.Join(steps, " "); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

func TestDeepeningEndsOnOpenGroundWithNoWayOut(t *testing.T) {
	for side, want := range map[int]referee.Outcome{30: referee.NoWayOut, 300: referee.Limited} {
		row := strings.Repeat(".", side)
		w := testworld.Read(t, "grid 1\nS"+row[3:]+"#G\n"+row[2:]+"##\n"+strings.Repeat(row+"\n", side-2))
		if got := runNamed(t, w, "ids", nil); got.Outcome != want {
			t.Errorf("side %d: %+v", side, got)
		}
	}
}
