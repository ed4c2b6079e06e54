// Package replay saves a run as a trace file: the maze, every event, the
// solver's notes and the result.
//
// The file holds what the solver did rather than what came of it. Reading it
// plays those actions under the referee again, so a trace from a file obeys the
// rules as any other does. docs/formats.md has the layout.
package replay

import (
	"bytes"

	"lampless/bitmap/format"
	"lampless/solver/trace"
)

// Extension is the usual ending of a trace file's name.
const Extension = ".trace"

// A file is of the lowest version that can hold its run. The second has the bounds of a mouse's commands to move,
// and a solver's source with the line of each step. The third has a walker's ranked probes and its belief.
const (
	magic         = "lampless trace "
	firstVersion  = "1"
	secondVersion = "2"
	thirdVersion  = "3"
)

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

// op begins each record. The values are part of the format.
type op byte

const (
	opMove op = iota
	opBump
	opExpand
	opGlide
	opTurn
	opSense
	opReset
	opReason
	opPlan
	opQueue
	opJot
	opEndNotes
	opEnd
	opStraight
	opRank
	opParent
	opLine
	opSource
	opProbes
	opBelief
	opSameReason
)

// kinds is the event that each of the first ops must cause.
var kinds = [...]trace.Kind{
	opMove: trace.Move, opBump: trace.Bump, opExpand: trace.Expand, opGlide: trace.Glide,
	opTurn: trace.Turn, opSense: trace.Sense, opReset: trace.Reset,
}

// Is reports whether data begins as a trace file of any version does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }
