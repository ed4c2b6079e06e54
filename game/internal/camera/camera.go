// Package camera decides which part of a scene shows, and how large: framing, easing and gestures.
package camera

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
)

// Rig is the settings that are wanted, and how far the picture has come towards them.
// The methods that take a viewport start from what that shows.
type Rig struct {
	control.Camera
	// LeastCell, if not 0, is how many pixels wide a cell must be, while the viewer has not zoomed.
	LeastCell float64

	// NeedsMap is set while the viewer works with something that only the map has.
	NeedsMap bool
	// Shared is set if it serves several racers.
	Shared bool
	// Sight is the part of the scene that holds what is known, which Known frames.
	Sight geom.Rect

	angle, tilt, spread float32
	dragging            bool
	turns               int        // Turn, not wrapped, which angle follows
	anchor              *world.Pos // keeps its place in the middle while the maze turns
	jump                bool
	zoomedOut           bool // of the close view, and has not moved since, so that zooming in leads back
}

// Set takes settings from outside, for a maze of a shape and so many levels, and brings them into range.
func (c *Rig) Set(s control.Camera, shape *world.Shape, levels int) {
	within := func(v, low, high float64) float64 {
		if math.IsNaN(v) {
			return 0
		}
		return min(max(v, low), high)
	}
	s.Turn, s.Cut = s.Turn&3, min(max(s.Cut, 0), levels)
	s.X, s.Y, s.Zoom = within(s.X, -0.5, 0.5), within(s.Y, -0.5, 0.5), within(s.Zoom, 0, 1e5)
	s.Orbit, s.Tilt, s.Known = within(s.Orbit, 0, math.Nextafter(1, 0)), within(s.Tilt, 0, 1), s.Known && s.Zoom == 0
	c.Camera, c.turns, c.anchor, c.jump, c.zoomedOut = s, s.Turn, nil, true, false
	if s.Close {
		c.SetClose(true, shape)
		c.Zoom = s.Zoom
	}
}

// Jump has the next frame skip the easing.
func (c *Rig) Jump() { c.jump = true }

// SetSpread draws the levels apart, or together.
func (c *Rig) SetSpread(v scene.Viewport, spread bool) {
	c.leaveClose()
	c.dropAnchor(v)
	c.Spread = spread
}

// Fit shows the whole maze.
func (c *Rig) Fit() {
	c.leaveClose()
	c.Zoom, c.X, c.Y, c.Follow, c.Known, c.anchor = 1, 0, 0, false, false, nil
}

// FrameKnown shows what is known, however that grows.
func (c *Rig) FrameKnown() {
	c.Fit()
	c.Zoom, c.Known = 0, true
}

// ZoomedIn reports whether the camera keeps to a part of the maze, so that there is somewhere to pan to.
func (c *Rig) ZoomedIn(v scene.Viewport) bool {
	s := c.InEffect(v)
	return s.Zoom > 1 && !s.Known && !c.showsClose(v)
}

// Follows reports whether the camera keeps to the walker, and not merely since what is known is too large to frame.
func (c *Rig) Follows(v scene.Viewport) bool {
	s := c.InEffect(v)
	return s.Follow && !s.Known && !c.showsClose(v)
}

// SetFollow follows the walker, closely enough for that to show, or stays where it is.
func (c *Rig) SetFollow(v scene.Viewport, follow bool) {
	c.take(v)
	if c.Follow = follow; follow && c.Zoom <= 1 {
		c.Zoom = 2
	}
}

// Magnify zooms by a factor, and keeps still the point that lies so many pixels from the middle.
// It reports whether it was the map that it zoomed.
func (c *Rig) Magnify(v scene.Viewport, factor float64, fromMiddle geom.Point) bool {
	if factor <= 0 || c.zoomClose(v, factor) {
		return false
	}
	c.take(v)
	before := c.Zoom
	c.Zoom *= factor
	if c.Camera = c.InEffect(v); !c.Follow {
		shift := fromMiddle.Mul(float32(1-before/c.Zoom) / v.Frame.Scale)
		c.lookAt(v.Scene, c.centre(v.Scene).Add(shift))
	}
	return true
}

// Pan moves the maze by so many pixels. The close view keeps to the walker.
func (c *Rig) Pan(v scene.Viewport, by geom.Point) {
	if c.showsClose(v) {
		return
	}
	c.take(v)
	c.Follow, c.anchor = false, nil
	c.lookAt(v.Scene, c.centre(v.Scene).Sub(by.Mul(1/v.Frame.Scale)))
}

// take makes the settings what is on the screen, so that a change starts from there.
func (c *Rig) take(v scene.Viewport) {
	c.leaveClose()
	if c.Camera = c.InEffect(v); c.Follow || c.Known {
		c.lookAt(v.Scene, middle(v))
	}
	c.Known = false
}

// dropAnchor notes what lies in the middle of a picture that is zoomed in.
func (c *Rig) dropAnchor(v scene.Viewport) {
	if c.Follow || c.Known || c.X == 0 && c.Y == 0 || c.anchor != nil {
		return
	}
	p, found := v.Scene.Pick.Solid(middle(v))
	if !found {
		p, found = v.Scene.Pick.Cell(middle(v))
	}
	if found {
		c.anchor = &p
	}
}

func middle(v scene.Viewport) geom.Point { return v.Frame.Scene(v.MapRoom().Centre()) }
