package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"
)

// logTail keeps the end of a program's standard error, where a crash is explained,
// so that a bench can show it beside the maze's name.
type logTail struct {
	lock sync.Mutex // a script that is reused may write between runs
	text []byte
	cut  bool
}

const logTailSize = 4 << 10

func (l *logTail) Write(lines []byte) (int, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.text = append(l.text, lines...)
	if excess := len(l.text) - logTailSize; excess > 0 {
		_, rest, _ := bytes.Cut(l.text[excess:], []byte{'\n'})
		l.text, l.cut = bytes.Clone(rest), true
	}
	return len(lines), nil
}

// take returns the text, and begins again.
func (l *logTail) take() string {
	l.lock.Lock()
	defer l.lock.Unlock()
	text := l.text
	l.text, l.cut = nil, false
	return string(text)
}

func (l *logTail) print(out io.Writer, name string) {
	if l.cut {
		fmt.Fprintf(out, "%s: … (solve shows all that the program wrote)\n", name)
	}
	for line := range strings.Lines(string(l.text)) {
		fmt.Fprintf(out, "%s: %s", name, line)
	}
}
