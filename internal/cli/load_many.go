package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
)

// each opens the entries in turn, and uses each maze. It tells of those that fail, and returns the exit status that they give.
func (l *loader) each(entries []entry, use func(maze) error) (status int) {
	stderr := l.cmd.ErrOrStderr()
	meter := meterOf(l.cmd)
	meter.begin("Mazes", len(entries))
	opened := false
	for _, e := range entries {
		m, err := l.open(e, nil)
		if err == nil {
			warn(stderr, m.Name, asFlags.Warnings(m.Warnings))
			opened, e.optional, err = true, false, cmp.Or(use(m), l.doubt(m.Maze))
		}
		if err != nil {
			status = max(status, e.refuse(stderr, err))
		}
		meter.advance()
	}
	meter.begin("Working", unknownTotal)
	if !opened && status == exitDone {
		return entry{}.refuse(stderr, errNoMaze)
	}
	return status
}

var errNoMaze = errors.New("none of those files is a maze")

// refuse tells why an entry could not be used, and returns the exit status that this gives.
func (e entry) refuse(stderr io.Writer, err error) int {
	if e.optional {
		fmt.Fprintf(stderr, "lampless: skipped %v\n", err)
		return exitDone
	}
	complain(stderr, err)
	return exitBadInput
}
