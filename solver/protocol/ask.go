package protocol

import "lampless/solver/referee"

// Ask runs one command and returns its reply, or "" if it has none. An error says that the line is no command.
// It serves a solver that runs beside the referee with no process of its own, as Python does in a browser.
// Like the methods of the body that it moves, it does not return if the command ends the run.
type Ask func(line string) (reply string, err error)

// AskWalker returns the interpreter of one run in a mine.
func AskWalker(w *referee.Walker) Ask { return NewWalker(w).Do }

// AskMouse returns the interpreter of one run in a wall maze.
func AskMouse(m *referee.Mouse) Ask { return NewMouse(m, new(Button), false).Do }
