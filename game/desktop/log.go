package desktop

import (
	"strings"
	"sync"
)

// Log is an [io.Writer] that keeps the last few lines, for the panel. Any goroutine may write to it.
type Log struct {
	mu     sync.Mutex
	lines  []string
	serial int
}

const (
	logLines     = 6
	logLineBytes = 200
)

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for line := range strings.Lines(string(p)) {
		l.lines = append(l.lines[max(len(l.lines)-logLines+1, 0):], strings.Clone(strings.TrimSpace(line[:min(len(line), logLineBytes)])))
	}
	l.serial++
	return len(p), nil
}

// tail returns the lines, and a number that changes with them.
func (l *Log) tail() (lines []string, serial int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return append(lines, l.lines...), l.serial
}
