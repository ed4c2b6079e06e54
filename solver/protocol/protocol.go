// Package protocol interprets the lines that an outside solver writes: the
// protocol of the mms simulator (v1.2.0) in a wall maze, and one like it in a
// mine. It knows nothing of processes or pipes.
package protocol

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Interpreter runs the commands of one run.
type Interpreter interface {
	// Do runs one line and returns its reply, or "" if it has none.
	// The error is a [Slip], or one of those below. It does not return if the command ends the run.
	Do(line string) (reply string, err error)
	// Over reports whether the run has ended, though the program may not have.
	Over() bool
	// Watch is for after each command, with the time since the one before. Its error says that the solver is getting nowhere.
	Watch(silence time.Duration) error
	// AtRest reports whether the solver has done its job, and stands where it may well wait for ever.
	AtRest() bool
	// Stall returns the error for a solver that has come to a halt anywhere else.
	Stall(text string) error
}

// Why a line was not run. It gets no reply, as in mms.
var (
	// errChatter is a line that looks like a debugging print, and does no harm.
	errChatter = errors.New("not a command")
	// errDrawing is a drawing command with the wrong arguments. It has no reply to wait for.
	errDrawing = errors.New("malformed drawing command")
	// ErrWrongWorld is a command that shows the program to be written for the other kind of world.
	ErrWrongWorld = errors.New("a command for the other kind of maze")
)

// words splits a line at spaces. A tab is no separator.
func words(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' })
}

// integer reads a number as mms does: 32 bits, with blanks around it allowed.
func integer(word string) (n int, ok bool) {
	wide, err := strconv.ParseInt(strings.TrimSpace(word), 10, 32)
	if err != nil {
		return 0, false
	}
	return int(wide), true
}

// integers reads words that must all be numbers.
func integers(words []string) (ns []int, ok bool) {
	ns = make([]int, len(words))
	for i, word := range words {
		if ns[i], ok = integer(word); !ok {
			return nil, false
		}
	}
	return ns, true
}

// numbers writes a reply of several numbers.
func numbers(ns ...int) string { return strings.Trim(fmt.Sprint(ns), "[]") }
