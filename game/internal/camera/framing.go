package camera

import (
	"lampless/game/control"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
)

// Widths of a cell, in pixels.
const (
	legibleCell     = 15 // a maze whose cells would be narrower is followed rather than fitted
	overviewCell    = 6  // likewise in a plan, where nothing hides a wall, and in a race, which is read by who is where
	comfortableCell = 34 // when following begins
	widestCell      = 260
)

// InEffect returns the settings as a viewport shows them: with a Zoom of 0 made definite, and Close only if that shows.
func (c *Rig) InEffect(v scene.Viewport) control.Camera {
	s := c.Camera
	if s.Close { // whose zoom is not the map's
		s.Zoom, s.Close = 0, c.showsClose(v)
	}
	cell := float64(fitScale(v) * v.Scene.View.CellWidth())
	least := float64(legibleCell)
	if s.Tilt == 1 || c.Shared {
		least = overviewCell
	}
	// A look that shows the whole maze leaves nothing else to frame.
	switch s.Known = s.Known && c.Sight != v.Scene.View.Bounds(); {
	case s.Known:
		size := v.Area.Size()
		fitted := float64(scaleToFit(c.Sight, v.Stage()) * v.Scene.View.CellWidth())
		least = max(min(max(float64(min(size.X, size.Y))/30, 12), 24), c.LeastCell)
		s.Zoom, s.Follow = max(fitted, least)/cell, fitted < least
	case s.Zoom != 0:
	case cell < max(least, c.LeastCell):
		s.Zoom, s.Follow = max(comfortableCell, c.LeastCell)/cell, true
	default:
		s.Zoom = 1
	}
	s.Zoom = min(max(s.Zoom, 0.5), max(widestCell/cell, 1))
	return s
}

// fitScale returns the pixels to a scene unit at which a viewport's maze just fits.
func fitScale(v scene.Viewport) float32 {
	return min(scaleToFit(v.Scene.View.Bounds(), v.MapRoom()), widestCell/2/v.Scene.View.CellWidth())
}

func scaleToFit(what, into geom.Rect) float32 {
	room, size := into.Size(), what.Size()
	return min(max(room.X, 1)/size.X*0.97, max(room.Y, 1)/size.Y*0.97)
}

// centre returns the scene point that the settings look at.
func (c *Rig) centre(sc *scene.Scene) geom.Point {
	bounds := sc.View.Bounds()
	return bounds.Centre().Add(geom.Pt(float32(c.X)*bounds.Size().X, float32(c.Y)*bounds.Size().Y))
}

// lookAt is the inverse of centre.
func (c *Rig) lookAt(sc *scene.Scene, at geom.Point) {
	bounds := sc.View.Bounds()
	offset, size := at.Sub(bounds.Centre()), bounds.Size()
	c.X, c.Y = min(max(float64(offset.X/size.X), -0.5), 0.5), min(max(float64(offset.Y/size.Y), -0.5), 0.5)
}

// following looks at the walker, but no further out than leaves a part of the scene within reach of the middle.
// Along an axis on which all of that part is within reach, it looks at the part's middle.
func following(sc *scene.Scene, part geom.Rect, reach geom.Point) geom.Point {
	within := func(at, low, high, reach float32) float32 {
		return min(max(at, min(low+reach, (low+high)/2)), max(high-reach, (low+high)/2))
	}
	at := sc.View.Subject()
	return geom.Pt(within(at.X, part.Min.X, part.Max.X, reach.X), within(at.Y, part.Min.Y, part.Max.Y, reach.Y))
}

// aim is where a lens should be.
type aim struct {
	scale  float32
	centre geom.Point
	// leash, if not 0, is how far from the middle the walker may get however fast it goes, as a share of the picture.
	leash float32
}

const followingLeash, knownLeash = 0.42, 0.46

func (c *Rig) aim(v scene.Viewport) aim {
	s := c.InEffect(v)
	a := aim{scale: fitScale(v) * float32(s.Zoom), centre: c.centre(v.Scene)}
	if s.Follow {
		a.leash = followingLeash
	} else if s.Known {
		a.leash = knownLeash
	}
	if stage := v.Stage(); s.Known {
		offStage := v.MapRoom().Centre().Sub(stage.Centre()).Mul(1 / a.scale)
		a.centre = following(v.Scene, c.Sight, stage.Size().Mul(0.5/a.scale)).Add(offStage)
	} else if s.Follow {
		a.centre = followingInMaze(v, a.scale)
	}
	return a
}

// aimWhole is for a viewport that the viewer does not steer. It follows only where the whole could not be read.
func aimWhole(v scene.Viewport) aim {
	if scale := fitScale(v); scale*v.Scene.View.CellWidth() >= legibleCell/2 {
		return aim{scale, v.Scene.View.Bounds().Centre(), 0}
	}
	scale := legibleCell / v.Scene.View.CellWidth()
	return aim{scale, followingInMaze(v, scale), followingLeash}
}

func followingInMaze(v scene.Viewport, scale float32) geom.Point {
	return following(v.Scene, v.Scene.View.Bounds(), v.MapRoom().Size().Mul(0.4/scale))
}
