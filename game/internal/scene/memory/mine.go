package memory

import (
	"fmt"
	"image/color"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver"
	"lampless/solver/words"
)

// leastCell is the side, in pixels, of the smallest box in which a byte can be read.
const leastCell = leastHex / cellDigits

// cellDigits is the size of its digits, as a share of that side.
const cellDigits = 0.58

// mine draws the panel of a mine: one byte of Maze's map taken apart, those around the walker, and what else it holds.
func (s *sheet) mine(r *rerun) {
	v := s.panel.view
	if why := s.seek(r); why != "" {
		s.panel.text = why
		if s.panel.IsBlank(s.panel.request) {
			s.left(s.room, 12, why, s.quiet)
		} else {
			s.paragraph(why, 1.2, s.quiet)
		}
		return
	}
	s.left(s.top(2.1), 1.3*s.font, "Its map, at one byte a cell", s.colors.Ink)
	walker := v.Trace.Pose(v.Moment.Step).At
	focus := walker
	if v.Moment.Pointing {
		focus = v.Moment.Cursor
	}
	s.allowance(r)
	// Bytes too small to read are left out, and the card has their room.
	const cardHeight, keyLine, title, gap = 9, 1.4, 1.6, 0.4
	lines := 1
	if s.room.Size().X < max(26*s.font, 250) {
		lines = 2
	}
	if spare := s.height() - cardHeight - gap - title - keyLine*float32(lines); min(spare*s.font, s.room.Size().X/3-s.font/2) < 3*leastCell {
		s.fields(r.memory.At(focus), focus, s.top(min(s.height(), 1.4*cardHeight)))
		return
	}
	s.fields(r.memory.At(focus), focus, s.top(cardHeight))
	s.top(gap)
	s.cellKey(s.foot(keyLine*float32(lines)), lines)
	s.surroundings(r, walker, focus, s.top(title))
}

// seek brings Maze to the step on screen, or says why there is nothing to show.
func (s *sheet) seek(r *rerun) (why string) {
	switch v := s.panel.view; {
	case !s.panel.request.Prospector:
		return "Only prospector has bytes to show."
	case v.World.Goal(v.World.Start()):
		return "The start is an exit, so it needs no map."
	case !r.seek(v.Trace, min(v.Moment.Step, v.Trace.Steps())):
		return "Another revision of prospector made this run, so its bytes cannot be worked out."
	}
	return ""
}

// fields draws a card with a byte's bits, each field in a colour of its own, over what each means.
func (s *sheet) fields(b solver.MapByte, cell world.Pos, area geom.Rect) {
	s.RoundRect(area, 0.5*s.font, s.colors.Ground)
	area = area.Grow(-0.7*s.font, -0.4*s.font)
	line := area.Size().Y / 6.4
	size := min(1.3*s.font, 0.8*line)
	strip := func(from, to float32) geom.Rect {
		return geom.Span(area.Min.By(0, from*line), geom.Pt(area.Max.X, area.Min.Y+to*line))
	}
	name := fmt.Sprintf("Cell %v is byte %s", cell, words.Number(b.Offset))
	s.left(strip(0, 1.1), 1.1*size, name, s.colors.Ink)
	large := strip(1.15, 3.2)
	large.Max.X = large.Min.X + min(0.78*large.Size().X, 13*line)
	boxes, next := s.largeBits(large), 7
	s.left(geom.Span(geom.Pt(large.Max.X, boxes[0].Min.Y), geom.Pt(area.Max.X, large.Max.Y)), 1.6*size, fmt.Sprintf("  0x%02x", b.Value), s.colors.Ink)
	_, fields := b.Describe()
	var told []string
	for i, f := range fields {
		c := [...]color.NRGBA{s.lit, s.colors.Frontier, s.colors.Fall}[i]
		for range f.Bits {
			if b.Value>>next&1 == 1 {
				s.digit(boxes[next], "1", c, paint.InkOn(c))
			} else {
				s.digit(boxes[next], "0", paint.Mix(s.colors.Ground, c, 0.2), c)
			}
			next--
		}
		s.left(s.left(strip(3.45+float32(i), 4.45+float32(i)), size, f.Name+": ", c), size, f.Meaning, s.colors.Ink)
		told = append(told, f.Name+": "+f.Meaning+".")
	}
	s.panel.text = fmt.Sprintf("%s, 0x%02x. %s", name, b.Value, strings.Join(told, " "))
}

