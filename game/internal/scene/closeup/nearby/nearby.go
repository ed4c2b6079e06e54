// Package nearby chooses what the close view shows of a mine: one floor, at most, for each column of cells near the walker.
//
// A mine may have many passages over one another, and a picture of them all is mush. So the columns are
// claimed outwards from the walker along the floors that it knows, and each keeps the first floor that reaches it.
// The result is a landscape with no overhangs, whose size does not depend on the mine's.
package nearby

import (
	"iter"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// Radius is how many columns the ground reaches from the walker, along x and y.
const Radius = 12

const side = 2*Radius + 1

// Kind says what a column holds.
type Kind uint8

// The kinds.
const (
	Void  Kind = iota // lies outside the mine
	Dark              // is out of reach of every floor
	Edge              // is beside a floor, so its cells can be probed
	Floor             // has a known resting place
)

// Column is the cells at one x and y.
type Column struct {
	// At is its resting place, or else is level with the floor that reached it first.
	At   world.Pos
	Kind Kind
	// Low and High are the levels of the lowest and the highest floor in or beside it.
	// Its cells from Low-1 to High+1 can be probed.
	Low, High int
	// Walk is how far it is from the walker, in cells, along known floors.
	Walk float32
	// Depth is how many columns a Dark one lies beyond the edges.
	Depth int
	// InReach is set if the walker's moves can aim at it.
	InReach bool
	// Headroom is the highest level to which it can rise and hide no floor.
	Headroom float32
	// Overhead is set if its floor stands between the viewer and the walker.
	Overhead bool
	// Before and After are its neighbours on the best known way from the start, if that runs through it.
	Before, After *Column
}

// Ground is the columns around the walker.
type Ground struct {
	view    *view.View
	centre  world.Pos
	columns [side * side]Column
	floors  []*Column // in the order of claiming
	others  []*Column
	beyond  []*Column // floors at the far end of a fall, which are flooded from last
	way     []world.Pos
	sight   sightLines
}

// New returns the ground of a view. It is empty until [Ground.Lay].
func New(v *view.View) *Ground { return &Ground{view: v} }

// Lay claims the columns for the view's moment, as seen in a projection whose heights are levels.
func (g *Ground) Lay(proj *geom.Projection) {
	g.centre, g.floors, g.others = g.view.Motion.To, g.floors[:0], g.others[:0]
	clear(g.columns[:])
	g.sight.follow(proj)
	g.flood(g.claimFloor(g.centre, 0))
	for i := 0; i < len(g.others); i++ {
		g.spreadDarkness(g.others[i])
	}
	for _, way := range view.Compass {
		g.Column(g.centre.Add(way)).InReach = true
	}
	g.markWay()
	g.keepFloorsInSight()
}

// Column returns the one that holds a point. Beyond the radius it is nil.
func (g *Ground) Column(p world.Pos) *Column {
	x, y := p.X-g.centre.X+Radius, p.Y-g.centre.Y+Radius
	if uint(x) >= side || uint(y) >= side {
		return nil
	}
	return &g.columns[y*side+x]
}

// FloorAt returns the column whose resting place is p, or nil.
func (g *Ground) FloorAt(p world.Pos) *Column {
	if c := g.Column(p); c != nil && c.Kind == Floor && c.At.Z == p.Z {
		return c
	}
	return nil
}

// Rows is the number of diagonal rows of columns.
const Rows = 2*side - 1

// Row yields the columns of a diagonal row. Row 0 is the farthest from the viewer, and a column can hide only those of earlier rows.
func (g *Ground) Row(proj *geom.Projection, row int) iter.Seq[*Column] {
	return func(yield func(*Column) bool) {
		for i := max(row-side+1, 0); i <= min(row, side-1); i++ {
			x, y := Radius+(i-Radius)*proj.NearX, Radius+(row-i-Radius)*proj.NearY
			if c := &g.columns[y*side+x]; c.Kind != Void && !yield(c) {
				return
			}
		}
	}
}

// markWay links the columns along the best known way, where it runs over the floors that were chosen.
func (g *Ground) markWay() {
	const farthestBack = 8 * Radius // a way may leave the ground and come back
	g.way = g.view.Survey.Way(g.way[:0], g.centre, g.view.Moment.Step, farthestBack)
	for i := 1; i < len(g.way); i++ {
		if before, after := g.FloorAt(g.way[i]), g.FloorAt(g.way[i-1]); before != nil && after != nil {
			before.After, after.Before = after, before
		}
	}
}
