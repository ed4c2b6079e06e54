package desktop

import (
	"image"
	"image/color"
	"math"
	"strings"

	"lampless/game/control"
	"lampless/game/internal/preview"
	"lampless/game/internal/ui"
)

// drawPreview shows how a file was read, with the sheet on the left and what corrects it on the right.
func (w *window) drawPreview(u *ui.UI) {
	p := w.status.Import
	if p == nil {
		return
	}
	const side = 280
	box := drawBox(u, image.Pt(780, 480))
	sheet, column := box.Inset(dialogPadding), box
	sheet.Max.X, column.Min.X, column.Max.Y = box.Max.X-side, box.Max.X-side, sheet.Max.Y-ui.RowHeight-ui.Gap
	w.drawSheet(u, p.Sheet, sheet)
	u.Scrolled(&w.preview, column, image.Pt(dialogPadding, dialogPadding-ui.Gap), func() {
		u.Text(u.Shorten(p.Name, ui.Heading, u.Column.Dx()), ui.Heading, u.Colors.Ink)
		u.Section("Solid")
		for _, value := range p.Values {
			u.Toggle(value.Text, value.Solid, w.sends(control.FlipSolid{Value: value.Name}))
		}
		u.Section("Click the maze to move the")
		u.Segments(
			ui.Choice{Label: "Start", On: p.Placing == control.StartPoint, Click: w.sends(control.PickEndpoint{Endpoint: control.StartPoint})},
			ui.Choice{Label: "Goal", On: p.Placing == control.GoalPoint, Click: w.sends(control.PickEndpoint{Endpoint: control.GoalPoint})})
		if p.Moves > 0 {
			u.Section("Moves")
			w.drawMoves(u, p.Moves)
		}
		u.Space(10)
		u.Verdict(p.Verdict, p.Trouble)
		u.Hint(p.Note)
	})
	u.Begin(image.Rect(column.Min.X+dialogPadding, column.Max.Y+ui.Gap, box.Max.X, box.Max.Y))
	u.Primary("Open", ui.When(!p.Unusable, w.sends(control.Confirm{})))
	u.Button("Cancel", w.sends(control.Dismiss{}))
}

func (w *window) drawSheet(u *ui.UI, sheet preview.Sheet, room image.Rectangle) {
	cols, rows := float64(len(sheet.Rows[0])), float64(len(sheet.Rows))
	scale := min(float64(room.Dx())/cols, float64(room.Dy())/rows)
	corner := room.Min.Add(room.Size().Sub(image.Pt(int(cols*scale), int(rows*scale))).Div(2))
	at := func(x, y float64) image.Point {
		return corner.Add(image.Pt(int(math.Round(x*scale)), int(math.Round(y*scale))))
	}
	area := image.Rectangle{corner, at(cols, rows)}
	u.Fill(area.Inset(-1), u.Colors.Outline)
	u.Fill(area, u.Colors.Open)
	tint := u.Colors.Way
	tint.A = 200
	fills := map[byte]color.Color{preview.Solid: u.Colors.Block, preview.Open: u.Colors.Open, preview.Route: tint, ' ': u.Colors.Plate}
	for y, row := range sheet.Rows {
		for from, to := 0, 0; from < len(row); from = to {
			to = len(row) - len(strings.TrimLeft(row[from:], row[from:from+1]))
			u.Fill(image.Rectangle{at(float64(from), float64(y)), at(float64(to), float64(y+1))}, fills[row[from]])
		}
	}
	inscribe := func(i preview.Inscription, f ui.Font, ink color.Color) {
		u.Write(at(i.X, i.Y).Sub(image.Pt(u.Width(i.Text, f)/2, f.Height()/2)), i.Text, f, ink)
	}
	for _, value := range sheet.Values {
		ink := u.Colors.Ground
		if sheet.Rows[int(value.Y)][int(value.X)] != preview.Solid {
			ink = u.Colors.Ink
		}
		inscribe(value, ui.Font{Size: min(scale*0.45, 18)}, ink)
	}
	radius := max(int(sheet.Cell*scale*0.4), 8)
	for _, end := range sheet.Ends {
		face := u.Colors.Exit
		if end.Text == "S" {
			face = u.Colors.Ink
		}
		u.Disc(at(end.X, end.Y), radius, face)
		inscribe(end, ui.Font{Size: float64(radius) * 1.3, Face: ui.Bold}, u.Colors.Ground)
	}
	u.Add(ui.Widget{Area: area, Click: func() {
		p := w.input.pointer.Sub(corner)
		w.do(control.PlaceEndpoint{X: float64(p.X) / scale, Y: float64(p.Y) / scale})
	}})
}