// surroundings draws the bytes of the three levels that the walker can aim at, north up.
func (s *sheet) surroundings(r *rerun, walker, focus world.Pos, titles geom.Rect) {
	gap := 0.7 * s.font
	size := column(s.room, 0, 3, gap).Size()
	across := max(min(2+int(size.X/(15*s.font)), int(size.X/leastCell-1)/2), 1)
	side := min(size.X/float32(2*across+1), size.Y/3)
	along := min(max(int(size.Y/side-1)/2, 1), 5)
	for i, name := range [...]string{"Below", "Its level", "Above"} {
		s.left(s.left(column(titles, i, 3, gap), 0.9*s.font, name, s.colors.Ink), 0.8*s.font, fmt.Sprint("  z = ", walker.Z+i-1), s.quiet)
		corner := column(s.room, i, 3, gap).Min
		for n := range (2*across + 1) * (2*along + 1) {
			x, y := n%(2*across+1), n/(2*across+1)
			cell := walker.Add(world.Pos{X: x - across, Y: along - y, Z: i - 1})
			if box := geom.Around(corner.By((float32(x)+0.5)*side, (float32(y)+0.5)*side), side/2, side/2); cell.In(s.panel.view.Extent) {
				s.cell(r.memory.At(cell), box, cell == focus)
				s.target(box, Target{Point, cell})
			}
		}
	}
}

var stateNames = [...]string{
	solver.UnknownCell: "unknown", solver.RockCell: "rock", solver.DoubtfulCell: "put off",
	solver.AirCell: "air", solver.SpotCell: "spot", solver.SearchedCell: "searched",
}

// stateColor has the colours of the close view.
func (s *sheet) stateColor(state solver.CellState) color.NRGBA {
	mine := s.colors.Mine
	return [...]color.NRGBA{
		solver.UnknownCell: s.colors.Ground, solver.RockCell: paint.Mix(mine.Rock[0], mine.Rock[1], 0.4), solver.DoubtfulCell: s.slot(),
		solver.AirCell: s.colors.Climb, solver.SpotCell: mine.Floor[1], solver.SearchedCell: s.colors.Frontier,
	}[state]
}

func (s *sheet) cellKey(area geom.Rect, lines int) {
	var strip geom.Rect
	for state, name := range stateNames {
		if perLine := len(stateNames) / lines; state%perLine == 0 {
			strip = row(area, state/perLine, lines)
		}
		s.RoundRect(geom.Around(geom.Pt(strip.Min.X+0.4*s.font, strip.Centre().Y), 0.4*s.font, 0.4*s.font), 0.15*s.font, s.stateColor(solver.CellState(state)))
		strip.Min.X += 1.05 * s.font
		strip = s.left(strip, max(0.8*s.font, leastHex), name, s.quiet)
		strip.Min.X += 0.7 * s.font
	}
}

func (s *sheet) cell(b solver.MapByte, box geom.Rect, focused bool) {
	state, _ := b.Describe()
	side, fill := box.Size().X, s.stateColor(state)
	ink := paint.InkOn(fill)
	if b.Value == 0 {
		ink = s.colors.Outline
	} else if state == solver.UnknownCell {
		ink = s.colors.Faint
	}
	if focused {
		s.RoundRect(box.Grow(0.04*side, 0.04*side), 0.22*side, s.colors.Ink)
	}
	s.RoundRect(box.Grow(-0.05*side, -0.05*side), 0.14*side, fill)
	s.digits(box.Centre(), cellDigits*side, b.Value, ink)
}

// allowance draws how much the solver holds besides its map, against how much it may.
func (s *sheet) allowance(r *rerun) {
	used := r.memory.Used()
	if s.height() > 24 {
		bar := s.foot(0.9).Grow(0, -0.22*s.font)
		s.RoundRect(bar, bar.Size().Y/2, s.slot())
		bar.Max.X = bar.Min.X + max(bar.Size().X*float32(used)/solver.MazeAllowance, 2)
		s.Rect(bar, s.colors.Trail)
	}
	strip, rest := s.foot(1.7), fmt.Sprintf("Besides, it holds %s of its 10 MB", words.Count(used, "byte"))
	whole := "Map: " + words.Count(len(r.storage), "byte")
	size := 0.95 * s.font
	if strip = s.left(strip, size, rest, s.lit); strip.Size().X > size*(lettering.Width(whole)+1) {
		s.right(strip, size, whole, s.quiet)
	}
}

// mazeInTower is the gist of a mine's panel in one line, for under the bits of a storey.
func (s *sheet) mazeInTower(r *rerun) {
	if s.seek(r) == "" {
		b := r.memory.At(s.panel.view.Trace.Pose(s.panel.view.Moment.Step).At)
		line := fmt.Sprintf("Maze has 0x%02x for this cell in its own map, and holds %s of its 10 MB", b.Value, words.Count(r.memory.Used(), "byte"))
		s.left(s.foot(1.3), 0.8*s.font, line, s.quiet)
	}
}
