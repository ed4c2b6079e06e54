// Package replay saves a run as a trace file: the maze, every event, the
// solver's notes and the result.
//
// The file holds what the solver did rather than what came of it. Reading it
// plays those actions under the referee again, so a trace from a file obeys the
// rules as any other does.
//
// A file is the line "lampless trace 1", or 2 to 6, and a zlib stream. The stream holds two texts, the JSON
// of solve --json and the maze as mine, tower, grid, levels or text, and then records, each led by one byte, an [op].
// A number is an unsigned LEB128 varint, a text is its length and its UTF-8, and a point is the numbers x, y, z.
// A wall maze's points are in half cells, so the centre of cell (x, y) is (2x + 1, 2y + 1, 0). In a 3D grid its height is 2z + 1.
// The solver's log may follow the stream; see [EncodeLog].
package replay

import (
	"bytes"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// Extension is the usual ending of a trace file's name.
const Extension = ".trace"

// A file is of the lowest version that can hold its run. The second has the bounds of a mouse's commands to move,
// and a solver's source with the line of each step. The third has a walker's ranked probes and its belief.
// The fourth has diagonals, a chosen estimate or passes, so a queue's priorities are in the units of a [world.Length], and not whole.
// The fifth has the values of a solver's own heuristic, and the sixth an explorer, which sees as far as the result's sense.
const (
	magic         = "lampless trace "
	firstVersion  = "1"
	secondVersion = "2"
	thirdVersion  = "3"
	fourthVersion = "4"
	fifthVersion  = "5"
	sixthVersion  = "6"
)

// priorityUnit returns what a 1 in a queue's record stands for.
func priorityUnit(version string) world.Length {
	if version >= fourthVersion {
		return 1
	}
	return world.Straight
}

// The limits on a file's parts, in bytes unless they say otherwise.
const (
	maxBody     = 256 << 20 // once unpacked
	maxResult   = 1 << 20
	maxReason   = 1 << 10
	maxNumbered = 4096 // reasons that can be given again by number
	maxLabel    = 64
	maxList     = trace.MaxEvents // points of a plan, or entries of a queue
	maxFile     = format.MaxFileSize
)

// op begins each record. The values are part of the format, and each comment says what follows the op.
type op byte

const (
	opMove     op = iota // in a mine or a 3D grid (dx + 1) + 3 (dy + 1) + 9 (dz + 1); in a wall maze 1 or 2 half-steps
	opBump               // likewise
	opExpand             // the point that a search with a map expands
	opGlide              // 1, for a half-step within one cell
	opTurn               // the new heading: 0 is north, and each is 45° clockwise of the last
	opSense              // the point of a side that is sensed for the first time
	opReset              // nothing
	opReason             // a text, for the next move
	opPlan               // a count, and so many points
	opQueue              // the queue's length, a count, and so many points, each with a zigzag varint for its priority
	opCellNote           // a point, its label, its mark (0 none, 1 frontier, 2 visited, 3 spent), 1 for a declared wall or 0, and four bytes of RGBA
	opEndNotes           // nothing: the notes met their limit
	opEnd                // nothing

	// In version 2 a mouse's record of a move is a whole command, which the contest clock needs. It adds:
	opStraight // the half-steps tried by a command that makes several steps
	opRank     // the weights of g and of h in a search's priority
	opParent   // a point, and the one that the search reached it from
	opLine     // the number of the line of source that makes the next step
	opSource   // that source, as a text

	// Version 3 adds:
	opProbes     // a count, up to 24, of pairs of a move and its points (up to 200), best first; a bump takes the first away, and any other move all
	opBelief     // the sort of mine: 0 none, 1 passages, 2 open ground
	opSameReason // which earlier opReason, from 0, has the text

	// Version 4 adds:
	opPass // the bound of a search's next pass, as a priority is written; every point's note is wiped

	// Version 5 adds:
	opOwnH // a point, and what the solver's own heuristic makes of it, as a priority is written

	// Version 6 adds:
	opLook // nothing: an explorer sees some cells for the first time
	opRHS  // a point, and the rhs of its last note, as a label is written
)

// kinds is the event that each of the first ops must cause.
var kinds = [...]trace.Kind{
	opMove: trace.Move, opBump: trace.Bump, opExpand: trace.Expand, opGlide: trace.Glide,
	opTurn: trace.Turn, opSense: trace.Sense, opReset: trace.Reset,
}

// Is reports whether data begins as a trace file of any version does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }
