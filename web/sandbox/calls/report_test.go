package calls

import (
	"image/color"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func TestAFaultsTwoPlacesAreTintedAtItsStepAlone(t *testing.T) {
	for _, c := range []struct {
		as          string
		lines       []string
		moves, step int
		places      [2]world.Cell
	}{
		{"replan", []string{"lookAround", "stepTo 1 1", "stepTo 2 1", "stepTo 2 0"}, 3, 1, [2]world.Cell{{Col: 1, Row: 1}, {Col: 2}}},
		{"astar", []string{"searchStart", "successors 1 0", "successors 0 0", "successors 1 1", "route 2 0"}, 1, 2, [2]world.Cell{{}, {Col: 2}}},
	} {
		s := startAs(t, "grid 1\n...\n.SG\n", c.as)
		for _, line := range c.lines {
			s.ask(line)
		}
		saved := finish(t, s, nil, referee.Solved, c.moves)
		for step := range saved.Steps() + 1 {
			for i, cell := range c.places {
				var want color.RGBA
				if step == c.step {
					want = trace.Blame[i]
				}
				if got := saved.Notes().CellNoteAt(cell.Centre(), step).Tint; got != want {
					t.Errorf("%s, step %d: %v has the tint %v, want %v", c.as, step, cell, got, want)
				}
			}
		}
	}
}
