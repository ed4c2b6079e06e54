package camera

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/closeup"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// The close view's zoom. Zooming out past the least passes to the map.
const leastCloseZoom, mostCloseZoom = 0.6, 2

// SetClose asks for the close view, or for the map behind it, framed to suit the shape of world.
func (c *Rig) SetClose(on bool, shape *world.Shape) {
	if !shape.Gravity {
		c.Close = false
		return
	}
	c.Close, c.Known, c.Spread = on, !shape.Walls, shape.Storeys
	c.Zoom, c.X, c.Y, c.Follow, c.anchor, c.zoomedOut = 0, 0, 0, false, nil, false
}

// leaveClose is for a change to the map's framing, which the viewer then wants to see.
func (c *Rig) leaveClose() {
	if c.zoomedOut = false; c.Close {
		c.Close, c.Zoom = false, 0
	}
}

// showsClose reports whether a viewport shows the close view, or is on its way there.
func (c *Rig) showsClose(v scene.Viewport) bool {
	return c.Close && !c.NeedsMap && closeup.Suits(v.Scene.View)
}

// zoomClose carries out a zoom that is the close view's, or that passes to it or from it, and reports whether it was such.
// While the picture passes, the rest of the wheel's turn is let go by.
func (c *Rig) zoomClose(v scene.Viewport, factor float64) bool {
	switch zoom := c.closeZoom() * factor; {
	case c.showsClose(v) && zoom >= leastCloseZoom:
		c.Zoom = min(zoom, mostCloseZoom)
	case c.showsClose(v):
		c.SetClose(false, v.Scene.View.Shape)
		c.zoomedOut = true
	case c.zoomedOut && factor > 1 && closeup.Suits(v.Scene.View):
		c.SetClose(true, v.Scene.View.Shape)
	default:
		return c.zoomedOut && v.Close.Share > 0
	}
	return true
}

func (c *Rig) closeZoom() float64 {
	if c.Zoom == 0 {
		return 1
	}
	return min(max(c.Zoom, leastCloseZoom), mostCloseZoom)
}

// closeScale returns the close view's pixels to a scene unit. A cell grows with the picture, but not in proportion, so that a phone's can be tapped.
func (c *Rig) closeScale(v scene.Viewport) float32 {
	size := v.Room().Size()
	cell := min(geom.Sqrt(size.X*size.Y)/9.6+24, min(size.X, size.Y)/4)
	if c.LeastCell != 0 { // a player needs room to tap each of an opening's three signs
		cell = max(cell, min(min(size.X, size.Y)/4, 100))
	} else if v.Scene.View.Shape.Storeys { // whose rooms are two cells across
		cell *= 0.85
	}
	return max(cell, 1) * float32(c.closeZoom()) / closeup.CellSide
}

// closeLens is where the camera has got to in a viewport's close view, and how far it has passed there from the map.
type closeLens struct {
	passed float32 // from 0 to 1, at an even pace
	centre geom.Spot
	scale  float32
}

// pass returns a viewport, which has its map's frame, with its close view. While it is between the two they
// have one scale and hold the walker at one pixel, so the one dissolves into the other as the camera moves.
func (l *closeLens) pass(c *Rig, v scene.Viewport, seconds float64) scene.Viewport {
	fresh, duration := l.passed == 0, 0.6
	if v.Scene.View.Moment.Ending == view.Out { // so that the way out is seen, and then the journey
		duration = 1.8
	}
	if step := float32(min(seconds/duration, 1)); c.showsClose(v) {
		l.passed = min(l.passed+step, 1)
	} else {
		l.passed = max(l.passed-step, 0)
	}
	if l.passed == 0 {
		return v
	}
	if fresh {
		seconds = math.Inf(1)
	}
	near := l.follow(c, v, seconds)
	v.Close = scene.Close{Share: geom.Smooth(l.passed), Frame: near}
	if l.passed < 1 {
		far := v.Frame
		onMap, inClose := v.Scene.View.Focus, v.Scene.Closeup.Point(v.Scene.Closeup.Walker())
		pixel := far.Pixel(onMap).Towards(near.Pixel(inClose), v.Close.Share)
		scale := far.Scale * float32(math.Pow(float64(near.Scale/far.Scale), float64(v.Close.Share)))
		v.Frame = geom.Frame{Scale: scale, Origin: pixel.Sub(onMap.Mul(scale)), Density: 1}
		v.Close.Frame = geom.Frame{Scale: scale, Origin: pixel.Sub(inClose.Mul(scale)), Density: 1}
	}
	return v
}

// follow glides towards the close view's aim, and is never left more than a leash behind.
func (l *closeLens) follow(c *Rig, v scene.Viewport, seconds float64) geom.Frame {
	const lag, leash, near = 0.3, 1.3, 0.004 // seconds, cells and cells
	aim := v.Scene.Closeup.Aim()
	glide := func(at, goal float32) float32 {
		return approach(min(max(at, goal-leash), goal+leash), goal, seconds/lag, near)
	}
	l.centre = geom.Spot{X: glide(l.centre.X, aim.X), Y: glide(l.centre.Y, aim.Y), H: glide(l.centre.H, aim.H)}
	if c.Close || l.scale == 0 { // once it is left, the zoom is the map's
		l.scale = approach(l.scale, c.closeScale(v), seconds/0.07, 0.1)
	}
	return geom.Frame{Scale: l.scale, Origin: closeup.Stage(v.Room()).Centre().Sub(v.Scene.Closeup.Point(l.centre).Mul(l.scale)), Density: 1}
}
