package trace

import "lampless/bitmap/world"

// Pass is one of an iterative-deepening search's, or one of an explorer's searches, which has no bound. The zero Pass is none.
type Pass struct {
	Number int // from 1
	Began  int // the step
	Bound  world.Length
}

// Pass implements [solver.Notes]. Nothing is wiped: what was written before this step is no longer read.
func (n *Notes) Pass(bound world.Length) {
	if n.admit(1) {
		n.passes.set(n.trace.Steps(), bound)
	}
}

// PassAt returns the pass that a step belongs to.
func (n *Notes) PassAt(step int) Pass {
	if len(n.passes.steps) == 0 || n.Ended(step) {
		return Pass{}
	}
	if number := n.passes.count(step); number > 0 {
		return Pass{number, int(n.passes.steps[number-1]), n.passes.values[number-1]}
	}
	return Pass{}
}
