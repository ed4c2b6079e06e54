package nearby

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
)

// sightLines lists the columns that lie between a floor and the viewer.
type sightLines struct {
	towardsViewer geom.Point // on the lattice
	lift          float32
	lines         []sightLine
}

// sightLine is such a column, and how many levels above the floor it may rise before it hides the floor's middle.
type sightLine struct {
	offset world.Pos
	allows float32
}

func (s *sightLines) follow(proj *geom.Projection) {
	towardsViewer := geom.Pt(proj.East.Y, proj.North.Y)
	if s.towardsViewer == towardsViewer && s.lift == proj.Lift {
		return
	}
	// In scene units: half the width of a rock, and how far its top reaches back from its middle.
	const reach, halfWidth, overhang = 6, 0.86, 0.5
	s.towardsViewer, s.lift, s.lines = towardsViewer, proj.Lift, s.lines[:0]
	for y := -reach; y <= reach && proj.Lift > 0; y++ {
		for x := -reach; x <= reach; x++ {
			offset := world.Pos{X: x, Y: y}
			if shift := proj.Along(geom.Flat(offset)); shift.Y > 0.15 && geom.Abs(shift.X) < halfWidth {
				s.lines = append(s.lines, sightLine{offset, (shift.Y - overhang) / proj.Lift})
			}
		}
	}
}

// A floor may rise so many levels into the line of sight of another, and hide only part of it.
const tolerated = 0.6

// cherished reports whether a column is so near the walker that nothing may stand before it.
func cherished(c *Column) bool {
	const nearFloor = 5
	return c.Kind == Floor && c.Walk < nearFloor || c.Kind == Edge && c.Walk < closeWalk
}

// wouldHide reports whether a floor at p would hide a cherished column that has been claimed already. Any that is well
// above the walker on the viewer's side counts too, since in the picture it would seem to lie beside the walker.
func (g *Ground) wouldHide(p world.Pos) bool {
	if way := p.Sub(g.centre); way.Z < 0 {
		return false
	} else if way.Z > 1 && geom.Flat(way).Dot(g.sight.towardsViewer) > 0 {
		return true
	}
	for _, line := range g.sight.lines {
		if c := g.Column(p.Sub(line.offset)); c != nil && cherished(c) && p.Z > c.At.Z+1 && float32(p.Z-c.At.Z) > line.allows+tolerated {
			return true
		}
	}
	return false
}

// keepFloorsInSight lowers whatever stands before a floor, or before the walls round the walker.
func (g *Ground) keepFloorsInSight() {
	for i := range g.columns {
		g.columns[i].Headroom = math.MaxFloat32
	}
	for _, floor := range g.floors {
		g.clearSightOf(floor)
	}
	for _, c := range g.others {
		if c.Kind == Edge && cherished(c) {
			g.clearSightOf(c)
		}
	}
}

// clearSightOf lowers the headroom of the columns before a floor, and sinks those whose very ground is too high. A column that
// is much the farther to walk to has no such right, or a passage far below would flatten the walls round the walker.
func (g *Ground) clearSightOf(seen *Column) {
	const muchFarther = 4
	for _, line := range g.sight.lines {
		c := g.Column(seen.At.Add(line.offset))
		if c == nil || seen.Walk > c.Walk+muchFarther {
			continue
		}
		limit := float32(seen.At.Z) + line.allows
		if limit < c.Headroom && (seen.Kind == Floor || seen.InReach || !cherished(c)) {
			c.Headroom = limit
		}
		if c.Kind == Edge && c.Low > seen.At.Z+1 && float32(c.Low) > limit && seen.Walk < c.Walk {
			c.Kind = Dark
		}
		if c.Kind == Dark && float32(c.Low) > limit {
			c.Low = min(c.Low, seen.At.Z)
		}
		c.Overhead = c.Overhead || seen.Walk == 0 && c.Kind == Floor && float32(c.At.Z) > limit+tolerated
	}
}
