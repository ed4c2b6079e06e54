package memory

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/words"
)

// walls draws the panel of a wall maze or a storey. The smallest has only the byte in focus.
func (s *sheet) walls(w *walls) {
	s.heading(w)
	if w.stored == 0 {
		s.paragraph("One cell has only the outer wall, which is not stored.", 1, s.quiet)
		return
	}
	verdict, index, address := w.explain()
	s.panel.text = fmt.Sprintf("%s: %s, so %s.", verdict, index, address)
	s.card(w, verdict, index, address)
	s.top(0.5)
	if cause := cmp.Or(s.panel.request.False.Cause, s.panel.request.Missed.Cause); cause != "" && w.holder == aProgram && s.height() > 12 {
		s.paragraph(words.Sentence(strings.ReplaceAll(cause, "*", " × ")), 1, s.colors.Bump)
		s.top(0.3)
	}
	if s.panel.request.Prospector && w.holder == aSolver && s.height() > 12 {
		s.mazeInTower(&s.panel.rerun)
	}
	if s.height() > 14 {
		s.key(w, s.foot(1.7))
	}
	if s.height() > 6 {
		s.arrays(w)
	}
}

func (s *sheet) heading(w *walls) {
	strip, size := s.top(2.1), words.Count(len(w.learnt)/8, "byte")
	title := "What it knows, in " + size
	switch {
	case w.holder == theMaze:
		title = "The true walls, in " + size
	case w.holder == aProgram:
		title = "Its own map, in " + size
	}
	if storeys := s.panel.view.Extent.Z / 2; storeys > 1 {
		strip = s.tabs(strip, storeys)
	} else if len(w.wrong) > 0 {
		strip = s.right(strip, s.font, words.Count(len(w.wrong), "wrong bit"), s.colors.Bump)
	} else if w.holder != theMaze && strip.Size().X > 19*s.font {
		strip = s.right(strip, 0.9*s.font, words.Number(w.known)+" of "+words.Count(w.stored, "bit"), s.quiet)
	}
	strip.Max.X -= s.font
	s.left(strip, 1.3*s.font, title, s.colors.Ink)
}

// tabs draws one for each storey near the one that shows, and returns the rest of the strip.
func (s *sheet) tabs(strip geom.Rect, storeys int) geom.Rect {
	const most = 5
	shown, width := s.panel.request.Storey, max(1.9*s.font, 24)
	first := max(min(shown-most/2, storeys-most), 0)
	for storey := min(first+most, storeys) - 1; storey >= first; storey-- {
		box := geom.Span(geom.Pt(strip.Max.X-width, strip.Min.Y), strip.Max)
		fill, ink := s.slot(), s.colors.Ink
		if storey == shown {
			fill, ink = s.colors.Ink, s.colors.Ground
		}
		s.RoundRect(box.Grow(-0.1*s.font, -0.25*s.font), 0.3*s.font, fill)
		s.Write(box.Centre(), s.font, strconv.Itoa(storey+1), ink)
		s.target(box, Target{Tab, world.Pos{Z: storey}})
		strip.Max.X = box.Min.X
	}
	return s.right(strip, 0.9*s.font, "Storey ", s.quiet)
}

// explain words the bit in focus: what it says, and the two steps of the formula that finds it.
func (w *walls) explain() (verdict, index, address string) {
	r, c, side, _ := w.truth.Side(w.focus)
	at, _ := w.truth.Locate(r, c, side)
	where := fmt.Sprintf("%v of %v", side, world.Cell{Col: c, Row: r})
	switch b := w.bit(w.focus); {
	case b.wrong && b.set:
		verdict = "A false wall " + where
	case b.wrong:
		verdict = "A missed wall " + where
	case !b.known:
		verdict = "Unknown: " + where
	case b.set:
		verdict = "A wall " + where
	case w.isWall[w.focus]:
		verdict = "Met, and not stored: " + where
	default:
		verdict = "No wall " + where
	}
	if side == bitmap.North {
		return verdict, fmt.Sprintf("i = %d × row %d + column %d = %d", w.truth.Cols(), r, c, at.Index),
			fmt.Sprintf("byte i/8 = %d, bit i%%8 = %d", at.Byte, at.Bit)
	}
	return verdict, fmt.Sprintf("i = %d × column %d + row %d = %d", w.truth.Rows(), c, r, at.Index),
		fmt.Sprintf("byte %d + i/8 = %d, bit i%%8 = %d", w.truth.Split(), at.Byte, at.Bit)
}

