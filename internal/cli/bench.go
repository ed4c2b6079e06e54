package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lampless/bitmap/world"
	"lampless/internal/bench"
	"lampless/internal/output"
	"lampless/solver/bridge"
	"lampless/solver/referee"
	"lampless/solver/replay"
)

// bencher is the command bench.
type bencher struct {
	cmd                  *cobra.Command
	loader               *loader
	runner               *runner
	outside              *execFlags
	options              bench.Options
	ranking              bench.Ranking
	rankBy               string
	asJSON, asCSV, excel bool
	traces               string
	guard                *output.Guard
	keep                 *replay.Keep

	programs []*bridge.Program // as the flags were checked; each trial makes its own
	logs     int               // how many programs' logs have been shown
	advised  []string          // each program with each piece of advice that it has had
}

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench MAZE|DIR...",
		Short: "Run solvers on many mazes, and compare them in one table",
		Long: "Run solvers on many mazes, and compare them in one table.\n\n" + mazeHelp + `
Here a seed may be a range, as in caves:32x32x16:1-100, and DIR is every maze in a folder.
A Moving AI scenario, FILE.scen, is a maze for each of its rows, in the map that lies beside it.

` + solverHelp() + "\n\n" + execHelp + `

--exec and --script may repeat, and mix with --solver. Ctrl-C prints what is done. The exit status is 1 if
a maze with a way out went unsolved (with --baseline: one that the baseline solved), if a program
failed or had to be stopped in a maze with no way out, if a mouse made fewer than --runs, if a search that
promises the cheapest route missed a scenario's length, or if --strict finds a fault.
It is 2 if a maze could not be read, or looks cut off.`,
		Example: `  lampless bench caves:32x32x16:1-100 --solver prospector,nearest
  lampless bench caves:32x32x16:1-100 --exec ./walker --solver prospector --rank time
  lampless bench mazes/ --solver all
  lampless bench arena.map.scen --solver astar,astar:1.5
  lampless bench mazes/ --exec "python3 mouse.py" --solver prover
  lampless bench contest:16x16:1-50 --exec old=./mouse1 --exec new=./mouse2 --baseline old --traces worse/
  lampless bench mouse:16x16:1-500 --csv > runs.csv`,
	}
	b := &bencher{cmd: cmd, loader: newLoader(cmd), runner: newRunner(cmd), outside: newExecFlags(cmd, headlessTimeout)}
	b.guard, b.keep = newGuard(cmd), keepFlags(cmd, "the traces")
	flags := cmd.Flags()
	flags.Lookup("log").Usage += " (default: yes for --exec; for --script only with --source)"
	flags.StringSliceVar(&b.options.Solvers, "solver", nil, "the built-in solvers `A,B` to run, or all")
	flags.IntVarP(&b.options.Jobs, "jobs", "j", runtime.GOMAXPROCS(0), "run `N` mazes at a time; with --rank time the default is 1")
	flags.DurationVar(&b.ranking.Penalty, "penalty", time.Microsecond, "the `TIME` that is charged for each move, beside the time taken")
	flags.StringVar(&b.rankBy, "rank", "runs", "rank the table by `WHAT`: the quality of the runs, or time, which is the time taken plus the penalty")
	flags.BoolVar(&b.asJSON, "json", false, "print each run as a line of JSON, as solve does, with its times")
	flags.BoolVar(&b.asCSV, "csv", false, "print each run as a row of CSV")
	flags.StringVar(&b.options.Baseline, "baseline", "", "list the runs that are worse than those of the entrant `NAME`")
	flags.StringVar(&b.traces, "traces", "", "save in `DIR` the runs that went wrong, and those that --baseline lists")
	flags.BoolVar(&b.excel, "excel", false, "begin the CSV with a byte-order mark, without which Excel garbles accents (default: in a file, if a name has any)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := b.check(args); err != nil {
			return usageError(cmd, err)
		}
		if err := b.enter(); err != nil {
			return err
		}
		entries := b.loader.withRows(withoutTracesIn(b.traces, listEntries(args)))
		traces, err := b.traceFolder(entries)
		if err != nil {
			return err
		}
		return b.run(entries, traces)
	}
	return cmd
}

