package cli

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"lampless/game/link"
	"lampless/game/timeline"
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
	step, speed           uint32
	camera, layers, theme string
}

func newShot(cmd *cobra.Command) *shot {
	s := &shot{cmd: cmd, outside: newExecFlags(cmd, headlessTimeout)}
	s.runner = newProgramRunner(s.outside)
	flags := cmd.Flags()
	flags.StringSliceVar(&s.solvers, "solver", nil, "the built-in solver `NAME` to run, or up to four with commas for a race")
	flags.Uint32Var(&s.step, "step", 0, "show step `N`; a .gif ends there, and a page opens there")
	flags.Uint32Var(&s.speed, "speed", timeline.DefaultSpeed, "a .gif or a page plays `N` moves a second")
	flags.StringVar(&s.camera, "camera", "", "a `LIST` of "+link.CameraWords)
	flags.StringVar(&s.layers, "layers", "", "a `LIST` of "+strings.Join(link.LayerNames(), ", ")+", or none (default thinking)")
	flags.StringVar(&s.theme, "theme", "dark", "the `THEME`: dark or light")
	return s
}

// stage brings a session, which has the maze of arg, to the shot. A still that nothing gives a step shows the last.
func (s *shot) stage(session *timeline.Session, arg string, still bool) error {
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
	if err := s.start(session, arg, state); err != nil {
		return err
	}
	seek := timeline.Command{Do: timeline.Seek, N: state.Step}
	if still && !s.cmd.Flags().Changed("step") {
		seek.Do = timeline.End
	}
	for _, c := range []timeline.Command{
		{Do: timeline.Theme, Text: s.theme}, {Do: timeline.Speed, N: int(s.speed)}, {Do: timeline.View, State: &state}, seek,
	} {
		if err := cmp.Or(session.Do(c), session.Wait()); err != nil {
			return err
		}
	}
	session.Settle()
	if steps := session.Status().Steps; state.Step > steps && state.Step < math.MaxInt32 {
		warn(s.cmd.ErrOrStderr(), name, []string{fmt.Sprintf("there is no step %d; the last is %d", state.Step, steps)})
	}
	return nil
}

// override puts the flags that were given in a state.
func (s *shot) override(state *timeline.State) (err error) {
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

// start puts a program's run, or those of --solver, in place of the runs that came with the maze.
func (s *shot) start(session *timeline.Session, arg string, state timeline.State) error {
	switch _, err := s.outside.program(); {
	case err != nil:
		return err
	case s.outside.given():
		m := maze{Maze: source.Maze{Name: printable(state.Maze), World: session.World()}}
		solver, err := s.outside.solver(strings.Join(s.solvers, ","), m)
		if err != nil {
			return err
		}
		session.LoadRun(s.record(m, solver))
	case s.cmd.Flags().Changed("solver"):
		if state.Recordings != nil && !isLink(arg) { // a trace file is now only a maze, under its own name
			session.Load(arg, session.World())
		}
		return session.Do(timeline.Command{Do: timeline.Solve, Names: s.solvers})
	}
	return nil
}

// record runs an outside program, which Ctrl-C must not leave behind.
func (s *shot) record(m maze, solver referee.Solver) (*trace.Trace, referee.Result) {
	_, stopped, release := interruptible(s.cmd.Context())
	defer release()
	options := s.runner.options(m, stopped)
	options.Trace = trace.New(m.World)
	result := referee.Run(m.World, solver, options)
	if result.Outcome == referee.Failed || result.Outcome == referee.Limited {
		warn(s.cmd.ErrOrStderr(), m.Name, []string{result.Detail})
	}
	return options.Trace, result
}
