package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/solver/bridge"
	"lampless/solver/referee"
)

const execHelp = `--exec runs your own program, in any language: it speaks the protocol of the mms
simulator in a wall maze, and one like it in a mine. See docs/writing-solvers.md.`

// headlessTimeout keeps a program that never ends from holding up a script.
const headlessTimeout = 30 * time.Second

// execFlags holds the flags that describe an outside program.
type execFlags struct {
	cmd          *cobra.Command
	command, dir string
	timeout      timeoutFlag
	goals        string
	dependents   []string // the flags that mean nothing without --exec
}

// newExecFlags adds those flags to a command. timeout is the default, or 0 for none.
func newExecFlags(cmd *cobra.Command, timeout time.Duration) *execFlags {
	f := &execFlags{cmd: cmd, timeout: timeoutFlag(timeout), dependents: []string{"dir", "timeout", "goals"}}
	flags := cmd.Flags()
	flags.StringVar(&f.command, "exec", "", "run the command `CMD` as the solver; quotes group its words, and there is no shell")
	flags.StringVar(&f.dir, "dir", "", "the working `FOLDER` of --exec")
	flags.Var(&f.timeout, "timeout", "end a run of --exec after this long, such as 10s or 2m; 0 is no limit")
	flags.StringVar(&f.goals, "goals", "centre", "the goal of --exec in a wall maze, by `RULE`: centre, as in mms, or marked, for the file's own start and goals")
	return f
}

func (f *execFlags) given() bool { return f.cmd.Flags().Changed("exec") }

// program returns the outside program, or nil if there is no --exec.
func (f *execFlags) program() (*bridge.Program, error) {
	if !f.given() {
		for _, name := range f.dependents {
			if f.cmd.Flags().Changed(name) {
				return nil, usageError(f.cmd, fmt.Errorf("--%s goes with --exec", name))
			}
		}
		return nil, nil
	}
	if f.goals != "centre" && f.goals != "center" && f.goals != "marked" {
		return nil, usageError(f.cmd, fmt.Errorf("--goals is centre or marked, not %q", f.goals))
	}
	return &bridge.Program{
		Command: f.command, Dir: f.dir, Timeout: time.Duration(f.timeout),
		Stderr: f.cmd.ErrOrStderr(), MarkedGoals: f.goals == "marked",
	}, nil
}

// solver returns the one solver that --exec or a built-in's name chooses for a maze.
func (f *execFlags) solver(name string, m maze) (referee.Solver, error) {
	program, err := f.program()
	switch {
	case err != nil:
		return referee.Solver{}, err
	case program == nil:
		return referee.Find(cmp.Or(name, m.linkedSolver()), m.World.Kind())
	case name != "":
		return referee.Solver{}, usageError(f.cmd, errors.New("give --solver or --exec, not both"))
	}
	warn(f.cmd.ErrOrStderr(), m.Name, f.warnings(program.Solver(), m.World))
	return program.Solver(), nil
}

// warnings points out marks that the program's run will ignore, unless the user chose that.
func (f *execFlags) warnings(s referee.Solver, w world.World) []string {
	if s.World(w) == w || f.cmd.Flags().Changed("goals") {
		return nil
	}
	return []string{"--exec goes from (0, 0) to the centre, as in mms; --goals marked takes this maze's own marks"}
}

// timeoutFlag is the value of --timeout. A bare number is seconds.
type timeoutFlag time.Duration

func (t *timeoutFlag) Type() string { return "TIME" }

func (t *timeoutFlag) String() string {
	if *t == 0 {
		return "0"
	}
	return time.Duration(*t).String()
}

func (t *timeoutFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("expected a time such as 10s or 2m")
	}
	*t = timeoutFlag(d)
	return nil
}
