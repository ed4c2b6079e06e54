package scene

import (
	"image/color"
	"strconv"

	"lampless/game/internal/lettering"
)

// levelScale numbers the levels, and marks the walker's.
func (a *annotation) levelScale() {
	walker := a.motion.place().Z
	if a.look.Editing {
		walker = a.topLevel()
	}
	switch {
	case a.style == board:
	case a.style == tower && a.levels.front >= 0 && a.look.Tilt > 0.5:
		a.cornerChip(a.storeyName(a.levels.front))
	case a.style == tower && a.cramped():
		a.cornerChip(a.storeyName(walker))
	case a.style == tower:
		a.numberStoreys(walker)
	case a.cramped() || !a.gauge(walker):
		a.cornerChip("level " + strconv.Itoa(walker))
	}
}

func (a *annotation) storeyName(z int) string {
	return "storey " + strconv.Itoa(min(z, a.extent.Z-2)/2+1)
}

func (a *annotation) cornerChip(text string) {
	size := a.chipAround(Point{}, text).Size()
	if r, found := a.freeCorner(size, Point{0, 0}, Point{1, 0}); found {
		a.chip(r, text, a.colors.Outline)
	}
}

// numberStoreys names each storey at its leftmost corner. The walker's comes first, so that it is never crowded out.
func (a *annotation) numberStoreys(walker int) {
	name := func(z int) {
		p, q, r, s := a.corners(spot{a.cx, a.cy, a.heights[z]}, a.cx, a.cy)
		for _, corner := range [3]Point{q, r, s} {
			if corner.X < p.X {
				p = corner
			}
		}
		text, plate, at := a.storeyName(z), a.colors.Outline, a.frame.Pixel(p)
		half := a.chipAround(Point{}, text).Max
		at.X = max(at.X-half.X-8, a.room.Min.X+half.X)
		if z == walker {
			plate, at = helmet, a.room.grow(-half.X, -half.Y).nearest(at)
		}
		if r := a.chipAround(at, text); a.free(r) {
			a.chip(r, text, plate)
		}
	}
	walker = min(walker|1, a.extent.Z-2)
	name(walker)
	for z := 1; z <= min(a.topLevel(), a.extent.Z-2); z += 2 {
		if z != walker {
			name(z)
		}
	}
}

// gauge is a column of the levels' colours with their numbers, at the left edge: those reached, or as many as fit around the walker's.
// It reports false if it would cover the walker or lie under a button.
func (a *annotation) gauge(walker int) (drawn bool) {
	low, high := 0, a.extent.Z-1
	if reached := a.survey.Levels(a.moment.Step); a.look.Unknown == Unseen {
		low, high = max(reached.Lowest-1, low), min(reached.Highest+1, high)
	}
	high = max(min(high, a.topLevel()), walker, low)
	size := 0.9 * a.fontSize
	row := 1.3 * size
	rows := min(high-low+1, 13, int(0.5*a.room.Size().Y/row))
	low = min(max(walker-rows/2, low), high-rows+1)
	width := size * (lettering.Width("level") + 1.3)
	panel := around(Point{a.room.Min.X + width/2, a.room.Centre().Y}, width/2, row*float32(rows+1)/2+4)
	if !a.clear(panel) {
		return false
	}
	a.roundRect(panel, 5, fade(a.colors.Ground, 0.78))
	a.write(Point{panel.Centre().X, panel.Min.Y + row/2 + 2}, size, "level", a.colors.Faint)
	for i := range rows {
		z := low + i
		y := panel.Max.Y - 4 - row*(float32(i)+0.5)
		a.rect(around(Point{panel.Min.X + 4 + size/2, y}, size/2, row/2-0.5), a.swatch(z))
		number, ink := Point{panel.Max.X - 2 - size, y}, a.colors.Faint
		if z == walker {
			tab := around(number, 0.95*size, row/2)
			a.roundRect(tab, 2, helmet)
			a.fill(helmet, tab.Min.by(1, 0), Point{tab.Min.X + 1, tab.Max.Y}, Point{tab.Min.X - size/2, y})
			ink = inkOn(helmet)
		}
		a.write(number, size, strconv.Itoa(z), ink)
	}
	a.taken = append(a.taken, panel)
	a.gaugePanel = panel
	return true
}

// swatch returns the colour that a level's floors come out in, glass included.
func (s *Scene) swatch(z int) color.NRGBA {
	look := s.shownLook(z)
	return mix(look.color, s.colors.Ground, 1-(1-look.recede)*(1-0.7*look.glass))
}
