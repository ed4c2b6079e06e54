package bench

import (
	"fmt"
	"runtime"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/bridge"
	"lampless/solver/clock"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// Trial is what came of one maze.
type Trial struct {
	Index int
	// Maze has the name and the warnings alone, since many trials may wait for a slow one.
	Maze     source.Maze
	Attempts []*Attempt
	Err      error

	regressions []regression
}

// Attempt is one entrant's run in a trial.
type Attempt struct {
	referee.Result
	// Log is the end of what a program wrote to its standard error.
	Log bridge.Tail

	matched   bool // its route has the length that a scenario gives
	program   bool // it is an outside one
	unstarted bool // it is a program that could not be started
	keep      replay.Keep
	logged    bool   // its trace file holds a log
	trace     []byte // its trace file, if that is to be saved
	tracePath string // where it was saved
}

// missed reports whether the run left unsolved a maze that has a way out.
func (a *Attempt) missed() bool { return a.Outcome != referee.Solved && a.Shortest >= 0 }

// hung reports whether a program had to be stopped in a maze with no way out. Some built-in solvers cannot tell one, by design.
func (a *Attempt) hung() bool { return a.program && a.Outcome == referee.Limited && a.Shortest < 0 }

// failed reports whether the run fails a bench, whatever a baseline did.
func (a *Attempt) failed() bool {
	return a.Broken() || a.hung() || !a.program && a.Found(referee.MissedLength)
}

// Flawed is [referee.Result.Flawed], with a program's route that is not of the published length.
func (a *Attempt) Flawed() bool { return a.Result.Flawed() || a.Found(referee.MissedLength) }

// WentWrong reports whether the run missed a way out, failed, or had a flaw.
func (a *Attempt) WentWrong() bool { return a.missed() || a.failed() || a.Flawed() }

// try runs every entrant in a trial's maze.
func (o Options) try(t *Trial) error {
	m, err := o.Open(t.Index, &o, func(_, _ int) {
		if !o.Run.Continue(false) {
			runtime.Goexit() // the one way out of a long generation
		}
	})
	if err != nil {
		return err
	}
	t.Maze, o.Run.Maze = source.Maze{Name: m.Name, Warnings: m.Warnings}, m.Name
	solvers, err := o.Builtins(m.World.Kind(), referee.Default(m.World))
	if err != nil {
		return fmt.Errorf("%s: %w", m.Name, err)
	}
	if slices.Contains(o.Solvers, "all") {
		solvers = slices.DeleteFunc(solvers, func(s referee.Solver) bool { return s.Refuses(m.World) })
	}
	row := o.rowOf(t.Index)
	if o.Run.Brief = o.Run.Brief && row != nil; row != nil {
		o.Run.Published = &row.Published
	}
	timed := o.Programs != nil && row == nil || slices.ContainsFunc(solvers, func(s referee.Solver) bool { return s.Timed })
	if o.Run.Robot == nil && timed && world.CheckNotHuge(m.World, "the clock") == nil {
		o.Run.Robot = new(clock.Robot) // so that all can be compared
	}
	recorded := func(s referee.Solver, options referee.Options) (*trace.Trace, referee.Result) {
		options.Trace = trace.New(m.World)
		return options.Trace, referee.Run(m.World, s, options)
	}
	// A built-in solver is timed with no trace, whose notes would slow it. It makes the same run again, if that is to be kept.
	var records []func() (*trace.Trace, referee.Result)
	run := func(a *Attempt, s referee.Solver) {
		var record *trace.Trace
		if o.Record && a.program {
			record, a.Result = recorded(s, o.Run)
			a.logged = a.keep.Log && len(record.Log().Lines()) > 0
		} else {
			a.Result = referee.Run(m.World, s, o.Run)
		}
		if t.Attempts = append(t.Attempts, a); row != nil {
			a.compareWith(row, m.World)
		}
		records = append(records, func() (*trace.Trace, referee.Result) {
			if a.program {
				return record, a.Result
			}
			record, again := recorded(s, o.Run)
			again.Findings = a.Findings // which may have one of the bench's own
			return record, again
		})
	}
	if o.Programs != nil {
		for _, program := range o.Programs() {
			a := &Attempt{program: true}
			if program.Stderr = &a.Log; o.Keep != nil {
				a.keep = o.Keep(program)
			}
			run(a, program.Solver())
			a.unstarted = program.Unstarted()
		}
		o.Run.MinRuns = 0 // beside a program, a built-in solver is only a yardstick
	}
	for _, s := range solvers {
		run(new(Attempt), s)
	}
	t.regressions = t.regressionsFrom(t.attemptOf(o.Baseline))
	for i, record := range records {
		if a := t.Attempts[i]; o.Record && t.worthKeeping(a) {
			if a.trace, err = a.keep.Encode(record()); err != nil {
				return fmt.Errorf("%s, %s: %w", m.Name, a.Solver, err)
			}
		}
	}
	return nil
}

// attemptOf returns an entrant's attempt, or nil.
func (t *Trial) attemptOf(name string) *Attempt {
	if i := slices.IndexFunc(t.Attempts, func(a *Attempt) bool { return a.Solver == name }); i >= 0 {
		return t.Attempts[i]
	}
	return nil
}

func (t *Trial) worthKeeping(a *Attempt) bool {
	compared := slices.ContainsFunc(t.regressions, func(r regression) bool { return r.run == a || r.baseline == a })
	return !a.unstarted && (compared || a.WentWrong())
}
