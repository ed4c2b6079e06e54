// Package bridge runs a solver that is a program of its own, in any language.
//
// The program writes commands to its standard output and reads the replies from
// its standard input. In a wall maze they are those of the mms simulator, so a
// program written for it runs unchanged. docs/writing-solvers.md has both protocols.
package bridge

import (
	"cmp"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Program is an outside solver. Each run starts it afresh and ends it with
// all that it started. Runs may go on at once. Do not copy a Program once it is in use.
type Program struct {
	// Name is the solver's. Without one it goes by its Command.
	Name string
	// Command is split into words at spaces, with no shell. Quotes keep a word together.
	Command string
	// Script, if not nil, is run in place of a Command.
	Script *Script
	// Dir is its working folder, or "" for ours.
	Dir string
	// Timeout ends a run that has taken so long, not counting pauses. 0 sets no limit.
	Timeout time.Duration
	// Stderr, if not nil, receives the program's standard error and our remarks
	// on it, in whole lines and one write at a time. A run's trace has them too, each at its step.
	Stderr io.Writer
	// CentreGoals sets aside a wall maze's own start and goals for those of mms: the south-west corner and the centre.
	CentreGoals bool
	// Unattended ends a mouse that is parked, stuck or circling, since nobody is there to.
	Unattended bool
	// AutoReset presses the Reset button whenever a run of the mouse ends in the goal.
	AutoReset bool

	reset     protocol.Button
	unstarted atomic.Bool
	resting   *session   // the last, if its script waits for another run
	writing   sync.Mutex // guards Stderr
}

// Solver returns the program as the referee takes it. While it waits for the
// program it calls the referee's Wait every two milliseconds.
func (p *Program) Solver() referee.Solver {
	s := referee.Solver{
		Name: cmp.Or(p.Name, p.Command), About: "An outside program.",
		Mine: p.walk, Levels: p.walk, Walls: p.drive, Listening: p.reset.Polled.Load, Timed: p.Script == nil,
	}
	if p.Script != nil {
		s.Name, s.About = cmp.Or(p.Name, p.Script.Path), "A Python script."
	}
	if p.CentreGoals {
		s.Course = protocol.Course
	}
	return s
}

// PressReset makes wasReset answer true until the program sends ackReset or a new run starts.
// Any goroutine may call it.
func (p *Program) PressReset() { p.reset.Pressed.Store(true) }

// Unstarted reports whether the latest run failed because the program could not be started.
func (p *Program) Unstarted() bool { return p.unstarted.Load() }

func (p *Program) walk(w *referee.Walker) error {
	return p.converse(protocol.NewWalker(w), w)
}

func (p *Program) drive(m *referee.Mouse) error {
	p.reset.Pressed.Store(false)
	defer p.reset.Polled.Store(false)
	return p.converse(protocol.NewMouse(m, &p.reset, p.AutoReset), m)
}

// body is what a [referee.Walker] and a [referee.Mouse] have in common.
type body interface {
	Busy()
	Wait()
	Steps() int
	Trace() *trace.Trace
	Thought(referee.Thinking)
}

func (p *Program) converse(interpreter protocol.Interpreter, body body) error {
	log := &runLog{trace: body.Trace(), out: p.Stderr, writing: &p.writing}
	s := &session{interpreter: interpreter, log: log, body: body, timeout: p.Timeout, unattended: p.Unattended}
	body.Thought(referee.Thinking{Doubt: referee.NoThought})
	if p.Script != nil {
		return p.runScript(s)
	}
	args, err := splitCommand(p.Command, p.Dir)
	if err == nil {
		s.child, err = start(exec.Command(args[0], args[1:]...), p.Dir)
	}
	if p.unstarted.Store(err != nil); err != nil {
		inCapitals := p.Name == strings.ToUpper(p.Name) && p.Name != strings.ToLower(p.Name)
		if inCapitals && p.Name != p.Command { // as in DEBUG=1 ./mouse
			return fmt.Errorf("%w; %s= is taken as its name, so to set a variable write env %[2]s=%s", err, p.Name, p.Command)
		}
		return err
	}
	defer func(began time.Time) {
		s.child.stop()
		s.thoughts.reach(body.Steps()) // the referee may have ended the run within a move
		body.Thought(s.thoughts.verdict(time.Since(began), s.child.busy))
	}(time.Now())
	return s.run()
}
