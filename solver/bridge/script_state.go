package bridge

import (
	"io"
	"strconv"
	"strings"
	"time"
)

// slowestStart is how long Python may take to start before the time is the script's.
const slowestStart = 30 * time.Second

// scriptState is a session's part in the commands that only process.py sends. A nil one has none.
type scriptState struct {
	keyboard io.Reader
	typed    chan string // the reply to readLine, while one is awaited
	line     int         // the source line that the script last said it was running
	started  bool
	over     bool // it has finished its run, and waits for another
	startup  time.Duration
}

// do runs a line if it is one of process.py's own commands, and reports whether it was.
func (s *scriptState) do(line string) bool {
	switch name, arg, _ := strings.Cut(line, " "); {
	case s == nil:
		return false
	case name == "runningLine":
		s.line, _ = strconv.Atoi(arg)
		s.started = true
	case name == "runOver":
		s.over = true
	case name == "readLine":
		typed := make(chan string, 1)
		go func() { typed <- readLine(s.keyboard) }()
		s.typed = typed
	default:
		return false
	}
	return true
}

// typing returns the channel of the line that the script waits for, or nil if it waits for none.
func (s *scriptState) typing() <-chan string {
	if s == nil {
		return nil
	}
	return s.typed
}

// starting reports whether a beat goes to Python's start.
func (s *scriptState) starting(beat time.Duration) bool {
	if s == nil || s.started {
		return false
	}
	s.startup += beat
	return s.startup < slowestStart
}

// readLine returns the reply to a script's readLine command. It reads a byte at a time, since what follows may be another script's.
func readLine(keyboard io.Reader) string {
	var line []byte
	for b := make([]byte, 1); keyboard != nil && len(line) < longestLine; line = append(line, b[0]) {
		if _, err := io.ReadFull(keyboard, b); err != nil {
			break
		} else if b[0] == '\n' {
			return "line " + strings.TrimSuffix(string(line), "\r") + "\n"
		}
	}
	if len(line) == 0 {
		return "end\n"
	}
	return "line " + string(line) + "\n"
}
