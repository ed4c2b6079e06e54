package labels

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lampless/assets"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/words"
)

// LevelScale numbers the levels of a mine, and marks the walker's.
func LevelScale(l *Labels) {
	if z := l.markedLevel(); l.cramped() || !l.gauge(z) {
		l.cornerChip("level " + strconv.Itoa(z))
	}
}

// StoreyScale numbers the storeys of a tower or the levels of a 3D grid, and marks the walker's.
func StoreyScale(l *Labels) {
	switch {
	case l.Look.Tilt > 0.5:
		l.cornerChip(l.storeyName(l.FrontStorey()))
	case l.cramped():
		l.cornerChip(l.storeyName(l.markedLevel()))
	default:
		l.numberStoreys(l.StoreyOf(l.markedLevel()))
	}
}

// markedLevel is the one being edited, or else the walker's.
func (l *Labels) markedLevel() int {
	if l.Look.Editing {
		return l.TopLevel()
	}
	return l.LevelAtWork()
}

func (l *Labels) storeyName(z int) string {
	return words.For(l.World).Level + " " + strconv.Itoa(min(z, l.Extent.Z-2)/2+l.Shape.FirstLevel)
}

func (l *Labels) cornerChip(text string) {
	if r, found := l.FreeCorner(l.ChipAround(geom.Point{}, text).Size(), geom.Pt(0, 0), geom.Pt(1, 0)); found {
		l.Chip(r, text, l.Colors.Outline)
	}
}

// numberStoreys names each storey at its leftmost corner. The walker's comes first, so that it is never crowded out.
func (l *Labels) numberStoreys(walker int) {
	name := func(z int) {
		p, q, r, s := l.Proj.Corners(l.Proj.Middle(l.Proj.Heights[z]), l.Proj.Centre.X, l.Proj.Centre.Y)
		left := slices.MinFunc([]geom.Point{p, q, r, s}, func(a, b geom.Point) int { return cmp.Compare(a.X, b.X) })
		text, plate, at := l.storeyName(z), l.Colors.Outline, l.frame.Pixel(left)
		if l.Style.Flat && at.X-l.ChipAround(geom.Point{}, text).Size().X < l.Room.Min.X { // where the word would cover numbers
			_, text, _ = strings.Cut(text, " ")
		}
		half := l.ChipAround(geom.Point{}, text).Max
		at.X = max(at.X-half.X-8, l.Room.Min.X+half.X)
		if z == walker {
			plate, at = assets.Helmet, l.Room.Grow(-half.X, -half.Y).Nearest(at)
		}
		if r := l.ChipAround(at, text); l.Free(r) {
			l.Chip(r, text, plate)
		}
	}
	name(walker)
	for z := 1; z <= min(l.TopLevel(), l.Extent.Z-2); z += 2 {
		if z != walker {
			name(z)
		}
	}
}

// gauge is a column of the levels' colours with their numbers, at the left edge: those reached, or as many as fit around the walker's.
// It reports false if it would cover the walker or lie under a button.
func (l *Labels) gauge(walker int) (drawn bool) {
	low, high := 0, l.Extent.Z-1
	if reached := l.Survey.Levels(l.Moment.Step); l.Look.Unknown == view.Unseen {
		low, high = max(reached.Lowest-1, low), min(reached.Highest+1, high)
	}
	high = max(min(high, l.TopLevel()), walker, low)
	size := 0.9 * l.FontSize
	row := 1.3 * size
	rows := min(high-low+1, 13, int(0.5*l.Room.Size().Y/row))
	low = min(max(walker-rows/2, low), high-rows+1)
	width := size * (lettering.Width("level") + 1.3)
	panel := geom.Around(geom.Pt(l.Room.Min.X+width/2, l.Room.Centre().Y), width/2, row*float32(rows+1)/2+4)
	if !l.Clear(panel) {
		return false
	}
	l.Panel(panel, 0.78)
	l.Pad.Write(geom.Pt(panel.Centre().X, panel.Min.Y+row/2+2), size, "level", l.Colors.Faint)
	for i := range rows {
		z := low + i
		y := panel.Max.Y - 4 - row*(float32(i)+0.5)
		l.Pad.Rect(geom.Around(geom.Pt(panel.Min.X+4+size/2, y), size/2, row/2-0.5), l.light.Swatch(z))
		number, ink := geom.Pt(panel.Max.X-2-size, y), l.Colors.Faint
		if z == walker {
			tab := geom.Around(number, 0.95*size, row/2)
			l.Pad.RoundRect(tab, 2, assets.Helmet)
			l.Pad.Fill(assets.Helmet, tab.Min.By(1, 0), geom.Pt(tab.Min.X+1, tab.Max.Y), geom.Pt(tab.Min.X-size/2, y))
			ink = paint.InkOn(assets.Helmet)
		}
		l.Pad.Write(number, size, strconv.Itoa(z), ink)
	}
	l.gaugePanel = panel
	return true
}
