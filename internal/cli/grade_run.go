package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"lampless/internal/atomicfile"
	"lampless/internal/handin"
	"lampless/solver/words"
)

// run marks the hand-ins on all cores. Each one's feedback is written as it ends, and marks.csv once all have.
func (g *grader) run(handins []handin.Handin) error {
	if _, err := g.python.find(); err != nil {
		return err
	}
	if err := os.MkdirAll(g.output, 0o777); err != nil {
		return err
	}
	sheet := filepath.Join(g.output, "marks.csv")
	if exists(sheet) {
		warn(g.cmd.ErrOrStderr(), g.output, []string{"the marks and the feedback that are there will be replaced"})
	}
	_, stopped, release := interruptible(g.cmd.Context())
	defer release()
	meter := meterOf(g.cmd)
	meter.begin("Marking", len(handins))
	marks, stems, failures := make([]mark, len(handins)), feedbackStems(handins), make([]error, g.workers)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for worker := range min(g.workers, len(handins)) {
		workers.Go(func() {
			for i := int(taken.Add(1) - 1); i < len(handins) && !stopped.Load(); i = int(taken.Add(1) - 1) {
				m, err := g.mark(handins[i], stopped)
				if err == nil && !stopped.Load() {
					err = g.writeFeedback(filepath.Join(g.output, stems[i]), m)
				}
				if failures[worker] = err; err != nil {
					stopped.Store(true)
				}
				m.shown = nil // which holds a trace
				marks[i] = m
				meter.advance()
			}
		})
	}
	workers.Wait()
	meter.rest()
	if err := cmp.Or(failures...); err != nil {
		return err
	} else if stopped.Load() {
		complain(g.cmd.ErrOrStderr(), errors.New("interrupted; marks.csv was not written"))
		return exitStatus(exitInterrupted)
	}
	if err := atomicfile.Write(sheet, g.spreadsheet(marks)); err != nil {
		return err
	}
	return g.summarise(marks, sheet)
}

func (g *grader) spreadsheet(marks []mark) []byte {
	var file bytes.Buffer
	headings := []string{"handin", "passed", "total", "first_fault"}
	if !g.rubric.As.Mapped {
		headings = append(headings, "moves", "par")
	}
	sheet := newSpreadsheet(&file, *g.excel, headings...)
	for _, m := range marks {
		row := []string{spreadsheetText(m.Name), strconv.Itoa(m.passed), strconv.Itoa(len(g.mazes)), spreadsheetText(m.Fault), "", ""}
		if m.par > 0 {
			row[4], row[5] = strconv.Itoa(m.moves), strconv.Itoa(m.par)
		}
		_ = sheet.Write(row[:len(headings)]) // a buffer cannot fail
	}
	sheet.Flush()
	return file.Bytes()
}

// marksShown is the most hand-ins whose marks are printed as well as saved.
const marksShown = 5

func (g *grader) summarise(marks []mark, sheet string) error {
	out := g.cmd.OutOrStdout()
	if len(marks) <= marksShown {
		for _, m := range marks {
			fmt.Fprintln(out, printable(fmt.Sprintf("%s: %d of %d. %s", m.Name, m.passed, len(g.mazes), cmp.Or(m.Fault, "Nothing was wrong."))))
		}
	}
	full := slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.passed < len(g.mazes) })
	_, err := fmt.Fprintf(out, "%d of %s passed every maze as %s. The marks are in %s, and the feedback is beside them.\n",
		len(full), words.Count(len(marks), "hand-in"), g.rubric.As.Name, sheet)
	return err
}
