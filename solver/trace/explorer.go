package trace

import (
	"slices"

	"lampless/bitmap/world"
)

// Explores reports whether the solver is an explorer, which sees a little way and plans over what it has seen.
func (t *Trace) Explores() bool { return t.known.explores }

// SetSense says how many cells an explorer sees.
func (t *Trace) SetSense(radius int) { t.sense = radius }

// Sense returns that radius.
func (t *Trace) Sense() int { return t.sense }

// SeenSince returns the step at which an explorer first saw a cell.
func (t *Trace) SeenSince(cell world.Pos) (step int, seen bool) { return t.known.seen.get(cell) }

// Sees reports whether an explorer has seen a cell by a step.
func (t *Trace) Sees(cell world.Pos, step int) bool { return t.known.seen.by(cell, step) }

// MarkBackwards says that the last step expanded a place by its predecessors. A file does not keep that.
func (t *Trace) MarkBackwards() { t.backward = append(t.backward, int32(t.Steps())) }

// ExpandsBackwards reports whether a step was so marked.
func (t *Trace) ExpandsBackwards(step int) bool {
	_, found := slices.BinarySearch(t.backward, int32(step))
	return found
}

// Search is a run of an explorer's expansions, with no move among them. The zero Search is none.
type Search struct {
	Number int // from 1
	Began  int // the step of its first expansion
}

// SearchAt returns the latest that has begun by a step.
func (t *Trace) SearchAt(step int) Search {
	if n := t.known.searches.count(step); n > 0 {
		return Search{n, int(t.known.searches.steps[n-1])}
	}
	return Search{}
}

// Spoiler returns the first move of an explorer's plan at a step that is blocked, or dearer, for a cell
// that has been seen since the plan was made, and that cell. If there is none, move is the plan's length.
func (t *Trace) Spoiler(plan []world.Pos, step int) (move int, cell world.Pos) {
	from, made := t.Pose(step).At, t.notes.plannedAt(step)
	for i, to := range plan {
		for n, cell := range [...]world.Pos{to, {X: from.X, Y: to.Y, Z: to.Z}, {X: to.X, Y: from.Y, Z: to.Z}} { // with the corners of a diagonal
			since, seen := t.SeenSince(cell)
			if seen && made < since && since <= step && (world.IsBlock(t.world, cell) || n == 0 && world.Cost(t.world, cell) > 1) {
				return i, cell
			}
		}
		from = to
	}
	return len(plan), cell
}

func (n *Notes) plannedAt(step int) int {
	if i := n.plans.count(step) - 1; i >= 0 {
		return int(n.plans.steps[i])
	}
	return 0
}

// WrittenSince reports whether the note that stands on a point at a step was written at another, or later.
func (n *Notes) WrittenSince(at world.Pos, since, step int) bool {
	return n.cells.at(at, since, step) != CellNote{}
}
