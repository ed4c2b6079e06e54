package cli

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"lampless/solver/referee"
	"lampless/solver/words"
)

// trial is what came of one entry.
type trial struct {
	entry
	index    int
	warnings []string
	log      logTail
	results  []referee.Result
	overran  bool // the program solved the maze, and went on until --timeout
	err      error
}

// run has the entries tried on all cores, and reports them in their own order.
func (b *bench) run(entries []entry) error {
	ctx, stopped, release := interruptible(b.cmd.Context())
	defer release()
	report, bar := b.newReport(), b.newBar(len(entries))
	status, reported := exitDone, 0
	var failure error
	early := map[int]trial{}
	flush := func(t trial) {
		delete(early, t.index)
		reported++
		if t.err != nil || t.warnings != nil || t.log.text != nil || t.overran || (b.asJSON || b.asCSV) && isTerminal(b.cmd.OutOrStdout()) {
			_ = bar.Clear()
		}
		status = max(status, b.judge(t))
		for _, result := range t.results {
			if err := report.add(t.group, result); err != nil {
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
		_ = bar.Add(1)
	}
	_ = bar.Clear()
	for i := reported; len(early) > 0; i++ { // those that overtook a maze which Ctrl-C cut short
		if t, ok := early[i]; ok {
			flush(t)
		}
	}
	if err := cmp.Or(failure, report.close()); err != nil {
		return err
	}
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

func (b *bench) try(t *trial, stopped *atomic.Bool) error {
	m, err := b.loader.open(t.arg, func(_, _ int) {
		if stopped.Load() {
			runtime.Goexit() // the one way out of a long generation
		}
	})
	if err != nil {
		return err
	}
	solvers, err := b.solvers(m.World.Kind())
	if err != nil && !b.outside.given() { // or else the program has this maze to itself
		return fmt.Errorf("%s: %w", m.Name, err)
	}
	t.warnings = m.Warnings
	b.tryOutside(t, m, stopped)
	for _, s := range solvers {
		t.results = append(t.results, referee.Run(m.World, s, b.runner.options(m, stopped)))
	}
	return nil
}

// judge tells of a trial's troubles, and returns the exit status that it alone would give.
func (b *bench) judge(t trial) int {
	stderr := b.cmd.ErrOrStderr()
	switch {
	case t.err != nil && t.optional:
		fmt.Fprintf(stderr, "lampless: skipped %v\n", t.err)
		return exitDone
	case t.err != nil:
		complain(stderr, t.err)
		return exitBadInput
	}
	warn(stderr, t.arg, t.warnings)
	t.log.print(stderr, t.arg)
	if t.overran && !b.advised {
		b.advised = true
		warn(stderr, t.arg, []string{overrunAdvice})
	}
	if slices.ContainsFunc(t.results, missed) {
		return exitUnsolved
	}
	return exitDone
}

// missed reports whether a run left unsolved a maze that has a way out.
func missed(r referee.Result) bool { return r.Outcome != referee.Solved && r.Shortest >= 0 }

func (b *bench) newReport() report {
	switch out := b.cmd.OutOrStdout(); {
	case b.asJSON:
		return jsonReport{out}
	case b.asCSV:
		return newCSVReport(out, b.penalty)
	default:
		return &tableReport{out: out, penalty: b.penalty}
	}
}

func (b *bench) newBar(total int) *progressbar.ProgressBar {
	stderr := b.cmd.ErrOrStderr()
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetVisibility(isTerminal(stderr)),
		progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
