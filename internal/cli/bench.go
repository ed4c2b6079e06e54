package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// bench is one call of the bench command.
type bench struct {
	cmd      *cobra.Command
	loader   *loader
	runner   *runner
	outside  *execFlags
	names    []string
	workers  int
	penalty  time.Duration
	asJSON   bool
	asCSV    bool
	excel    *bool
	baseline string
	traces   traceFolder

	logs    int      // how many programs' logs have been shown
	advised []string // the programs that have had their advice
}

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench MAZE|DIR...",
		Short: "Run solvers on many mazes, and compare them in one table",
		Long: "Run solvers on many mazes, and compare them in one table.\n\n" + mazeHelp + `
Here a seed may be a range, as in caves:32x32x16:1-100, and DIR is every maze in a folder.

` + solverHelp() + "\n\n" + execHelp + `

--exec and --script may repeat, and mix with --solver. Ctrl-C prints what is done. The exit status is 1 if
a maze with a way out went unsolved (with --baseline: one that the baseline solved), if a program
could not start, or if --strict finds a fault. It is 2 if a maze could not be read.`,
		Example: `  lampless bench caves:32x32x16:1-100 --solver prospector,nearest
  lampless bench mazes/ --solver all
  lampless bench mazes/ --exec "python3 mouse.py" --solver prover
  lampless bench contest:16x16:1-50 --exec old=./mouse1 --exec new=./mouse2 --baseline old --traces worse/
  lampless bench mouse:16x16:1-500 --csv > runs.csv`,
	}
	b := &bench{cmd: cmd, loader: newLoader(cmd), runner: newRunner(cmd), outside: newExecFlags(cmd, headlessTimeout)}
	flags := cmd.Flags()
	flags.StringSliceVar(&b.names, "solver", nil, "the built-in solvers `A,B` to run, or all")
	flags.IntVarP(&b.workers, "jobs", "j", runtime.GOMAXPROCS(0), "run `N` mazes at a time")
	flags.DurationVar(&b.penalty, "penalty", time.Microsecond, "the `TIME` that is charged for each move, beside the time taken")
	flags.BoolVar(&b.asJSON, "json", false, "print each run as a line of JSON, as solve does")
	flags.BoolVar(&b.asCSV, "csv", false, "print each run as a row of CSV")
	flags.StringVar(&b.baseline, "baseline", "", "list the runs that are worse than those of the entrant `NAME`")
	flags.StringVar(&b.traces.dir, "traces", "", "save in `DIR` the runs that went wrong, and those that --baseline lists")
	b.excel = excelFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := b.check(args); err != nil {
			return usageError(cmd, err)
		}
		if err := b.prepare(); err != nil {
			return err
		}
		return b.run(listEntries(args))
	}
	return cmd
}

func (b *bench) check(args []string) error {
	switch {
	case len(args) == 0:
		return errors.New("bench needs a MAZE or a DIR")
	case b.asJSON && b.asCSV:
		return errors.New("choose one of --json and --csv")
	case *b.excel && !b.asCSV:
		return errors.New("--excel goes with --csv")
	case b.workers < 1:
		return errors.New("--jobs must be at least 1")
	case b.penalty < 0:
		return errors.New("--penalty cannot be negative")
	}
	for i, name := range b.names {
		name = strings.ToLower(strings.TrimSpace(name))
		if name != "all" && name != "" && !isBuiltin(name) {
			return fmt.Errorf("there is no solver %q", name)
		}
		b.names[i] = name
	}
	return nil
}

// prepare checks the entrants, and makes the folder of --traces.
func (b *bench) prepare() error {
	programs, err := b.outside.programs()
	if err != nil {
		return err
	}
	var names []string
	for _, program := range programs {
		names = append(names, program.Name)
	}
	for _, kind := range []world.Kind{world.KindMine, world.KindWalls} {
		solvers, _ := b.solvers(kind, referee.Solvers(kind)[0])
		for _, s := range solvers {
			if !slices.Contains(names, s.Name) {
				names = append(names, s.Name)
			}
		}
	}
	if b.cmd.Flags().Changed("baseline") && !slices.Contains(names, b.baseline) {
		return usageError(b.cmd, fmt.Errorf("--baseline %s is none of the entrants: %s", b.baseline, strings.Join(names, ", ")))
	}
	if b.traces.taken = map[string]bool{}; b.traces.dir == "" {
		return nil
	}
	return os.MkdirAll(b.traces.dir, 0o777)
}

// solvers returns those of the chosen solvers that can run in a kind of world, each once, or else the usual one.
func (b *bench) solvers(kind world.Kind, usual referee.Solver) (solvers []referee.Solver, err error) {
	switch {
	case slices.Contains(b.names, "all"):
		return referee.Solvers(kind), nil
	case len(b.names) == 0 && b.outside.given():
		return nil, nil
	case len(b.names) == 0:
		return []referee.Solver{usual}, nil
	}
	for i, name := range b.names {
		if s, unfit := referee.Find(name, kind); unfit != nil {
			err = unfit
		} else if !slices.Contains(b.names[:i], name) {
			solvers = append(solvers, s)
		}
	}
	if solvers == nil {
		return nil, err
	}
	return solvers, nil
}
