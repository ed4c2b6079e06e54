package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync/atomic"

	"lampless/solver/referee"
)

// tryOutside runs the program of --exec, if there is one, on a trial's maze.
func (b *bench) tryOutside(t *trial, m maze, stopped *atomic.Bool) {
	program, _ := b.outside.program() // the flags were checked before the first trial
	if program == nil {
		return
	}
	program.Stderr = &t.log
	t.warnings = append(t.warnings, b.outside.warnings(program.Solver(), m.World)...)
	result := referee.Run(m.World, program.Solver(), b.runner.options(m, stopped))
	t.results = append(t.results, result)
	t.overran = result.Outcome == referee.Solved && !b.cmd.Flags().Changed("timeout") && result.Elapsed >= program.Timeout
}

// overrunAdvice is for the mice that loop for ever, which at the default timeout would take hours over a folder.
const overrunAdvice = "the program reached the goal, then ran on until the time limit; --max-moves 2000 or --timeout 2s would end such runs sooner"

// logTail keeps the end of a program's standard error, where a crash is explained,
// so that a bench can show it beside the maze's name.
type logTail struct {
	text []byte
	cut  bool
}

const logTailSize = 4 << 10

func (l *logTail) Write(lines []byte) (int, error) {
	l.text = append(l.text, lines...)
	if excess := len(l.text) - logTailSize; excess > 0 {
		_, rest, _ := bytes.Cut(l.text[excess:], []byte{'\n'})
		l.text, l.cut = bytes.Clone(rest), true
	}
	return len(lines), nil
}

func (l *logTail) print(out io.Writer, name string) {
	if l.cut {
		fmt.Fprintf(out, "%s: … (solve shows all that the program wrote)\n", name)
	}
	for line := range strings.Lines(string(l.text)) {
		fmt.Fprintf(out, "%s: %s", name, line)
	}
}
