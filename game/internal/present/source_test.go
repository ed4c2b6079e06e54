package present

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

func TestASolversOwnLineIsLit(t *testing.T) {
	w := testworld.Of(t, "grid:8x6:1")
	run := trace.New(w)
	referee.Run(w, referee.Solver{Search: func(p *referee.Problem) ([]world.Pos, error) {
		p.Source(strings.Repeat("far\n", 20) + strings.Repeat("\n", 5) + "def f():\n    while x:\n        step()\n\n\n\nfar")
		p.Line(28)
		p.Successors(p.Start())
		return w.Shortest(nil), nil
	}}, referee.Options{Trace: run})
	for step := range run.Steps() + 1 {
		if got := SourceCode(run, step); !slices.Equal(got, []CodeLine{{"def f():", 0, false}, {"while x:", 1, false}, {"step()", 2, step == 1}}) {
			t.Errorf("step %d shows %v", step, got)
		}
	}
	if run.Notes().SetSource(""); SourceCode(run, 1) != nil {
		t.Error("a run with no source shows some")
	}
}
