package desktop

import (
	"fmt"
	"image"
	"slices"

	"lampless/game/app"
	"lampless/game/control"
)

// drawPanel draws the column of controls, which scrolls if the window is low.
func (w *window) drawPanel(u *ui) {
	const margin = 12
	panel, s := image.Rect(w.size.X-panelWidth, 0, w.size.X, w.size.Y), &w.status
	u.cover(panel, u.colors.Plate)
	u.fill(image.Rect(panel.Min.X, 0, panel.Min.X+1, panel.Max.Y), u.colors.Outline)
	if s.Maze == nil {
		return
	}
	w.scroll = max(min(w.scroll, w.panelHeight-w.size.Y), 0)
	u.begin(panel.Inset(margin).Sub(image.Pt(0, w.scroll)))
	w.drawMazeControls(u)
	u.endRow(10)
	// The quiz is begun from beside the pseudocode, which keeps this row short.
	activities := slices.DeleteFunc(app.Activities(), func(a app.Choice) bool { return a.Name == string(control.Quizzing) && s.Quiz == nil })
	for _, a := range activities {
		u.wideButton((u.column.Dx()+gap)/len(activities)-gap, a.Text, s.Activity == a.Name, w.sends(control.Begin{Activity: a.Name}))
	}
	w.drawWeight(u) // above what changes as it moves
	modePanels[s.Activity](w, u)
	w.drawRuns(u)
	w.drawCode(u)
	w.drawSearchRules(u)
	w.drawClock(u)
	w.drawProgram(u)
	w.drawBits(u)
	w.drawViewControls(u)
	w.drawProbes(u) // below the buttons, which must not move at a pause
	w.drawLegend(u)
	u.endRow(margin)
	if w.panelHeight = u.at.Y + w.scroll; w.panelHeight > w.size.Y {
		along := func(y int) int { return y * w.size.Y / w.panelHeight }
		u.fill(image.Rect(w.size.X-4, along(w.scroll), w.size.X-1, along(w.scroll+w.size.Y)), u.colors.Faint)
	}
}

func (w *window) drawMazeControls(u *ui) {
	u.text(u.shorten(w.status.Maze.Name, heading, u.column.Dx()), heading, u.colors.Ink)
	for _, sample := range app.Samples() {
		open := w.sends(control.Sample{ID: sample.Name, Play: true})
		u.wideButton(u.width(sample.Text, body)+10, sample.Text, w.status.Maze.IsID && sample.Name == w.status.Maze.Name, open)
	}
	u.endRow(0)
	u.button("New maze", false, w.sends(control.NewMaze{}))
	u.button("Open…", false, w.askOpen)
	u.button("Save…", w.status.Edits.Unsaved, w.askSave)
	u.button("Keys", false, w.showKeys)
	for _, run := range w.status.Maze.Elsewhere {
		u.button("Back to "+run.Name, false, w.sends(control.OpenMazeOf{Run: run.Name}))
	}
}

func (w *window) drawViewControls(u *ui) {
	s := &w.status
	u.section("VIEW")
	u.button("Turn", false, w.sends(control.Rotate{Quarters: 1}))
	u.button("−", false, w.sends(control.Zoom{Factor: 1 / 1.4}))
	u.button("+", false, w.sends(control.Zoom{Factor: 1.4}))
	u.button("Light", s.Light, w.sends(control.Light{}))
	u.endRow(0)
	for _, layer := range w.session.Switches() {
		u.button(layer.Label, layer.On, w.sends(control.Layer{Name: layer.Name}))
	}
	if !s.Camera.Close {
		w.drawMapControls(u)
	}
}

// cutName names the highest level that shows as the picture does.
func cutName(m *app.MazeStatus, cut int) string {
	return fmt.Sprintf("to %s %d", m.Level, cut-1+m.Shape.FirstLevel)
}

func (w *window) drawMapControls(u *ui) {
	s := &w.status
	u.endRow(0)
	u.button("Fit", false, w.sends(control.Fit{}))
	u.button("Follow", s.Camera.Follow && !s.Camera.Known, w.sends(control.Follow{}))
	if !s.Maze.Shape.Walls {
		u.button("Known", s.Camera.Known, w.sends(control.Known{}))
	}
	u.button("Plan", s.Camera.Tilt == 1, w.sends(control.Plan{}))
	if s.Maze.Levels > 1 {
		u.endRow(0)
		u.button("Spread", s.Camera.Spread, w.sends(control.Spread{}))
		shown, cut := s.Maze.Levels, "all levels"
		if s.Camera.Cut > 0 {
			shown, cut = s.Camera.Cut, cutName(s.Maze, s.Camera.Cut)
		}
		u.button("Cut ↓", false, when(shown > 1, w.sends(control.Cut{Levels: shown - 1})))
		u.label(cut, 100)
		u.button("↑", false, when(shown < s.Maze.Levels, w.sends(control.Cut{Levels: shown + 1})))
	}
}
