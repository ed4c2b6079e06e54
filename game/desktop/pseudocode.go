package desktop

import (
	"image"
	"image/color"

	"lampless/game/control"
	"lampless/game/internal/present"
)

// drawCode draws the solver's pseudocode, behind a switch, and the way to the quiz, or else a script's own lines.
func (w *window) drawCode(u *ui) {
	if w.status.Code == nil {
		drawListing(u, w.status.Source)
		return
	}
	u.button("Pseudocode", w.showCode, func() { w.showCode = !w.showCode })
	if w.status.Quiz == nil {
		u.button("Quiz me", false, w.sends(control.Begin{Activity: string(control.Quizzing)}))
	}
	if u.endRow(0); w.showCode {
		drawListing(u, w.status.Code)
	}
}

func drawListing(u *ui, code []present.CodeLine) {
	const indent = 12
	for _, line := range code {
		ink, left := color.Color(u.colors.Ink), gap+indent*line.Depth
		rows := u.wrap(line.Text, small, u.column.Dx()-left)
		if line.Lit {
			u.fill(image.Rect(u.column.Min.X, u.at.Y, u.column.Max.X, u.at.Y+len(rows)*small.lineHeight()), u.colors.Lamp)
			ink = u.colors.Shade
		}
		for _, row := range rows {
			u.write(u.at.Add(image.Pt(left, 0)), row, small, ink)
			u.at.Y += small.lineHeight()
		}
	}
}
