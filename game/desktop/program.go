package desktop

import (
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/bridge"
)

// recallProgram chooses the program of the command line, with any build that it had before, or else the last that was used. It runs nothing.
func (w *window) recallProgram() {
	remembered, err := w.Programs.All()
	w.report("Your programs cannot be read", err)
	w.workshop.entered = w.Entered
	if i := slices.IndexFunc(w.Entered, func(p *bridge.Program) bool { return p.Script == nil }); i >= 0 {
		p := programOf(w.Entered[i])
		if i := slices.IndexFunc(remembered, func(other Program) bool { return other.Key() == p.Key() }); i >= 0 {
			p.Build = remembered[i].Build
		}
		w.workshop.chosen = p
	} else if w.Entered == nil && len(remembered) > 0 {
		w.workshop.chosen = remembered[0]
	}
}

// buildAndRun asks for a program if there is none.
func (w *window) buildAndRun() {
	shop := &w.workshop
	switch {
	case shop.chosen.Run == "" && shop.entered != nil: // they are scripts
		w.do(control.Rerun{})
		w.do(control.Play{On: new(true)})
	case shop.chosen.Run == "":
		w.askProgram()
	case shop.chosen.check() != nil:
		w.askProgram()
		w.attempt(w.dialog, shop.chosen.check)
	default:
		shop.stop()
		w.stopProgram() // Windows would not let its file be replaced
		if shop.chosen.Build == "" {
			w.console.endBuild(nil, "")
			w.runProgram()
		} else {
			shop.start()
		}
	}
}

// stopProgram stops the build, or else the run.
func (w *window) stopProgram() {
	if s := w.session.Status(); w.workshop.building() {
		w.workshop.stop()
		w.console.endBuild(nil, "")
		w.session.Say("The build was stopped.", false)
	} else if s.Busy != nil && !s.Busy.Loading && w.workshop.runs(&s) {
		w.do(control.Cancel{})
	}
}

// briefBuild is how long a build goes on before its output shows, so that a quick one leaves the picture as it is.
const briefBuild = time.Second

func (w *window) followBuild() {
	b := w.workshop.build
	if b == nil {
		return
	}
	select {
	case err := <-b.ended:
		if w.workshop.build = nil; err != nil {
			w.console.endBuild(b.lines(), "The build failed ("+err.Error()+"), so nothing new has run.")
		} else {
			w.console.endBuild(b.lines(), "")
			w.runProgram()
		}
		w.game.Repaint()
	default:
		if time.Since(b.began) > briefBuild && b.fresh.Swap(false) {
			w.console.showBuild(b.lines())
			w.game.Repaint()
		}
	}
}

// runProgram keeps the maze, the view, and any race.
func (w *window) runProgram() {
	before := w.session.Status()
	p := w.workshop.renew()
	w.Enter(p)
	if racers := runNames(&before); len(racers) > 1 {
		if !slices.Contains(racers, p.Name) {
			racers = append(racers, p.Name)
		}
		if len(racers) > control.MaxRacers {
			w.tell("The race has no room for "+p.Name+", so it runs alone.", false)
		} else {
			w.do(control.Solve{Solvers: racers})
		}
	}
	w.do(control.Play{On: new(true)})
}

// drawProgram draws the buttons of the viewer's program, if there is one, over the commands that they run.
func (w *window) drawProgram(u *ui.UI) {
	shop, p := &w.workshop, w.workshop.chosen
	if p.Run == "" && shop.entered == nil {
		return
	}
	u.Space(0)
	switch {
	case shop.building():
		w.drawBuilding(u)
	case p.Build != "":
		u.Toggle("Build and run (F5)", shop.runs(&w.status), w.buildAndRun)
	default:
		u.Toggle("Run (F5)", shop.runs(&w.status), w.buildAndRun)
	}
	if running := w.status.Busy != nil; shop.runs(&w.status) && !shop.building() {
		if u.Button("Stop", ui.When(running, w.stopProgram)); w.status.Maze.Kind == world.KindWalls {
			u.Button("Reset", ui.When(running, shop.reset))
		}
	}
	u.Space(0)
	for _, command := range []string{p.Build, p.Run} {
		for _, line := range u.Wrap(u.Shorten(command, ui.Code, 2*u.Column.Dx()), ui.Code, u.Column.Dx()) {
			u.Write(u.Block(ui.Code.Height()).Min, line, ui.Code, u.Colors.Soft)
		}
	}
	if u.Space(ui.Gap); w.console.failure != "" && !shop.building() {
		u.Verdict(w.console.failure, true)
	}
}

func (w *window) drawBuilding(u *ui.UI) {
	u.Button("Stop the build", w.stopProgram)
	u.Label("Building…", 80)
}
