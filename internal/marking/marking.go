// Package marking is what the marking of a class needs of an operating system: it runs each hand-in in a confined Python,
// and adds the marks and the feedback to a folder. The rules of marking are in course/marks.
package marking

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/game/export"
)

// Options say how to mark.
type Options struct {
	Scheme *marks.Scheme
	// Python is the interpreter's path.
	Python string
	// Unconfined runs the copies of the hand-ins with the marker's rights.
	Unconfined bool
	// Workers is how many hand-ins are marked at a time.
	Workers int
	// Output is the folder for the marks and the feedback, or "" if they are not to be saved.
	Output string
	// Force replaces files there that are not of a marking's making, mixes marks made under other rules, and lets a league lose rows.
	Force bool
	// Excel begins the marks with a byte-order mark.
	Excel bool
	// LeaguePlayer has the site's league.html. Without it no league table is written.
	LeaguePlayer export.Player
	// Progress is called, by any goroutine, as each hand-in is done.
	Progress func()
	// Note is given each thing that the marker should know of the output folder.
	Note func(string)
}

// Report is what a marking saved.
type Report struct {
	Marks []marks.Mark
	// Done is how many hand-ins they are of.
	Done int
	// Sheet is the path of the file that has them.
	Sheet string
	// Leagues are the paths of the league tables.
	Leagues []string
}

// Run marks the hand-ins, and adds them to the output folder. If it is cut short, it saves those that are done, and returns why.
func (o Options) Run(ctx context.Context, handins []handin.Handin) (r Report, err error) {
	box, err := o.newSandbox(handins)
	if err != nil {
		return r, err
	}
	var out *folder
	labels := o.Scheme.Labels(handins)
	if o.Output != "" {
		if out, err = o.openFolder(handins); err != nil {
			return r, err
		}
		labels = out.labels
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	rows := make([][]marks.Mark, len(handins))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(o.Workers, len(handins)) {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(handins) && ctx.Err() == nil; i = int(taken.Add(1) - 1) {
				var err error
				if rows[i], err = o.mark(ctx, handins[i], labels[i], box); err != nil {
					stop(err)
				} else {
					o.Progress()
				}
			}
		})
	}
	workers.Wait()
	r.Marks = slices.Concat(rows...)
	if r.Done = len(r.Marks) / len(o.Scheme.As); r.Done > 0 && out != nil {
		r.Sheet, err = out.save(r.Marks)
	}
	if r.Sheet != "" {
		var failure error
		r.Leagues, failure = out.saveLeagues()
		err = cmp.Or(err, failure)
	}
	if r.Done < len(handins) {
		err = cmp.Or(err, context.Cause(ctx))
	}
	return r, err
}

func (o Options) mark(ctx context.Context, h handin.Handin, labels []marks.Label, box *sandbox) ([]marks.Mark, error) {
	dir, err := newScratch()
	if err != nil {
		return nil, err
	}
	defer dir.remove()
	r := &runner{Options: o, sandbox: box, dir: dir, name: labels[0].Name}
	defer r.stop()
	return o.Scheme.Mark(ctx, h, labels, r)
}
