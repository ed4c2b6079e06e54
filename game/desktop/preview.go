package desktop

import (
	"image"
	"image/color"
	"math"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/preview"
)

// drawPreview shows how a file was read, with the sheet on the left and what corrects it on the right.
func (w *window) drawPreview(u *ui) {
	p := w.status.Import
	if p == nil {
		return
	}
	const padding, side = 20, 250
	size := image.Pt(min(w.size.X-16, 760), min(w.size.Y-16, 470))
	box := image.Rectangle{Max: size}.Add(w.size.Sub(size).Div(2))
	u.cover(image.Rectangle{Max: w.size}, color.NRGBA{A: 150})
	u.plate(box.Inset(-1), u.colors.Outline)
	u.plate(box, u.colors.Plate)
	sheet, column := box.Inset(padding), box.Inset(padding)
	sheet.Max.X, column.Min.X = column.Max.X-side-padding, column.Max.X-side
	w.drawSheet(u, p.Sheet, sheet)

	u.begin(column)
	u.text(u.shorten(p.Name, heading, side), heading, u.colors.Ink)
	u.verdict(p.Verdict, p.Trouble)
	u.section("Solid")
	for _, value := range p.Values {
		u.wideButton(max(u.width(value.Text, body)+16, 32), value.Text, value.Solid, w.sends(control.FlipSolid{Value: value.Name}))
	}
	u.section("Click the maze to move the")
	u.button("Start", p.Placing == control.StartPoint, w.sends(control.PickEndpoint{Endpoint: control.StartPoint}))
	u.button("Goal", p.Placing == control.GoalPoint, w.sends(control.PickEndpoint{Endpoint: control.GoalPoint}))
	if p.Moves > 0 {
		u.section("Moves")
		u.button("4 ways", p.Moves == 4, w.sends(control.SetMoves{Moves: 4}))
		u.button("8 ways", p.Moves == 8, w.sends(control.SetMoves{Moves: 8}))
	}
	u.endRow(10)
	u.text(p.Note, small, u.colors.Faint)
	column.Min.Y = column.Max.Y - buttonHeight
	u.begin(column)
	u.button("Open", !p.Unusable, when(!p.Unusable, w.sends(control.Confirm{})))
	u.button("Cancel", false, w.sends(control.Dismiss{}))
}

func (w *window) drawSheet(u *ui, sheet preview.Sheet, room image.Rectangle) {
	cols, rows := float64(len(sheet.Rows[0])), float64(len(sheet.Rows))
	scale := min(float64(room.Dx())/cols, float64(room.Dy())/rows)
	corner := room.Min.Add(room.Size().Sub(image.Pt(int(cols*scale), int(rows*scale))).Div(2))
	at := func(x, y float64) image.Point {
		return corner.Add(image.Pt(int(math.Round(x*scale)), int(math.Round(y*scale))))
	}
	area := image.Rectangle{corner, at(cols, rows)}
	u.fill(area.Inset(-1), u.colors.Outline)
	u.fill(area, u.colors.Open)
	tint := u.colors.Way
	tint.A = 200
	fills := map[byte]color.Color{preview.Solid: u.colors.Block, preview.Open: u.colors.Open, preview.Route: tint, ' ': u.colors.Plate}
	for y, row := range sheet.Rows {
		for from, to := 0, 0; from < len(row); from = to {
			to = len(row) - len(strings.TrimLeft(row[from:], row[from:from+1]))
			u.fill(image.Rectangle{at(float64(from), float64(y)), at(float64(to), float64(y+1))}, fills[row[from]])
		}
	}
	inscribe := func(i preview.Inscription, f font, ink color.Color) {
		u.write(at(i.X, i.Y).Sub(image.Pt(u.width(i.Text, f)/2, f.lineHeight()/2)), i.Text, f, ink)
	}
	for _, value := range sheet.Values {
		ink := u.colors.Ground
		if sheet.Rows[int(value.Y)][int(value.X)] != preview.Solid {
			ink = u.colors.Ink
		}
		inscribe(value, font{size: min(scale*0.45, 18)}, ink)
	}
	radius := max(int(sheet.Cell*scale*0.4), 8)
	for _, end := range sheet.Ends {
		face := u.colors.Exit
		if end.Text == "S" {
			face = u.colors.Ink
		}
		u.plate(image.Rectangle{at(end.X, end.Y), at(end.X, end.Y)}.Inset(-radius), face)
		inscribe(end, font{float64(radius) * 1.3, true}, u.colors.Ground)
	}
	u.widgets = append(u.widgets, widget{area: area, click: func() {
		p := w.input.pointer.Sub(corner)
		w.do(control.PlaceEndpoint{X: float64(p.X) / scale, Y: float64(p.Y) / scale})
	}})
}
