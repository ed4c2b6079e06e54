package desktop

import (
	"slices"

	"lampless/game/control"
)

// modePanels has the controls of each of the [app.Activities].
var modePanels = map[string]func(*window, *ui){
	"watch": (*window).drawSolvers,
	"race":  (*window).drawRacers,
	"play":  (*window).drawPlayControls,
	"edit":  (*window).drawEditControls,
	"quiz":  (*window).drawQuiz,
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
		u.button(solver.Name, solver.Name == w.status.Runs[0].Solver, w.sends(control.Solve{Solvers: []string{solver.Name}}))
	}
	u.text(w.status.Runs[0].About, small, u.colors.Faint)
}

func (w *window) drawRacers(u *ui) {
	u.section("RACERS")
	for _, solver := range w.status.Maze.Solvers {
		u.button(solver.Name, slices.Contains(w.runNames(), solver.Name), w.sends(control.Racer{Solver: solver.Name}))
	}
}

func (w *window) drawPlayControls(u *ui) {
	s := &w.status
	u.endRow(gap)
	how := "Click beside the walker"
	if s.Camera.Close {
		how = "Click a floor, a ? or a triangle, which goes up or down"
	}
	u.text(how+". Or use the arrow keys; Q W E A D Z X C go in eight directions.", small, u.colors.Faint)
	if s.Maze.Shape.Gravity {
		for i, label := range []string{"Aim down", "Level", "Aim up"} {
			u.button(label, s.Aim == i-1, w.sends(control.Aim{Climb: i - 1}))
		}
	} else if s.Maze.Shape.Climbs() {
		u.button("Climb down", false, w.sends(control.Level{By: -1}))
		u.button("Climb up", false, w.sends(control.Level{By: 1}))
	}
	if !s.Walking {
		u.button("Again", false, when(!s.JustEnded, w.sends(control.Restart{})))
	} else {
		u.button("Give up", false, w.sends(control.GiveUp{}))
	}
}

func (w *window) drawEditControls(u *ui) {
	edits := &w.status.Edits
	u.section("TOOL")
	for _, tool := range edits.Tools {
		u.button(tool.Text, tool.Name == edits.Tool, w.sends(control.SetTool{Name: tool.Name}))
	}
	u.text(edits.Hint, small, u.colors.Faint)
	u.button("Undo", false, when(edits.CanUndo, w.sends(control.Undo{})))
	u.button("Redo", false, when(edits.CanRedo, w.sends(control.Redo{})))
	u.verdict(edits.Verdict, edits.Trouble)
}
