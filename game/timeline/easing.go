package timeline

import (
	"math"

	"lampless/game/internal/scene"
)

// ease brings the turn and the spread nearer to what is wanted.
func (s *Session) ease(seconds float64) {
	cam := &s.camera
	if len(s.viewports) == 0 || s.viewports[0].Scene.Large() {
		seconds = math.Inf(1) // redrawing it for each frame would stutter
	}
	var spread float32
	if cam.Spread {
		spread = 1
	}
	cam.angle, cam.spread = approach(cam.angle, float32(cam.turns), seconds/0.08, 0.004), approach(cam.spread, spread, seconds/0.08, 0.004)
	if cam.angle == float32(cam.turns) {
		cam.turns, cam.angle = cam.Turn, float32(cam.Turn)
	}
}

// frame moves a view's camera on, and returns where it has got to.
func (s *Session) frame(v *view, area scene.Rect, seconds float64) scene.Frame {
	cam := &s.camera
	if cam.anchor != nil {
		s.lookAt(v.scene, v.scene.Place(*cam.anchor))
	}
	c := s.resolved(v.scene, area)
	return v.glide(area, fitScale(v.scene, area)*float32(c.Zoom), s.centre(v.scene), c.Follow, seconds)
}

// following looks at the walker, but not past the maze's edges. reach is half the picture.
func following(sc *scene.Scene, reach scene.Point) scene.Point {
	within := func(at, low, high, reach float32) float32 {
		return min(max(at, min(low+reach, (low+high)/2)), max(high-reach, (low+high)/2))
	}
	at, bounds := sc.Focus(), sc.Bounds()
	return scene.Point{X: within(at.X, bounds.Min.X, bounds.Max.X, reach.X*0.8), Y: within(at.Y, bounds.Min.Y, bounds.Max.Y, reach.Y*0.8)}
}

// glide eases a view towards a scale, and towards a centre or else the walker.
func (v *view) glide(area scene.Rect, scale float32, centre scene.Point, follow bool, seconds float64) scene.Frame {
	lag := 0.07 // seconds
	if follow {
		centre, lag = following(v.scene, area.Size().Mul(0.5/scale)), 0.3
	}
	if v.scale == 0 {
		seconds = math.Inf(1)
	}
	v.scale = approach(v.scale, scale, seconds/0.07, scale/300)
	v.centre.X = approach(v.centre.X, centre.X, seconds/lag, 0.4/scale)
	v.centre.Y = approach(v.centre.Y, centre.Y, seconds/lag, 0.4/scale)
	if follow { // however fast the walker goes, it stays clear of the edges
		at, most := v.scene.Focus(), area.Size().Mul(0.42/v.scale)
		v.centre.X, v.centre.Y = min(max(v.centre.X, at.X-most.X), at.X+most.X), min(max(v.centre.Y, at.Y-most.Y), at.Y+most.Y)
	}
	return scene.Frame{Scale: v.scale, Origin: area.Centre().Sub(v.centre.Mul(v.scale)), Density: 1}
}

// approach closes the gap to a goal exponentially, over so many time constants, and ends exactly on it.
func approach(at, goal float32, constants float64, near float32) float32 {
	if gap := (at - goal) * float32(math.Exp(-constants)); max(gap, -gap) > near {
		return goal + gap
	}
	return goal
}
