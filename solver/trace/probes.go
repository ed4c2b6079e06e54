package trace

import (
	"lampless/bitmap/world"
	"lampless/solver"
)

// The limits of one ranking.
const (
	MaxProbes = 24
	MaxPoints = 200
)

// maxRanked is the bytes of rankings at which the notes end. At the prospector's 9 or so a move, the trace is full first.
const maxRanked = 64 << 20

// rankings is the probes that a solver has listed on each arrival. A byte below stepCount is a
// probe's [StepNumber], and any other is stepCount plus the points of the probes that follow it.
type rankings struct {
	starts history[int32]
	bytes  []byte
}

const stepCount = 27

// StepNumber numbers the steps of a walker from 0 to 26.
func StepNumber(d world.Pos) int { return (d.X + 1) + 3*(d.Y+1) + 9*(d.Z+1) }

// NumberedStep undoes [StepNumber].
func NumberedStep(n int) world.Pos { return world.Pos{X: n%3 - 1, Y: n/3%3 - 1, Z: n/9 - 1} }

// Probes implements [solver.Notes]. It keeps the first [MaxProbes], with points from 0 to [MaxPoints].
func (n *Notes) Probes(ranked []solver.Probe) {
	r, step := &n.rankings, n.trace.Steps()
	if len(r.bytes) > maxRanked {
		n.End()
	}
	if n.Full() {
		return
	}
	if last := len(r.starts.steps) - 1; last >= 0 && int(r.starts.steps[last]) == step {
		r.bytes = r.bytes[:r.starts.values[last]] // this one replaces another of the same step
	} else if len(ranked) == 0 && (last < 0 || !n.onlyBumps(int(r.starts.steps[last]), step)) {
		return // there is nothing to withdraw
	}
	r.starts.set(step, int32(len(r.bytes)))
	for i, p := range ranked[:min(len(ranked), MaxProbes)] {
		if i == 0 || p.Points != ranked[i-1].Points {
			r.bytes = append(r.bytes, byte(stepCount+min(max(p.Points, 0), MaxPoints)))
		}
		r.bytes = append(r.bytes, byte(StepNumber(p.Delta)))
	}
}

// AppendProbes appends the probes that the solver has left at the walker at a step, best first: if it probes next, it
// makes the first. There are none while it walks through a spot. With room for [MaxProbes], it allocates nothing.
func (n *Notes) AppendProbes(probes []solver.Probe, step int) []solver.Probe {
	r := &n.rankings
	i := r.starts.count(step) - 1
	if step = min(step, n.trace.Steps()); i < 0 || n.Ended(step) || !n.onlyBumps(int(r.starts.steps[i]), step) {
		return probes
	}
	bytes, made, points := r.bytes, step-int(r.starts.steps[i]), 0
	if i+1 < len(r.starts.values) {
		bytes = bytes[:r.starts.values[i+1]]
	}
	for _, b := range bytes[r.starts.values[i]:] {
		if b >= stepCount {
			points = int(b - stepCount)
		} else if made--; made < 0 {
			probes = append(probes, solver.Probe{Delta: NumberedStep(int(b)), Points: points})
		}
	}
	return probes
}

// onlyBumps reports whether every step after one, through another, was a bump.
func (n *Notes) onlyBumps(from, to int) bool {
	if from == to || to-from > MaxProbes {
		return from == to
	}
	_, before := n.trace.Seek(from)
	_, after := n.trace.Seek(to)
	return after.Bumps-before.Bumps == to-from
}

// Believe implements [solver.Notes].
func (n *Notes) Believe(terrain solver.Terrain) {
	if step := n.trace.Steps(); !n.Full() && terrain != n.beliefs.at(step) {
		n.beliefs.set(step, terrain)
	}
}

// BeliefAt returns the sort of mine that the solver took itself to be in when it last ranked its probes, as of a step.
func (n *Notes) BeliefAt(step int) solver.Terrain {
	if n.Ended(step) {
		return solver.NoBelief
	}
	return n.beliefs.at(step)
}
