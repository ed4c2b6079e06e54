package desktop

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/timeline"
	"lampless/solver/words"
)

// modePanels has the controls of each of the [timeline.Activities].
var modePanels = map[string]func(*window, *ui){
	"watch": (*window).drawSolvers,
	"race":  (*window).drawRacers,
	"play":  (*window).drawPlayControls,
	"edit":  (*window).drawEditControls,
	"quiz":  (*window).drawQuiz,
}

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
	activities := slices.DeleteFunc(timeline.Activities(), func(a timeline.Choice) bool { return a.Name == string(timeline.Quizzing) && s.Quiz == nil })
	for _, a := range activities {
		u.wideButton((u.column.Dx()+gap)/len(activities)-gap, a.Text, s.Activity == a.Name, w.sends(timeline.Command{Do: timeline.Begin, Text: a.Name}))
	}
	w.drawWeight(u) // above what changes as it moves
	modePanels[s.Activity](w, u)
	w.drawRuns(u)
	w.drawCode(u)
	w.drawClock(u)
	w.drawProgram(u)
	w.drawBits(u)
	w.drawViewControls(u)
	w.drawLegend(u)
	u.endRow(margin)
	if w.panelHeight = u.at.Y + w.scroll; w.panelHeight > w.size.Y {
		along := func(y int) int { return y * w.size.Y / w.panelHeight }
		u.fill(image.Rect(w.size.X-4, along(w.scroll), w.size.X-1, along(w.scroll+w.size.Y)), u.colors.Faint)
	}
}

