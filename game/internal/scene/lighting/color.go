package lighting

import (
	"image/color"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// EdgeContrast is how far the edge of a floor is tinged with [Lighting.EdgeInk].
const EdgeContrast = 0.35

// EdgeInk is what a floor's edge is tinged with. From above there are no sides to part one floor from the next, so it is dark.
func (l *Lighting) EdgeInk() color.NRGBA {
	if l.FromAbove() {
		return l.Colors.Shade
	}
	return l.Colors.Ink
}

// StoreyColor gives each storey a floor of its own, darker below and lighter above, that its walls stand out from.
func (l *Lighting) StoreyColor(z int) color.NRGBA {
	if l.Extent.Z <= 3 { // nearer the plate's lightness than any storey of a tower, since numbers are written on it
		return paint.Mix(paint.DepthColor(l.Colors, 0.45), l.Colors.Plate, 0.25)
	}
	return paint.DepthColor(l.Colors, 0.24+0.34*geom.Clamp01(float32(z-1)/float32(l.Extent.Z-3)))
}

// Seen returns a colour as it looks at a sight.
func (l *Lighting) Seen(c color.NRGBA, sight view.Sight) color.NRGBA {
	switch sight {
	case view.Ghost:
		return paint.Fade(paint.Mix(c, l.Colors.Faint, 0.2), l.Colors.Ghost)
	case view.Plain:
		return paint.Mix(c, l.Colors.Plate, 0.45)
	}
	return c
}

// throughGlass is how much of a shape's opacity is lost in a level that is all glass.
var throughGlass = [...]float32{paint.Mark: 0.85, paint.Top: 0.88, paint.Side: 1.04, paint.Edge: 0.64, paint.Writing: 1.25}

// Color returns the colour that a shape of the terrain is painted in.
func (l *Lighting) Color(shape *paint.Shape) color.NRGBA {
	return l.ColorAs(shape, &l.Levels[shape.Level()])
}

// ColorAs is Color in a level that is lit otherwise.
func (l *Lighting) ColorAs(shape *paint.Shape, level *Level) color.NRGBA {
	c, glass, opacity := shape.Color, level.Glass, level.Opacity
	if shape.Level() > l.Cutaway.level && l.Cutaway.Bounds.Holds(shape.Bounds) {
		opacity *= l.uncut(shape)
	}
	if view.Sight(shape.Sight) == view.Plain && shape.Level() > l.searchRoof {
		glass = 0.85
	}
	if shape.Tint > 0 {
		c = paint.Mix(c, level.Color, float32(shape.Tint)/255)
		if shape.Role == paint.Edge && level.plain > 0 {
			c = paint.Mix(c, paint.Mix(level.Color, l.EdgeInk(), EdgeContrast+0.25*level.Glass), level.plain)
		}
		c = l.Seen(c, view.Sight(shape.Sight))
	}
	if level.Recede > 0 {
		c = paint.Mix(c, l.Colors.Ground, level.Recede)
	}
	if opacity *= 1 - glass*throughGlass[shape.Role]; opacity <= 0 {
		c.A = 0
	} else if opacity < 1 {
		c = paint.Fade(c, opacity)
	}
	return c
}

// Cutaway is the window that opens in whatever would cover the walker.
type Cutaway struct {
	walker geom.Spot
	level  int
	centre geom.Point
	Bounds geom.Rect // only shapes that lie wholly within are changed
}

// cutawayRadius is in scene units.
const cutawayRadius = 4

// cutaway returns the window at the walker, if there is one.
func (l *Lighting) cutaway() (next Cutaway) {
	if !l.Style.Flat && !l.FromAbove() && !l.Look.Editing && !l.LampLit() {
		place := l.Motion.Place()
		next = Cutaway{walker: l.Walker, level: place.Z}
		if l.Large() { // where many levels lie under the window, so that it is dear to repaint
			next.walker = l.Proj.Floor(place)
		}
		next.centre = l.Proj.Point(next.walker).By(0, -0.4*l.Proj.Lift)
		next.Bounds = geom.Around(next.centre, cutawayRadius+1.4, cutawayRadius+1.8)
	}
	return next
}

// uncut returns how much of its opacity a shape near the walker keeps. What covers the walker is left as an outline.
func (l *Lighting) uncut(shape *paint.Shape) float32 {
	w, p := &l.Cutaway, shape.At()
	if p.Z <= w.level+1 { // the next level up is a stair that the walker may take
		return 1
	}
	// The steeper the view, the less nearer the viewer a thing need be to cover the walker.
	at := l.Proj.Floor(p)
	if l.Proj.Nearness(at)-l.Proj.Nearness(w.walker) < 0.3-cutawayRadius*l.Look.Tilt {
		return 1
	}
	left := float32(0.08)
	if shape.Role == paint.Edge {
		left = 0.4
	}
	away := l.Proj.Point(at).Sub(w.centre).Len() / cutawayRadius
	return left + (1-left)*geom.Clamp01((away-0.75)/0.25)
}
