package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/game/link"
	"lampless/solver/bridge"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// shot holds the flags that say what an export shows. Each overrides what a link says.
type shot struct {
	cmd     *cobra.Command
	outside *execFlags
	runner  *runner

	solvers               []string
	byClock               bool
	step, speed           uint32
	camera, layers, theme string

	failed bool // a program crashed, or was stopped short of the goal by anything but --max-moves
}

func newShot(cmd *cobra.Command) *shot {
	s := &shot{cmd: cmd, outside: newExecFlags(cmd, headlessTimeout)}
	s.runner = newProgramRunner(s.outside)
	flags := cmd.Flags()
	flags.StringSliceVar(&s.solvers, "solver", nil, "the built-in solver `NAME` to run, or up to four with commas for a race")
	flags.Uint32Var(&s.step, "step", 0, "show step `N`; a .gif ends there, and a page opens there")
	flags.Uint32Var(&s.speed, "speed", control.DefaultSpeed, "a .gif or a page plays `N` moves a second")
	flags.StringVar(&s.camera, "camera", "", "a `LIST` of "+link.CameraWords)
	flags.StringVar(&s.layers, "layers", "", "a `LIST` of "+strings.Join(link.LayerNames(), ", ")+", or none (default thinking)")
	flags.StringVar(&s.theme, "theme", "dark", "the `THEME`: dark or light")
	flags.BoolVar(&s.byClock, "clock", false, "show each mouse's best run by the contest clock, at 8 steps to its second")
	return s
}

// stage brings a session, which has the maze of arg, to the shot. A still that nothing gives a step shows the last.
func (s *shot) stage(session *app.Session, arg string, still bool) error {
	state := session.State()
	name := printable(state.Maze)
	if news := session.Status().Message.Text; news != "" {
		warn(s.cmd.ErrOrStderr(), name, []string{printable(strings.TrimPrefix(news, state.Maze+": "))})
	}
	if isLink(arg) {
		given, _ := link.Parse(arg) // it has been read once
		state.Step, still = given.State.Step, false
	}
	if err := s.override(&state); err != nil {
		return err
	}
	if err := cmp.Or(s.runner.configure(session), s.start(session, arg, state)); err != nil {
		return err
	}
	if s.byClock {
		if err := session.Do(control.ByClock{On: new(true)}); err != nil {
			return err
		}
	}
	var seek control.Command = control.Seek{Step: state.Step}
	if still && !s.cmd.Flags().Changed("step") {
		seek = control.End{}
	}
	for _, c := range []control.Command{
		control.Light{On: new(s.theme == "light")}, control.Speed{Rate: int(s.speed)}, control.View{Camera: state.Camera, Layers: state.Layers}, seek,
	} {
		if err := cmp.Or(session.Do(c), session.Wait()); err != nil {
			return err
		}
	}
	session.Settle()
	s.warnOfEndings(session, name)
	if steps := session.Status().Steps; state.Step > steps && state.Step < math.MaxInt32 {
		warn(s.cmd.ErrOrStderr(), name, []string{fmt.Sprintf("there is no step %d; the last is %d", state.Step, steps)})
	}
	return nil
}

// override puts the flags that were given in a state.
func (s *shot) override(state *control.State) (err error) {
	given := s.cmd.Flags().Changed
	if given("step") {
		state.Step = int(s.step)
	}
	if given("camera") {
		if state.Camera, err = link.ParseCamera(s.camera); err != nil {
			return fmt.Errorf("--camera %w", err)
		}
	}
	if given("layers") {
		if state.Layers, err = link.ParseLayers(s.layers); err != nil {
			return fmt.Errorf("--layers %w", err)
		}
	}
	if s.theme != "dark" && s.theme != "light" {
		return fmt.Errorf("--theme is dark or light, not %q", s.theme)
	}
	return nil
}

// start puts the runs of the programs and of --solver in place of those that came with the maze, and beside any race of saved runs.
func (s *shot) start(session *app.Session, arg string, state control.State) error {
	programs, err := s.outside.programs()
	var saved []string
	if s.cmd.Flags().NArg() > 1 {
		saved = savedRuns(state)
	}
	switch racers := len(saved) + len(programs) + len(s.solvers); {
	case err != nil:
		return err
	case racers > control.MaxRacers:
		return fmt.Errorf("a race has at most %d solvers, not %d", control.MaxRacers, racers)
	case programs != nil:
		return s.race(session, programs, saved, printable(state.Maze))
	case s.cmd.Flags().Changed("solver"):
		if state.Recordings != nil && !isLink(arg) && saved == nil { // a trace file is now only a maze, under its own name
			session.Load(arg, session.World())
		}
		return session.Do(control.Solve{Solvers: append(saved, s.solvers...)})
	}
	return nil
}

// race runs the programs, and shows their runs between the saved ones and those of --solver.
func (s *shot) race(session *app.Session, programs []*bridge.Program, saved []string, name string) error {
	_, stopped, release := interruptible(s.cmd.Context())
	defer release()
	course, warnings := s.outside.course(programs, session.World())
	warn(s.cmd.ErrOrStderr(), name, warnings)
	names := saved
	for _, program := range programs {
		options := s.runner.options(maze{Maze: source.Maze{Name: name}}, stopped)
		options.Trace, options.Estimate, options.Sense = trace.New(course), world.Estimate(session.State().Estimate), session.State().Sense
		result := referee.Run(course, program.Solver(), options)
		switch {
		case stopped.Load():
			complain(s.cmd.ErrOrStderr(), errors.New("interrupted; nothing was written"))
			return exitStatus(exitInterrupted)
		case program.Unstarted():
			return errors.New(result.Detail)
		}
		warn(s.cmd.ErrOrStderr(), name, s.outside.advice(result))
		asAsked := options.MaxMoves > 0 && result.Moves == options.MaxMoves
		s.failed = s.failed || result.Broken() || result.Outcome == referee.Limited && !asAsked
		session.LoadRun(options.Trace, result)
		if err := session.Wait(); err != nil {
			return err
		}
		names = append(names, session.Status().Runs[0].Solver)
	}
	return session.Do(control.Solve{Solvers: append(names, s.solvers...)})
}

// warnOfEndings tells of the runs that failed or were cut short, which a picture may not show.
func (s *shot) warnOfEndings(session *app.Session, name string) {
	for i := range session.Status().Runs {
		if _, r, _ := session.Recording(i); r.Outcome == referee.Failed || r.Outcome == referee.Limited || r.EndedBadly {
			warn(s.cmd.ErrOrStderr(), name, []string{printable(r.Solver + ": " + r.Detail)})
		} else if s.byClock && r.Runs == nil {
			warn(s.cmd.ErrOrStderr(), name, []string{printable(r.Solver) + ": its trace file is too old to be timed"})
		}
	}
}
