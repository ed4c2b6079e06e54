package referee

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
)

// search is a solver that is given the map, and returns a route to walk.
type search func(solver.Map) []world.Pos

func (s search) route(r *run, w world.World) []world.Pos {
	return s(solver.Map{World: w, Expand: r.Expand, Notes: r.Notes()})
}

func sightedWalker(s search) func(*Walker) error {
	return func(w *Walker) error {
		route := s.route(&w.run, w.mine)
		for i := 1; i < len(route); i++ {
			// A route gives landings, so find an aim that ends in this one.
			across := route[i].Sub(w.at)
			for _, dz := range [3]int{0, -1, 1} {
				if to, _ := w.mine.Move(w.at, world.Pos{X: across.X, Y: across.Y, Z: dz}); to == route[i] {
					w.Move(across.X, across.Y, dz)
					break
				}
			}
		}
		return nil
	}
}

func sightedMouse(s search) func(*Mouse) error {
	return func(m *Mouse) error {
		route := s.route(&m.run, m.maze)
		for i := 1; i < len(route); i++ {
			side := bitmap.North
			for world.CellAt(m.at).Next(side).Centre() != route[i] {
				side++
			}
			m.Face(world.Facing(side))
			m.Forward(2)
		}
		return nil
	}
}
