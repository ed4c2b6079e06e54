package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/game/app"
	"lampless/game/control"
	"lampless/solver/clock"
	"lampless/solver/referee"
)

// runner holds the flags that shape a run, for every command that makes one.
type runner struct {
	maxMoves, maxRuns uint32
	robot             *clock.Robot // nil unless it is given
	estimate          world.Estimate
	sense             int
	strict            bool
	judges            bool // a mouse must make its --runs
}

// newRunner is for the commands that judge runs.
func newRunner(cmd *cobra.Command) *runner {
	r, flags := &runner{judges: true}, cmd.Flags()
	flags.Uint32Var(&r.maxMoves, "max-moves", 0, "end a run after `N` moves (default no limit)")
	flags.Uint32Var(&r.maxRuns, "runs", 0, "a mouse must go from the start to the goal `N` times, and is then ended")
	flags.BoolVar(&r.strict, "strict", false, "exit with 1 if a mouse hits a wall, draws one that is not there, or sends a distance such as 2.0")
	r.addSettings(cmd)
	return r
}

// newProgramRunner is for the commands that show a built-in solver's run whole, and limit only a program's.
func newProgramRunner(outside *execFlags) *runner {
	r, flags := new(runner), outside.cmd.Flags()
	flags.Uint32Var(&r.maxMoves, "max-moves", 0, "end a run of --exec or --script after `N` moves (default no limit)")
	flags.Uint32Var(&r.maxRuns, "runs", 0, "end a mouse of --exec once it has gone from the start to the goal `N` times")
	r.addSettings(outside.cmd)
	outside.dependents = append(outside.dependents, "max-moves", "runs")
	return r
}

// addSettings adds the flags that mean the same in every command.
func (r *runner) addSettings(cmd *cobra.Command) {
	cmd.Flags().Func("robot", robotHelp, r.addToRobot)
	estimateFlag(cmd, &r.estimate)
	senseFlag(cmd, &r.sense)
}

func (r *runner) limits() referee.Options {
	options := referee.Options{MaxMoves: int(r.maxMoves), MaxRuns: int(r.maxRuns), Robot: r.robot, Estimate: r.estimate, Sense: r.sense}
	if r.judges {
		options.MinRuns = options.MaxRuns
	}
	return options
}

// options returns the referee's options for a run that ends early once stopped is set.
func (r *runner) options(m maze, stopped *atomic.Bool) referee.Options {
	options := r.limits()
	options.Estimate, options.Sense, options.Robot = m.estimate(r.estimate), m.sense(r.sense), m.robot(r.robot)
	options.Maze, options.Continue = m.Name, func(bool) bool { return !stopped.Load() }
	return options
}

const robotHelp = "time mice in seconds, for a robot with a `LIST` of settings (default top=3,accel=10,corner=1,turn=0.02,pivot=0.3,cell=0.18)"

// addToRobot reads a --robot, which may repeat.
func (r *runner) addToRobot(list string) error {
	robot, err := clock.ParseRobot(cmp.Or(r.robot, new(clock.Robot)).String() + "," + list)
	r.robot = &robot
	return err
}

// estimateFlag adds --estimate to a command.
func estimateFlag(cmd *cobra.Command, e *world.Estimate) {
	const help = "the h of a search, by `NAME`: manhattan, octile, euclid or zero (default manhattan for 4 moves, and octile for 8)"
	cmd.Flags().Func("estimate", help, func(name string) (err error) {
		*e, err = world.ParseEstimate(name)
		return err
	})
}

// senseFlag adds --sense to a command.
func senseFlag(cmd *cobra.Command, radius *int) {
	cmd.Flags().Func("sense", "an explorer, such as replan or dstar, sees `R` cells (default "+strconv.Itoa(world.DefaultSense)+")", func(text string) (err error) {
		*radius, err = world.ParseSense(text)
		return err
	})
}

// configure gives a session the robot, the sense and the estimate, if their flags are given.
func (r *runner) configure(session *app.Session) (err error) {
	if r.robot != nil {
		err = session.Do(control.SetRobot{Settings: r.robot.String()})
	}
	if r.sense != 0 {
		err = cmp.Or(err, session.Do(control.SetSense{Cells: r.sense}))
	}
	if r.estimate != "" {
		err = cmp.Or(err, session.Do(control.SetEstimate{Name: string(r.estimate)}))
	}
	return err
}

// interruptible returns a context that the first Ctrl-C ends, and a flag that is
// set then, cheap enough to check at every move. A second Ctrl-C ends the program.
// A closed terminal counts as one too, so that outside programs are ended and files are saved.
func interruptible(parent context.Context) (ctx context.Context, stopped *atomic.Bool, release func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup, which listening would undo
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, release = signal.NotifyContext(parent, signals...)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // so that writing there is an error, and not the end
	stopped = new(atomic.Bool)
	context.AfterFunc(ctx, func() {
		stopped.Store(true)
		release()
	})
	return ctx, stopped, release
}

// builtin returns the built-in solver of a name, for any shape of world.
func builtin(name string) (s referee.Solver, found bool) {
	for _, shape := range world.Shapes {
		if s, err := referee.Find(name, shape.Kind); err == nil && name != "" {
			return s, true
		}
	}
	return s, false
}

// solverHelp lists the built-in solvers.
func solverHelp() string {
	names := func(kind world.Kind) string {
		var names []string
		for _, s := range referee.Solvers(kind) {
			names = append(names, s.Name)
		}
		return strings.Join(names, ", ") + ", astar:W"
	}
	return fmt.Sprintf("Solvers, the default first:\n  mines       %s\n  wall mazes  %s\n  grids       those of wall mazes, with astar as the default\n  3D grids    %s, with astar as the default",
		names(world.KindMine), names(world.KindWalls), names(world.KindLevels))
}
