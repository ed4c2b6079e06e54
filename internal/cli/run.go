package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// runner holds the flags that shape a run, for every command that makes one.
type runner struct {
	maxMoves uint32
}

func newRunner(cmd *cobra.Command) *runner {
	r := new(runner)
	cmd.Flags().Uint32Var(&r.maxMoves, "max-moves", 0, "end a run after `N` moves (default no limit)")
	return r
}

// newProgramRunner is for the commands that show a built-in solver's run whole, and limit only a program's.
func newProgramRunner(outside *execFlags) *runner {
	r := new(runner)
	outside.cmd.Flags().Uint32Var(&r.maxMoves, "max-moves", 0, "end a run of --exec after `N` moves (default no limit)")
	outside.dependents = append(outside.dependents, "max-moves")
	return r
}

// options returns the referee's options for a run that ends early once stopped is set.
func (r *runner) options(m maze, stopped *atomic.Bool) referee.Options {
	return referee.Options{
		Maze:     m.Name,
		MaxMoves: int(r.maxMoves),
		Continue: func(bool) bool { return !stopped.Load() },
	}
}

// interruptible returns a context that the first Ctrl-C ends, and a flag that is
// set then, cheap enough to check at every move. A second Ctrl-C ends the program.
func interruptible(parent context.Context) (ctx context.Context, stopped *atomic.Bool, release func()) {
	ctx, release = signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	stopped = new(atomic.Bool)
	context.AfterFunc(ctx, func() {
		stopped.Store(true)
		release()
	})
	return ctx, stopped, release
}

// solverHelp lists the built-in solvers.
func solverHelp() string {
	names := func(kind world.Kind) string {
		var names []string
		for _, s := range referee.Solvers(kind) {
			names = append(names, s.Name)
		}
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("Solvers, the default first:\n  mines       %s\n  wall mazes  %s", names(world.KindMine), names(world.KindWalls))
}
