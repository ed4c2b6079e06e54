package bridge

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	mostLogged     = 8 << 20 // bytes of one run's standard error
	longestLogLine = 64 << 10
	// endOfRun is what script.py writes last in a run, since a process that is reused does not end its standard error.
	endOfRun = "\x1e\x04\n"
)

// runLog passes on one run's standard error in whole lines, so that runs at once do not tear each other's.
type runLog struct {
	out     io.Writer
	writing *sync.Mutex // guards out and the fields below
	partial []byte
	last    []byte // the last line that was not blank
	passed  int
	ended   chan struct{} // is sent to at each endOfRun, unless it is nil
}

func (l *runLog) Write(data []byte) (int, error) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.partial = append(l.partial, data...)
	if rest, ended := bytes.CutSuffix(l.partial, []byte(endOfRun)); ended && l.ended != nil && len(l.ended) == 0 {
		if len(rest) > 0 && rest[len(rest)-1] != '\n' {
			rest = append(rest, '\n')
		}
		l.pass(rest)
		l.partial, l.last, l.passed = nil, nil, 0
		l.ended <- struct{}{}
		return len(data), nil
	}
	if len(l.partial) > longestLogLine && !bytes.Contains(data, []byte{'\n'}) {
		l.partial = append(l.partial, '\n')
	}
	end := bytes.LastIndexByte(l.partial, '\n') + 1
	l.pass(l.partial[:end])
	l.partial = append(l.partial[:0], l.partial[end:]...)
	return len(data), nil
}

// awaitEnd reports whether all that a reused script wrote in its run has been passed on, after a short wait for that.
func (l *runLog) awaitEnd() bool {
	select {
	case <-l.ended:
		return true
	case <-time.After(grace):
		return false
	}
}

// flush passes on a last line that has no end.
func (l *runLog) flush() {
	l.writing.Lock()
	defer l.writing.Unlock()
	if len(l.partial) > 0 {
		l.pass(append(l.partial, '\n'))
		l.partial = nil
	}
}

// prompt passes on an unfinished line as it is, for a program that waits for an answer to it.
func (l *runLog) prompt() {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.pass(l.partial)
	l.partial = l.partial[:0]
}

func (l *runLog) pass(lines []byte) {
	if text := bytes.TrimSpace(lines); len(text) > 0 {
		l.last = append(l.last[:0], text[bytes.LastIndexByte(text, '\n')+1:]...)
	}
	if l.out == nil || len(lines) == 0 || l.passed > mostLogged {
		return
	}
	l.out.Write(lines)
	if l.passed += len(lines); l.passed > mostLogged {
		fmt.Fprintf(l.out, "lampless: standard error past %d MiB is not shown\n", mostLogged>>20)
	}
}

func (l *runLog) remark(text string) {
	l.writing.Lock()
	defer l.writing.Unlock()
	if l.out != nil {
		fmt.Fprintln(l.out, "lampless:", text)
	}
}

// lastWords returns the program's last line, which usually says why it crashed.
func (l *runLog) lastWords() string {
	l.writing.Lock()
	defer l.writing.Unlock()
	return string(bytes.TrimSpace(l.last))
}