// card draws the formula of the bit in focus, and its byte writ large: beside it or, in a narrow room, right across under it.
func (s *sheet) card(w *walls, verdict, index, address string) {
	const beside, stacked = 5.6, 10 // fonts high
	across := s.room.Size().X / s.font
	isStacked := across < 24 || across < 30 && s.height() > 2.2*stacked
	fonts := min(beside, max(s.height()/2, 4.4))
	if isStacked {
		fonts = min(stacked, max(s.height(), 8))
	}
	area := s.top(fonts)
	s.RoundRect(area, 0.5*s.font, s.colors.Ground)
	area = area.Grow(-0.7*s.font, -0.45*s.font)
	text, large := area, area
	if isStacked {
		text.Max.Y = text.Min.Y + 3.9*s.font
		large.Min.Y = text.Max.Y + 0.2*s.font
	} else {
		large.Min.X = area.Max.X - min(0.5*area.Size().X, 20*s.font)
		text.Max.X = large.Min.X - 0.6*s.font
	}
	s.left(row(text, 0, 3), 1.2*s.font, verdict, s.inkOf(w.bit(w.focus)))
	// The size suits a long formula, so that it does not change from step to step.
	size := min(1.05*s.font, text.Size().X/lettering.Width("i = 16 × column 10 + row 10 = 170"))
	s.left(row(text, 1, 3), size, index, s.colors.Ink)
	s.left(row(text, 2, 3), size, address, s.colors.Ink)
	s.largeByte(w, large)
}

// largeByte draws the byte in focus bit by bit, over its offset and its value.
func (s *sheet) largeByte(w *walls, large geom.Rect) {
	offset, name := w.focus/8, large
	name.Min.Y = large.Max.Y - 1.1*s.font
	large.Max.Y = name.Min.Y - 0.3*s.font
	s.left(s.right(name, 1.1*s.font, fmt.Sprintf("0x%02x", w.value(offset)), s.colors.Ink), 0.9*s.font, "Byte "+words.Number(offset), s.quiet)
	for i, box := range s.largeBits(large) {
		n := 8*offset + i
		at, stored := w.Place(n)
		if !stored {
			continue
		}
		b, text := w.bit(n), "0"
		if b.set {
			text = "1"
		}
		if n == w.focus {
			side := min(box.Size().X, box.Size().Y)
			s.RoundRect(box.Grow(0.1*side-0.07*box.Size().X, 0.1*side), 0.24*side, s.colors.Ink)
			s.RoundRect(box.Grow(0.04*side-0.07*box.Size().X, 0.04*side), 0.2*side, s.colors.Ground)
		}
		switch fill := s.colorOf(b); {
		case b.set:
			s.digit(box, text, fill, paint.InkOn(fill))
		case b.known:
			s.digit(box, text, s.colors.Expanded[0], s.inkOf(b))
		default:
			s.digit(box, text, s.stripColor(w, -1), s.colors.Faint)
		}
		s.target(box, Target{LargeBit, at})
	}
}

// key shows how each sort of bit looks.
func (s *sheet) key(w *walls, strip geom.Rect) {
	entries := []struct {
		bit
		name string
	}{
		{bit{set: true, known: true}, "1, wall"}, {bit{known: true}, "0, open"}, {bit{}, "unknown"},
		{bit{set: true, known: true, fresh: true}, "just written"}, {bit{set: true, known: true, wrong: true}, "wrong"},
	}
	strip.Min.Y += 0.4 * s.font
	for _, e := range entries[:[...]int{theMaze: 2, aSolver: 4, aProgram: 5}[w.holder]] {
		box := geom.Around(geom.Pt(strip.Min.X+0.45*s.font, strip.Centre().Y), 0.45*s.font, 0.45*s.font)
		s.Rect(box.Grow(-0.5, -0.5), s.stripColor(w, -1))
		s.lamp(box, bitmap.East, e.bit)
		strip.Min.X += 1.2 * s.font
		strip = s.left(strip, 0.8*s.font, e.name, s.quiet)
		strip.Min.X += 0.9 * s.font
	}
	if w.holder == theMaze && s.panel.request.Source == Truth {
		s.right(strip, 0.8*s.font, "Press a bit to flip its wall", s.quiet)
	}
}

// slot is the colour of a tab, or of an empty gauge.
func (s *sheet) slot() color.NRGBA { return paint.Mix(s.colors.Plate, s.colors.Outline, 0.7) }

// stripColor is that behind the bits of a byte.
func (s *sheet) stripColor(w *walls, offset int) color.NRGBA {
	if offset == w.focus/8 && w.explained() {
		return paint.Mix(s.colors.Plate, s.colors.Ink, 0.25)
	}
	return paint.Mix(s.colors.Plate, s.colors.Outline, 0.3)
}

// colorOf is that of a bit's lamp.
func (s *sheet) colorOf(b bit) color.NRGBA {
	switch {
	case b.wrong:
		return s.colors.Bump
	case b.fresh:
		return s.colors.Trail
	}
	return paint.Mix(s.colors.Block, s.colors.Wall, 0.6)
}

// inkOf is that of words about a bit.
func (s *sheet) inkOf(b bit) color.NRGBA {
	switch {
	case b.wrong:
		return s.colors.Bump
	case b.fresh:
		return s.lit
	case !b.known:
		return s.quiet
	}
	return s.colors.Ink
}