func capitalised(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

func (w *window) drawMazeControls(u *ui) {
	u.text(u.shorten(w.status.Maze.Name, heading, u.column.Dx()), heading, u.colors.Ink)
	for _, sample := range timeline.Samples() {
		open := w.sends(timeline.Command{Do: timeline.Sample, Text: sample.Name, On: new(true)})
		u.wideButton(u.width(sample.Text, body)+10, sample.Text, w.status.Maze.IsID && sample.Name == w.status.Maze.Name, open)
	}
	u.endRow(0)
	u.button("New maze", false, w.sends(timeline.Command{Do: timeline.NewMaze}))
	u.button("Open…", false, w.askOpen)
	u.button("Save…", w.status.Edits.Unsaved, w.askSave)
	u.button("Keys", false, w.showKeys)
}

func (w *window) runNames() (names []string) {
	for _, run := range w.status.Runs {
		names = append(names, run.Solver)
	}
	return names
}

func (w *window) drawSolvers(u *ui) {
	u.section("SOLVER")
	for _, solver := range w.status.Maze.Solvers {
		u.button(solver.Name, solver.Name == w.status.Runs[0].Solver, w.sends(timeline.Command{Do: timeline.Solve, Names: []string{solver.Name}}))
	}
	u.text(w.status.Runs[0].About, small, u.colors.Faint)
}

func (w *window) drawRacers(u *ui) {
	u.section("RACERS")
	for _, solver := range w.status.Maze.Solvers {
		u.button(solver.Name, slices.Contains(w.runNames(), solver.Name), w.sends(timeline.Command{Do: timeline.Racer, Text: solver.Name}))
	}
}

// nextSolver runs the one after the last that is running, alone or beside the others.
func (w *window) nextSolver(beside bool) {
	w.status = w.session.Status()
	if w.status.Maze == nil {
		return
	}
	running, all := w.runNames(), w.status.Maze.Solvers
	next := slices.IndexFunc(all, func(c timeline.Choice) bool { return c.Name == running[len(running)-1] }) + 1
	for slices.Contains(running, all[next%len(all)].Name) { // there are more solvers than racers
		next++
	}
	if name := all[next%len(all)].Name; beside {
		w.do(timeline.Command{Do: timeline.Racer, Text: name})
	} else {
		w.do(timeline.Command{Do: timeline.Solve, Names: []string{name}})
	}
}

func (w *window) drawPlayControls(u *ui) {
	s := &w.status
	u.endRow(gap)
	u.text("Click beside the walker, or use the arrow keys. Q W E A D Z X C go in eight directions.", small, u.colors.Faint)
	if s.Maze.Kind == world.KindMine {
		for i, label := range []string{"Aim down", "Level", "Aim up"} {
			u.button(label, s.Aim == i-1, w.sends(timeline.Command{Do: timeline.Aim, N: i - 1}))
		}
	}
	if !s.Walking {
		u.button("Again", false, w.sends(timeline.Command{Do: timeline.Restart}))
	} else {
		u.button("Give up", false, w.sends(timeline.Command{Do: timeline.GiveUp}))
	}
}

func (w *window) drawEditControls(u *ui) {
	edits := &w.status.Edits
	u.section("TOOL")
	for _, tool := range edits.Tools {
		u.button(tool.Text, tool.Name == edits.Tool, w.sends(timeline.Command{Do: timeline.SetTool, Text: tool.Name}))
	}
	u.text(edits.Hint, small, u.colors.Faint)
	u.button("Undo", false, when(edits.CanUndo, w.sends(timeline.Command{Do: timeline.Undo})))
	u.button("Redo", false, when(edits.CanRedo, w.sends(timeline.Command{Do: timeline.Redo})))
}

// drawRuns draws the scores, and what a lone solver has done and is thinking.
func (w *window) drawRuns(u *ui) {
	s := &w.status
	u.endRow(gap)
	u.table(s.Scores)
	u.text(s.ScoresNote, small, u.colors.Faint)
	if len(s.Runs) > 1 {
		return
	}
	run := s.Runs[0]
	var tallies []string
	for _, tally := range run.Tallies {
		tallies = append(tallies, words.Number(tally.Value)+" "+tally.Noun)
	}
	u.text(strings.Join(tallies, " · "), body, u.colors.Ink)
	u.text(capitalised(cmp.Or(run.Happened, "at the start"))+".", strong, u.colors.Ink)
	if s.Mode == timeline.Watching && s.Layers.Thinking {
		u.lines(run.Next, body, u.colors.Thought, 2)
		if run.Counts.Expanded > 0 && run.QueueLength > 0 { // a script keeps its queue to itself
			u.lines(fmt.Sprintf("%d queued: %s", run.QueueLength, strings.Join(run.Queue, " · ")), small, u.colors.Faint, 3)
		}
	}
}

func (w *window) drawProgram(u *ui) {
	if w.Program == nil {
		return
	}
	u.section("YOUR PROGRAM")
	u.button("Run again (R)", false, w.sends(timeline.Command{Do: timeline.Rerun}))
	u.button("Reset", false, when(w.status.Maze.Kind == world.KindWalls, w.Program.Reset))
	for _, run := range w.status.Runs {
		if run.Result != nil && run.Result.Score > 0 {
			u.label(fmt.Sprintf("score %g", run.Result.Score), 96)
			break
		}
	}
	lines, _ := w.Program.Log.tail()
	for _, line := range lines {
		u.text(line, small, u.colors.Ink)
	}
}

func (w *window) drawViewControls(u *ui) {
	s := &w.status
	send := func(verb timeline.Verb, n int) func() { return w.sends(timeline.Command{Do: verb, N: n}) }
	u.section("VIEW")
	u.button("Turn", false, send(timeline.Rotate, 1))
	u.button("−", false, w.sends(timeline.Command{Do: timeline.Zoom, By: 1 / 1.4}))
	u.button("+", false, w.sends(timeline.Command{Do: timeline.Zoom, By: 1.4}))
	u.button("Fit", false, send(timeline.Fit, 0))
	u.button("Follow", s.Camera.Follow && !s.Camera.Known, send(timeline.Follow, 0))
	if s.Maze.Kind == world.KindMine && !s.Maze.Tower {
		u.button("Known", s.Camera.Known, send(timeline.Known, 0))
	}
	u.button("Plan", s.Camera.Tilt == 1, send(timeline.Plan, 0))
	u.button("Light", s.Light, send(timeline.Theme, 0))
	if s.Maze.Levels > 1 {
		u.endRow(0)
		u.button("Spread", s.Camera.Spread, send(timeline.Spread, 0))
		shown, cut := s.Maze.Levels, "all levels"
		if s.Camera.Cut > 0 {
			shown, cut = s.Camera.Cut, fmt.Sprintf("%d of %d levels", s.Camera.Cut, s.Maze.Levels)
		}
		u.button("Cut ↓", false, when(shown > 1, send(timeline.Cut, shown-1)))
		u.label(cut, 100)
		u.button("↑", false, when(shown < s.Maze.Levels, send(timeline.Cut, shown+1)))
	}
	u.endRow(0)
	for _, layer := range w.session.Switches() {
		u.button(layer.Label, layer.On, w.sends(timeline.Command{Do: timeline.Layer, Text: layer.Name}))
	}
}
