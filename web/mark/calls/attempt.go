package calls

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"lampless/course/marks"
	"lampless/solver/protocol"
	"lampless/solver/referee"
)

// Trial is one run for Python to make.
type Trial struct {
	// Script is the one among Files that is run. Search is "" for a solve(walker).
	Script   string   `json:"script"`
	Files    []string `json:"files"`
	Search   string   `json:"search"`
	OwnFirst bool     `json:"ownFirst"`
	// Maze and MazeFile are as [source.Restore] takes them, and Moves as [source.Maze.WithMoves] then does.
	Maze     string `json:"maze"`
	MazeFile string `json:"mazeFile"`
	Moves    int    `json:"moves"`
	Estimate string `json:"estimate"`
	Sense    int    `json:"sense"`
	// Seconds is its processor time, and Patience the seconds for which it may do nothing. Both are 0 for no limit.
	Seconds  float64 `json:"seconds"`
	Patience float64 `json:"patience"`
}

// Attempt is what Python says of a trial. The student's code could have written any of it.
type Attempt struct {
	// Lines are the commands that it sent, one a line.
	Lines   string `json:"lines"`
	Printed string `json:"printed"`
	End     End    `json:"end"`
	// Line is the student's that was running, or 0, and Message what went wrong there.
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// End is how an attempt ended, or "" if the code came to its own end.
type End string

// The ends.
const (
	Failed   End = "failed"
	TimedOut End = "timed-out"
	Stalled  End = "stalled"
	Flooded  End = "flooded"
	Crashed  End = "crashed"
)

func patience(job marks.Job) time.Duration {
	if job.Limit == 0 {
		return 0
	}
	return 10*time.Second + 10*job.Limit
}

// solver returns one that sends the attempt's commands again, and ends as it did.
func (a Attempt) solver(name string, job marks.Job) referee.Solver {
	play := func(interpreter protocol.Interpreter) error {
		for line := range strings.SplitSeq(a.Lines, "\n") {
			_, _ = interpreter.Do(line) // as for a process, a line that is no command does nothing
		}
		return a.ending(interpreter, job)
	}
	walk := func(w *referee.Walker) error { return play(protocol.NewWalker(w)) }
	return referee.Solver{
		Name: name, About: "A Python script.", Mine: walk, Levels: walk,
		Walls: func(m *referee.Mouse) error { return play(protocol.NewMouse(m, new(protocol.Button), false)) },
	}
}

// ending words a bad end as a process would have.
func (a Attempt) ending(interpreter protocol.Interpreter, job marks.Job) error {
	var line string
	if a.Line > 0 {
		line = fmt.Sprintf("line %d: ", a.Line)
	}
	switch a.End {
	case TimedOut:
		a.Message = fmt.Sprintf("stopped at the time limit of %gs of processor time", job.Limit.Seconds())
		fallthrough
	case Failed:
		_, err := interpreter.Do("failWith " + line + a.Message)
		return err
	case Stalled:
		return referee.Limit(fmt.Sprint("stopped at the time limit of ", patience(job)))
	case Flooded:
		return errors.New("the program floods the referee with commands")
	case Crashed:
		return errors.New("the program crashed the browser's Python, perhaps by using up its memory")
	}
	return nil
}
