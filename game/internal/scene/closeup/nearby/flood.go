package nearby

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

const (
	// Within this walk, a column beside a floor keeps its rocks in view, and is not given to a passage far above or below.
	closeWalk = 2.5
	// Floors that no known walk within the ground leads to count as this much farther than they lie.
	detour = 8
	// And those at the other end of a fall this much.
	afterFall = 1
)

// flood claims the floors that can be walked to from one, breadth first, and the edges beside them.
// What lies beyond a fall comes last, so that it takes no column from the ground that the walker is on.
func (g *Ground) flood(first *Column) {
	g.beyond = append(g.beyond[:0], first)
	for i := 0; i < len(g.beyond); i++ {
		g.floors = append(g.floors, g.beyond[i])
		for next := len(g.floors) - 1; next < len(g.floors); next++ {
			floor := g.floors[next]
			for j := 0; j < len(view.Compass) && g.onStorey(floor.At.Z); j++ {
				g.reach(floor, floor.At.Add(view.Compass[j]), floor.Walk+strides[j/4])
			}
		}
	}
}

// strides are the lengths of a straight move and of a diagonal one.
var strides = [2]float32{1, math.Sqrt2}

// reach looks from a floor into the column of p, which is level with it.
func (g *Ground) reach(from *Column, p world.Pos, walk float32) {
	c := g.Column(p)
	if c == nil || !p.In(g.view.Extent) {
		return
	}
	if c.Kind != Floor {
		floor, found := g.floorBeside(from.At, p)
		free := c.Kind != Edge || geom.Abs(floor.Z-c.At.Z) <= 1 || c.Walk > closeWalk && !g.view.Shape.Storeys
		switch fall := geom.Abs(floor.Z-p.Z) > 1; {
		case found && fall && (free || from.Walk == 0):
			g.beyond = append(g.beyond, g.claimFloor(floor, walk+afterFall))
		case found && free && !g.wouldHide(floor):
			g.floors = append(g.floors, g.claimFloor(floor, walk))
		case c.Kind != Edge:
			*c = Column{At: p, Kind: Edge, Low: p.Z, High: p.Z, Walk: walk}
			g.others = append(g.others, c)
		}
	}
	if c.Kind == Floor || geom.Abs(p.Z-c.At.Z) <= 2 {
		c.Low, c.High = min(c.Low, p.Z), max(c.High, p.Z)
	}
}

func (g *Ground) claimFloor(p world.Pos, walk float32) *Column {
	c := g.Column(p)
	low, high := p.Z, p.Z
	if c.Kind == Edge {
		low, high = min(low, c.Low), max(high, c.High)
	}
	*c = Column{At: p, Kind: Floor, Low: low, High: high, Walk: walk}
	return c
}

// floorBeside finds a known floor in the column of p that a step or a known fall joins to the floor at from.
func (g *Ground) floorBeside(from, p world.Pos) (world.Pos, bool) {
	if floor, found := g.floorNear(p); found {
		return floor, true
	}
	t, step := g.view.Trace, g.view.Moment.Step
	for landing := p.Up(-2); t.FellThrough(landing, step); landing.Z-- {
		if g.rests(landing) {
			return landing, true
		}
	}
	for up := 1; t.FellThrough(from.Up(up), step); up++ {
		if ledge := p.Up(up + 1); g.rests(ledge) {
			return ledge, true
		}
	}
	return p, false
}

// floorNear finds a known floor within a level of p.
func (g *Ground) floorNear(p world.Pos) (world.Pos, bool) {
	for _, up := range [...]int{0, 1, -1} {
		if g.rests(p.Up(up)) {
			return p.Up(up), true
		}
	}
	return p, false
}

func (g *Ground) rests(p world.Pos) bool { return g.view.Standing(p) == view.Known }

// onStorey reports whether the flood may go on from a level. A tower shows one storey at a time, with its
// steps; of the others it shows only the foot of a shaft, or the top of a ladder.
func (g *Ground) onStorey(z int) bool {
	return !g.view.Shape.Storeys || (z-1)/2 == (g.centre.Z-1)/2
}

// spreadDarkness gives the unclaimed columns beside one its lowest level, so that the unknown
// lies level with the nearest known ground. It stops a level above the walker, who would otherwise stand in a pit.
func (g *Ground) spreadDarkness(from *Column) {
	for _, way := range view.Compass[:4] {
		p := world.Pos{X: from.At.X + way.X, Y: from.At.Y + way.Y, Z: min(from.Low, g.centre.Z+1)}
		c := g.Column(p)
		if c == nil || c.Kind != Void || !p.In(g.view.Extent) {
			continue
		}
		if floor, found := g.floorNear(p); found && g.onStorey(floor.Z) && !g.wouldHide(floor) {
			g.flood(g.claimFloor(floor, from.Walk+detour))
			continue
		}
		*c = Column{At: p, Kind: Dark, Low: p.Z, High: p.Z, Walk: from.Walk + 1, Depth: from.Depth + 1}
		g.others = append(g.others, c)
	}
}
