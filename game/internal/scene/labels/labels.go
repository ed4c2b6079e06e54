// Package labels is the words over a scene: keys and scales at its edges, and names beside the things that they mean.
package labels

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/ribbon"
	"lampless/game/internal/scene/view"
	"lampless/solver/clock"
	"lampless/solver/words"
)

// Style is what is said of a shape of world.
type Style struct {
	Keys []Key // the most needed first
	// The names of the first rock, stair and drop that a solver meets, and the steps for which each stays.
	Rock, Stair, Drop string
	NamedFor          int
	Bump              func(bearing string, rise int) string
	Out               string // said of a walker that has arrived
	Levels            bool   // whether places and falls are told by the numbers of their levels
}

// Key draws a key or a scale, if there is room for it.
type Key func(*Labels)

// Labels draws the words over a view.
type Labels struct {
	*view.View
	Layout
	style      Style
	light      *lighting.Lighting
	ribbon     *ribbon.Ribbon
	frame      geom.Frame
	gaugePanel geom.Rect // empty if there is no gauge
}

// New returns the labels of a lit view.
func New(light *lighting.Lighting, way *ribbon.Ribbon, style Style) *Labels {
	return &Labels{View: light.View, style: style, light: light, ribbon: way}
}

// Paint paints the labels in a room and off the walker, on a canvas with so many pixels to one of the viewer's.
func (l *Labels) Paint(canvas paint.Canvas, frame geom.Frame, room, walker geom.Rect, density float32) {
	l.Begin(room, walker, l.Colors)
	l.frame, l.gaugePanel = frame, geom.Rect{}
	if !l.Look.TopDown {
		for _, key := range l.style.Keys {
			key(l)
		}
		l.axes()
	}
	l.names()
	l.Pad.Paint(canvas, geom.Frame{Scale: density, Density: density}, room.Mul(density))
}

// pixel returns where the floor of a lattice point is painted.
func (l *Labels) pixel(p world.Pos) geom.Point { return l.frame.Pixel(l.Place(p)) }

// The lengths of stems, in font sizes. A long one keeps a label off the little ground that is known at first.
const shortStem, longStem = 1, 3

// names labels things in place, the most important first.
func (l *Labels) names() {
	if l.Look.Quiz && l.Style.Flat { // where a name would cover an answer
		return
	}
	if !l.Look.TopDown && (!l.tiny() || l.Moment.Ending != view.Going) {
		l.nameEvent()
	}
	if l.Look.TopDown && l.cramped() {
		return
	}
	if l.ShowsSearchPlan() && l.Detail(l.frame.Unit()).Thinning == 1 { // words would cover its numbers
		l.nameFastest()
		return
	}
	if !l.ShowsSearchPlan() || l.Moment.Step == 0 { // the name would hide a search's first cells
		l.nameStart()
	}
	l.nameGoal()
	l.nameFastest()
	if !l.cramped() && !l.Look.Editing && !l.Look.TopDown && l.Moment.Ending == view.Going {
		l.nameNovelties()
		if l.style.Levels && l.roomy() {
			l.nameFall()
			l.nameLevels()
		}
	}
}

func (l *Labels) nameAt(p world.Pos, text string, plate color.NRGBA) {
	if l.light.Shows(p) {
		l.Callout(l.pixel(p), longStem, text, plate)
	}
}

// nameStart labels the start, or else the ribbon where it comes into the picture.
func (l *Labels) nameStart() {
	start, name := l.World.Start(), "start"
	if l.style.Levels && !l.cramped() && !l.Look.Editing {
		name += ", level " + strconv.Itoa(start.Z)
	}
	if at := l.pixel(start); l.light.Shows(start) && l.Room.Grow(4, 4).Contains(at) && !l.gaugePanel.Contains(at) {
		if !l.Look.Editing || !l.Style.Sparse || start.Z == l.TopLevel() {
			l.Callout(l.besideLabel(start), shortStem, name, l.Colors.Ink)
		}
		return
	}
	if l.Look.Editing || l.Look.TopDown || l.cramped() {
		return
	}
	knots, inside := l.ribbon.Knots(), l.Room.Grow(-l.FontSize, -l.FontSize)
	for i := len(knots) - 1; i > 0; i-- {
		if at := l.frame.Pixel(knots[i].At); knots[i].Shown && inside.Contains(at) && l.Free(at.Rect()) {
			l.Callout(at, shortStem, "from "+name, l.Colors.Ink)
			return
		}
	}
}

// besideLabel returns where a stem meets a cell: in its middle, or above a label that is there.
func (l *Labels) besideLabel(cell world.Pos) geom.Point {
	middle := l.pixel(cell)
	if _, size := l.LabelRoom(); l.Labelled(cell) {
		middle.Y -= 0.7 * size * l.frame.Scale
	}
	return middle
}

// nameGoal labels a marked goal, or the exit that the shortest route leads to.
func (l *Labels) nameGoal() {
	switch route := l.Guides.Route; {
	case !l.World.Shape().Gravity:
		// The one highest in the picture, so that the label covers no other.
		goal := slices.MinFunc(slices.Collect(l.World.GoalPlaces(nil)), func(a, b world.Pos) int { return cmp.Compare(l.Place(a).Y, l.Place(b).Y) })
		l.Callout(l.besideLabel(goal), shortStem, "goal", l.Colors.Exit)
	case l.Look.Route && l.Look.Unknown != view.Unseen && len(route) > 1 && l.Moment.Ending != view.Out:
		l.nameAt(route[len(route)-1], "way out", l.Colors.Exit)
	}
}

// nameFastest gives the fastest route's time, and the peak speed of each straight that is long enough to have room for it.
func (l *Labels) nameFastest() {
	const shortest = 5 // half-steps
	route := l.Guides.Fastest
	if len(route.Straights) == 0 {
		return
	}
	middle := route.Straights[len(route.Straights)/2]
	l.Callout(l.pixel(middle.From), shortStem, "fastest: "+words.Seconds(clock.Seconds(route.Time)), l.Colors.Fall)
	for i, s := range route.Straights {
		if s.HalfSteps < shortest || l.CellWidth()*l.frame.Scale < 1.8*l.FontSize {
			continue
		}
		peak := 0.0
		for at := range 4 * s.HalfSteps {
			peak = max(peak, l.Guides.Robot.Speed(s, i == 0, float64(at)/4))
		}
		text := strconv.FormatFloat(peak, 'f', 1, 64) + " m/s"
		if r := l.ChipAround(l.frame.Pixel(l.AlongStraight(s, float32(s.HalfSteps)/2)), text); l.Free(r) && l.Room.Contains(r.Centre()) {
			l.Chip(r, text, l.Colors.Walker)
		}
	}
}
