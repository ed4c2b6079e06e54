// Package solver holds the strategies that find a way out of a mine or through
// a wall maze. A solver is a plain function that sees only its callbacks.
//
// [Maze] is the entry point for programs with a mine of their own. To run a
// solver on a Lampless world and have it counted or recorded, see package referee.
//
// There are four families, each in files of its name: the blind walkers of a [Mine], the blind
// mice that are given a [Mouse], the searches of a [Map], and those that plan as an [Explorer].
package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/clock"
)

// Revision counts the changes to the moves of [Prospector], [Prover] and [Racer],
// which unlike the classic solvers may improve. Links record it.
const Revision = 3

// MoveProc tries one move and reports the resting position and whether it is an exit.
type MoveProc func(dx, dy, dz int) (x, y, z int, exit bool)

// Mine is all that a blind solver is told of a mine. A solver reports whether it got out.
type Mine struct {
	Start world.Pos // at rest, and not an exit
	Size  world.Pos
	Move  MoveProc
	// Storage is one zeroed byte a cell, the solver's to use.
	Storage []byte
	// Inspect, if not nil, is handed the memory of [Prospector] before its first move.
	Inspect func(MazeMemory)
	// Notes is nil when nobody records.
	Notes Notes
}

// Levels is all that a blind solver is told of a 3D grid. A solver reports whether it reached a goal.
type Levels struct {
	Start world.Pos // a lattice point, and not a goal
	Size  world.Pos // in cells
	// Wall senses whether a move would bump. One part of a move is -1 or 1, and the others are 0.
	Wall func(dx, dy, dz int) bool
	Move MoveProc
	// Notes is nil when nobody records.
	Notes Notes
}

// Mouse is all that a blind solver is told of a wall maze. A solver reports
// whether it reached a goal.
type Mouse struct {
	Cols, Rows int
	Start      world.Cell
	Goals      []world.Cell
	// Wall senses one side of the cell that the mouse stands in.
	Wall func(bitmap.Dir) bool
	// Move tries to enter the next cell, and reports whether it did.
	Move func(bitmap.Dir) bool
	// Drive turns to a heading and goes so many half-steps in one straight, as the Robot does. Only [Racer] needs it.
	Drive func(heading world.Heading, halfSteps int)
	Robot clock.Robot
	// Progress is for long thinking to call. It may be nil.
	Progress world.Progress
	// Notes is nil when nobody records.
	Notes Notes
}
