// Package bridge runs a solver that is a program of its own, in any language.
//
// The program writes commands to its standard output and reads the replies from
// its standard input. In a wall maze they are those of the mms simulator, so a
// program written for it runs unchanged. docs/writing-solvers.md has both protocols.
package bridge

import (
	"errors"
	"io"
	"sync"
	"time"

	"lampless/solver/bridge/internal/protocol"
	"lampless/solver/referee"
)

// Program is an outside solver. Each run starts it afresh and ends it with
// all that it started. Runs may go on at once. Do not copy a Program once it is in use.
type Program struct {
	// Command is split into words at spaces, with no shell. Quotes keep a word together.
	Command string
	// Dir is its working folder, or "" for ours.
	Dir string
	// Timeout ends a run that has taken so long, not counting pauses. 0 sets no limit.
	Timeout time.Duration
	// Stderr, if not nil, receives the program's standard error and our remarks
	// on it, in whole lines and one write at a time.
	Stderr io.Writer
	// MarkedGoals takes a wall maze's own start and goals. Otherwise they are
	// those of mms: the south-west corner and the centre.
	MarkedGoals bool

	reset   protocol.Button
	writing sync.Mutex // guards Stderr
}

// Solver returns the program as the referee takes it. While it waits for the
// program it calls the referee's Wait every two milliseconds.
func (p *Program) Solver() referee.Solver {
	s := referee.Solver{Name: p.Command, About: "An outside program.", Mine: p.walk, Walls: p.drive, Listening: p.reset.Polled.Load}
	if !p.MarkedGoals {
		s.Course = protocol.Course
	}
	return s
}

// PressReset makes wasReset answer true until the program sends ackReset or a new run starts.
// Any goroutine may call it.
func (p *Program) PressReset() { p.reset.Pressed.Store(true) }

func (p *Program) walk(w *referee.Walker) error {
	return p.converse(protocol.NewWalker(w), w.Wait)
}

// drive scores a program that ends by itself as mms would. Many loop for ever
// by design, so one that is cut short keeps the score it had after its best run.
func (p *Program) drive(m *referee.Mouse) error {
	p.reset.Pressed.Store(false)
	defer p.reset.Polled.Store(false)
	mouse := protocol.NewMouse(m, &p.reset)
	score := mouse.ScoreAtBestRun
	defer func() { m.SetScore(score()) }()
	err := p.converse(mouse, m.Wait)
	if _, limited := errors.AsType[referee.Limit](err); !limited {
		score = mouse.Score
	}
	return err
}

func (p *Program) converse(interpreter protocol.Interpreter, wait func()) error {
	log := &runLog{out: p.Stderr, writing: &p.writing}
	child, err := start(p.Command, p.Dir, log)
	if err != nil {
		return err
	}
	defer child.stop()
	s := session{child: child, interpreter: interpreter, log: log, wait: wait, timeout: p.Timeout}
	return s.run()
}
