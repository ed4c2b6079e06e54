package trace

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"lampless/bitmap/world"
	"lampless/solver"
)

// Notes records a solver's thinking at the trace's current step, and answers
// for any step. It implements [solver.Notes].
//
// Each note keeps the history of its own values, so reading one is a binary
// search. Past [MaxEvents] entries the notes end, and the run goes on without them.
// Rankings, beliefs and reasons that were given before are not counted: a step keeps only one of each.
type Notes struct {
	trace      *Trace
	cells      cellNotes
	flips      history[world.Packed] // the sides whose CellNote.Wall has changed
	reasons    history[int32]
	texts      pool[string]   // of the reasons
	plans      history[int32] // where each starts among the planned points
	planned    []world.Packed
	queues     history[Queue]
	passes     history[world.Length] // the bound of each
	lines      history[int32]
	rankings   rankings
	beliefs    history[solver.Terrain]
	source     string
	rank       solver.Rank
	looksAhead bool
	staleAt    int // one more than the step at which a g was first out of date, or 0
	entries    int
	endedAt    int // the step at which the limit was met, if entries is past it
}

// CellNote is all that a solver has written on one lattice point.
type CellNote struct {
	Label string // a distance, or an outside program's text
	// RHS is set where the two costs of D* Lite differ. The Label is then g, or "" if that is infinite.
	RHS  string
	Tint color.RGBA
	Mark solver.Mark
	Wall bool // an outside program says that this side has a wall
	// Parent leads from this cell to the one from which a search reached it, in cells east, north and up. It is zero if there is none.
	Parent [3]int8
}

// ToParent returns the way on the lattice to the cell's parent, or zero if it has none.
func (c CellNote) ToParent() world.Pos {
	return world.Pos{X: 2 * int(c.Parent[0]), Y: 2 * int(c.Parent[1]), Z: 2 * int(c.Parent[2])}
}

// Number returns the Label as a number, if it is one.
func (c CellNote) Number() (n world.Length, ok bool) { return world.ParseLength(c.Label) }

// Costs writes the g and the rhs of D* Lite, to at most so many decimal places, or as [Infinity].
func (c CellNote) Costs(places int) (g, rhs string) {
	text := func(label string) string {
		if cost, finite := world.ParseLength(label); finite {
			return cost.Decimals(places)
		}
		return Infinity
	}
	return text(c.Label), text(cmp.Or(c.RHS, c.Label))
}

// OutOfDate reports whether the g of D* Lite is less than its rhs.
func (c CellNote) OutOfDate() bool {
	g, finite := c.Number()
	rhs, leadsOn := world.ParseLength(c.RHS)
	return finite && c.RHS != "" && (!leadsOn || g < rhs)
}

// MaxFront is the most entries of a queue that the notes keep, which is far more than any picture shows.
const MaxFront = 1024

// Queue is the state of a search's queue.
type Queue struct {
	Length int
	Front  []solver.Queued
}

// Reason implements [solver.Notes].
func (n *Notes) Reason(text string) {
	step := n.trace.Steps()
	if n.Full() || text == n.reasonAt(step) {
		return
	}
	if _, known := n.texts.known[text]; known || n.admit(1) {
		n.reasons.set(step, n.texts.add(text))
	}
}

// Plan implements [solver.Notes].
func (n *Notes) Plan(path []world.Pos) {
	step := n.trace.Steps()
	same := slices.EqualFunc(path, n.planAt(step), func(p world.Pos, q world.Packed) bool { return p == q.Pos() })
	if same || !n.admit(1+len(path)/4) {
		return
	}
	if n.plans.count(step) > n.plans.count(step-1) {
		n.planned = n.planned[:n.plans.at(step)] // this one replaces another of the same step
	}
	n.plans.set(step, int32(len(n.planned)))
	n.planned = slices.Grow(n.planned, len(path))
	for _, p := range path {
		n.planned = append(n.planned, p.Pack())
	}
}

// Queue implements [solver.Notes]. It keeps the first [MaxFront] entries.
func (n *Notes) Queue(length int, front []solver.Queued) {
	if front = front[:min(len(front), MaxFront)]; n.admit(1 + len(front)) {
		n.queues.set(n.trace.Steps(), Queue{length, slices.Clone(front)})
	}
}

// Mark implements [solver.Notes].
func (n *Notes) Mark(at world.Pos, mark solver.Mark) {
	if note := n.CellNoteAt(at, n.trace.Steps()); note.Mark != mark {
		note.Mark = mark
		n.SetCellNote(at, note)
	}
}

// Number implements [solver.Notes].
func (n *Notes) Number(at world.Pos, number int) {
	note := n.CellNoteAt(at, n.trace.Steps())
	note.Label = ""
	if number >= 0 {
		note.Label = strconv.Itoa(number)
	}
	n.SetCellNote(at, note)
}

// Cost implements [solver.Notes]. Its label has every digit, so that the quiz can tell a tie.
func (n *Notes) Cost(at world.Pos, g world.Length) {
	note := n.CellNoteAt(at, n.trace.Steps())
	note.Label = g.Exact()
	n.SetCellNote(at, note)
}

// Infinity is the RHS of a cell with no known way on.
const Infinity = "∞"

