package referee

import (
	"lampless/solver/trace"
)

// Redraw makes a [Planner]'s expansions and steps again, and returns the notes that the referee works out from those alone.
// They hold nothing that the solver wrote. t must be the run's own trace, since a file does not say which way an expansion went.
func Redraw(t *trace.Trace) *trace.Notes {
	again := trace.New(t.World())
	play := func(r *run) error {
		p, _ := r.Planner()
		for step, e := range t.After(0) {
			switch {
			case e.Kind == trace.Move:
				p.Step(e.At)
			case e.Kind != trace.Expand:
			case t.ExpandsBackwards(step):
				p.Predecessors(e.At)
			default:
				if t.Notes().PassAt(step-1).Began == step-1 {
					p.Begin()
				}
				p.Successors(e.At)
			}
		}
		return nil
	}
	Run(t.World(), Solver{
		Walls: func(m *Mouse) error { return play(&m.run) }, Levels: func(w *Walker) error { return play(&w.run) },
	}, Options{Trace: again, Sense: t.Sense()})
	again.Notes().Rank(t.Notes().Ranked())
	return again.Notes()
}
