package bridge

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"lampless/solver/trace"
)

const (
	mostLogged     = 8 << 20 // bytes of one run's standard error that are passed on
	longestLogLine = 64 << 10
)

// runLog takes one run's standard error, and our remarks on it. It puts them in the trace,
// and passes them on in whole lines, so that runs at once do not tear each other's.
//
// Text belongs to the last step of which the program has been told. So the session empties the pipe
// after a command has made a step and before it replies: whatever is in it then is of the step before.
type runLog struct {
	trace *trace.Trace // or nil
	step  int
	// held are the remarks of this step. They come by the other pipe, so they wait for the end of the step to have a fixed place.
	held []string
	used bool // the program has written

	out     io.Writer   // or nil
	writing *sync.Mutex // guards out
	partial []byte
	last    []byte // the last line that was not blank
	passed  int
}

func (l *runLog) write(data []byte) {
	if l.used = true; l.trace != nil {
		l.trace.Log().Print(l.step, data)
	}
	l.partial = append(l.partial, data...)
	if len(l.partial) > longestLogLine && !bytes.Contains(data, []byte{'\n'}) {
		l.partial = append(l.partial, '\n')
	}
	end := bytes.LastIndexByte(l.partial, '\n') + 1
	l.pass(l.partial[:end])
	l.partial = append(l.partial[:0], l.partial[end:]...)
}

func (l *runLog) remark(text string) {
	l.held = append(l.held, text)
	l.show([]byte("lampless: " + text + "\n"))
}

// behind reports whether the run has made a step since the log was last committed.
func (l *runLog) behind() bool { return l.trace != nil && l.trace.Steps() > l.step }

// commit has the trace show all that is written so far. What follows is of its present step.
func (l *runLog) commit() {
	if l.trace == nil {
		return
	}
	l.trace.Log().Flush()
	for _, text := range l.held {
		l.trace.Log().Add(trace.LogLine{Step: l.step, Text: text, Remark: true})
	}
	l.held, l.step = nil, l.trace.Steps()
}

// close passes on a last line that has no end.
func (l *runLog) close() {
	if l.commit(); len(l.partial) > 0 {
		l.pass(append(l.partial, '\n'))
		l.partial = nil
	}
}

// prompt passes on an unfinished line as it is, for a program that waits for an answer to it.
func (l *runLog) prompt() {
	l.pass(l.partial)
	l.partial = l.partial[:0]
}

func (l *runLog) pass(lines []byte) {
	if text := bytes.TrimSpace(lines); len(text) > 0 {
		l.last = append(l.last[:0], text[bytes.LastIndexByte(text, '\n')+1:]...)
	}
	if len(lines) == 0 || l.passed > mostLogged {
		return
	}
	l.show(lines)
	if l.passed += len(lines); l.passed > mostLogged {
		l.show(fmt.Appendf(nil, "lampless: standard error past %d MiB is not shown\n", mostLogged>>20))
	}
}

func (l *runLog) show(text []byte) {
	if l.out != nil {
		l.writing.Lock()
		defer l.writing.Unlock()
		l.out.Write(text)
	}
}

// lastWords returns the program's last line, which usually says why it crashed.
func (l *runLog) lastWords() string { return string(bytes.TrimSpace(l.last)) }
