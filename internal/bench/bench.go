// Package bench runs many solvers in many mazes, and compares them. [Trials] does the running,
// and each trial then goes to a [Report], to a [Judge] and, if runs are to be kept, to [Traces].
package bench

import (
	"context"
	"iter"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/bridge"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
)

// Options say who runs, and where. Several goroutines call the functions at once.
type Options struct {
	// Mazes is how many there are, and Open returns one of them with the start and the goal that all entrants share.
	// It is given that trial's copy of the options, in which a link may set its own.
	Mazes int
	Open  func(index int, trial *Options, progress world.Progress) (source.Maze, error)
	// Row, unless nil, returns the row of a scenario that a maze is, or nil.
	Row func(index int) *format.ScenarioRow
	// Solvers names built-in solvers, or has "all". With no Programs either, each maze's default runs.
	Solvers []string
	// Programs, unless nil, returns the outside programs, made afresh.
	Programs func() []*bridge.Program
	// Run has the limits and the robot of every run.
	Run referee.Options
	// Baseline names the entrant that the others are compared with, or is "".
	Baseline string
	// Record keeps the traces of the runs that went wrong, and of both runs of each regression.
	Record bool
	// Keep, unless nil, says what private parts those of a program hold.
	Keep func(*bridge.Program) replay.Keep
	// Jobs is how many mazes are tried at a time.
	Jobs int
}

// Builtins returns those of the chosen solvers that can run in a kind of world, each once, or else the usual one.
func (o Options) Builtins(kind world.Kind, usual referee.Solver) (solvers []referee.Solver, err error) {
	switch {
	case slices.Contains(o.Solvers, "all"):
		return referee.Solvers(kind), nil
	case len(o.Solvers) == 0 && o.Programs == nil:
		return []referee.Solver{usual}, nil
	}
	for _, name := range o.Solvers {
		if s, unfit := referee.Find(name, kind); unfit != nil {
			err = unfit
		} else if !slices.ContainsFunc(solvers, func(other referee.Solver) bool { return other.Name == s.Name }) {
			solvers = append(solvers, s)
		}
	}
	if solvers == nil && o.Programs == nil {
		return nil, err
	}
	return solvers, nil
}

// Trials tries the mazes side by side, and yields them in their own order. Once ctx is done, those under way are dropped.
func Trials(ctx context.Context, o Options) iter.Seq[*Trial] {
	return func(yield func(*Trial) bool) {
		ctx, cancel := context.WithCancel(ctx)
		ended := o.tryAll(ctx)
		defer func() {
			cancel()
			for range ended { // so that no outside program is left running
			}
		}()
		early, next := map[int]*Trial{}, 0
		for t := range ended {
			for early[t.Index] = t; early[next] != nil; next++ {
				if !yield(early[next]) {
					return
				}
				delete(early, next)
			}
		}
		for _, i := range slices.Sorted(maps.Keys(early)) { // those that overtook one which was dropped
			if !yield(early[i]) {
				return
			}
		}
	}
}

// tryAll sends each trial as it ends.
func (o Options) tryAll(ctx context.Context) <-chan *Trial {
	var stopped atomic.Bool // cheap enough to check at every move
	context.AfterFunc(ctx, func() { stopped.Store(true) })
	o.Run.Continue = func(bool) bool { return !stopped.Load() }
	trials := make(chan *Trial, 64)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(o.Jobs, o.Mazes) {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < o.Mazes; i = int(taken.Add(1) - 1) {
				t := &Trial{Index: i}
				if t.Err = o.try(t); ctx.Err() != nil {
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
