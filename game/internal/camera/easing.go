package camera

import (
	"math"

	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// Ease begins a frame: it brings the turn, the tilt and the spread nearer to what is wanted, and puts them in a look.
// It returns the seconds to give each lens, which are infinite after a Jump.
// A large scene turns at once, since redrawing it for each frame would stutter.
func (c *Rig) Ease(look *view.Look, seconds float64, large bool) float64 {
	if c.jump {
		seconds, c.jump = math.Inf(1), false
	}
	var spread float32
	if c.Spread {
		spread = 1
	}
	if c.angle == c.wantedAngle() && c.tilt == float32(c.Tilt) && c.spread == spread && !c.dragging {
		c.anchor = nil
	}
	constants := seconds / 0.08
	if large {
		constants = math.Inf(1)
	}
	c.angle = approach(c.angle, c.wantedAngle(), constants, 0.004)
	c.tilt, c.spread = approach(c.tilt, float32(c.Tilt), constants, 0.004), approach(c.spread, spread, constants, 0.004)
	if c.angle == c.wantedAngle() {
		c.turns = c.Turn
		c.angle = c.wantedAngle()
	}
	look.Angle, look.Tilt, look.Spread = c.angle, c.tilt, c.spread
	return seconds
}

// Lens is where the camera has got to in one viewport. A new one starts where it should end.
type Lens struct {
	centre geom.Point
	scale  float32
	close  closeLens
}

// Frame moves a lens on towards the camera's settings, and returns the viewport with the frames that it has got to.
func (l *Lens) Frame(c *Rig, v scene.Viewport, seconds float64) scene.Viewport {
	if l.scale == 0 {
		seconds = math.Inf(1)
	}
	v.Frame = l.frameMap(c, v, seconds)
	return l.close.pass(c, v, seconds)
}

func (l *Lens) frameMap(c *Rig, v scene.Viewport, seconds float64) geom.Frame {
	if c.anchor != nil {
		c.lookAt(v.Scene, v.Scene.View.Place(*c.anchor))
		seconds = math.Inf(1) // or the maze would swing about it
	} else if c.dragging {
		seconds /= 3 // the maze's outline changes as it turns, and the framing should not pump with that
	}
	return l.glide(v, c.aim(v), seconds)
}

// FrameWhole frames the map in a viewport that the viewer does not steer.
func (l *Lens) FrameWhole(v scene.Viewport, seconds float64) geom.Frame {
	return l.glide(v, aimWhole(v), seconds)
}

func (l *Lens) glide(v scene.Viewport, to aim, seconds float64) geom.Frame {
	room, scale, centre, lag := v.MapRoom(), to.scale, to.centre, 0.07 // seconds
	if to.leash == followingLeash {
		lag = 0.3
	}
	if l.scale == 0 {
		seconds = math.Inf(1)
	}
	l.scale = approach(l.scale, scale, seconds/0.07, scale/300)
	l.centre.X = approach(l.centre.X, centre.X, seconds/lag, 0.4/scale)
	l.centre.Y = approach(l.centre.Y, centre.Y, seconds/lag, 0.4/scale)
	if to.leash > 0 {
		at, most := v.Scene.View.Subject(), room.Size().Mul(to.leash/l.scale)
		l.centre.X, l.centre.Y = min(max(l.centre.X, at.X-most.X), at.X+most.X), min(max(l.centre.Y, at.Y-most.Y), at.Y+most.Y)
	}
	return geom.Frame{Scale: l.scale, Origin: room.Centre().Sub(l.centre.Mul(l.scale)), Density: 1}
}

// approach closes the gap to a goal exponentially, over so many time constants, and ends exactly on it.
func approach(at, goal float32, constants float64, near float32) float32 {
	if gap := (at - goal) * float32(math.Exp(-constants)); geom.Abs(gap) > near {
		return goal + gap
	}
	return goal
}
