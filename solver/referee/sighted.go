package referee

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/solver"
)

// sighted returns the solvers that are given the map, and walk the route that a search finds in it.
func sighted(searches ...solver.Search) (all []Solver) {
	for _, s := range searches {
		walk := func(r *run) error {
			m := solver.Map{World: r.world, Expand: r.Expand, Notes: r.Notes()}
			if s.Rank.H > 0 {
				m.Estimate = r.takeEstimate()
			}
			if s.Deepens {
				m.Expand = r.expandWithinLimit("; bfs and astar expand no place twice")
			}
			route := s.Run(m)
			for i := 1; i < len(route); i++ {
				r.stepTo(route[i])
			}
			return nil
		}
		walker := func(w *Walker) error { return walk(&w.run) }
		all = append(all, Solver{
			Name: s.Name, About: "Is given the map, " + s.About, Mapped: true,
			Mine: walker, Levels: walker, Walls: func(m *Mouse) error { return walk(&m.run) },
		})
	}
	return all
}

// mostRepeated ends a solver that searches again and again, whose expansions grow as the square of the places or faster. A trace has room for so many.
const mostRepeated = 4_000_000

func (r *run) expandWithinLimit(advice string) func(world.Pos) {
	return func(at world.Pos) {
		if r.counts.Expanded == mostRepeated {
			r.End(Limit(fmt.Sprintf("stopped at its limit of %d expansions%s", mostRepeated, advice)))
		}
		r.Expand(at)
	}
}
