package runs

import (
	"slices"

	"lampless/solver/trace"
)

// NextDiscovery returns the first step after the given one at which a run finds new ground, or else the last.
func (g *Group) NextDiscovery(step int) int {
	next := g.Steps()
	for _, r := range g.All {
		if found, ok := r.Trace.NextDiscovery(g.ownStep(r, step)); ok {
			next = min(next, g.StepOf(r, found))
		}
	}
	return next
}

// FallsAround returns the nearest steps before and after the given one at which a run makes a one-way fall. 0 is none.
func (g *Group) FallsAround(step int) (before, after int) {
	for _, r := range g.All {
		falls := r.Falls()
		i, at := slices.BinarySearch(falls, step)
		if i > 0 {
			before = max(before, falls[i-1])
		}
		if at {
			i++
		}
		if i < len(falls) && (after == 0 || falls[i] < after) {
			after = falls[i]
		}
	}
	return before, after
}

// Snap returns the step of the nearest one-way fall within reach of a step, or else that step.
func (g *Group) Snap(step int, reach float64) int {
	before, _ := g.FallsAround(step)
	_, after := g.FallsAround(step - 1)
	nearest := step
	for _, fall := range []int{before, after} {
		if gap := float64(max(fall-step, step-fall)); fall > 0 && gap <= reach {
			nearest, reach = fall, gap
		}
	}
	return nearest
}

// Duration returns how long a step lasts, in moves, if a bump lasts bumpTime: the mean over the runs that make it.
// A fall or a ladder gets the time that bumps save.
func (g *Group) Duration(step int, bumpTime float64) float64 {
	if g.Clock.Shown {
		return 1
	}
	total, runs := 0.0, 0.0
	for _, r := range g.All {
		if step > r.Trace.Steps() {
			continue
		}
		switch e := r.Trace.EventAt(step); {
		case e.Kind == trace.Bump:
			total += bumpTime
		case e.Kind == trace.Move && e.At.Z != e.From().Z && (e.OneWay() || r.Trace.World().Shape().Storeys):
			total += 1 + 2*(1-bumpTime)
		default:
			total++
		}
		runs++
	}
	return max(total, bumpTime) / max(runs, 1)
}
