// Package lighting is all that the walker's place does to the colours of the terrain: each level's colour,
// the order of painting, the lamp in a dense mine, and the window in whatever would cover the walker.
// These apply when a shape is painted, so a change rebuilds no terrain.
package lighting

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Style is how the levels of a shape of world are lit.
type Style struct {
	Arrange func(*view.View, Arrangement) Arrangement // nil if the walker's place changes nothing
	Level   func(l *Lighting, z int) Level
}

// Lighting is how a view is lit, as of the last [Lighting.Update].
type Lighting struct {
	*view.View
	Arrangement
	Levels  []Level
	Order   []int   // of the levels that are painted
	Ground  float32 // the height of the plate under a mine
	Cutaway Cutaway

	style Style
	look  view.Look
	// Above this level, the floors that a search with a map has not reached are glass, so that it can be seen at work.
	searchRoof int
}

// Arrangement is what the levels are worked out from, besides the look.
type Arrangement struct {
	Middle int // the level that colours are centred on, or -1 if they are spread over the whole height
	Slack  int // how far the walker may be from it
	Front  int // the level that a plan shows on top, or -1 in a view that has none
	lowest int // the plate lies under this level
}

// Level is how one level is painted. Those far below the walker sink into the
// Ground's colour. Those far above would hide it, so they turn to glass.
type Level struct {
	Color   color.NRGBA
	Recede  float32 // how far its colours move towards the Ground's
	Glass   float32 // how far its floors are reduced to a pale film and an outline
	plain   float32 // how far its rims of rock become mere outlines
	Opacity float32
}

// New returns the lighting of a view.
func New(v *view.View, style Style) *Lighting { return &Lighting{View: v, style: style} }

// Update follows the view.
func (l *Lighting) Update() {
	next := Arrangement{Middle: -1, Slack: 1, Front: -1}
	if l.style.Arrange != nil {
		next = l.style.Arrange(l.View, next)
	}
	if next != l.Arrangement || l.Look != l.look {
		l.arrange(next)
	}
	l.Cutaway = l.cutaway()
}

func (l *Lighting) arrange(a Arrangement) {
	l.Arrangement, l.look, l.Levels, l.Order = a, l.Look, l.Levels[:0], l.Order[:0]
	l.searchRoof, l.Ground = l.Extent.Z, l.Proj.Heights[a.lowest]-view.BlockRise
	if l.Look.Unknown == view.Plain && !l.Look.Editing && !l.Look.TopDown {
		l.searchRoof = l.World.Start().Z + 1
	}
	for z := range l.Extent.Z {
		l.Levels = append(l.Levels, l.style.Level(l, z))
	}
	for z := l.BottomLevel(); z <= l.TopLevel(); z++ {
		if l.Levels[z].Opacity > 0 && !(l.FrontOnTop() && z == a.Front) {
			l.Order = append(l.Order, z)
		}
	}
	if l.FrontOnTop() {
		l.Order = append(l.Order, a.Front)
	}
}

// FrontOnTop reports whether the front level is painted after all the others, whatever its height.
func (l *Lighting) FrontOnTop() bool { return l.Style.Sparse && l.IsPlan() }

// ArrangeStoreys centres a tower on the walker's storey.
func ArrangeStoreys(v *view.View, a Arrangement) Arrangement {
	if !v.Look.TopDown && v.Look.Unknown == view.Unseen && !v.Large() {
		a.Middle = v.StoreyOf(v.Motion.Place().Z)
	}
	if !v.Look.TopDown && v.Look.Tilt > 0 {
		a.Front = v.FrontStorey()
	}
	return a
}

// ArrangeMine centres a mine on the levels that the walker keeps to, or on the one that is cut through.
func ArrangeMine(v *view.View, a Arrangement) Arrangement {
	front := min(v.Motion.Place().Z, v.CutLevel())
	if v.Look.TopDown || v.Look.Editing {
		front, a.Middle = v.CutLevel(), v.CutLevel()
	} else if reached := v.Survey.Levels(v.Moment.Step); v.Look.Unknown == view.Unseen {
		a.Middle, a.Slack = min(reached.Middle, v.CutLevel()), reached.Slack
		if !v.FromAbove() { // close under what is known, so that its shadow is in the picture
			a.lowest = min(max(reached.Lowest-1, 0)&^1, a.Middle)
		}
	}
	if v.IsPlan() {
		a.Front = front
	}
	return a
}

// Storey lights a level of a tower, or the only one of a flat maze.
func Storey(l *Lighting, z int) Level {
	level := Level{Color: l.StoreyColor(z), Opacity: 1}
	if l.Middle >= 0 && geom.Abs(z-l.Middle) > 1 {
		level.Recede = 0.22 * (1 - l.Look.Tilt)
	}
	if l.Front >= 0 && z != l.Front { // the other storeys thin out on the way to a plan
		level.Opacity = geom.Smooth((0.95 - l.Look.Tilt) / 0.6)
	}
	return level
}

// MineLevel lights a level of a mine, outside the lamplight.
func MineLevel(l *Lighting, z int) Level {
	level := l.mineLevel(z, l.Middle, l.Slack)
	if l.LampLit() {
		level.Recede = max(level.Recede, unlitRecede)
	}
	return level
}

func (l *Lighting) mineLevel(z, middle, slack int) Level {
	// No level that the walker may be on recedes, nor the next. The colours run out one level farther, or twice as far in a plan.
	near := float32(slack + 1)
	level, above, ramp := Level{Opacity: 1}, float32(z-middle), (near+1)*(1+l.Look.Tilt)
	if middle < 0 {
		level.Color = paint.DepthColor(l.Colors, 0.05+0.85*float32(z)/float32(l.Extent.Z))
	} else {
		level.Color = paint.DepthColor(l.Colors, geom.Clamp01(0.5+above/(2*ramp)))
		level.plain = geom.Clamp01(0.4 * (geom.Abs(above) + 1 - near))
		if far := max(geom.Abs(above)-near, 0); above < 0 {
			// The dimming never runs out, so that of two far levels the lower is still the darker.
			level.Recede = 0.95 * far / (far + 10) * (1 - l.Look.Tilt/2)
		} else {
			level.Glass = far * far / (far*far + 1.2) * (1 - l.Look.Tilt)
		}
	}
	if z%2 == 0 && (middle < 0 || near > 6 || geom.Abs(above) > ramp+1) { // where the ramp does not tell neighbours apart
		level.Color = paint.Mix(level.Color, l.Colors.Shade, 0.16)
	}
	return level
}

// Shows reports whether a point's level is in the picture.
func (l *Lighting) Shows(p world.Pos) bool {
	return p.Z >= l.BottomLevel() && p.Z <= l.TopLevel() && l.Levels[p.Z].Opacity > 0.5
}

// FloorAt reports whether one of a range of levels has a known floor, not of glass, at a point of the picture.
func (l *Lighting) FloorAt(at geom.Point, low, high int) bool {
	for z := low; z <= high && l.Levels[z].Glass < 0.5; z++ {
		on := l.Proj.Under(at, l.Proj.Heights[z])
		if p := (world.Pos{X: geom.Round(on.X), Y: geom.Round(on.Y), Z: z}); l.Standing(p) == view.Known || l.Shape.Storeys && z%2 == 1 && l.Wall(p) == view.Known {
			return true
		}
	}
	return false
}
