package cli

import (
	"errors"
	"fmt"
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
	cmd     *cobra.Command
	loader  *loader
	runner  *runner
	outside *execFlags
	names   []string
	workers int
	penalty time.Duration
	asJSON  bool
	asCSV   bool

	advised bool // of --max-moves
}

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench MAZE|DIR...",
		Short: "Run solvers on many mazes, and compare them in one table",
		Long: "Run solvers on many mazes, and compare them in one table.\n\n" + mazeHelp + `
Here a seed may be a range, as in caves:32x32x16:1-100, and DIR is every maze in a folder.

` + solverHelp() + "\n\n" + execHelp + `

The score is a solver's time plus --penalty for each move; lower is better. Ctrl-C prints
what is done. The exit status is 1 if a maze with a way out went unsolved, and 2 if one could not be read.`,
		Example: `  lampless bench caves:32x32x16:1-100 --solver prospector,nearest
  lampless bench mazes/ --solver all
  lampless bench mazes/ --exec "python3 mouse.py" --solver prover
  lampless bench mouse:16x16:1-500 --csv > runs.csv`,
	}
	b := &bench{cmd: cmd, loader: newLoader(cmd), runner: newRunner(cmd), outside: newExecFlags(cmd, headlessTimeout)}
	flags := cmd.Flags()
	flags.StringSliceVar(&b.names, "solver", nil, "the built-in solvers `A,B` to run, or all")
	flags.IntVarP(&b.workers, "jobs", "j", runtime.GOMAXPROCS(0), "run `N` mazes at a time")
	flags.DurationVar(&b.penalty, "penalty", time.Microsecond, "the `TIME` that the score charges for a move")
	flags.BoolVar(&b.asJSON, "json", false, "print each run as a line of JSON, as solve does")
	flags.BoolVar(&b.asCSV, "csv", false, "print each run as a row of CSV")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := b.check(args); err != nil {
			return usageError(cmd, err)
		}
		if _, err := b.outside.program(); err != nil {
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
	case b.workers < 1:
		return errors.New("--jobs must be at least 1")
	case b.penalty < 0:
		return errors.New("--penalty cannot be negative")
	}
	for i, name := range b.names {
		name = strings.ToLower(strings.TrimSpace(name))
		_, notMine := referee.Find(name, world.KindMine)
		_, notWalls := referee.Find(name, world.KindWalls)
		if name != "all" && notMine != nil && notWalls != nil {
			return fmt.Errorf("there is no solver %q", name)
		}
		b.names[i] = name
	}
	return nil
}

// solvers returns those of the chosen solvers that can run in a kind of world, each once.
func (b *bench) solvers(kind world.Kind) (solvers []referee.Solver, err error) {
	switch {
	case slices.Contains(b.names, "all"):
		return referee.Solvers(kind), nil
	case len(b.names) == 0 && b.outside.given():
		return nil, nil
	case len(b.names) == 0:
		return referee.Solvers(kind)[:1], nil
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
