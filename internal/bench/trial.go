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
	m, err := o.Open(t.Index, func(_, _ int) {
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
	var records []*trace.Trace
	run := func(a *Attempt, s referee.Solver) {
		if o.Record {
			o.Run.Trace = trace.New(m.World)
			records = append(records, o.Run.Trace)
		}
		a.Result, t.Attempts = referee.Run(m.World, s, o.Run), append(t.Attempts, a)
		if row != nil {
			a.compareWith(row, m.World)
		}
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
		if a := t.Attempts[i]; t.worthKeeping(a) {
			if a.trace, err = a.keep.Encode(record, a.Result); err != nil {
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
