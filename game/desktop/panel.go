package desktop

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/game/timeline"
	"lampless/solver/referee"
)

var presets = []struct{ label, id string }{
	{"Tower", timeline.DefaultMaze}, {"16×16", "tower:16x16x3:7"},
	{"Tunnels", "tunnels:32x32x16:1"}, {"Caves", "caves:32x32x16:1"}, {"Mouse", "mouse:16x16:3"},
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
	for _, mode := range []timeline.Mode{timeline.Watching, timeline.Playing, timeline.Editing} {
		u.wideButton((u.column.Dx()-2*gap)/3, capitalised(string(mode)), s.Mode == mode, w.sends(timeline.Command{Do: timeline.SetMode, Text: string(mode)}))
	}
	switch s.Mode {
	case timeline.Playing:
		w.drawPlayControls(u)
	case timeline.Editing:
		w.drawEditControls(u)
	default:
		w.drawSolvers(u)
	}
	w.drawRuns(u)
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
	for _, preset := range presets {
		u.wideButton(u.width(preset.label, body)+10, preset.label, false, w.sends(timeline.Command{Do: timeline.Open, Text: preset.id}))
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
	running := w.runNames()
	racing := w.racing || len(running) > 1
	for _, solver := range w.status.Maze.Solvers {
		names, on := []string{solver.Name}, slices.Contains(running, solver.Name)
		if racing && on && len(running) > 1 {
			names = slices.DeleteFunc(slices.Clone(running), func(name string) bool { return name == solver.Name })
		} else if racing && !on {
			names = append(slices.Clone(running), solver.Name)
		}
		u.button(solver.Name, on, w.sends(timeline.Command{Do: timeline.Solve, Names: names}))
	}
	u.button("Race…", racing, func() {
		if w.racing = !racing; racing {
			w.do(timeline.Command{Do: timeline.Solve, Names: running[:1]})
		}
	})
	switch {
	case len(running) > 1:
	case racing:
		u.text("Choose up to four solvers.", small, u.colors.Faint)
	default:
		u.text(w.status.Runs[0].About, small, u.colors.Faint)
	}
}

// nextSolver runs the one after the last that is running, alone or beside the others.
func (w *window) nextSolver(beside bool) {
	w.status = w.session.Status()
	if w.status.Maze == nil {
		return
	}
	names, all := w.runNames(), w.status.Maze.Solvers
	last := slices.IndexFunc(all, func(c timeline.Choice) bool { return c.Name == names[len(names)-1] })
	if !beside || w.status.Mode == timeline.Playing {
		names = nil
	}
	w.do(timeline.Command{Do: timeline.Solve, Names: append(names, all[(last+1)%len(all)].Name)})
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
	if s.Ended {
		u.button("Again", false, w.sends(timeline.Command{Do: timeline.Restart}))
	} else {
		u.button("Give up", false, w.sends(timeline.Command{Do: timeline.GiveUp}))
	}
}

func (w *window) drawEditControls(u *ui) {
	edits := &w.status.Edits
	u.section("CLICK IN THE MAZE WITH")
	for _, tool := range edits.Tools {
		u.button(tool.Text, tool.Name == edits.Tool, w.sends(timeline.Command{Do: timeline.SetTool, Text: tool.Name}))
	}
	u.endRow(0)
	u.button("Undo", false, when(edits.CanUndo, w.sends(timeline.Command{Do: timeline.Undo})))
	u.button("Redo", false, when(edits.CanRedo, w.sends(timeline.Command{Do: timeline.Redo})))
}

// drawRuns draws the scoreboard, and what a lone solver is thinking.
func (w *window) drawRuns(u *ui) {
	const column = 54
	s, n := &w.status, strconv.Itoa
	last, lastValue := "falls", func(run timeline.RunStatus) int { return run.Counts.Falls }
	if s.Maze.Kind == world.KindWalls {
		last, lastValue = "cells", func(run timeline.RunStatus) int { return run.Counts.Ground + 1 }
	}
	u.endRow(gap)
	u.row(small, u.colors.Faint, column, "", "moves", "bumps", last)
	for _, run := range s.Runs {
		ink := u.colors.Ink
		if run.Result != nil && run.Result.Outcome == referee.Solved {
			ink = u.colors.Exit
		}
		u.row(strong, ink, column, run.Solver, n(run.Counts.Moves), n(run.Counts.Bumps), n(lastValue(run)))
		if run.Result != nil && run.Result.Outcome != referee.Solved {
			u.row(small, u.colors.Bump, 0, string(run.Result.Outcome))
		}
	}
	if result := s.Runs[0].Result; s.Ended && result.Shortest >= 0 {
		for _, rival := range s.Rivals {
			name := rival.Solver
			if rival.Outcome != referee.Solved {
				name += ": " + string(rival.Outcome)
			}
			u.row(body, u.colors.Ink, column, name, n(rival.Moves), n(rival.Bumps), "")
		}
		u.row(body, u.colors.Faint, column, "shortest route", n(result.Shortest), "", "")
	}
	if len(s.Runs) == 1 && s.Mode != timeline.Editing {
		u.endRow(gap)
		u.text(capitalised(cmp.Or(s.Runs[0].Happened, "at the start"))+".", strong, u.colors.Ink)
	}
	if run := s.Runs[0]; len(s.Runs) == 1 && s.Mode == timeline.Watching && s.Layers.Thinking {
		u.lines(run.Reason, body, u.colors.Thought, 2)
		if run.Counts.Expanded > 0 {
			u.lines(fmt.Sprintf("%d expanded, %d queued: %s", run.Counts.Expanded, run.QueueLength, strings.Join(run.Queue, " · ")), small, u.colors.Faint, 3)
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
	layer := func(label, name string, on bool) {
		u.button(label, on, w.sends(timeline.Command{Do: timeline.Layer, Text: name}))
	}
	u.section("VIEW")
	u.button("Turn", false, send(timeline.Rotate, 1))
	u.button("−", false, w.sends(timeline.Command{Do: timeline.Zoom, By: 1 / 1.4}))
	u.button("+", false, w.sends(timeline.Command{Do: timeline.Zoom, By: 1.4}))
	u.button("Fit", false, send(timeline.Fit, 0))
	u.button("Follow", s.Camera.Follow, send(timeline.Follow, 0))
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
	layer("True maze", "truth", s.Layers.Truth)
	layer("Thinking", "thinking", s.Layers.Thinking)
	layer("Top", "topDown", s.Layers.TopDown)
	if s.Maze.Tower || s.Maze.Kind == world.KindWalls {
		layer("Bits", "bits", s.Layers.Bits)
	}
}
