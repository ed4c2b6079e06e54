package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// quietStart is how long a command may work before it shows progress.
const quietStart = time.Second

// meter shows on a terminal what a command is doing. All output goes past it, so it
// takes its line away before anything is written, and never draws over a prompt.
// Any goroutine may use it.
type meter struct {
	terminal io.Writer

	mu      sync.Mutex
	bar     *progressbar.ProgressBar // nil while there is nothing to show
	done    int
	drawn   int  // the columns that the bar covers
	midLine bool // the last output has not ended its line
}

// meterOf returns a command's meter. With no terminal that is one which is never drawn.
func meterOf(cmd *cobra.Command) *meter {
	stderr, _ := cmd.ErrOrStderr().(metered)
	return cmp.Or(stderr.meter, &meter{terminal: io.Discard})
}

// attachMeter gives a command and those below it a meter, if standard error is a terminal. Call stop when they have ended.
func attachMeter(root *cobra.Command) (stop func()) {
	if !isTerminal(root.ErrOrStderr()) {
		return func() {}
	}
	m := &meter{terminal: root.ErrOrStderr()}
	root.SetErr(metered{m, m.terminal})
	if out := root.OutOrStdout(); isTerminal(out) {
		root.SetOut(metered{m, out})
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		for wait := quietStart; ctx.Err() == nil; wait = 100 * time.Millisecond {
			time.Sleep(wait)
			m.draw()
		}
	}()
	return func() {
		cancel()
		m.rest()
	}
}

// unknownTotal makes [meter.begin] show a spinner and the time, in place of a bar.
const unknownTotal = -1

// begin replaces what is shown by a piece of work of so many parts.
func (m *meter) begin(doing string, total int) {
	options := []progressbar.Option{
		progressbar.OptionSetWriter(m.terminal), progressbar.OptionSetDescription(doing), progressbar.OptionSetWidth(20),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish(),
	}
	if total != unknownTotal {
		options = append(options, progressbar.OptionShowCount())
	}
	m.replace(progressbar.NewOptions(total, options...))
}

// rest shows nothing until the next work begins.
func (m *meter) rest() { m.replace(nil) }

func (m *meter) replace(bar *progressbar.ProgressBar) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
	m.bar, m.done = bar, 0
}

// advance counts one more part as done.
func (m *meter) advance() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done++
}

func (m *meter) draw() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.bar != nil && !m.midLine {
		_ = m.bar.Set(m.done)
		_ = m.bar.RenderBlank() // which draws it as it stands, though nothing has been added
		m.drawn = max(m.drawn, utf8.RuneCountInString(m.bar.String()))
	}
}

func (m *meter) erase() {
	if m.drawn > 0 {
		fmt.Fprintf(m.terminal, "\r%*s\r", m.drawn, "") // on Windows the bar's own Clear leaves its text
		m.drawn = 0
	}
}

// metered is a stream that shares a meter's terminal.
type metered struct {
	meter *meter
	out   io.Writer
}

func (s metered) Write(data []byte) (int, error) {
	s.meter.mu.Lock()
	defer s.meter.mu.Unlock()
	if s.meter.erase(); len(data) > 0 {
		s.meter.midLine = !bytes.HasSuffix(data, []byte("\n"))
	}
	return s.out.Write(data)
}

func isTerminal(stream any) bool {
	_, isMetered := stream.(metered)
	return isMetered || term.IsTerminal(int(fileOf(stream).Fd())) // a nil file has no valid descriptor
}

// fileOf returns the file that a standard stream is, or nil.
func fileOf(stream any) *os.File {
	if checked, ok := stream.(*checkedWriter); ok {
		stream = checked.out
	}
	file, _ := stream.(*os.File)
	return file
}
