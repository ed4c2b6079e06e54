package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lampless/game/link"
	"lampless/game/timeline"
	"lampless/solver/referee"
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
	flags.StringVar(&s.camera, "camera", "", "a `LIST` of turn:N, zoom:N, x:N, y:N, cut:N, follow, spread")
	flags.StringVar(&s.layers, "layers", "", "a `LIST` of truth, thinking, top-down, bits, or none (default thinking)")
	flags.StringVar(&s.theme, "theme", "dark", "the `THEME`: dark or light")
	return s
}

// stage brings a session to the shot. A still that nothing gives a step shows the last.
func (s *shot) stage(session *timeline.Session, m maze, still bool) error {
	state, err := s.state(m)
	if err != nil {
		return err
	}
	if err := s.start(session, m, state.Solvers); err != nil {
		return err
	}
	seek := timeline.Command{Do: timeline.Seek, N: state.Step}
	if still && m.state == nil && !s.cmd.Flags().Changed("step") {
		seek.Do = timeline.End
	}
	for _, c := range []timeline.Command{
		{Do: timeline.Theme, Text: s.theme}, {Do: timeline.Speed, N: int(s.speed)}, {Do: timeline.View, State: &state}, seek,
	} {
		if err := session.Do(c); err != nil {
			return err
		}
	}
	session.Settle()
	switch status := session.Status(); {
	case status.Message.Problem:
		return errors.New(status.Message.Text)
	case state.Step > status.Steps:
		warn(s.cmd.ErrOrStderr(), m.name, []string{fmt.Sprintf("there is no step %d; the last is %d", state.Step, status.Steps)})
	}
	return nil
}

func (s *shot) state(m maze) (state timeline.State, err error) {
	if m.state != nil {
		state = *m.state
	}
	given := s.cmd.Flags().Changed
	if given("solver") {
		state.Solvers = s.solvers
	}
	if given("step") {
		state.Step = int(s.step)
	}
	if given("camera") {
		if state.Camera, err = link.ParseCamera(s.camera); err != nil {
			return state, fmt.Errorf("--camera %w", err)
		}
	}
	if given("layers") {
		if state.Layers, err = link.ParseLayers(s.layers); err != nil {
			return state, fmt.Errorf("--layers %w", err)
		}
	}
	if s.theme != "dark" && s.theme != "light" {
		return state, fmt.Errorf("--theme is dark or light, not %q", s.theme)
	}
	return state, nil
}

// start gives the session its maze and its runs: a program's, a trace file's or the built-in solvers'.
func (s *shot) start(session *timeline.Session, m maze, solvers []string) error {
	switch _, err := s.outside.program(); {
	case err != nil:
		return err
	case s.outside.given():
		solver, err := s.outside.solver(strings.Join(s.solvers, ","), m)
		if err != nil {
			return err
		}
		session.LoadRun(s.record(m, solver))
	case m.recording != nil && len(solvers) == 0:
		session.LoadRun(m.recording.trace, m.recording.result)
	default:
		session.Load(m.name, m.world)
		return session.Do(timeline.Command{Do: timeline.Solve, Names: solvers})
	}
	return nil
}

// record runs an outside program, which Ctrl-C must not leave behind.
func (s *shot) record(m maze, solver referee.Solver) (*trace.Trace, referee.Result) {
	_, stopped, release := interruptible(s.cmd.Context())
	defer release()
	options := s.runner.options(m, stopped)
	options.Trace = trace.New(m.world)
	result := referee.Run(m.world, solver, options)
	if result.Outcome == referee.Failed || result.Outcome == referee.Limited {
		warn(s.cmd.ErrOrStderr(), m.name, []string{result.Detail})
	}
	return options.Trace, result
}
