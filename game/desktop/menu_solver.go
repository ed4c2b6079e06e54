package desktop

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/clock"
	"lampless/solver/words"
)

func runNames(s *app.Status) (names []string) {
	for _, run := range s.Runs {
		names = append(names, run.Solver)
	}
	return names
}

// offers reports whether a solver can run in the maze.
func offers(s *app.Status, name string) bool {
	return slices.ContainsFunc(s.Maze.Solvers, func(c app.Choice) bool { return c.Name == name })
}

func (w *window) drawSolverMenu(u *ui.UI) {
	s := &w.status
	for _, run := range s.Maze.Elsewhere {
		u.Button("Back to "+run.Name, w.sends(control.OpenMazeOf{Run: run.Name}))
	}
	if clock := s.Clock; clock != nil {
		u.Toggle("By the clock", clock.Shown, w.sends(control.ByClock{}))
		u.Toggle("Robot…", clock.Robot != "", func() { w.askRobot(clock.Settings) })
	}
	u.Space(0)
	for _, solver := range s.Maze.Solvers {
		top := u.At.Y
		if running := slices.Contains(runNames(s), solver.Name); len(s.Runs) > 1 {
			u.Check(solver.Name, "", running, w.sends(control.Racer{Solver: solver.Name}))
		} else {
			u.Radio(solver.Name, "", running, func() { w.solve(solver.Name) })
		}
		u.Tip(image.Rect(u.Column.Min.X, top, u.Column.Max.X, u.At.Y), solver.Text)
	}
	if estimate := s.Estimate; estimate != nil {
		u.Section("Estimate")
		for _, c := range estimate.Choices {
			u.Toggle(c.Text, c.Name == estimate.Name, w.sends(control.SetEstimate{Name: c.Name}))
		}
		u.Hint(estimate.Hint)
	}
	if explorer := s.Explorer; explorer != nil {
		u.Section("An explorer sees " + words.Count(explorer.Sense, "cell"))
		for _, cells := range [...]int{1, 2, 3, 5, 8, explorer.MostSense} {
			u.Toggle(strconv.Itoa(cells), cells == explorer.Sense, w.sends(control.SetSense{Cells: cells}))
		}
	}
}

// solve runs a solver alone, and plays its run if the viewer is watching.
func (r *remote) solve(name string) {
	if r.do(control.Solve{Solvers: []string{name}}); r.session.Status().Mode == control.Watching {
		r.do(control.Play{On: new(true)})
	}
}

// nextSolver runs the one after the last that is running, alone or beside the others.
func (r *remote) nextSolver(beside bool) {
	if r.refresh(); r.status.Maze == nil {
		return
	}
	running, all := runNames(&r.status), r.status.Maze.Solvers
	next := slices.IndexFunc(all, func(c app.Choice) bool { return c.Name == running[len(running)-1] }) + 1
	for slices.Contains(running, all[next%len(all)].Name) { // there are more solvers than racers
		next++
	}
	if name := all[next%len(all)].Name; beside {
		r.do(control.Racer{Solver: name})
	} else {
		r.do(control.Solve{Solvers: []string{name}})
	}
}

func (ds *dialogs) askRobot(settings []clock.Setting) {
	d := &dialog{title: "Robot", action: "Set"}
	for _, s := range settings {
		d.addField(strconv.FormatFloat(s.Value, 'g', -1, 64))
	}
	d.body = func(u *ui.UI) {
		const fieldWidth = 90
		for i, s := range settings {
			d.drawField(u, i, u.Take(fieldWidth))
			u.Left(u.Take(u.Column.Dx()-fieldWidth-ui.Gap), s.Name+": "+s.Label, ui.Body, u.Colors.Ink)
		}
	}
	d.accept = func() error {
		var list []string
		for i, s := range settings {
			// The list is parted by commas, so a decimal comma must not get into it.
			list = append(list, fmt.Sprintf("%s=%s", s.Name, strings.ReplaceAll(strings.TrimSpace(d.fields[i].String()), ",", ".")))
		}
		err := ds.session.Do(control.SetRobot{Settings: strings.Join(list, ",")})
		if err != nil {
			ds.do(control.Dismiss{}) // the dialog tells of it
		}
		return err
	}
	d.focusOn(0)
	ds.dialog = d
}
