package trace

import (
	"lampless/bitmap/world"
	"lampless/solver"
)

// Listener receives the notes of a trace. [Notes] is one.
type Listener interface {
	Probes(ranked []solver.Probe)
	Believe(solver.Terrain)
	Pass(bound world.Length)
	Reason(text string)
	Line(line int)
	Plan(path []world.Pos)
	Queue(length int, front []solver.Queued)
	SetCellNote(at world.Pos, note CellNote)
	End()
}

// End makes the notes blank from the current step on, as meeting their limit does.
func (n *Notes) End() { n.admit(MaxEvents + 1) }

// Retell walks the notes in order. For each step it calls reach, and then gives
// the listener the last of each note that was made at that step.
func (n *Notes) Retell(reach func(step int), to Listener) {
	reasons, lines, plans, queues, changes := n.reasons, n.lines, n.plans, n.queues, n.cells.changes
	rankings, beliefs, passes, probes := n.rankings.starts, n.beliefs, n.passes, make([]solver.Probe, 0, MaxProbes)
	for step := 0; step <= n.trace.Steps(); step++ {
		reach(step)
		if n.Ended(step) {
			to.End()
			return
		}
		for range rankings.shift(step) {
			to.Probes(n.AppendProbes(probes, step))
		}
		for _, terrain := range beliefs.shift(step) {
			to.Believe(terrain)
		}
		for _, bound := range passes.shift(step) {
			to.Pass(bound)
		}
		for _, text := range reasons.shift(step) {
			to.Reason(n.texts.all[text])
		}
		for _, line := range lines.shift(step) {
			to.Line(int(line))
		}
		for range plans.shift(step) {
			to.Plan(n.PlanAt(step))
		}
		for _, queue := range queues.shift(step) {
			to.Queue(queue.Length, queue.Front)
		}
		for _, c := range changes.shift(step) {
			if !n.cells.repeats(c, step) {
				to.SetCellNote(c.at.Pos(), n.CellNoteAt(c.at.Pos(), step))
			}
		}
	}
}

// shift takes the values of a step from the front. Call it on a copy.
func (h *history[T]) shift(step int) []T {
	n := 0
	for n < len(h.steps) && int(h.steps[n]) == step {
		n++
	}
	values := h.values[:n]
	h.steps, h.values = h.steps[n:], h.values[n:]
	return values
}
