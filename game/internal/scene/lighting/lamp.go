package lighting

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// Once much of a mine is known, its colours can no longer follow the walker: see [survey.Levels].
// The terrain is then dimmed as a whole, and each frame paints the few levels around the walker over it.
const (
	LampRadius           = 13   // in cells
	LampBelow, lampAbove = 2, 1 // the levels that it lights
	lampSlack            = 3    // the slack from which it is lit
	unlitRecede          = 0.55
)

// LampLit reports whether the lamp is lit.
func (l *Lighting) LampLit() bool { return l.Slack >= lampSlack && !l.IsPlan() }

// LampLevels returns the lowest and the highest level that a lit lamp lights.
func (l *Lighting) LampLevels() (low, high int) {
	walker := l.Motion.Place().Z
	return max(walker-LampBelow, 0), min(walker+lampAbove, l.TopLevel())
}

// LampLights reports whether a lattice point is within reach of a lit lamp.
func (l *Lighting) LampLights(p world.Pos) bool {
	low, high := l.LampLevels()
	return low <= p.Z && p.Z <= high && geom.Flat(p.Sub(l.Motion.Place())).Len() < LampRadius
}

// AtFeet returns how a level looks at the walker's feet.
func (l *Lighting) AtFeet(z int) Level {
	if low, high := l.LampLevels(); l.LampLit() && low <= z && z <= high {
		return l.mineLevel(z, l.Motion.Place().Z, 0)
	}
	return l.Levels[z]
}

// Swatch returns the colour that a level's floors come out in, glass included.
func (l *Lighting) Swatch(z int) color.NRGBA {
	level := l.AtFeet(z)
	return paint.Mix(level.Color, l.Colors.Ground, 1-(1-level.Recede)*(1-0.7*level.Glass))
}
