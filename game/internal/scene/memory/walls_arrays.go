package memory

import (
	"image/color"
	"strconv"

	"lampless/bitmap"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/words"
)

// array is one of the two, as it is being drawn.
type array struct {
	*sheet
	arrayLayout
	walls    *walls
	side     bitmap.Dir // of a cell, which its bits are for
	from, to int        // the offsets of its first byte, and of the one after its last
}

// arrays draws both in the room that is left.
func (s *sheet) arrays(w *walls) {
	split, all := w.truth.Split(), len(w.learnt)/8
	titles, gap, axis := s.top(1.5), 0.5*s.font, s.axisWidth(w)
	size := column(s.room, 0, 2, gap).Size().By(-axis, -0.8*s.font)
	gutter := 0.3 + 0.45*float32(len(strconv.Itoa(all)))
	l := layOutArray(size, w.truth.Cols(), w.truth.Rows(), max(split, all-split), gutter, s.font)
	for i, a := range [...]array{{s, l, w, bitmap.North, 0, split}, {s, l, w, bitmap.East, split, all}} {
		if a.from < a.to {
			corner := column(s.room, i, 2, gap).Min.By(axis, 0.8*s.font)
			a.plan, a.dump = geom.Rect{Min: corner, Max: corner.Add(l.plan.Max)}, geom.Rect{Min: corner.Add(l.dump.Min), Max: corner.Add(l.dump.Max)}
			a.drawPlan()
			a.drawDump(column(titles, i, 2, gap))
		}
	}
}

func (s *sheet) axisWidth(w *walls) float32 {
	return (0.35 + 0.4*float32(len(strconv.Itoa(w.truth.Rows()-1)))) * s.font
}

// drawPlan sets each bit in the place of its cell, north up, on a strip for each byte. So the two plans are the maze pulled apart.
func (a array) drawPlan() {
	w := a.walls
	focusRow, focusCol, _, _ := w.truth.Side(w.focus)
	firstRow, firstCol := focusRow/a.rows*a.rows, focusCol/a.cols*a.cols
	centre := func(row, col int) geom.Point {
		return geom.Pt(a.plan.Min.X, a.plan.Max.Y).Add(geom.Pt(float32(col-firstCol)+0.5, float32(firstRow-row)-0.5).Mul(a.pitch))
	}
	var pointed geom.Rect
	for i := range a.rows * a.cols {
		row, col := firstRow+i/a.cols, firstCol+i%a.cols
		at, stored := w.truth.Locate(row, col, a.side)
		if !stored {
			continue
		}
		place, _ := w.Place(at.Number())
		box := geom.Around(centre(row, col), a.pitch/2, a.pitch/2)
		a.Rect(a.strip(box, at.Bit), a.stripColor(w, at.Byte))
		a.lamp(box, a.side, w.bit(at.Number()))
		a.target(box, Target{Point, place})
		if at.Number() == w.focus && w.explained() {
			pointed = box
		}
	}
	if pointed != (geom.Rect{}) {
		a.outline(pointed, max(0.12*a.pitch, 1.5), a.colors.Ink)
	}

	lastRow, lastCol := min(firstRow+a.rows, w.truth.Rows()-1)-1, min(firstCol+a.cols, w.truth.Cols())-1
	if a.side == bitmap.East {
		lastRow, lastCol = min(firstRow+a.rows, w.truth.Rows())-1, min(firstCol+a.cols, w.truth.Cols()-1)-1
	}
	size, shown := 0.62*a.font, pointed != geom.Rect{}
	a.axis(firstRow, lastRow, focusRow, shown, func(row int, ink color.NRGBA) {
		end := geom.Pt(a.plan.Min.X-0.3*a.font, centre(row, 0).Y)
		a.right(geom.Span(end.By(-2*a.font, 0), end), size, strconv.Itoa(row), ink)
	})
	a.axis(firstCol, lastCol, focusCol, shown, func(col int, ink color.NRGBA) {
		a.Write(geom.Pt(centre(0, col).X, centre(lastRow, 0).Y-a.pitch/2-0.45*a.font), size, strconv.Itoa(col), ink)
	})
}

// axis has the first and the last row or column numbered, and that of the focus if it shows.
func (a array) axis(first, last, focus int, shown bool, number func(int, color.NRGBA)) {
	for _, n := range [...]int{first, last} {
		if first <= last && (!shown || float32(geom.Abs(n-focus))*a.pitch > a.font) {
			number(n, a.colors.Faint)
		}
	}
	if shown {
		number(focus, a.colors.Ink)
	}
}

