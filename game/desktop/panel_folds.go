package desktop

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/present"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// drawFolds draws the parts of the panel that are one press away.
func (w *window) drawFolds(u *ui.UI) {
	s := &w.status
	if shape := s.Maze.Shape; s.Mode == control.Watching && shape.Walls && !shape.Blocks && !shape.Gravity {
		if w.panel.fold(u, "Runs and stats", w.workshop.runs(s) && len(s.Runs) == 1) {
			w.drawStats(u)
		}
	}
	if s.Code != nil && s.Mode != control.Editing && w.panel.fold(u, "Pseudocode", false) {
		drawListing(u, s.Code)
	}
	if s.Source != nil && w.panel.fold(u, "Source code", true) {
		drawListing(u, s.Source)
	}
	if w.panel.fold(u, "Legend", false) {
		w.drawLegend(u)
	}
	if s.Probes != nil && w.panel.fold(u, "Why this probe?", true) { // last, since it comes and goes at each pause
		drawProbes(u, s.Probes)
	}
}

// drawStats draws each mouse's runs, and its stats at the step that shows. A click on a run goes to its start.
func (r *remote) drawStats(u *ui.UI) {
	for i, mouse := range r.session.Overviews(2) {
		if len(r.status.Runs) > 1 {
			u.Text(mouse.Solver, ui.Strong, u.Colors.Ink)
		}
		stats := r.session.Stats(i)
		u.Table(stats.Table, nil)
		u.Text("mms score: "+stats.Score, ui.Strong, u.Colors.Ink)
		u.Hint(stats.Note)
		u.Table(runsTable(mouse.Runs), func(row int) { r.do(control.SeekRun{Run: i, Step: mouse.Runs[row].From}) })
	}
}

func runsTable(runs []app.Span) [][]string {
	if runs == nil {
		return nil
	}
	rows := [][]string{{"Run", "Moves", "Turns", "Hits", "Seconds"}}
	for i, run := range runs {
		name, seconds := strconv.Itoa(i+1), "–"
		if run.Best && len(runs) > 1 {
			name += ", best"
		}
		if run.Seconds > 0 {
			seconds = fmt.Sprintf("%.3f", run.Seconds)
		}
		rows = append(rows, []string{name, words.Number(run.Moves), words.Number(run.Turns), words.Number(run.Bumps), seconds})
	}
	return rows
}

func drawListing(u *ui.UI, code []present.CodeLine) {
	const indent, deepest = 12, 10
	for _, line := range code {
		ink, left := color.Color(u.Colors.Ink), ui.Gap+indent*min(line.Depth, deepest)
		rows := u.Wrap(line.Text, ui.Small, u.Column.Dx()-left-indent)
		area := u.Block(len(rows) * ui.Small.Height())
		if line.Lit {
			u.Fill(area, u.Colors.Lamp)
			ink = u.Colors.Shade
		}
		for i, row := range rows {
			u.Write(area.Min.Add(image.Pt(left+indent*min(i, 1), i*ui.Small.Height())), row, ui.Small, ink)
		}
	}
	u.Space(ui.Gap)
}

const legendIndent = 26

func (r *remote) drawLegend(u *ui.UI) {
	const iconSide = 18
	for _, sign := range r.session.Legend() {
		for _, mark := range sign.Icon {
			xy := make([]float32, len(mark.Points))
			for i, v := range mark.Points {
				xy[i] = float32(v)
			}
			u.Shape(u.At, float32(iconSide)/present.IconGrid, xy, mark.Filled, mark.Color)
		}
		u.Within(legendIndent, 0, func() { u.Text(sign.Text, ui.Small, u.Colors.Ink) })
	}
}

func drawProbes(u *ui.UI, table *present.Probes) {
	const nameWidth = 36
	for i, row := range table.Rows {
		area := u.Block(ui.Small.Height() + 4)
		u.Left(area, row[0], ui.Small, u.Colors.Soft)
		width := (area.Dx() - nameWidth) / (len(row) - 1)
		for j, text := range row[1:] {
			box, ink := image.Rect(0, 0, width, area.Dy()).Add(area.Min).Add(image.Pt(nameWidth+j*width, 0)), u.Colors.Ink
			if i == 0 {
				ink = u.Colors.Soft
			} else if i == table.NextRow && j+1 == table.NextColumn {
				u.Plate(box, u.Colors.Lamp)
				ink = u.Colors.Shade
			}
			u.Centre(box, text, ui.Small, ink)
		}
	}
	u.Space(ui.Gap)
	u.Hint(table.Note)
}
