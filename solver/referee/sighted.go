package referee

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
)

// search is a solver that is given the map, and returns a route to walk.
type search func(solver.Map) []world.Pos

func (s search) walk(r *run, b body) error {
	route := s(solver.Map{World: r.world, Expand: r.Expand, Notes: r.Notes()})
	for i := 1; i < len(route); i++ {
		b.stepTo(route[i])
	}
	return nil
}

func sightedWalker(s search) func(*Walker) error {
	return func(w *Walker) error { return s.walk(&w.run, w) }
}

func sightedMouse(s search) func(*Mouse) error {
	return func(m *Mouse) error { return s.walk(&m.run, m) }
}

func (w *Walker) position() world.Pos { return w.at }

// stepTo is given a landing, so it finds an aim that ends there.
func (w *Walker) stepTo(landing world.Pos) {
	across := landing.Sub(w.at)
	for _, dz := range [3]int{0, -1, 1} {
		if to, _ := w.mine.Move(w.at, world.Pos{X: across.X, Y: across.Y, Z: dz}); to == landing {
			w.Move(across.X, across.Y, dz)
			return
		}
	}
}

func (m *Mouse) position() world.Pos { return m.at }

func (m *Mouse) stepTo(centre world.Pos) {
	side := bitmap.North
	for world.CellAt(m.at).Next(side).Centre() != centre {
		side++
	}
	m.Face(world.Facing(side))
	m.Forward(2)
}
