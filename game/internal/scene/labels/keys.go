package labels

import (
	"image/color"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
)

// WayOutKey says what the walker is looking for, in a corner, beside a
// small map of the boundary with the walker in it. The boundary itself is often out of the picture.
func WayOutKey(l *Labels) {
	if l.Look.Editing || l.Moment.Ending == view.Out || l.tiny() {
		return
	}
	size, lines := l.FontSize, []string{"Looking for a way out,", "somewhere on the boundary"}
	if l.cramped() {
		lines = []string{"way out: on the boundary"}
	} else if l.ReadAsPlan() {
		lines = []string{"The way out is somewhere on the boundary"}
	}
	icon := 1.25 * size * float32(len(lines))
	corners := []geom.Point{{Y: 1}, {X: 1, Y: 1}, {X: 1}, {}}
	if l.ReadAsPlan() { // the lower edge belongs to an axis
		corners = corners[2:]
	}
	panel, found := l.FreeCorner(geom.Pt(1.4*icon+size*lettering.Width(lines[len(lines)-1])+16, icon+8), corners...)
	if !found {
		return
	}
	l.Panel(panel, 0.78)
	l.locator(geom.Around(panel.Min.By(4+0.7*icon, 4+icon/2), 0.7*icon, icon/2))
	for i, line := range lines {
		ink := l.Colors.Ink
		if i == len(lines)-1 {
			ink = l.Colors.Exit
		}
		l.Pad.Write(panel.Min.By(1.4*icon+10+size*lettering.Width(line)/2, 4+1.25*size*(float32(i)+0.5)), size, line, ink)
	}
}

// locator draws the boundary from the viewer's side, and the walker's place within it.
func (l *Labels) locator(room geom.Rect) {
	whole := l.Proj.Whole(0, 0.5).Size()
	small := geom.Frame{Scale: min(room.Size().X/whole.X, room.Size().Y/whole.Y), Origin: room.Centre()}
	p, q, r, s := l.Proj.Corners(l.Proj.Middle(0), l.Proj.Centre.X+0.5, l.Proj.Centre.Y+0.5)
	corners := [4]geom.Point{small.Pixel(p), small.Pixel(q), small.Pixel(r), small.Pixel(s)}
	l.Pad.Fill(l.Colors.Plate, corners[:]...)
	for i, from := range corners {
		l.Pad.Dashes(from, corners[(i+1)%4], 6, 1.4, l.Colors.Exit)
	}
	north := small.Pixel(l.Proj.Point(geom.Spot{X: l.Proj.Centre.X, Y: 2*l.Proj.Centre.Y + 0.5}))
	north = room.Nearest(north.Add(north.Sub(small.Origin).Unit().Mul(0.6 * l.FontSize)))
	if !l.cramped() && !l.ReadAsPlan() { // a plan has north up
		l.Pad.Write(north, 0.7*l.FontSize, "N", l.Colors.Faint)
	}
	foot, k := small.Pixel(l.Proj.Point(l.Walker.AtHeight(0))), room.Size().Y/9
	l.Pad.Chevron(foot.By(0, -1.2*k), 0.7*k, -1.2*k, 0.5*k, l.Colors.Walker)
	l.Pad.Chevron(foot.By(0, -2.4*k), 1.1*k, -0.9*k, 0.5*k, l.Colors.Walker)
	l.Pad.Line(foot.By(0, -k), foot.By(0, -2.4*k), 0.9*k, l.Colors.Walker)
	l.Pad.Ball(foot.By(0, -3*k), 0.75*k, assets.Helmet)
}

// NumbersKey says what a mouse's numbers mean, if they count down to the goal.
func NumbersKey(l *Labels) {
	const text = "Numbers: moves to the goal, as far as the mouse can tell"
	maze, hasGoals := l.World.(*world.WallMaze)
	if !hasGoals || !l.Look.Notes || !l.roomy() || l.ReadAsPlan() || l.Trace.Mapped() ||
		l.Trace.Notes().CellNoteAt(maze.Goals()[0].Centre(), l.Moment.Step).Label != "0" {
		return
	}
	if panel, found := l.FreeCorner(l.ChipAround(geom.Point{}, text).Size(), geom.Pt(0, 1), geom.Pt(1, 1)); found {
		l.Panel(panel, 0.78)
		l.Pad.Write(panel.Centre(), l.FontSize, text, l.Colors.Ink)
	}
}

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
func (l *Labels) searchEntries() []keyEntry {
	rank := l.Progress.Rank
	var entries []keyEntry
	if rank.H > 0 && l.ShowsSearchPlan() && l.Detail(l.frame.Unit()).Zoom == paint.Near {
		entries = []keyEntry{{text: "large: " + NumbersOf(rank)}, {text: "small: g"}}
		if rank.G > 0 {
			entries[1].text += ", h"
		}
	} else if l.Detail(l.frame.Unit()).Thinning == 1 {
		entries = []keyEntry{{text: NumbersOf(rank)}}
	}
	if view.Overweights(rank) {
		entries = append(entries, keyEntry{l.Colors.Bump, "estimate too high"})
	}
	return append(entries, keyEntry{l.Colors.Frontier, "frontier"}, keyEntry{l.Colors.Expanded, "expanded"})
}

// SearchKey explains the cards in a row above the maze, with as many entries as fit.
// It covers cells only in a roomy viewport, and then only if they reach its top.
func SearchKey(l *Labels) {
	if !l.ShowsSearch() || l.tiny() {
		return
	}
	size, entries := max(l.FontSize, 12), l.searchEntries()
	width := func(entries []keyEntry) (sum float32) {
		for _, e := range entries {
			sum += size * (lettering.Width(e.text) + 1)
			if e.swatch.A > 0 {
				sum += 1.2 * size
			}
		}
		return sum
	}
	for len(entries) > 1 && width(entries) > l.Room.Size().X {
		entries = entries[:len(entries)-1]
	}
	maze := l.Proj.Whole(0, 0)
	half, above := geom.Pt(width(entries)/2, 0.7*size), l.frame.Pixel(geom.Pt(maze.Centre().X, maze.Min.Y))
	if !l.ReadAsPlan() { // the corners are empty
		above = l.Room.Min
	}
	centre := l.Room.Grow(-half.X, -half.Y+4).Nearest(above.By(0, -half.Y-0.3*size))
	panel := geom.Around(centre, half.X, half.Y)
	if l.ShowsSearchPlan() && panel.Max.Y > above.Y+2 && !l.roomy() || width(entries) > l.Room.Size().X || !l.Clear(panel) {
		return
	}
	l.Panel(panel, 0.85)
	for i, e := range entries {
		right := geom.Pt(panel.Min.X+width(entries[:i+1])-size/2, centre.Y)
		text := size * lettering.Width(e.text)
		l.Pad.Write(right.By(-text/2, 0), size, e.text, l.Colors.Ink)
		l.keySwatch(geom.Around(right.By(-text-0.75*size, 0), 0.45*size, 0.45*size), e.swatch)
	}
}

func (l *Labels) keySwatch(r geom.Rect, c color.NRGBA) {
	switch {
	case c == l.Colors.Bump:
		l.Pad.Fill(c, r.Max, geom.Pt(r.Min.X, r.Max.Y), geom.Pt(r.Max.X, r.Min.Y))
	case c == l.Colors.Frontier:
		l.Pad.RoundRect(r, 3, l.Colors.Shade)
		l.Pad.RoundRect(r.Grow(-1, -1), 2, c)
	case c.A > 0:
		l.Pad.Rect(r, c)
	}
}
