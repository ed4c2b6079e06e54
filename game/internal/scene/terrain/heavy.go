package terrain

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// What a renderer needs for terrain that it cannot paint within a frame.

// lightPlaces is about as many places of a mine as can be built and painted in half a frame.
const lightPlaces = 1000

// Heavy reports whether painting all the terrain may take longer than a frame at the moment shown.
// A large mine is light for as long as little of it is known.
func (t *Terrain) Heavy() bool {
	return t.Large() && (!t.DrawsOnlyKnown() || t.Survey.Found(t.Moment.Step) > lightPlaces)
}

// Depth returns how many levels may lie under one point of the picture, which is what painting an area costs.
func (t *Terrain) Depth() int { return t.TopLevel() - t.BottomLevel() + 1 }

// Aspect is what two pictures must share for parts of one to stand in for the other's.
type Aspect struct {
	extent              world.Pos
	shape               *world.Shape
	angle, tilt, spread float32
	topDown, light      bool
}

// Aspect returns that of the present look.
func (t *Terrain) Aspect() Aspect {
	return Aspect{t.Extent, t.Shape, t.Look.Angle, t.Look.Tilt, t.Look.Spread, t.Look.TopDown, t.Look.Light}
}

// Foothold returns the part of the picture with the ground that the walker is on, or is stepping to.
func (t *Terrain) Foothold() geom.Rect {
	return geom.Span(t.Place(t.Motion.Place()), t.Focus).Grow(t.CellWidth(), 0.7*t.CellWidth())
}

// PaintFoothold paints the terrain of the [Terrain.Foothold], but only the walker's level and the two beside it, which is quick.
func (t *Terrain) PaintFoothold(canvas paint.Canvas, frame geom.Frame, pixels geom.Rect) {
	p, level := t.begin(canvas, frame, pixels), t.Motion.Place().Z
	if t.light.LampLit() || !p.Area.Overlaps(t.Foothold()) { // the lamplight has that ground in it
		return
	}
	p.Area = t.Foothold()
	for _, z := range t.light.Order {
		if geom.Abs(z-level) <= 1 {
			t.paintLevel(z, t.passesIn(frame), t.light.Color)
		}
	}
}

// Prepare does the slow part of [Terrain.Paint] for a part of the picture, and reports whether it has finished.
// It stops early when it is told that it is late, and the next call carries on.
func (t *Terrain) Prepare(area geom.Rect, late func() bool) (finished bool) {
	shift := geom.Pt(0, t.light.Ground*t.Proj.Lift)
	for _, z := range t.light.Order {
		builds := t.chunks.builds
		bottom, top := t.chunks.span(z)
		if t.chunks.within(area, z, bottom, top); t.CastsShadows() {
			t.chunks.within(geom.Rect{Min: area.Min.Add(shift), Max: area.Max.Add(shift)}, z, 0, 0)
		}
		if t.chunks.builds != builds && late() {
			return false
		}
	}
	return true
}
