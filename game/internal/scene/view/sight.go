package view

import (
	"slices"

	"lampless/bitmap/world"
)

// Compass lists the sides of a lattice point, then its corners.
var Compass = [8]world.Pos{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// IsCentre reports whether a point of a walled lattice is a cell, and not a side or a post.
func IsCentre(p world.Pos) bool { return p.X&p.Y&1 == 1 }

// IsPost reports whether it is where four cells meet.
func IsPost(p world.Pos) bool { return (p.X|p.Y)&1 == 0 }

// Sight returns how clearly a lattice point is shown.
func (v *View) Sight(p world.Pos) Sight {
	if v.Trace.Knows(p, v.Moment.Step) {
		return Known
	}
	if !p.In(v.Extent) {
		return Unseen
	}
	return v.Look.Unknown
}

// Rock returns how clearly a point is shown to be rock.
func (v *View) Rock(p world.Pos) Sight {
	if sight := v.Sight(p); sight != Unseen && v.World.Rock(p) {
		return sight
	}
	return Unseen
}

// Open returns how clearly a point is shown to be open.
func (v *View) Open(p world.Pos) Sight {
	if sight := v.Sight(p); sight != Unseen && !v.World.Rock(p) {
		return sight
	}
	return Unseen
}

// Standing returns how clearly a point is shown to be a resting place.
func (v *View) Standing(p world.Pos) Sight {
	if v.World.Rock(p) || !v.World.Rock(p.Up(-1)) { // which is quicker to ask than what is known
		return Unseen
	}
	return v.Sight(p)
}

// Wall returns how clearly a side or a post is shown as a wall. A post shows
// with any wall that it holds, and a mouse knows the outer wall from the start.
func (v *View) Wall(p world.Pos) Sight {
	if v.Style.Flat && p.In(v.Extent) && v.OnRim(p) {
		return Known
	}
	if IsCentre(p) || !v.Shape.Walls || v.Shape.Blocks {
		return Unseen
	}
	sight := v.Rock(p)
	if IsPost(p) && p.In(v.Extent) {
		for _, side := range Compass[:4] {
			sight = max(sight, v.Rock(p.Add(side)))
		}
		if sight != Known && v.surrounded(p) {
			return Known
		}
	}
	return sight
}

// OnRim reports whether a point is in the outer wall.
func (v *View) OnRim(p world.Pos) bool { return p.X%(v.Extent.X-1) == 0 || p.Y%(v.Extent.Y-1) == 0 }

// surrounded reports whether a post has known floor on all sides, and would leave a hole if it were not drawn.
func (v *View) surrounded(post world.Pos) bool {
	return !slices.ContainsFunc(Compass[:4], func(side world.Pos) bool { return v.Open(post.Add(side)) != Known })
}

// Block returns how clearly a point is shown to be a solid cell of a grid.
func (v *View) Block(p world.Pos) Sight {
	switch {
	case !world.IsBlock(v.World, p):
		return Unseen
	case v.Sensed(p):
		return Known
	}
	return v.Look.Unknown
}

// Sensed reports whether the solver knows any side of a cell, or with diagonals any corner, which in a grid tells whether the cell is solid.
func (v *View) Sensed(cell world.Pos) bool {
	return v.Sees(cell) || v.anyWay(func(side world.Pos) bool { return v.Trace.Knows(cell.Add(side), v.Moment.Step) })
}

// anyWay reports whether something holds of a way out of a cell, up and down included where the mouse can climb.
func (v *View) anyWay(holds func(way world.Pos) bool) bool {
	return slices.ContainsFunc(v.Style.Ways, holds) || v.Shape.Climbs() && (holds(world.Pos{Z: 1}) || holds(world.Pos{Z: -1}))
}

// Leads reports whether a way out of a cell is known to be open: a side, or a corner that a diagonal can pass.
func (v *View) Leads(cell, way world.Pos) bool {
	grid, flat := v.World.(*world.WallMaze)
	return v.Open(cell.Add(way)) == Known || flat && v.Sight(cell.Add(way)) == Known && grid.OpensDiagonally(cell, way)
}

// Mud returns what a cell is shown to cost, if that is more than 1, or else 0. A blind mouse learns it by paying.
func (v *View) Mud(cell world.Pos) int {
	if cost := world.Cost(v.World, cell); cost > 1 && (v.Sight(cell) != Unseen || v.Sees(cell)) {
		return cost
	}
	return 0
}

// Labelled reports whether a cell of a wall maze has a label.
func (v *View) Labelled(p world.Pos) bool {
	return v.Style.Flat && v.Look.Notes && IsCentre(p) && v.Trace.Notes().CellNoteAt(p, v.Moment.Step).Label != ""
}

// ShowsSearch reports whether cells are drawn as cards.
func (v *View) ShowsSearch() bool {
	return v.Style.Flat && v.Look.Notes && (v.Trace.Mapped() || v.Explores())
}

// ShowsSearchPlan reports whether those cards are seen from far enough above to be read in full.
func (v *View) ShowsSearchPlan() bool {
	return v.ShowsSearch() && (v.ReadAsPlan() || v.Look.TopDown)
}

// DrawsOnlyKnown reports whether a point that the solver has not learnt of draws nothing. In a storey it may draw a post.
func (v *View) DrawsOnlyKnown() bool { return v.Style.Sparse && v.Look.Unknown == Unseen }

// CellsBeside returns the two that a side lies between.
func CellsBeside(side world.Pos) (a, b world.Pos) {
	across := world.Pos{X: 1 - side.X&1, Y: 1 - side.Y&1}
	return side.Sub(across), side.Add(across)
}

// Untried reports whether a point is a cell that a blind mouse has seen a way into and not entered, or that way.
func (v *View) Untried(p world.Pos) bool {
	switch {
	case !v.Style.Flat || !v.Look.Notes || v.Look.Quiz || v.Trace.Mapped() || v.Trace.Explores() || IsPost(p):
		return false
	case IsCentre(p):
		return v.Sight(p) != Known && v.anyWay(func(way world.Pos) bool { return v.Leads(p, way) })
	}
	a, b := CellsBeside(p)
	return v.Open(p) == Known && (v.Sight(a) != Known || v.Sight(b) != Known)
}
