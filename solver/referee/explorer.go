package referee

import (
	"cmp"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// Explorer is a body in a grid, flat or 3D, with eyes: it sees the cells that are in sight within [Options.Sense].
type Explorer struct {
	*run
	// Map is what it has seen. Its start is where it last looked from.
	Map *world.Explored

	radius          int
	news, surprises []world.Pos
}

// Explorer opens the body's eyes, for a solver that learns only once it is running that it explores.
// It ends the run, and does not return, unless the world is a grid.
func (r *run) Explorer() *Explorer {
	if r.explorer == nil {
		if err := world.CanExplore(r.world); err != nil {
			r.End(err)
		}
		r.explorer = &Explorer{run: r, Map: world.NewExplored(r.world), radius: min(max(cmp.Or(r.options.Sense, world.DefaultSense), 1), world.MaxSense)}
		if r.explorer.Look(); r.Trace() != nil {
			r.Trace().SetSense(r.explorer.radius)
		}
	}
	return r.explorer
}

// Look returns the cells that are seen for the first time from where the body is. The slice is valid until the next look.
func (e *Explorer) Look() []world.Pos {
	from := e.at
	if !e.world.Shape().Storeys {
		from = world.CellAt(from).Centre()
	}
	e.news = e.Map.Look(e.news[:0], from, e.radius)
	if e.Trace() != nil {
		for _, cell := range e.news { // with no stop between them, since a file keeps only that it looked
			e.addToTrace(trace.Event{Kind: trace.See, At: cell})
		}
	}
	return e.news
}

// Step moves towards a cell that is one of the shape's moves away, and then looks. It returns what it sees for the first time.
func (e *Explorer) Step(to world.Pos) []world.Pos {
	e.stepTo(to)
	return e.Look()
}

// Blind returns the grid as a solver of package solver takes it.
func (e *Explorer) Blind() solver.Explorer {
	move := func(to world.Pos) []world.Pos {
		e.surprises = e.surprises[:0]
		for _, cell := range e.Step(to) {
			if e.Map.Cost(cell) != 1 {
				e.surprises = append(e.surprises, cell)
			}
		}
		return e.surprises
	}
	return solver.Explorer{Map: e.Map, Move: move, Expand: e.expandWithinLimit(""), Notes: e.Notes()}
}

// exploring completes the solver of a built-in explorer.
func exploring(name, about string, solve func(solver.Explorer) bool) Solver {
	explore := func(r *run) error {
		solve(r.Explorer().Blind())
		return nil
	}
	return Solver{
		Name: name, About: about, Explores: true,
		Walls: func(m *Mouse) error { return explore(&m.run) }, Levels: func(w *Walker) error { return explore(&w.run) },
	}
}
