package desktop

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/words"
)

// drawTallies draws a run's counts as large figures, three to a row.
func drawTallies(u *ui.UI, run app.RunStatus) {
	const perRow = 3
	u.Space(ui.Gap)
	var row image.Rectangle
	for i, tally := range run.Tallies {
		if i%perRow == 0 {
			row = u.Block(ui.Figure.Height() + ui.Small.Height() + ui.Gap)
		}
		width := row.Dx() / perRow
		at, figure, font := row.Min.Add(image.Pt(i%perRow*width, 0)), words.Cost(world.LengthOf(tally.Value)), ui.Figure
		if u.Width(figure, font) > width-ui.Gap {
			font = ui.Strong
		}
		u.Write(at.Add(image.Pt(0, ui.Figure.Height()-font.Height())), figure, font, u.Colors.Ink)
		u.Write(at.Add(image.Pt(0, ui.Figure.Height()-2)), tally.Noun, ui.Small, u.Colors.Soft)
	}
}

// drawStory tells what a lone solver has done and is thinking, in room that changes little from step to step.
func (w *window) drawStory(u *ui.UI) {
	s, run := &w.status, w.status.Runs[0]
	if s.Ended {
		u.Verdict(run.Ending, run.Trouble)
		return
	}
	least := u.At.Y + ui.Body.Height() + ui.Gap
	u.Text(run.Caption, ui.Strong, u.Colors.Ink)
	if s.Layers.Thinking && !w.workshop.runs(s) {
		least += 2*ui.Body.Height() + ui.Gap
	}
	if s.Layers.Thinking {
		u.Text(run.Next, ui.Body, u.Colors.Soft)
	}
	u.At.Y = max(u.At.Y, least)
	if s.Layers.Thinking && run.Counts.Expanded > 0 && run.QueueLength > 0 { // a script keeps its queue to itself
		u.Lines(fmt.Sprintf("%d queued: %s", run.QueueLength, strings.Join(run.Queue, " · ")), ui.Small, u.Colors.Soft, 3)
	}
}

// drawFindings lists what went wrong, wherever in the run that is. A click goes there.
func (w *window) drawFindings(u *ui.UI) {
	for _, f := range w.status.Findings {
		if f.Kind == "failed" && w.status.Ended && len(w.status.Runs) == 1 { // which the ending has just told
			continue
		}
		var ground color.Color
		if f.Now {
			ground = u.Colors.Face
		}
		goThere := ui.Widget{Click: w.sends(control.SeekRun{Run: f.Run, Step: f.Step})}
		u.Icon(u.Item(ground, w.byRacer(f.Solver, f.Text), "Go to step "+words.Number(f.Step), goThere), ui.Warning, u.Colors.Bump)
		u.Space(2)
	}
	w.workshop.drawCourseAdvice(u)
}

// drawObstacles offers what a click on the dark puts in an explorer's way.
func (w *window) drawObstacles(u *ui.UI) {
	explorer := w.status.Explorer
	if explorer == nil || explorer.Obstacles == nil {
		return
	}
	u.Hint("Click the dark to add:")
	for _, c := range explorer.Obstacles {
		u.Toggle(c.Text, c.Name == explorer.Obstacle, w.sends(control.SetTool{Name: c.Name}))
	}
	u.Button("Undo", ui.When(w.status.Edits.CanUndo, w.sends(control.Undo{})))
}

// drawWeight draws the slider for the W of an A*, if one runs.
func (r *remote) drawWeight(u *ui.UI) {
	const labelWidth = 64
	weight := r.status.Weight
	if weight == nil {
		return
	}
	area := u.Block(ui.RowHeight)
	u.Left(area, fmt.Sprintf("W = %.3g", weight.Value), ui.Body, u.Colors.Ink)
	area.Min.X, area.Max.X = area.Min.X+labelWidth+8, area.Max.X-8
	share := min(weight.Value/weight.Most, 1)
	at := u.Track(area, share, func(share float64) {
		r.do(control.SetWeight{Weight: math.Round(share*weight.Most/weight.Step) * weight.Step})
	})
	u.Fill(image.Rect(0, -6, 1, 6).Add(at(1/weight.Most)), u.Colors.Faint)
	u.Knob(at(share))
	u.Lines(weight.Promise, ui.Small, u.Colors.Soft, 2)
}
