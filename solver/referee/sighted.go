package referee

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
)

// sighted returns the solvers that are given the map, and walk the route that a search finds in it.
func sighted(searches ...solver.Search) (all []Solver) {
	for _, s := range searches {
		walk := func(r *run) error {
			route := s.Run(solver.Map{World: r.world, Expand: r.Expand, Notes: r.Notes()})
			for i := 1; i < len(route); i++ {
				r.stepTo(route[i])
			}
			return nil
		}
		all = append(all, Solver{
			Name: s.Name, About: "Is given the map, " + s.About, Mapped: true,
			Mine: func(w *Walker) error { return walk(&w.run) }, Walls: func(m *Mouse) error { return walk(&m.run) },
		})
	}
	return all
}

// landAt is given a landing, so it finds an aim that ends there.
func (w *Walker) landAt(landing world.Pos) {
	across := landing.Sub(w.at)
	for _, dz := range [3]int{0, -1, 1} {
		if to, _ := w.mine.Move(w.at, world.Pos{X: across.X, Y: across.Y, Z: dz}); to == landing {
			w.Move(across.X, across.Y, dz)
			return
		}
	}
}

func (m *Mouse) enter(centre world.Pos) {
	side := bitmap.North
	for world.CellAt(m.at).Next(side).Centre() != centre {
		side++
	}
	m.Face(world.Facing(side))
	m.Forward(2)
}