// strip returns a bit's part of its byte's strip, which runs east or north from bit 0.
func (a array) strip(box geom.Rect, bit uint) geom.Rect {
	gap := max(0.07*a.pitch, 0.5)
	before, after := gap*float32(1-min(bit, 1)), gap*float32(bit/7)
	if a.side == bitmap.North {
		return geom.Rect{Min: box.Min.By(before, gap), Max: box.Max.By(-after, -gap)}
	}
	return geom.Rect{Min: box.Min.By(gap, after), Max: box.Max.By(-gap, -before)}
}

// drawDump writes the bytes in hex, each line after its offset. If they take several pages, it is the one with the cell in focus.
func (a array) drawDump(title geom.Rect) {
	w, page := a.walls, a.perLine*a.lines
	row, col, _, _ := w.truth.Side(w.focus)
	near, _ := w.truth.Locate(row, col, a.side)
	first := a.from + (min(near.Byte, a.to-1)-a.from)/page*page
	last := min(first+page, a.to)
	if a.to-a.from > page {
		title = a.pager(title, "→", last, last < a.to)
		title = a.pager(title, "←", first-page, first > a.from)
	}
	name, walls := "Horizontal", "  north walls"
	if a.side == bitmap.East {
		name, walls = "Vertical", "  east walls"
	}
	if title = a.left(title, a.font, name, a.colors.Ink); title.Size().X > 5*a.font {
		a.left(title, 0.8*a.font, walls, a.quiet)
	}
	step := geom.Pt(hexWidth, hexHeight).Mul(a.hex)
	for offset := first; offset < last; offset++ {
		line, place := (offset-first)/a.perLine, (offset-first)%a.perLine
		corner := a.dump.Min.By(a.gutter*a.hex+float32(place)*step.X, float32(line)*step.Y)
		if place == 0 {
			a.right(geom.Span(corner.By(-2*a.gutter*a.hex, 0), corner.By(-0.25*a.hex, step.Y)), 0.7*a.hex, words.Number(offset), a.colors.Faint)
		}
		a.byte(offset, geom.Span(corner, corner.Add(step)))
	}
}

// pager draws an arrow at the right end of a strip, which turns to the page at an offset, and returns the rest of the strip.
func (a array) pager(strip geom.Rect, arrow string, offset int, works bool) geom.Rect {
	box, ink := strip, a.colors.Outline
	box.Min.X = strip.Max.X - max(1.5*a.font, 24)
	if at, _ := a.walls.Place(8 * offset); works {
		ink = a.colors.Ink
		a.target(box, Target{Page, at})
	}
	a.Write(box.Centre(), 1.1*a.font, arrow, ink)
	strip.Max.X = box.Min.X
	return strip
}

// byte looks as the most telling of its bits does, and a pointer on it means that bit.
func (a array) byte(offset int, box geom.Rect) {
	w, telling := a.walls, 8*offset
	for n := telling + 1; n < 8*offset+8; n++ {
		if w.bit(n).weight() > w.bit(telling).weight() {
			telling = n
		}
	}
	ink := a.inkOf(w.bit(telling))
	if !w.bit(telling).known {
		ink = paint.Mix(a.colors.Outline, a.colors.Faint, 0.3)
	}
	if offset == w.focus/8 && w.explained() {
		a.RoundRect(box, 0.25*a.hex, a.stripColor(w, offset))
	}
	a.digits(box.Centre(), a.hex, w.value(offset), ink)
	at, _ := w.Place(telling)
	a.target(box, Target{Byte, at})
}

// lamp draws a bit in its box: a 1 is a piece of wall, a 0 is bare floor, and the unknown is not there. A wrong one is struck out.
func (s *sheet) lamp(box geom.Rect, side bitmap.Dir, b bit) {
	if !b.known {
		return
	}
	pitch, c, floor := box.Size().X, s.colorOf(b), s.colors.Expanded[0]
	if b.fresh || b.wrong {
		floor = paint.Mix(s.colors.Plate, c, 0.45)
	}
	gap := max(0.07*pitch, 0.5)
	s.Rect(box.Grow(-gap, -gap), floor)
	half := geom.Pt(0.43, 0.2).Mul(pitch)
	if side == bitmap.East {
		half.X, half.Y = half.Y, half.X
	}
	if b.set {
		s.Rect(geom.Around(box.Centre(), half.X, half.Y), c)
	}
	switch {
	case b.wrong:
		s.Cross(box.Centre(), 0.24*pitch, 0.12*pitch, s.colors.Ink)
	case !b.set && pitch > 9:
		s.Write(box.Centre(), 0.72*pitch, "0", paint.Mix(floor, s.colors.Ink, 0.55))
	}
}
