package referee

import (
	"lampless/bitmap/world"
)

// Place returns a lattice point as a user knows it: a cell's x and y, and in a mine its z.
func (p *Problem) Place(at world.Pos) []int { return placeOf(p.world, at) }

// Pos is the inverse of [Problem.Place]. It reports false for the wrong number of coordinates.
// A place may lie outside the world, where it is no goal and cannot be expanded.
func (p *Problem) Pos(place []int) (world.Pos, bool) {
	switch mine := p.world.Kind() == world.KindMine; {
	case mine && len(place) == 3:
		return world.Pos{X: place[0], Y: place[1], Z: place[2]}, true
	case !mine && len(place) == 2:
		return world.Cell{Col: place[0], Row: place[1]}.Centre(), true
	}
	return world.Pos{}, false
}

func placeOf(w world.World, at world.Pos) []int {
	if w.Kind() == world.KindWalls {
		return []int{at.X >> 1, at.Y >> 1}
	}
	return []int{at.X, at.Y, at.Z}
}

// placeText writes a [Problem.Place] as Python would, such as "(4, 2)".
func placeText(w world.World, at world.Pos) string {
	if w.Kind() == world.KindWalls {
		return world.CellAt(at).String()
	}
	return at.String()
}
