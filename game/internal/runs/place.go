package runs

import "sort"

// Place is how far a run has come.
type Place struct {
	Step int
	// Phase is how far the move that makes Step has come, from 0 to 1.
	Phase float64
	// Over is set once the timeline has no more of the run to show.
	Over bool
}

// Place returns where a run is at a step of the timeline, and a phase of that.
func (g *Group) Place(r *Run, step int, phase float64) Place {
	last := r.Trace.Steps()
	switch {
	case !g.Clock.Shown && step > last:
		return Place{last, 1, r.Finished()}
	case !g.Clock.Shown:
		return Place{step, phase, r.Finished() && step == last && phase == 1}
	case g.Growing():
		return Place{0, 1, false}
	case g.lap(r) == nil:
		return Place{last, 1, true}
	}
	return g.lap(r).at(Seconds(step, phase))
}

// Seconds returns the time by the clock at a step of the timeline, and a phase of that.
func Seconds(step int, phase float64) float64 { return max(float64(step)-1+phase, 0) / StepsPerSecond }

// ownStep returns the step of a run that shows at one of the timeline.
func (g *Group) ownStep(r *Run, step int) int { return g.Place(r, step, 1).Step }

// StepOf returns the first step of the timeline that shows a step of a run, or the nearest to it.
func (g *Group) StepOf(r *Run, step int) int {
	if !g.Clock.Shown {
		return step
	}
	return sort.Search(g.Steps(), func(i int) bool { return g.ownStep(r, i) >= step })
}