func (b *bencher) check(args []string) error {
	switch {
	case len(args) == 0:
		return errors.New("bench needs a MAZE or a DIR")
	case b.asJSON && b.asCSV:
		return errors.New("choose one of --json and --csv")
	case b.excel && !b.asCSV:
		return errors.New("--excel goes with --csv")
	case b.options.Jobs < 1:
		return errors.New("--jobs must be at least 1")
	case b.ranking.Penalty < 0:
		return errors.New("--penalty cannot be negative")
	case b.rankBy != "runs" && b.rankBy != "time":
		return fmt.Errorf("--rank takes runs or time, not %q", b.rankBy)
	}
	if b.ranking.ByTime = b.rankBy == "time"; b.ranking.ByTime && !b.cmd.Flags().Changed("jobs") {
		b.options.Jobs = 1 // runs side by side slow each other, and not alike
	}
	for i, name := range b.options.Solvers {
		name = strings.ToLower(strings.TrimSpace(name))
		if _, found := builtin(name); name != "all" && name != "" && !found {
			return fmt.Errorf("there is no solver %q", name)
		}
		b.options.Solvers[i] = name
	}
	return nil
}

// enter puts the programs and the limits in the options, and checks that the baseline is among the entrants.
func (b *bencher) enter() (err error) {
	if b.programs, err = b.outside.programs(); err != nil {
		return err
	}
	b.options.Run, b.options.Record, b.options.Keep = b.runner.limits(), b.traces != "", b.keepFor
	var names []string
	for _, program := range b.programs {
		names, b.options.Programs = append(names, program.Name), b.freshPrograms
	}
	for _, shape := range world.Shapes {
		solvers, _ := b.options.Builtins(shape.Kind, referee.Solvers(shape.Kind)[0])
		for _, s := range solvers {
			if !slices.Contains(names, s.Name) {
				names = append(names, s.Name)
			}
		}
	}
	if b.cmd.Flags().Changed("baseline") && !slices.Contains(names, b.options.Baseline) {
		return usageError(b.cmd, fmt.Errorf("--baseline %s is none of the entrants: %s", b.options.Baseline, strings.Join(names, ", ")))
	}
	return nil
}

// keepFor says what a program's traces hold. They are for finding a fault, so they have its log unasked.
// But a script's log may have a traceback, which quotes its code, so that goes only where the code may.
func (b *bencher) keepFor(program *bridge.Program) replay.Keep {
	keep := *b.keep
	if !b.cmd.Flags().Changed("log") {
		keep.Log = program.Script == nil || keep.Source
	}
	return keep
}

// freshPrograms returns the programs for one trial. No script has the keyboard, since many run at once.
func (b *bencher) freshPrograms() []*bridge.Program {
	programs, _ := b.outside.programs() // enter has checked the flags
	for _, program := range programs {
		if program.Script != nil {
			program.Script.Stdin = nil
		}
	}
	return programs
}

// traceFolder makes the folder of --traces, or returns nil without that flag.
func (b *bencher) traceFolder(entries []entry) (*bench.Traces, error) {
	if b.traces == "" {
		return nil, needless(b.cmd, "--traces", "source", "log", "force")
	}
	for _, e := range entries {
		protect(b.guard, e.arg)
	}
	b.guard.Reads(b.outside.files()...)
	return bench.NewTraces(b.traces, b.guard)
}

// withoutTracesIn keeps the runs that an earlier bench saved among the mazes from counting as more mazes, unless they are all that there is.
func withoutTracesIn(dir string, entries []entry) []entry {
	saved := func(e entry) bool {
		return e.optional && filepath.Ext(e.arg) == replay.Extension && sameFile(filepath.Dir(e.arg), dir)
	}
	if !slices.ContainsFunc(entries, func(e entry) bool { return !saved(e) }) {
		return entries
	}
	return slices.DeleteFunc(entries, saved)
}
