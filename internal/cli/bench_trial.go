package cli

import (
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"lampless/solver/clock"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// trial is what came of one entry.
type trial struct {
	entry
	index       int
	warnings    []string
	attempts    []*attempt
	regressions []regression
	err         error
}

// attempt is one entrant's run in a trial.
type attempt struct {
	referee.Result
	log       logTail
	unstarted bool // it is a program that could not be started
	advice    []string
	// trace is kept, for --traces, until the trial is over. traceFile is where it was saved, if it was.
	trace     *trace.Trace
	traceFile string
}

// missed reports whether a run left unsolved a maze that has a way out.
func missed(r referee.Result) bool { return r.Outcome != referee.Solved && r.Shortest >= 0 }

func (a *attempt) wentWrong() bool { return missed(a.Result) || a.Faulty() }

// try runs every entrant on a trial's maze, with one start and one goal for all.
func (b *bench) try(t *trial, stopped *atomic.Bool) error {
	m, err := b.loader.open(t.arg, func(_, _ int) {
		if stopped.Load() {
			runtime.Goexit() // the one way out of a long generation
		}
	})
	if err != nil {
		return err
	}
	solvers, err := b.solvers(m.World.Kind(), referee.Default(m.World))
	if err != nil && !b.outside.given() { // or else the programs have this maze to themselves
		return fmt.Errorf("%s: %w", m.Name, err)
	}
	programs, _ := b.outside.programs() // the flags were checked before the first trial
	course, warnings := b.outside.course(programs, m.World)
	m.World, t.warnings = course, append(m.Warnings, warnings...)
	options := b.runner.options(m, stopped)
	if options.Robot == nil && (programs != nil || slices.ContainsFunc(solvers, func(s referee.Solver) bool { return s.Timed })) {
		options.Robot = new(clock.Robot) // so that all can be compared
	}
	run := func(a *attempt, s referee.Solver) {
		if b.traces.dir != "" {
			a.trace = trace.New(m.World)
		}
		options.Trace = a.trace
		a.Result, t.attempts = referee.Run(m.World, s, options), append(t.attempts, a)
	}
	for _, program := range programs {
		a := new(attempt)
		program.Stderr = &a.log
		run(a, program.Solver())
		a.unstarted, a.advice = program.Unstarted(), b.outside.advice(a.Result)
	}
	for _, s := range solvers {
		run(new(attempt), s)
	}
	t.regressions = regressions(t.attempts, b.baseline)
	return b.traces.save(t)
}
