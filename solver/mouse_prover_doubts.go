package solver

import (
	"iter"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// What makes one doubt worth a longer walk than another, in the units of [moveToll].
const (
	// unlikelyToll is for each unknown side that its route has beyond the fewest. That route is less likely to hold.
	unlikelyToll = 56
	// homewardToll is for each move that it lies from the goal: those near the start can wait for the way home.
	homewardToll = 6
)

// doubts finds the cells at unknown sides of the routes that would be shortest if all such sides were open.
type doubts struct {
	*mouseMap
	onRoutes []world.Cell // in order of distance from the start
	cells    []routeCell  // by index, and zero off the routes
	shown    frontier
}

type routeCell struct {
	onRoute, doubted bool
	before, after    int32 // the fewest unknown sides on a route to here, and from here on
	toll             int32
}

func newDoubts(m *mouseMap) *doubts {
	return &doubts{mouseMap: m, cells: make([]routeCell, m.Cols*m.Rows)}
}

// toll is a target for [walkPlanner.cheapest].
func (d *doubts) toll(i int) (int, bool) {
	return int(d.cells[i].toll), d.cells[i].doubted && d.unknowns[i] > 0
}

// find takes a flood from the goals, and reports whether a shortest route is proven.
func (d *doubts) find(toGoal *bitmap.Flood) (proven bool) {
	for _, cell := range d.onRoutes {
		*d.of(cell) = routeCell{}
	}
	if d.Notes != nil {
		defer func() { d.shown.show(d.Mouse, d.onRoutes, func(cell world.Cell) bool { return d.of(cell).doubted }) }()
	}
	d.countUnknowns(toGoal)
	fewest := d.of(d.Start).after
	if fewest == 0 {
		return true
	}
	for _, cell := range d.onRoutes {
		for next, unknown := range d.onward(toGoal, cell) {
			if unknown == 1 {
				extra := d.of(cell).before + 1 + d.of(next).after - fewest
				d.doubt(cell, int(extra)*unlikelyToll+distanceIn(toGoal, cell)*homewardToll)
				d.doubt(next, int(extra)*unlikelyToll+distanceIn(toGoal, next)*homewardToll)
			}
		}
	}
	return false
}

// countUnknowns goes down the flood from the start by every route, and then back up.
func (d *doubts) countUnknowns(toGoal *bitmap.Flood) {
	d.onRoutes = append(d.onRoutes[:0], d.Start)
	for head := 0; head < len(d.onRoutes); head++ {
		cell := d.onRoutes[head]
		for next, unknown := range d.onward(toGoal, cell) {
			if to, before := d.of(next), d.of(cell).before+unknown; to.onRoute {
				to.before = min(to.before, before)
			} else {
				to.onRoute, to.before = true, before
				d.onRoutes = append(d.onRoutes, next)
			}
		}
	}
	for _, cell := range slices.Backward(d.onRoutes) {
		from, first := d.of(cell), true
		for next, unknown := range d.onward(toGoal, cell) {
			if after := unknown + d.of(next).after; first || after < from.after {
				from.after, first = after, false
			}
		}
	}
}

// onward yields the cells one move nearer to the goal, each with 1 if the side between is unknown.
func (d *doubts) onward(toGoal *bitmap.Flood, from world.Cell) iter.Seq2[world.Cell, int32] {
	return func(yield func(world.Cell, int32) bool) {
		here := distanceIn(toGoal, from)
		for side := bitmap.North; side <= bitmap.West && here > 0; side++ {
			next := from.Next(side)
			if distanceIn(toGoal, next) != here-1 || d.blocked(from, side) {
				continue
			}
			var unknown int32
			if d.unknown(from, side) {
				unknown = 1
			}
			if !yield(next, unknown) {
				return
			}
		}
	}
}

func (d *doubts) of(cell world.Cell) *routeCell { return &d.cells[d.index(cell)] }

func (d *doubts) doubt(cell world.Cell, toll int) {
	if c := d.of(cell); !c.doubted || int32(toll) < c.toll {
		c.doubted, c.toll = true, int32(toll)
	}
}
