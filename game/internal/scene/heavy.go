package scene

import "lampless/bitmap/world"

// What a renderer needs for terrain that it cannot paint within a frame.

// lightPlaces is about as many places of a mine as can be built and painted in half a frame.
const lightPlaces = 1000

// Heavy reports whether painting all the terrain may take longer than a frame at the moment shown.
// A large mine is light for as long as little of it is known.
func (s *Scene) Heavy() bool {
	return s.Large() && (!s.drawsOnlyKnown() || s.survey.Found(s.moment.Step) > lightPlaces)
}

// Step returns the step that shows.
func (s *Scene) Step() int { return s.moment.Step }

// Aspect is what two pictures must share for parts of one to stand in for the other's.
type Aspect struct {
	extent              world.Pos
	style               style
	angle, tilt, spread float32
	topDown, light      bool
}

// Aspect returns that of the present look.
func (s *Scene) Aspect() Aspect {
	return Aspect{s.extent, s.style, s.look.Angle, s.look.Tilt, s.look.Spread, s.look.TopDown, s.look.Light}
}

// Foothold returns the part of the picture with the ground that the walker is on, or is stepping to.
func (s *Scene) Foothold() Rect {
	at := s.Place(s.motion.place())
	return Rect{at, at}.include(s.focus).grow(s.CellWidth(), 0.7*s.CellWidth())
}

// PaintFoothold paints the terrain of the [Scene.Foothold], but only the walker's level and the two beside it, which is quick.
func (s *Scene) PaintFoothold(canvas Canvas, frame Frame, pixels Rect) {
	p, level := s.painter(canvas, frame, pixels), s.motion.place().Z
	if s.lampLit() || !p.area.overlaps(s.Foothold()) { // the lamplight has that ground in it
		return
	}
	p.area = s.Foothold()
	var near []*[passes]batch
	for _, z := range s.levels.order {
		if abs(z-level) <= 1 {
			near = s.levelBatches(near, z, passesIn(frame), p.area, func(b *batch, _ int) { p.paint(b, true) })
		}
	}
}

// Prepare does the slow part of [Scene.PaintTerrain] for a part of the picture, and reports whether it has finished.
// It stops early when it is told that it is late, and the next call carries on.
func (s *Scene) Prepare(area Rect, late func() bool) (finished bool) {
	var near []*[passes]batch
	shift := Point{0, s.levels.ground * s.proj.lift}
	for _, z := range s.levels.order {
		builds := s.terrain.builds
		bottom, top := s.span(z)
		if near = s.chunksIn(near[:0], area, z, bottom, top); s.castsShadows() {
			near = s.chunksIn(near[:0], Rect{area.Min.Add(shift), area.Max.Add(shift)}, z, 0, 0)
		}
		if s.terrain.builds != builds && late() {
			return false
		}
	}
	return true
}
