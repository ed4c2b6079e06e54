package camera

import "lampless/game/internal/scene"

// Widths of a cell, in pixels.
const (
	legibleCell     = 15 // a maze whose cells would be narrower is followed rather than fitted
	comfortableCell = 34 // when following begins
	widestCell      = 260
)

// InEffect returns the settings as a viewport shows them, with a Zoom of 0 made definite.
func (c *Camera) InEffect(v scene.Viewport) Settings {
	s := c.Settings
	cell := float64(fitScale(v) * v.Scene.CellWidth())
	if s.Zoom == 0 {
		if s.Zoom = 1; cell < max(legibleCell, c.LeastCell) {
			s.Zoom, s.Follow = max(comfortableCell, c.LeastCell)/cell, true
		}
	}
	s.Zoom = min(max(s.Zoom, 0.5), max(widestCell/cell, 1))
	return s
}

// fitScale returns the pixels to a scene unit at which a viewport's maze just fits.
func fitScale(v scene.Viewport) float32 {
	room, size := v.Room().Size(), v.Scene.Bounds().Size()
	return min(max(room.X, 1)/size.X*0.97, max(room.Y, 1)/size.Y*0.97, widestCell/2/v.Scene.CellWidth())
}

// centre returns the scene point that the settings look at.
func (c *Camera) centre(sc *scene.Scene) scene.Point {
	bounds := sc.Bounds()
	return bounds.Centre().Add(scene.Point{X: float32(c.X) * bounds.Size().X, Y: float32(c.Y) * bounds.Size().Y})
}

// lookAt is the inverse of centre.
func (c *Camera) lookAt(sc *scene.Scene, at scene.Point) {
	bounds := sc.Bounds()
	offset, size := at.Sub(bounds.Centre()), bounds.Size()
	c.X, c.Y = min(max(float64(offset.X/size.X), -0.5), 0.5), min(max(float64(offset.Y/size.Y), -0.5), 0.5)
}

// following looks at the walker, but not past the maze's edges. reach is half the picture.
func following(sc *scene.Scene, reach scene.Point) scene.Point {
	within := func(at, low, high, reach float32) float32 {
		return min(max(at, min(low+reach, (low+high)/2)), max(high-reach, (low+high)/2))
	}
	at, bounds := sc.Focus(), sc.Bounds()
	return scene.Point{X: within(at.X, bounds.Min.X, bounds.Max.X, reach.X*0.8), Y: within(at.Y, bounds.Min.Y, bounds.Max.Y, reach.Y*0.8)}
}
