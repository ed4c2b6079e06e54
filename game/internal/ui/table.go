package ui

import (
	"image"
	"image/color"
)

// Table writes rows, headings first. The first column is to the left, and takes the room that the others leave.
// If that is too little, it goes on a line of its own. If click is not nil, it is given the number of a row under the headings, from 0.
func (u *UI) Table(rows [][]string, click func(row int)) {
	const space, leastName = 12, 90
	if rows == nil {
		return
	}
	font := Body
	widths, rest := u.columnWidths(rows, font, space)
	if rest < widths[0] {
		font = Small
		widths, rest = u.columnWidths(rows, font, space-4)
	}
	line := font.Height() + 4
	height, nameRoom := line, rest
	if rest < min(widths[0], leastName) {
		height, nameRoom = 2*line-2, u.Column.Dx()
	}
	cells := func(row []string, area image.Rectangle, f Font, ink color.Color) {
		u.Left(image.Rect(area.Min.X, area.Min.Y, area.Min.X+nameRoom, area.Min.Y+line), row[0], f, ink)
		right := area.Min.X + rest
		for col := 1; col < len(row); col++ {
			right += widths[col]
			u.Write(image.Pt(right-u.Width(row[col], f), area.Max.Y-(line+f.Height())/2), row[col], f, ink)
		}
	}
	head := u.Block(height)
	cells(rows[0], head, Small, u.Colors.Soft)
	u.Fill(image.Rect(head.Min.X, head.Max.Y-1, head.Max.X, head.Max.Y), u.Colors.Outline)
	u.Space(2)
	u.Rows(len(rows)-1, height, func(i int, area image.Rectangle) {
		if click != nil && u.Add(Widget{Area: area, Click: func() { click(i) }}) {
			u.Plate(image.Rect(area.Min.X-4, area.Min.Y, area.Max.X+4, area.Max.Y), u.Colors.Face)
		}
		cells(rows[i+1], area, font, u.Colors.Ink)
	})
	u.Space(Gap)
}

// columnWidths counts a space before each column but the first, and also returns the room that they leave for that.
func (u *UI) columnWidths(rows [][]string, f Font, space int) (widths []int, rest int) {
	rest = u.Column.Dx()
	for col, heading := range rows[0] {
		width := u.Width(heading, Small)
		for _, row := range rows[1:] {
			width = max(width, u.Width(row[col], f))
		}
		if col > 0 {
			width += space
			rest -= width
		}
		widths = append(widths, width)
	}
	return widths, rest
}
