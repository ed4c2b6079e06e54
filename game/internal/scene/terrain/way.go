package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// way is the floor of a flat maze that [view.View.Way] runs over. It is terrain, so that it lies under walls and numbers.
type way struct {
	*view.View
	points, before []world.Pos
	places         []world.Pos // room for the resting places, from the far end back
	turns          []uint32    // by lattice point: the last turn in which it was lit
	turn           uint32
}

// longestWay bounds the work of a step. A longer way loses its beginning.
const longestWay = 4000

func (w *way) lights(p world.Pos) bool {
	return w.turns != nil && w.turns[w.index(p)] == w.turn
}

func (w *way) index(p world.Pos) int { return (p.Z*w.Extent.Y+p.Y)*w.Extent.X + p.X }

// update follows the view, and reports each point that has changed.
func (w *way) update(changed func(world.Pos)) {
	if w.turns == nil {
		w.turns, w.turn = make([]uint32, w.Extent.X*w.Extent.Y*w.Extent.Z), 1
	}
	w.turn++
	w.before, w.points = w.points, w.before[:0]
	light := func(p world.Pos) {
		if !p.In(w.Extent) || w.lights(p) {
			return
		}
		turn := &w.turns[w.index(p)]
		if *turn != w.turn-1 {
			changed(p)
		}
		*turn, w.points = w.turn, append(w.points, p)
	}
	w.places = w.places[:0]
	if !w.Searching() || !w.Large() { // or a long way would be painted anew at each step
		w.places = w.Way(w.places, longestWay)
	}
	places := w.places
	for i, p := range places {
		light(p)
		if i > 0 && !w.Shape.Blocks { // whose cells meet
			light(between(p, places[i-1]))
		} else if i > 0 && world.StepLength(p.Sub(places[i-1])) == world.Diagonal { // but these only at a point
			light(world.Pos{X: (p.X + places[i-1].X) / 2, Y: (p.Y + places[i-1].Y) / 2})
		} else if i > 0 && geom.Abs(p.Z-places[i-1].Z) == 2 { // or by a ladder
			light(p.Up((places[i-1].Z - p.Z) / 2))
		}
	}
	for _, p := range w.before {
		if !w.lights(p) {
			changed(p)
		}
	}
}

// between returns the point that a move passes: the side between two cells, or the cell that a diagonal cuts. With none it returns a.
func between(a, b world.Pos) world.Pos {
	switch x, y := geom.Abs(a.X-b.X), geom.Abs(a.Y-b.Y); {
	case x+y != 2:
		return a
	case x != y:
		return world.Pos{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
	case a.X&1 == 1:
		return world.Pos{X: a.X, Y: b.Y}
	}
	return world.Pos{X: b.X, Y: a.Y}
}
