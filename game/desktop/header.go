package desktop

import (
	"image"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
)

// drawHeader draws the modes and the menus.
func (w *window) drawHeader(u *ui.UI) {
	area, s := w.layout.header, &w.status
	u.Cover(area, u.Colors.Plate)
	rule(u, image.Pt(0, area.Max.Y-1), area.Dx(), 0)
	row := area.Inset((headerHeight - ui.RowHeight) / 2)
	row.Min.X = margin.X

	var modes []ui.Choice
	for _, a := range app.Activities() {
		if a.Name != string(control.Quizzing) || s.Quiz != nil { // which is begun from the run's panel
			modes = append(modes, ui.Choice{Label: a.Text, On: s.Activity == a.Name, Click: w.sends(control.Begin{Activity: a.Name})})
		}
	}
	u.Begin(row)
	u.Segments(modes...)

	tab := func(title string) ui.Choice {
		return ui.Choice{Label: title, On: w.menu.title == title, Click: func() { w.menu.toggle(title) }}
	}
	tabs := []ui.Choice{tab("Maze"), tab("Solver"), tab("View"), {Label: "Your program", Click: w.workshop.askProgram}, tab("Help")}
	u.At.X = row.Max.X - u.RowWidth(tabs...)
	u.Tabs(tabs...)
}
