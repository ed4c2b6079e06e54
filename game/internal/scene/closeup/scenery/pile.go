package scenery

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// Pile is what the probes of a column have made of it. Each cell that is hit adds to it:
//
//	                    /\                          /\
//	           __      |  |                        |  |
//	 .. ..    |  |     |  |              ?         | ?|
//	rubble   boulder   crag           opening     a spike beside it
//	(down)   (level)  (level, up)    (untried)     (up alone)
//
// A pile that would hide a floor is pressed down, and still grows with each cell.
type Pile struct {
	// Level is the one that it is seen from: the walker's, if that is beside it.
	Level int
	// Open is set if that level's cell is untried, and Solid if it has rock above the ground, under that cell if it is open.
	Open, Solid, Rubble bool
	// Top is the height of its boulder or crag, and Spike that of the spike. Either is the ground's, if there is none.
	Top, Spike float32
}

// PileOf returns the pile of a column beside a floor.
func PileOf(v *view.View, c *nearby.Column) Pile {
	ground := float32(c.Low)
	p := Pile{Level: c.Low, Top: ground, Spike: ground, Rubble: v.Rock(cell(c, c.Low-1)) == view.Known}
	if c.InReach {
		p.Level = v.Motion.To.Z
	}
	p.Open = v.Sight(cell(c, p.Level)) != view.Known
	for z := c.Low + 1; z <= c.High && !c.InReach; z++ { // beside a stair, rock on any of its levels closes it
		p.Open = p.Open && v.Rock(cell(c, z)) != view.Known
	}
	var cells float32
	for z := c.Low - 1; z <= c.High+1; z++ {
		if v.Rock(cell(c, z)) != view.Known {
			continue
		}
		cells++
		if z > p.Level && p.Open {
			p.Spike = float32(z) + 0.5
		} else if z >= c.Low {
			p.Top, p.Solid = float32(z+1), true
		}
	}
	pressed := func(top, least float32) float32 {
		if top == ground {
			return top
		}
		return min(top, max(c.Headroom, ground+least+0.12*(top-ground))) + 0.06*(cells-2)
	}
	if p.Spike = pressed(p.Spike, float32(p.Level-c.Low)+0.5); !p.Open {
		p.Top = pressed(p.Top, 0.32)
	}
	return p
}

// SpikeFoot returns where a column's spike stands: at the corner that is farthest from the floors
// round it, but never at the nearest one, where it would hide the opening.
func SpikeFoot(g *nearby.Ground, proj *geom.Projection, c *nearby.Column) geom.Spot {
	var floors geom.Point
	for _, way := range view.Compass {
		if next := g.Column(c.At.Add(way)); next != nil && next.Kind == nearby.Floor {
			floors = floors.Add(geom.Flat(way))
		}
	}
	x, y := float32(proj.NearX), float32(proj.NearY)
	best := geom.Pt(-x, -y)
	for _, corner := range [...]geom.Point{{X: x, Y: -y}, {X: -x, Y: y}} {
		if corner.Dot(floors) < best.Dot(floors) {
			best = corner
		}
	}
	return middle(c, 0).By(0.25*best.X, 0.25*best.Y, 0)
}

// Opened returns how far the opening in the column of p has grown. One that a move brings within reach grows as the walker arrives.
func Opened(v *view.View, p world.Pos) float32 {
	m := &v.Motion
	if way := p.Sub(m.From); m.From.Z == m.To.Z && geom.Abs(way.X) <= 1 && geom.Abs(way.Y) <= 1 {
		return 1
	}
	return geom.Smooth(1.6*m.Phase - 0.6)
}
