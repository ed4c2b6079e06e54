// Package lines speaks the line protocol of outside solvers with no process and no pipe,
// for a solver that runs beside the referee, as Python does in a browser.
package lines

import (
	"lampless/solver/bridge/internal/protocol"
	"lampless/solver/referee"
)

// Ask runs one command and returns its reply, or "" if it has none. An error says that the line is no command.
// Like the methods of the body that it moves, it does not return if the command ends the run.
type Ask func(line string) (reply string, err error)

// Walker returns the interpreter of one run in a mine.
func Walker(w *referee.Walker) Ask { return protocol.NewWalker(w).Do }

// Mouse returns the interpreter of one run in a wall maze.
func Mouse(m *referee.Mouse) Ask { return protocol.NewMouse(m, new(protocol.Button), false).Do }
