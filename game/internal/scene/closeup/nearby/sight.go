package nearby

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
)

// sightLines lists the columns that lie between a floor and the viewer.
type sightLines struct {
	east  geom.Point // of the projection that they were found for
	lift  float32
	lines []sightLine
}

// sightLine is such a column, and how many levels above the floor it may rise before it hides the floor's middle.
type sightLine struct {
	offset world.Pos
	allows float32
}

func (s *sightLines) follow(proj *geom.Projection) {
	if s.east == proj.East && s.lift == proj.Lift {
		return
	}
	// In scene units: half the width of a rock, and how far its top reaches back from its middle.
	const reach, halfWidth, overhang = 6, 0.86, 0.5
	s.east, s.lift, s.lines = proj.East, proj.Lift, s.lines[:0]
	for y := -reach; y <= reach && proj.Lift > 0; y++ {
		for x := -reach; x <= reach; x++ {
			offset := world.Pos{X: x, Y: y}
			if shift := proj.Along(geom.Flat(offset)); shift.Y > 0.15 && geom.Abs(shift.X) < halfWidth {
				s.lines = append(s.lines, sightLine{offset, (shift.Y - overhang) / proj.Lift})
			}
		}
	}
}

// A floor may rise so many levels into the line of sight of another, as a step does, and hide only part of it.
const tolerated = 1.2

// wouldHide reports whether a floor at p would hide one near the walker that has been claimed already.
func (g *Ground) wouldHide(p world.Pos) bool {
	const near = 5
	if p.Z < g.centre.Z-near {
		return false
	}
	for _, line := range g.sight.lines {
		if c := g.Column(p.Sub(line.offset)); c != nil && c.Kind == Floor && c.Walk < near && float32(p.Z-c.At.Z) > line.allows+tolerated {
			return true
		}
	}
	return false
}

// keepFloorsInSight lowers the headroom of whatever stands before a floor. A floor that is much
// the farther to walk to has no such right, or a passage far below would flatten the walls round the walker.
func (g *Ground) keepFloorsInSight() {
	const muchFarther = 4
	for i := range g.columns {
		g.columns[i].Headroom = math.MaxFloat32
	}
	for i, floor := range g.floors {
		for _, line := range g.sight.lines {
			c := g.Column(floor.At.Add(line.offset))
			if c == nil || floor.Walk > c.Walk+muchFarther {
				continue
			}
			limit := float32(floor.At.Z) + line.allows
			if limit < c.Headroom {
				c.Headroom = limit
			}
			if c.Kind == Edge && float32(c.Low) > limit+tolerated && floor.Walk < c.Walk {
				c.Kind = Dark
			}
			if c.Kind == Dark && float32(c.Low) > limit {
				c.Low = min(c.Low, floor.At.Z)
			}
			c.Overhead = c.Overhead || i == 0 && c.Kind == Floor && float32(c.At.Z) > limit+tolerated/2
		}
	}
}
