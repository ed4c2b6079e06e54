package camera

import (
	"math"

	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
)

// How far a drag goes, in pixels, for a quarter turn, and from the usual view to the plan.
const (
	pixelsAQuarter = 220
	pixelsToPlan   = 200
)

// Rotate turns the maze by quarter turns. From between two of them, the first is the rest of the way,
// unless it is just half way, where a wall maze is seen square on.
func (c *Rig) Rotate(v scene.Viewport, quarters int) {
	c.dropAnchor(v)
	if quarters %= 4; c.Orbit == 0.5 && c.Tilt == 0 {
		c.turnTo(float64(c.turns+quarters) + c.Orbit)
		return
	} else if quarters < 0 && c.Orbit > 0 {
		quarters++
	}
	c.turnTo(float64(c.turns + quarters))
}

// Drag turns and tilts the maze as if the pointer held its near side.
func (c *Rig) Drag(v scene.Viewport, by geom.Point) {
	c.dropAnchor(v)
	c.turnTo(float64(c.turns) + c.Orbit - math.Mod(float64(by.X)/pixelsAQuarter, 4))
	c.Tilt = min(max(c.Tilt+float64(by.Y)/pixelsToPlan, 0), 1)
	c.angle, c.tilt, c.dragging = c.wantedAngle(), float32(c.Tilt), true
}

// Release ends a drag. One that came close to the plan, or to the usual tilt, goes the rest of the way.
func (c *Rig) Release() {
	const near = 0.08
	if !c.dragging {
		return
	}
	if c.dragging = false; c.Tilt < near {
		c.Tilt = 0
	} else if c.Tilt > 1-near {
		c.Tilt = 1
		c.turnTo(math.Round(float64(c.wantedAngle())))
	}
}

// SetPlan looks from straight above, north up, or goes back to the usual tilt. Either way the framing is left to the camera.
func (c *Rig) SetPlan(plan bool) {
	if c.Tilt = 0; plan {
		c.Tilt = 1
		c.Face(0)
	}
	c.Zoom, c.X, c.Y, c.Follow, c.anchor = 0, 0, 0, false, nil
}

// Face turns the shortest way to an angle, in quarter turns.
func (c *Rig) Face(angle float64) {
	c.turnTo(angle + 4*math.Round((float64(c.wantedAngle())-angle)/4))
}

// Side returns the compass side, clockwise from north, that lies nearest to a side of the screen, clockwise from the top.
// In the usual view north runs up and to the right, which counts as up.
func (c *Rig) Side(ofScreen int) int { return (ofScreen - c.Turn - int(math.Round(c.Orbit))) & 3 }

func (c *Rig) wantedAngle() float32 { return float32(float64(c.turns) + c.Orbit) }

func (c *Rig) turnTo(quarters float64) {
	whole := math.Floor(quarters)
	c.turns, c.Turn, c.Orbit = int(whole), int(whole)&3, quarters-whole
}
