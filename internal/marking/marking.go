// Package marking runs a class's hand-ins on some mazes, and writes their marks and their feedback.
package marking

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lampless/bitmap/world"
	"lampless/internal/marking/handin"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// Options say how to mark.
type Options struct {
	Rubric grade.Rubric
	Mazes  []source.Maze
	// Estimate is what a hand-in's problem.estimate gives, and so what its order is checked by.
	Estimate world.Estimate
	// Python is the interpreter's path.
	Python string
	// Timeout is a hand-in's processor time for one maze, or 0 for no limit. If it is nil, the time grows with the maze.
	Timeout *time.Duration
	// Unconfined runs the copies of the hand-ins with the marker's rights.
	Unconfined bool
	// Workers is how many hand-ins are marked at a time.
	Workers int
	// Output is the folder for the marks and the feedback.
	Output string
	// Force replaces files there that are not of a marking's making.
	Force bool
	// Excel begins the marks with a byte-order mark.
	Excel bool
	// Progress is called, by any goroutine, as each hand-in is done.
	Progress func()
	// Note is given each thing that the marker should know of the output folder.
	Note func(string)
}

// Entry returns the name of the function that a hand-in must have.
func (o Options) Entry() string {
	if o.Rubric.As.Mapped {
		return "search"
	}
	return "solve"
}

// Lookalikes names the other searches to which the mazes would give full marks.
func (o Options) Lookalikes() (names []string) {
	for _, other := range referee.Solvers(world.KindWalls) {
		tells := func(m source.Maze) bool {
			record := trace.New(m.World)
			return !o.Rubric.Check(record, referee.Run(m.World, other, referee.Options{Trace: record, Estimate: o.Estimate})).Passed()
		}
		if o.Rubric.As.Mapped && other.Mapped && grade.CanCheck(other.Name) == nil && other.Name != o.Rubric.As.Name && !slices.ContainsFunc(o.Mazes, tells) {
			names = append(names, other.Name)
		}
	}
	return names
}

// Report is what a marking saved.
type Report struct {
	Marks []Mark
	// Sheet is the path of the file that has them.
	Sheet string
}

// Run marks the hand-ins, and adds them to the output folder. If it is cut short, it saves those that are done, and returns why.
func (o Options) Run(ctx context.Context, handins []handin.Handin) (r Report, err error) {
	box, err := o.newSandbox(handins)
	if err != nil {
		return r, err
	}
	out, err := o.openFolder(handins)
	if err != nil {
		return r, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	marks := make([]Mark, len(handins))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(o.Workers, len(handins)) {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(handins) && ctx.Err() == nil; i = int(taken.Add(1) - 1) {
				if m, err := o.mark(ctx, handins[i], out.labels[i], box); err != nil {
					stop(err)
				} else {
					marks[i] = m
					o.Progress()
				}
			}
		})
	}
	workers.Wait()
	if r.Marks = slices.DeleteFunc(marks, func(m Mark) bool { return m.page == nil }); len(r.Marks) > 0 {
		r.Sheet, err = out.save(r.Marks)
	}
	if len(r.Marks) < len(handins) {
		err = cmp.Or(err, context.Cause(ctx))
	}
	return r, err
}
