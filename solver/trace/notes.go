package trace

import (
	"image/color"
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/solver"
)

// Notes records a solver's thinking at the trace's current step, and answers
// for any step. It implements [solver.SearchNotes].
//
// Each note keeps the history of its own values, so reading one is a binary
// search. Past [MaxEvents] entries the notes end, and the run goes on without them.
type Notes struct {
	trace   *Trace
	places  map[uint64]*history[CellNote]
	changes history[point]
	reasons history[string]
	plans   history[[]point]
	queues  history[Queue]
	lines   history[int32]
	source  string
	rank    solver.Rank
	entries int
	endedAt int // the step at which the limit was met, if entries is past it
}

// CellNote is all that a solver has written on one lattice point.
type CellNote struct {
	Label string // a distance, or an outside program's text
	Tint  color.RGBA
	Mark  solver.Mark
	Wall  bool // an outside program says that this side has a wall
	// Parent leads from this cell to the one from which a search reached it, in cells east and north. It is zero if there is none.
	Parent [2]int8
}

// Jotting is [CellNote].
//
// Deprecated: use CellNote.
type Jotting = CellNote

// Queue is the state of a search's queue.
type Queue struct {
	Length int
	Front  []solver.Queued
}

// point is a lattice point in 6 bytes.
type point [3]int16

func pointOf(p world.Pos) point { return point{int16(p.X), int16(p.Y), int16(p.Z)} }

// keyOf packs a point into a word, which a map hashes much faster than six bytes.
func keyOf(p world.Pos) uint64 {
	return uint64(uint16(p.X)) | uint64(uint16(p.Y))<<16 | uint64(uint16(p.Z))<<32
}

func (p point) pos() world.Pos { return world.Pos{X: int(p[0]), Y: int(p[1]), Z: int(p[2])} }

// Reason implements [solver.Notes].
func (n *Notes) Reason(text string) {
	if step := n.trace.Steps(); text != n.reasons.at(step) && n.admit(1) {
		n.reasons.set(step, text)
	}
}

// Plan implements [solver.Notes].
func (n *Notes) Plan(path []world.Pos) {
	if step := n.trace.Steps(); !slices.Equal(path, n.PlanAt(step)) && n.admit(1+len(path)/4) {
		points := make([]point, len(path))
		for i, p := range path {
			points[i] = pointOf(p)
		}
		n.plans.set(step, points)
	}
}

// Queue implements [solver.Notes].
func (n *Notes) Queue(length int, front []solver.Queued) {
	if n.admit(1 + len(front)) {
		n.queues.set(n.trace.Steps(), Queue{length, slices.Clone(front)})
	}
}

// Mark implements [solver.Notes].
func (n *Notes) Mark(at world.Pos, mark solver.Mark) {
	if j := n.CellNoteAt(at, n.trace.Steps()); j.Mark != mark {
		j.Mark = mark
		n.Jot(at, j)
	}
}

// Number implements [solver.Notes].
func (n *Notes) Number(at world.Pos, number int) {
	j := n.CellNoteAt(at, n.trace.Steps())
	j.Label = ""
	if number >= 0 {
		j.Label = strconv.Itoa(number)
	}
	n.Jot(at, j)
}

// Rank implements [solver.SearchNotes]. A mine keeps it only if the queue cannot be read without it.
func (n *Notes) Rank(rank solver.Rank) {
	if n.trace.world.Kind() == world.KindWalls || rank.G > 1 {
		n.rank = rank
	}
}

// Ranked returns what the run's search orders its frontier by.
func (n *Notes) Ranked() solver.Rank { return n.rank }

// Parent implements [solver.SearchNotes]. Only a wall maze has room to show it, so only there is it kept.
func (n *Notes) Parent(at, from world.Pos) {
	if n.trace.world.Kind() == world.KindWalls {
		j := n.CellNoteAt(at, n.trace.Steps())
		j.Parent = [2]int8{int8((from.X - at.X) / 2), int8((from.Y - at.Y) / 2)}
		n.Jot(at, j)
	}
}

// Jot replaces all that is written on a point.
func (n *Notes) Jot(at world.Pos, j CellNote) {
	step := n.trace.Steps()
	if !at.In(n.trace.world.Extent()) || j == n.CellNoteAt(at, step) || !n.admit(2) {
		return
	}
	if n.places == nil {
		n.places = map[uint64]*history[CellNote]{}
	}
	place := n.places[keyOf(at)]
	if place == nil {
		place = new(history[CellNote])
		n.places[keyOf(at)] = place
	}
	place.set(step, j)
	n.changes.append(step, pointOf(at))
}

// admit makes room for so many entries, or ends the notes.
func (n *Notes) admit(entries int) bool {
	if n.entries <= MaxEvents {
		n.entries += entries
		n.endedAt = n.trace.Steps()
	}
	return n.entries <= MaxEvents
}

// Ended reports whether the notes had met their limit by a step. From there on they are blank.
func (n *Notes) Ended(step int) bool { return n.entries > MaxEvents && step >= n.endedAt }

// ReasonAt returns why the solver makes the move after a step.
func (n *Notes) ReasonAt(step int) string {
	if n.Ended(step) {
		return "There are too many notes to keep any more"
	}
	return n.reasons.at(step)
}

// PlanAt returns what is left of the solver's plan at a step.
func (n *Notes) PlanAt(step int) []world.Pos {
	i := n.plans.count(step) - 1
	if i < 0 || n.Ended(step) {
		return nil
	}
	plan, walked := n.plans.values[i], step-int(n.plans.steps[i])
	var path []world.Pos
	for _, p := range plan[min(walked, len(plan)):] {
		path = append(path, p.pos())
	}
	return path
}

// QueueAt returns a search's queue at a step.
func (n *Notes) QueueAt(step int) Queue {
	if n.Ended(step) {
		return Queue{}
	}
	return n.queues.at(step)
}

// CellNoteAt returns what is written on a point at a step.
func (n *Notes) CellNoteAt(at world.Pos, step int) CellNote {
	if place := n.places[keyOf(at)]; place != nil && !n.Ended(step) {
		return place.at(step)
	}
	return CellNote{}
}

// JottingAt is [Notes.CellNoteAt].
//
// Deprecated: use CellNoteAt.
func (n *Notes) JottingAt(at world.Pos, step int) CellNote { return n.CellNoteAt(at, step) }

// Changes returns how many times a cell note has changed by a step.
func (n *Notes) Changes(step int) int { return n.changes.count(step) }

// Changed returns the point of the i-th such change.
func (n *Notes) Changed(i int) world.Pos { return n.changes.values[i].pos() }
