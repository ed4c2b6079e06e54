package scenery

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// Pile is what the probes of a column have made of it. Each cell that is hit adds to it:
//
//	                    /\                        \/
//	           __      |  |         ,--.         ,--.
//	 .. ..    |  |     |  |        (  ? )       (  ? )
//	rubble   boulder   crag          mist      a rock overhead
//	(down)   (level)  (level, up)  (untried)    (up alone)
//
// A pile that would hide a floor is pressed down, and still grows with each cell.
type Pile struct {
	// Level is the one that it is seen from: the walker's, if that is beside it.
	Level int
	// Open is set if that level's cell is untried, and Solid if it has rock above the ground, under that cell if it is open.
	Open, Solid, Rubble bool
	// Top is the height of its boulder or crag, or else the ground's.
	Top float32
	// Roof is the size of the rock that hangs over an open cell, or 0.
	Roof float32
}

// RoofGap is how far over a level the tip of its roof hangs.
const RoofGap = 0.5

// PileOf returns the pile of a column beside a floor.
func PileOf(v *view.View, c *nearby.Column) Pile {
	ground := float32(c.Low)
	p := Pile{Level: c.Low, Top: ground, Rubble: v.Rock(cell(c, c.Low-1)) == view.Known}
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
			p.Roof = 1
		} else if z >= c.Low {
			p.Top, p.Solid = float32(z+1), true
		}
	}
	growth := 0.06 * (cells - 2)
	if p.Roof > 0 {
		p.Roof = min(max(c.Headroom-float32(p.Level)-RoofGap, 0.6), 0.9) + growth
	}
	if p.Solid && !p.Open {
		p.Top = min(p.Top, max(c.Headroom, ground+0.36+0.14*(p.Top-ground))) + growth
	}
	return p
}

// Opened returns how far the opening in the column of p has grown. One that a move brings within reach grows as the walker arrives.
func Opened(v *view.View, p world.Pos) float32 {
	m := &v.Motion
	if way := p.Sub(m.From); m.From.Z == m.To.Z && geom.Abs(way.X) <= 1 && geom.Abs(way.Y) <= 1 {
		return 1
	}
	return geom.Smooth(1.6*m.Phase - 0.6)
}
