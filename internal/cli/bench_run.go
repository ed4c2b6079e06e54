package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"lampless/solver/words"
)

// run has the entries tried on all cores, and reports them in their own order.
func (b *bench) run(entries []entry) error {
	ctx, stopped, release := interruptible(b.cmd.Context())
	defer release()
	report, meter := b.newReport(), meterOf(b.cmd)
	meter.begin("Solving", len(entries))
	status, reported := exitDone, 0
	var failure error
	var worse []regression
	early := map[int]trial{}
	flush := func(t trial) {
		delete(early, t.index)
		reported++
		status, worse = max(status, b.judge(t)), append(worse, t.regressions...)
		for _, a := range t.attempts {
			if err := report.add(t.group, a.Result); err != nil {
				failure = err
				release()
			}
		}
	}
	for t := range b.tryAll(ctx, entries, stopped) {
		early[t.index] = t
		for next, ok := early[reported]; ok; next, ok = early[reported] {
			flush(next)
		}
		meter.advance()
	}
	meter.rest()
	for i := reported; len(early) > 0; i++ { // those that overtook a maze which Ctrl-C cut short
		if t, ok := early[i]; ok {
			flush(t)
		}
	}
	if err := cmp.Or(failure, report.close()); err != nil {
		return err
	}
	b.conclude(worse)
	if reported < len(entries) {
		complain(b.cmd.ErrOrStderr(), fmt.Errorf("interrupted after %d of %s", reported, words.Count(len(entries), "maze")))
		status = exitInterrupted
	}
	return exitStatus(status)
}

// tryAll sends each trial as it ends. Once ctx is done, those under way are dropped.
func (b *bench) tryAll(ctx context.Context, entries []entry, stopped *atomic.Bool) <-chan trial {
	trials := make(chan trial, 64)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(b.workers, len(entries)) {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(entries); i = int(taken.Add(1) - 1) {
				t := trial{entry: entries[i], index: i, err: entries[i].fault}
				if t.err == nil {
					t.err = b.try(&t, stopped)
				}
				if ctx.Err() != nil {
					return
				}
				trials <- t
			}
		})
	}
	go func() {
		workers.Wait()
		close(trials)
	}()
	return trials
}

// logsShown is how many runs that went wrong have their programs' logs shown.
const logsShown = 10

// judge tells of a trial's troubles, and returns the exit status that it alone would give.
func (b *bench) judge(t trial) (status int) {
	if t.err != nil {
		t.optional = t.optional && t.attempts == nil
		return t.refuse(b.cmd.ErrOrStderr(), t.err)
	}
	warn(b.cmd.ErrOrStderr(), t.arg, t.warnings)
	for _, a := range t.attempts {
		b.showLog(t, a)
		if a.unstarted || b.baseline == "" && missed(a.Result) || b.runner.strict && a.Faulty() && a.Solver != b.baseline {
			status = exitUnsolved
		}
	}
	if slices.ContainsFunc(t.regressions, func(s regression) bool { return s.severity == newFailure }) {
		return exitUnsolved
	}
	return status
}

func (b *bench) showLog(t trial, a *attempt) {
	stderr := b.cmd.ErrOrStderr()
	name := t.arg
	if len(b.outside.entrants) > 1 {
		name += ", " + a.Solver
	}
	if a.advice != nil && !slices.Contains(b.advised, a.Solver) {
		b.advised = append(b.advised, a.Solver)
		warn(stderr, name, a.advice)
	}
	if !a.wentWrong() || a.log.text == nil {
		return
	}
	if b.logs++; b.logs <= logsShown {
		a.log.print(stderr, name)
	} else if b.logs == logsShown+1 {
		fmt.Fprintln(stderr, "lampless: the logs of further runs that went wrong are not shown; solve shows any one")
	}
}

// conclude follows the report with the regressions and the traces. It keeps them out of JSON and CSV.
func (b *bench) conclude(worse []regression) {
	out := b.cmd.OutOrStdout()
	if b.asJSON || b.asCSV {
		out = b.cmd.ErrOrStderr()
	}
	if b.baseline != "" {
		printRegressions(out, worse, b.baseline)
	}
	if b.traces.dir != "" {
		fmt.Fprintf(out, "Saved %s in %s\n", words.Count(len(b.traces.taken), "trace"), b.traces.dir)
	}
}

func (b *bench) newReport() report {
	switch out := b.cmd.OutOrStdout(); {
	case b.asJSON:
		return jsonReport{out}
	case b.asCSV:
		return newCSVReport(out, b.penalty, *b.excel)
	default:
		return &tableReport{out: out, penalty: b.penalty}
	}
}
