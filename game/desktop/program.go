package desktop

import (
	"slices"
	"time"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/ui"
	"lampless/solver/bridge"
)

func (s *workshop) remembered() []Program {
	all, err := s.options.Programs.All()
	s.report("Your programs cannot be read", err)
	return slices.DeleteFunc(all, func(p Program) bool { return p.Run == "" })
}

// forget also takes a program off the panel, unless it is being built or has run in this window.
func (s *workshop) forget(p Program) error {
	if p.Key() == s.chosen.Key() && !s.building() && s.entered == nil {
		s.chosen = Program{}
	}
	return s.options.Programs.Remove(p)
}

// recallProgram chooses the program of the command line, with any build that it had before, or else the last that was used. It runs nothing.
func (s *workshop) recallProgram() {
	remembered := s.remembered()
	s.entered = s.options.Entered
	if i := slices.IndexFunc(s.options.Entered, func(p *bridge.Program) bool { return p.Script == nil }); i >= 0 {
		p := programOf(s.options.Entered[i])
		if i := slices.IndexFunc(remembered, func(other Program) bool { return other.Key() == p.Key() }); i >= 0 {
			p.Build = remembered[i].Build
		}
		s.chosen = p
	} else if s.options.Entered == nil && len(remembered) > 0 {
		s.chosen = remembered[0]
	}
}

// buildAndRun asks for a program if there is none.
func (s *workshop) buildAndRun() {
	switch {
	case s.chosen.Run == "" && s.entered != nil: // they are scripts
		s.do(control.Rerun{})
		s.do(control.Play{On: new(true)})
	case s.chosen.Run == "":
		s.askProgram()
	case s.chosen.check() != nil:
		s.askProgram()
		s.attempt(s.dialog, s.chosen.check)
	default:
		s.stop()
		s.stopProgram() // Windows would not let its file be replaced
		if s.chosen.Build == "" {
			s.console.endBuild(nil, "")
			s.runProgram()
		} else {
			s.start()
		}
	}
}

// stopProgram stops the build, or else the run.
func (s *workshop) stopProgram() {
	if status := s.session.Status(); s.building() {
		s.stop()
		s.console.endBuild(nil, "")
		s.unbuilt = "The build was stopped."
		s.session.Say(s.unbuilt, false)
	} else if status.Busy != nil && !status.Busy.Loading && s.runs(&status) {
		s.do(control.Cancel{})
	}
}

// briefBuild is how long a build goes on before its output shows, so that a quick one leaves the picture as it is.
const briefBuild = time.Second

func (s *workshop) followBuild() {
	b := s.build
	if b == nil {
		return
	}
	select {
	case err := <-b.ended:
		if s.build = nil; err != nil {
			s.unbuilt = "The build failed (" + err.Error() + ")."
			s.console.endBuild(b.lines(), s.unbuilt)
		} else {
			s.console.endBuild(b.lines(), "")
			s.runProgram()
		}
		s.repaint()
	default:
		if time.Since(b.began) > briefBuild && b.fresh.Swap(false) {
			s.console.showBuild(b.lines())
			s.repaint()
		}
	}
}

// runProgram keeps the maze, the view, and any race.
func (s *workshop) runProgram() {
	s.unbuilt = ""
	s.options.Enter(s.renew())
	s.do(control.Play{On: new(true)})
}

// drawProgram draws the buttons of the viewer's program, if there is one, over the commands that they run.
func (s *workshop) drawProgram(u *ui.UI) {
	p := s.chosen
	if p.Run == "" && s.entered == nil {
		return
	}
	u.Space(0)
	switch {
	case s.building():
		s.drawBuilding(u)
	case p.Build != "":
		u.Toggle("Build and run (F5)", s.runs(&s.status), s.buildAndRun)
	default:
		u.Toggle("Run (F5)", s.runs(&s.status), s.buildAndRun)
	}
	listens := slices.ContainsFunc(s.showing(&s.status), func(p *bridge.Program) bool { return p.Solver().Listening() })
	if running := s.status.Busy != nil; s.runs(&s.status) && !s.building() {
		if u.Button("Stop", ui.When(running, s.stopProgram)); s.status.Maze.Kind == world.KindWalls {
			awaited := listens && s.status.Step == s.status.Steps // it has made no move beyond those shown
			u.Toggle("Reset", awaited, ui.When(running, s.reset))
		}
	}
	u.Space(0)
	for _, command := range []string{p.Build, p.Run} {
		for _, line := range u.Wrap(u.Shorten(command, ui.Code, 2*u.Column.Dx()), ui.Code, u.Column.Dx()) {
			u.Write(u.Block(ui.Code.Height()).Min, line, ui.Code, u.Colors.Soft)
		}
	}
	if u.Space(ui.Gap); listens {
		u.Hint("Your mouse asks wasReset. When it stands and waits, press Reset.")
	}
	switch {
	case s.unbuilt == "" || s.building():
	case slices.ContainsFunc(s.showing(&s.status), s.isChosen):
		u.Verdict(s.unbuilt+" This run is of the last good build.", true)
	default:
		u.Verdict(s.unbuilt+" Nothing new has run.", true)
	}
}

// drawCourseAdvice is for a program that missed the goal as one would that drives to the centre.
func (s *workshop) drawCourseAdvice(u *ui.UI) {
	for _, p := range s.showing(&s.status) {
		switch result := s.status.Runs[slices.Index(runNames(&s.status), p.Name)].Result; {
		case result == nil || !result.MayAssumeCentre:
			continue
		case p.CentreGoals:
			u.Hint("Your mouse drives from (0, 0) to the centre, but the start or the goal is now elsewhere. Redo (Ctrl+Y) or Edit can move them.")
		default:
			u.Hint("This maze marks its own start or goal. If your mouse drives from (0, 0) to the centre, say so in Your program.")
		}
		return
	}
}

func (s *workshop) drawBuilding(u *ui.UI) {
	u.Button("Stop the build", s.stopProgram)
	u.Label("Building…", 80)
}