// Lookahead implements [solver.Notes]. A cell waits in the queue just while its costs differ.
func (n *Notes) Lookahead(at world.Pos, g, rhs world.Length) {
	var note CellNote
	if g < solver.Infinite {
		note = CellNote{Label: g.Exact(), Mark: solver.Visited}
	}
	if rhs != g {
		if note.RHS, note.Mark = Infinity, solver.Frontier; rhs < solver.Infinite {
			note.RHS = rhs.Exact()
		}
	}
	n.SetCellNote(at, note)
}

// LooksAhead reports whether any cell has had an RHS. The run's search then goes back from the goal.
func (n *Notes) LooksAhead() bool { return n.looksAhead }

// OutOfDateBy reports whether any cell has been [CellNote.OutOfDate] by a step.
func (n *Notes) OutOfDateBy(step int) bool { return n.staleAt > 0 && n.staleAt <= step+1 }

// flat reports whether the world is made of flat cells, which have room to show a search's numbers and parents.
func (n *Notes) flat() bool { return !n.trace.world.Shape().Gravity }

// Rank implements [solver.Notes]. Unless the world is flat, it is kept only if the queue cannot be read without it.
func (n *Notes) Rank(rank solver.Rank) {
	if n.flat() || rank.G > 1 {
		n.rank = rank
	}
}

// Ranked returns what the run's search orders its frontier by.
func (n *Notes) Ranked() solver.Rank { return n.rank }

// Parent implements [solver.Notes]. It is kept only in a flat world.
func (n *Notes) Parent(at, from world.Pos) {
	if n.flat() {
		note := n.CellNoteAt(at, n.trace.Steps())
		note.Parent = [3]int8{int8((from.X - at.X) / 2), int8((from.Y - at.Y) / 2), int8((from.Z - at.Z) / 2)}
		n.SetCellNote(at, note)
	}
}

// SetCellNote replaces all that is written on a point.
func (n *Notes) SetCellNote(at world.Pos, note CellNote) {
	step := n.trace.Steps()
	if !at.In(n.trace.world.Extent()) {
		return
	}
	if before := n.CellNoteAt(at, step); note != before && n.admit(2) {
		n.cells.add(n.trace.world, at, step, note)
		n.looksAhead = n.looksAhead || note.RHS != ""
		if n.staleAt == 0 && note.RHS != "" && note.OutOfDate() {
			n.staleAt = step + 1
		}
		if note.Wall != before.Wall {
			n.flips.append(step, at.Pack())
		}
	}
}

// admit makes room for so many entries, or ends the notes.
func (n *Notes) admit(entries int) bool {
	if n.entries <= MaxEvents {
		n.entries += entries
		n.endedAt = n.trace.Steps()
	}
	return n.entries <= MaxEvents
}

// Full reports whether the notes have met their limit, so that a solver may stop making them.
func (n *Notes) Full() bool { return n.entries > MaxEvents }

// Ended reports whether the notes had met their limit by a step. From there on they are blank.
func (n *Notes) Ended(step int) bool { return n.Full() && step >= n.endedAt }

// ReasonAt returns why the solver makes the move after a step.
func (n *Notes) ReasonAt(step int) string {
	if n.Ended(step) {
		return "There are too many notes to keep any more"
	}
	return n.reasonAt(step)
}

func (n *Notes) reasonAt(step int) string {
	if i := n.reasons.count(step) - 1; i >= 0 {
		return n.texts.all[n.reasons.values[i]]
	}
	return ""
}

// PlanAt returns what is left of the solver's plan at a step.
func (n *Notes) PlanAt(step int) []world.Pos {
	plan := n.planAt(step)
	path := slices.Grow([]world.Pos(nil), len(plan))
	for _, p := range plan {
		path = append(path, p.Pos())
	}
	return path
}

func (n *Notes) planAt(step int) []world.Packed {
	i := n.plans.count(step) - 1
	if i < 0 || n.Ended(step) {
		return nil
	}
	plan, walked := n.planned, step-int(n.plans.steps[i])
	if n.trace.Explores() { // whose plan stands, though it is spoilt, while it searches for the next
		_, then := n.trace.Seek(int(n.plans.steps[i]))
		_, now := n.trace.Seek(step)
		walked = now.Moves - then.Moves
	}
	if i+1 < len(n.plans.values) {
		plan = plan[:n.plans.values[i+1]]
	}
	return plan[min(int(n.plans.values[i])+walked, len(plan)):]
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
	if n.Ended(step) {
		return CellNote{}
	}
	return n.cells.at(at, n.PassAt(step).Began, step)
}

// Changes returns how many times a cell note has changed by a step.
func (n *Notes) Changes(step int) int { return n.cells.changes.count(step) }

// Changed returns the point of the i-th such change.
func (n *Notes) Changed(i int) world.Pos { return n.cells.changes.values[i].at.Pos() }

// WallFlips returns how many times an outside program has put up or taken down a wall of its map by a step.
func (n *Notes) WallFlips(step int) int { return n.flips.count(step) }

// DeclaresWalls reports whether the run is of a program with a map of its own.
func (t *Trace) DeclaresWalls() bool { return t.Notes().WallFlips(t.Steps()) > 0 }

// WallFlip returns the side and the step of the i-th of those.
func (n *Notes) WallFlip(i int) (side world.Pos, step int) {
	return n.flips.values[i].Pos(), int(n.flips.steps[i])
}
