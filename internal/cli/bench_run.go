package cli

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/internal/bench"
	"lampless/solver/bridge"
	"lampless/solver/source"
	"lampless/solver/words"
)

// run has the entries tried, and prints each as its turn comes. traces may be nil.
func (b *bencher) run(entries []entry, traces *bench.Traces) error {
	ctx, _, release := interruptible(b.cmd.Context())
	defer release()
	b.options.Mazes = len(entries)
	b.options.Open = func(i int, trial *bench.Options, progress world.Progress) (source.Maze, error) {
		return b.open(entries[i], trial, progress)
	}
	b.options.Row = func(i int) *format.ScenarioRow {
		if row := entries[i].row; row != nil {
			return &row.ScenarioRow
		}
		return nil
	}
	// A table of scenarios shows nothing that the referee would have to search for.
	b.options.Run.Brief = !b.asJSON && !b.asCSV && !slices.ContainsFunc(entries, func(e entry) bool { return e.row == nil && e.fault == nil })
	report, judge := b.newReport(entries), bench.Judge{Baseline: b.options.Baseline, Strict: b.runner.strict}
	meter, stderr := meterOf(b.cmd), b.cmd.ErrOrStderr()
	meter.begin("Solving", len(entries))
	status, done, ran := exitDone, 0, map[string]bool{}
	var badRows refusedRows
	for t := range bench.Trials(ctx, b.options) {
		e := entries[t.Index]
		entries[t.Index].row = nil // so that a map is let go of after its last row
		if t.Err == nil && traces != nil {
			t.Err = traces.Save(t)
		}
		if warn(stderr, e.arg, asFlags.Warnings(t.Maze.Warnings)); t.Err != nil && badRows.isNews(e) {
			e.optional = e.optional && t.Attempts == nil
			status = max(status, e.refuse(stderr, t.Err))
		}
		if err := b.loader.doubt(t.Maze); err != nil {
			status = entry{}.refuse(stderr, err)
		}
		for _, a := range t.Attempts {
			b.showLog(e.arg, a)
			ran[a.Solver] = true
			if err := report.Add(e.group, a); err != nil {
				return err
			}
		}
		judge.Add(t)
		meter.advance()
		done++
	}
	meter.rest()
	badRows.print(stderr)
	if err := report.Close(); err != nil {
		return err
	}
	out := b.cmd.OutOrStdout()
	if b.asJSON || b.asCSV {
		out = stderr
	}
	if judge.Print(out); traces != nil {
		traces.Print(out)
	}
	if done < len(entries) {
		complain(stderr, fmt.Errorf("interrupted after %d of %s", done, words.Count(len(entries), "maze")))
		return exitStatus(exitInterrupted)
	}
	if len(ran) == 0 && status == exitDone {
		return errNoMaze
	} else if len(ran) > 0 {
		b.warnOfIdlers(ran)
	}
	if !judge.Passed() {
		status = max(status, exitUnsolved)
	}
	return exitStatus(status)
}

// warnOfIdlers tells of the solvers that were named, and that the report lacks.
func (b *bencher) warnOfIdlers(ran map[string]bool) {
	for _, name := range b.options.Solvers {
		if s, found := builtin(name); found && !ran[s.Name] {
			warn(b.cmd.ErrOrStderr(), name, []string{"it did not run, since no maze is of its kind"})
		}
	}
}

// open returns an entry's maze, with the start and the goal that the programs assume. A link gives the trial what no flag has.
func (b *bencher) open(e entry, trial *bench.Options, progress world.Progress) (source.Maze, error) {
	if e.row != nil {
		return e.row.open(e.arg)
	}
	m, err := b.loader.open(e, progress)
	if err == nil {
		course, warnings := b.outside.course(b.programs, m.World)
		m.World = course
		m.warn(warnings...)
	}
	run := &trial.Run
	run.Estimate, run.Sense, run.Robot = m.estimate(run.Estimate), m.sense(run.Sense), m.robot(run.Robot)
	if m.state != nil && len(trial.Solvers) == 0 && trial.Programs == nil {
		trial.Solvers = m.state.Solvers
	}
	return m.Maze, err
}

func (b *bencher) newReport(entries []entry) bench.Report {
	switch out := b.cmd.OutOrStdout(); {
	case b.asJSON:
		return bench.NewJSON(out, b.ranking.Penalty)
	case b.asCSV:
		return bench.NewCSV(out, b.ranking.Penalty, b.forExcel(entries))
	default:
		return bench.NewTable(out, b.ranking)
	}
}

// forExcel decides on the CSV's byte-order mark. Excel needs one to read accents, but many programs take it for part of
// the first heading. So unless --excel says otherwise, only a new file gets it, and only if a name there is not ASCII.
func (b *bencher) forExcel(entries []entry) bool {
	if b.cmd.Flags().Changed("excel") {
		return b.excel
	}
	info, err := fileOf(b.cmd.OutOrStdout()).Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() > 0 {
		return false
	}
	accented := func(name string) bool { return utf8.RuneCountInString(name) < len(name) }
	return slices.ContainsFunc(entries, func(e entry) bool { return accented(e.arg) }) ||
		slices.ContainsFunc(b.programs, func(p *bridge.Program) bool { return accented(p.Name) })
}

// logsShown is how many runs that went wrong have their programs' logs shown.
const logsShown = 10

// showLog gives each program its advice once, and shows what it wrote in a run that went wrong.
func (b *bencher) showLog(name string, a *bench.Attempt) {
	stderr := b.cmd.ErrOrStderr()
	if len(b.programs) > 1 {
		name += ", " + a.Solver
	}
	if advice := b.outside.advice(a.Result); advice != nil && !slices.Contains(b.advised, a.Solver+advice[0]) {
		b.advised = append(b.advised, a.Solver+advice[0])
		warn(stderr, name, []string{advice[0] + "; that may hold for other mazes too"})
	}
	log, cut := a.Log.Take()
	if !a.WentWrong() || log == "" {
		return
	}
	if b.logs++; b.logs <= logsShown {
		if cut {
			log = "… (solve shows all that the program wrote)\n" + log
		}
		for line := range strings.Lines(log) {
			fmt.Fprintf(stderr, "%s: %s", name, line)
		}
	} else if b.logs == logsShown+1 {
		fmt.Fprintln(stderr, "lampless: the logs of further runs that went wrong are not shown; solve shows any one")
	}
}
