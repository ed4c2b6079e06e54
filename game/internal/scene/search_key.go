package scene

import (
	"image/color"
	"slices"

	"lampless/game/internal/lettering"
	"lampless/solver"
)

// keyEntry is some words, after a swatch unless that is transparent.
type keyEntry struct {
	swatch color.NRGBA
	text   string
}

// NumbersOf says what the large number on a search's cell is.
func NumbersOf(rank solver.Rank) string {
	switch {
	case rank == solver.Rank{}:
		return "moves from the start"
	case rank.H == 0:
		return "g, the cost so far"
	case rank.G == 0:
		return "h, the estimate"
	}
	return "f = " + rank.String()
}

// searchEntries returns the key to a search's cards, the most needed first.
func (a *annotation) searchEntries() []keyEntry {
	rank := a.shown.rank
	var entries []keyEntry
	if rank.H > 0 && a.showsSearchPlan() && a.zoomAt(a.frame.unit()) == near {
		entries = []keyEntry{{text: "large: " + NumbersOf(rank)}, {text: "small: g"}}
		if rank.G > 0 {
			entries[1].text += ", h"
		}
	} else if a.thinning(a.frame.unit()) == 1 {
		entries = []keyEntry{{text: NumbersOf(rank)}}
	}
	if Overweights(rank) {
		entries = append(entries, keyEntry{a.colors.Bump, "estimate too high"})
	}
	return append(entries, keyEntry{a.colors.Frontier, "frontier"}, keyEntry{a.colors.Expanded, "expanded"})
}

// searchKey explains the cards in a row above the maze, with as many entries as fit.
// It covers cells only in a roomy viewport, and then only if they reach its top.
func (a *annotation) searchKey() {
	if !a.showsSearch() || a.tiny() {
		return
	}
	size, entries := max(a.fontSize, 12), a.searchEntries()
	width := func(entries []keyEntry) (sum float32) {
		for _, e := range entries {
			sum += size * (lettering.Width(e.text) + 1)
			if e.swatch.A > 0 {
				sum += 1.2 * size
			}
		}
		return sum
	}
	for len(entries) > 1 && width(entries) > a.room.Size().X {
		entries = slices.Delete(entries, len(entries)-1, len(entries))
	}
	maze := a.proj.outline(spot{a.cx, a.cy, 0}, a.cx, a.cy)
	half, above := Point{width(entries) / 2, 0.7 * size}, a.frame.Pixel(Point{maze.Centre().X, maze.Min.Y})
	if a.look.Tilt < axesTilt { // the corners are empty
		above = a.room.Min
	}
	centre := a.room.grow(-half.X, -half.Y+4).nearest(above.by(0, -half.Y-0.3*size))
	panel := around(centre, half.X, half.Y)
	if a.showsSearchPlan() && panel.Max.Y > above.Y+2 && !a.roomy() || width(entries) > a.room.Size().X || !a.clear(panel) {
		return
	}
	a.roundRect(panel, 5, fade(a.colors.Ground, 0.85))
	for i, e := range entries {
		right := Point{panel.Min.X + width(entries[:i+1]) - size/2, centre.Y}
		text := size * lettering.Width(e.text)
		a.write(right.by(-text/2, 0), size, e.text, a.colors.Ink)
		a.keySwatch(around(right.by(-text-0.75*size, 0), 0.45*size, 0.45*size), e.swatch)
	}
	a.taken = append(a.taken, panel)
}

func (a *annotation) keySwatch(r Rect, c color.NRGBA) {
	switch {
	case c == a.colors.Bump:
		a.fill(c, r.Max, Point{r.Min.X, r.Max.Y}, Point{r.Max.X, r.Min.Y})
	case c == a.colors.Frontier:
		a.roundRect(r, 3, a.colors.Shade)
		a.roundRect(r.grow(-1, -1), 2, c)
	case c.A > 0:
		a.rect(r, c)
	}
}
