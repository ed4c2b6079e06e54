// Package marking runs a class's hand-ins on some mazes, and writes their marks and their feedback.
package marking

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"lampless/bitmap/world"
	"lampless/internal/atomicfile"
	"lampless/internal/marking/handin"
	"lampless/internal/spreadsheet"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// SheetName is the file of marks in the output folder.
const SheetName = "marks.csv"

// Options say how to mark.
type Options struct {
	Rubric grade.Rubric
	Mazes  []source.Maze
	// Python is the interpreter's path.
	Python string
	// Timeout is a hand-in's time for one maze, or 0 for no limit.
	Timeout time.Duration
	// Workers is how many hand-ins are marked at a time.
	Workers int
	// Output is the folder for the marks and the feedback.
	Output string
	// Excel begins the marks with a byte-order mark.
	Excel bool
	// Progress is called, by any goroutine, as each hand-in is done.
	Progress func()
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
			return !o.Rubric.Check(record, referee.Run(m.World, other, referee.Options{Trace: record})).Passed()
		}
		if o.Rubric.As.Mapped && other.Mapped && other.Name != o.Rubric.As.Name && !slices.ContainsFunc(o.Mazes, tells) {
			names = append(names, other.Name)
		}
	}
	return names
}

// Run marks the hand-ins. Each one's feedback is written as it ends, and the marks once all have.
func (o Options) Run(ctx context.Context, handins []handin.Handin) ([]Mark, error) {
	if err := os.MkdirAll(o.Output, 0o777); err != nil {
		return nil, err
	}
	stopped := new(atomic.Bool)
	defer context.AfterFunc(ctx, func() { stopped.Store(true) })()
	marks, stems, failures := make([]Mark, len(handins)), feedbackStems(handins), make([]error, o.Workers)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for worker := range min(o.Workers, len(handins)) {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(handins) && !stopped.Load(); i = int(taken.Add(1) - 1) {
				m, err := o.mark(handins[i], stopped)
				if err == nil && !stopped.Load() {
					err = o.writeFeedback(filepath.Join(o.Output, stems[i]), m)
				}
				if failures[worker] = err; err != nil {
					stopped.Store(true)
				}
				m.shown = nil // which holds a trace
				marks[i] = m
				o.Progress()
			}
		})
	}
	workers.Wait()
	if err := cmp.Or(cmp.Or(failures...), ctx.Err()); err != nil {
		return nil, err
	}
	return marks, atomicfile.Write(filepath.Join(o.Output, SheetName), o.spreadsheet(marks))
}

func (o Options) spreadsheet(marks []Mark) []byte {
	var file bytes.Buffer
	headings := []string{"handin", "passed", "total", "first_fault"}
	if !o.Rubric.As.Mapped {
		headings = append(headings, "moves", "par")
	}
	sheet := spreadsheet.New(&file, o.Excel, headings...)
	for _, m := range marks {
		row := []string{spreadsheet.Text(m.Name), strconv.Itoa(m.Passed), strconv.Itoa(len(o.Mazes)), spreadsheet.Text(m.Fault), "", ""}
		if m.par > 0 {
			row[4], row[5] = strconv.Itoa(m.moves), strconv.Itoa(m.par)
		}
		_ = sheet.Write(row[:len(headings)]) // a buffer cannot fail
	}
	sheet.Flush()
	return file.Bytes()
}
