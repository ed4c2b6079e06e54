package bridge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"lampless/solver/python"
)

// Script is a Python file or notebook that defines search(problem) or solve(walker), and imports nothing of ours.
// What it prints goes to the program's Stderr. The program's Timeout leaves out Python's start, and waits for Stdin.
type Script struct {
	// Python is the interpreter, as [FindPython] returns it.
	Python string
	// Path is the file, as seen from the program's Dir.
	Path string
	// Entry is "search" or "solve", or "" for the first of those that the file has.
	Entry string
	// As is the search that is wanted, such as "astar:2" or "any", which chooses among a file's functions. It may be "".
	As string
	// OwnFirst lets a module beside the file stand in for an installed one of its name, as Python itself would.
	OwnFirst bool
	// Stdin is what input() and the debugger read. If it is nil, breakpoint() is skipped.
	Stdin io.Reader
	// Reuse keeps Python for the program's next run, which saves its start. Each run is a fork of it, and so begins afresh.
	// The runs must then take turns, and [Program.Close] follow the last.
	Reuse bool
	// MostMemory, unless 0, is the bytes past which Linux gives the script a MemoryError.
	MostMemory int64
	// ProcessorTime, unless 0, ends a run that has used so much of it, not counting imports. It may change between runs.
	ProcessorTime time.Duration
	// Prepare, if not nil, may change Python's command before it starts.
	Prepare func(*exec.Cmd)
}

// boot reads the real program from standard input, since a command line is no place for so much text.
// It first takes the working folder off the path, where a student's random.py would stand in for Python's.
const boot = `import sys; sys.path[:] = filter(None, sys.path); exec(compile(sys.stdin.buffer.read(%d), "<lampless>", "exec"))`

func (s *Script) command() *exec.Cmd {
	cmd := exec.Command(s.Python, "-B", "-u", "-c", fmt.Sprintf(boot, len(python.Script())),
		s.Path, s.Entry, s.As, strconv.FormatBool(s.Stdin != nil), strconv.FormatBool(s.Reuse),
		strconv.FormatInt(s.MostMemory, 10), s.seconds(), strconv.FormatBool(s.OwnFirst))
	// A fixed seed gives a set of strings the same order in every run. The user's own seed comes later, and wins.
	cmd.Env = append(append([]string{"PYTHONHASHSEED=0"}, os.Environ()...), "PYTHONIOENCODING=utf-8:backslashreplace")
	if s.Prepare != nil {
		s.Prepare(cmd)
	}
	return cmd
}

func (s *Script) seconds() string { return fmt.Sprint(s.ProcessorTime.Seconds()) }

// runScript is [Program.converse] for a Script. It keeps the process if that is ready for another run.
func (p *Program) runScript(s *session) error {
	s.script = &scriptState{keyboard: p.Script.Stdin}
	if p.Script.Reuse && p.resting != nil {
		s.child, s.replies = p.resting.child, []byte("nextRun "+p.Script.seconds()+"\n")
		p.resting = nil
	} else {
		var err error
		s.child, err = start(p.Script.command(), p.Dir)
		if p.unstarted.Store(err != nil); err != nil {
			return err
		}
		s.replies = []byte(python.Script())
	}
	defer func() {
		if p.Script.Reuse && (s.script.over || s.halt()) {
			p.resting = s
		} else {
			s.child.stop()
		}
	}()
	return s.run()
}

// halt tells a script that its run has been ended, and reports whether it was soon ready for another. What it writes meanwhile is dropped.
func (s *session) halt() bool {
	const ready = "runOver\n"
	input, heard, late := s.child.input, s.partial, time.After(grace)
	for !bytes.HasSuffix(heard, []byte(ready)) {
		select {
		case input <- []byte("halt\n"):
			input = nil
		case chunk, open := <-s.child.output:
			if heard = append(heard[max(len(heard)-len(ready), 0):], chunk...); !open {
				return false
			}
		case <-late:
			return false
		}
	}
	s.child.stderr.read(s.logBuffer[:]) // which holds all that a pipe does
	return true
}

// Close ends the Python that [Script.Reuse] has kept, if any.
func (p *Program) Close() {
	if p.resting != nil {
		p.resting.child.stop()
		p.resting = nil
	}
}

// FindPython returns the path of the interpreter that a name starts, or for "" that of the machine's Python 3.
// It asks the interpreter itself, so that a launcher in front of it is paid for once and not in every run.
func FindPython(name string) (string, error) {
	names := []string{name}
	if name == "" && runtime.GOOS == "windows" {
		names = []string{"python", "py", "python3"}
	} else if name == "" {
		names = []string{"python3", "python"}
	}
	const probe = `import sys; print(sys.executable if sys.version_info >= (3, 8) else "old " + sys.version.split()[0])`
	cause := "Python is not installed, or not on the PATH"
	if name != "" {
		cause = name + " does not start Python"
	}
	for _, name := range names {
		cmd := exec.Command(name, "-c", probe)
		cmd.Env = append(os.Environ(), "PYTHONIOENCODING=utf-8")
		output, err := cmd.Output()
		answer := strings.TrimSpace(string(output))
		if version, old := strings.CutPrefix(answer, "old "); old {
			cause = name + " is Python " + version
		} else if _, absent := os.Stat(answer); err == nil && absent == nil {
			return answer, nil
		}
	}
	return "", errors.New(cause + "; a script needs Python 3.8 or later, from https://www.python.org/downloads/")
}
