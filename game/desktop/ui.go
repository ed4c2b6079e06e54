package desktop

import (
	"image"
	"image/color"
)

// widget is a part of the window that answers the mouse, as of the last frame.
type widget struct {
	area  image.Rectangle
	click func()
	drag  func(to image.Point)
	hover func()
}

// ui lays out and draws in one pass: buttons flow from left to right, and text takes lines of its own.
type ui struct {
	*painter
	pointer image.Point
	widgets []widget
	column  image.Rectangle
	at      image.Point
}

const (
	buttonHeight = 24
	gap          = 4
)

func (u *ui) begin(column image.Rectangle) { u.column, u.at = column, column.Min }

// cover fills an area and keeps the mouse from whatever lies under it.
func (u *ui) cover(area image.Rectangle, c color.Color) {
	u.fill(area, c)
	u.widgets = append(u.widgets, widget{area: area})
}

// endRow moves under any buttons, and then so many pixels on.
func (u *ui) endRow(space int) {
	if u.at.X > u.column.Min.X {
		u.at = image.Pt(u.column.Min.X, u.at.Y+buttonHeight+gap)
	}
	u.at.Y += space
}

// take returns the next stretch of the row.
func (u *ui) take(width int) image.Rectangle {
	if u.at.X+width > u.column.Max.X {
		u.endRow(0)
	}
	area := image.Rectangle{u.at, u.at.Add(image.Pt(width, buttonHeight))}
	u.at.X += width + gap
	return area
}

// button draws a button, lit if on, or dimmed if click is nil.
func (u *ui) button(label string, on bool, click func()) {
	u.wideButton(u.width(label, body)+16, label, on, click)
}

func (u *ui) wideButton(width int, label string, on bool, click func()) {
	area := u.take(min(width, u.column.Dx()))
	face, ink := u.colors.Ground, u.colors.Ink
	switch {
	case on:
		face, ink = u.colors.Lamp, u.colors.Shade
	case click == nil:
		ink = u.colors.Faint
	case u.pointer.In(area):
		face = u.colors.Outline
	}
	u.plate(area, u.colors.Outline)
	u.plate(area.Inset(1), face)
	label = u.shorten(label, body, area.Dx()-8)
	u.write(area.Min.Add(image.Pt((area.Dx()-u.width(label, body))/2, 3)), label, body, ink)
	u.widgets = append(u.widgets, widget{area: area, click: click})
}

// label is text in a row of buttons.
func (u *ui) label(s string, width int) {
	u.write(u.take(width).Min.Add(image.Pt((width-u.width(s, body))/2, 3)), s, body, u.colors.Ink)
}

func (u *ui) section(title string) {
	u.endRow(9)
	u.text(title, small, u.colors.Faint)
}

// text writes a paragraph.
func (u *ui) text(s string, f font, c color.Color) { u.lines(s, f, c, 0) }

// lines is text that takes the room of at least so many lines, so that what follows holds still.
func (u *ui) lines(s string, f font, c color.Color, least int) {
	u.endRow(0)
	lines := u.wrap(s, f, u.column.Dx())
	for i, line := range lines {
		u.write(u.at.Add(image.Pt(0, i*f.lineHeight())), line, f, c)
	}
	if n := max(len(lines), least); n > 0 {
		u.at.Y += n*f.lineHeight() + gap
	}
}

// verdict is a sentence of good or bad news, with a bar of its colour in the margin.
func (u *ui) verdict(s string, trouble bool) {
	u.endRow(0)
	top := u.at.Y
	if u.text(s, body, u.colors.Ink); s != "" {
		u.fill(image.Rect(u.column.Min.X-8, top, u.column.Min.X-5, u.at.Y-gap), u.soundness(trouble))
	}
}

func (u *ui) soundness(trouble bool) color.Color {
	if trouble {
		return u.colors.Bump
	}
	return u.colors.Exit
}

// table writes rows, headings first. The first column is to the left, and takes the room that the others leave.
func (u *ui) table(rows [][]string) {
	const space = 10
	if rows == nil {
		return
	}
	u.endRow(0)
	styleOf := func(row int) (font, color.Color) {
		if row == 0 {
			return small, u.colors.Faint
		}
		return body, u.colors.Ink
	}
	right := u.column.Max.X
	for col := len(rows[0]) - 1; col >= 0; col-- {
		widest := 0
		for i, row := range rows {
			f, ink := styleOf(i)
			text := u.shorten(row[col], f, right-u.at.X)
			at := image.Pt(right-u.width(text, f), u.at.Y+i*(body.lineHeight()+1))
			if widest = max(widest, right-at.X); col == 0 {
				at.X = u.at.X
			}
			u.write(at, text, f, ink)
		}
		right -= widest + space
	}
	u.at.Y += len(rows)*(body.lineHeight()+1) + gap
}

// when returns an action only if it is possible.
func when(possible bool, action func()) func() {
	if possible {
		return action
	}
	return nil
}
