package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// each opens the entries in turn, and uses each maze. It tells of those that fail, and returns the exit status that they give.
func (l *loader) each(entries []entry, use func(maze) error) (status int) {
	stderr := l.cmd.ErrOrStderr()
	bar := newBar(stderr, len(entries))
	defer bar.Clear()
	for _, e := range entries {
		m, err := maze{}, e.fault
		if err == nil {
			m, err = l.open(e.arg, nil)
		}
		_ = bar.Clear()
		if err == nil {
			warn(stderr, m.Name, m.Warnings)
			e.optional, err = false, use(m)
		}
		if err != nil {
			status = max(status, e.refuse(stderr, err))
		}
		_ = bar.Add(1)
	}
	return status
}

// refuse tells why an entry could not be used, and returns the exit status that this gives.
func (e entry) refuse(stderr io.Writer, err error) int {
	if e.optional {
		fmt.Fprintf(stderr, "lampless: skipped %v\n", err)
		return exitDone
	}
	complain(stderr, err)
	return exitBadInput
}

// newBar returns a progress bar, which shows only on a terminal.
func newBar(stderr io.Writer, total int) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(stderr), progressbar.OptionSetVisibility(isTerminal(stderr)),
		progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
