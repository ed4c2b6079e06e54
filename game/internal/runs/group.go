// Package runs holds who runs, and their runs. All the runs of a race are in one world.
package runs

import (
	"math"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/task"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// Group is the runs that share a timeline.
type Group struct {
	All []*Run
	// Starts counts the times that runs have begun.
	Starts int
	Clock  Clock
	// Estimate is the h of the searches that are started.
	Estimate world.Estimate
	// Sense is how far their explorers see, or 0 for the usual.
	Sense   int
	horizon int
}

// Start ends the present runs, and begins one for each entrant.
// No entrant gets a course of its own: [referee.Solver.Course] is the caller's to apply, for all.
func (g *Group) Start(mazeName string, w world.World, entrants []Entrant) {
	g.Close()
	g.Starts++
	g.Clock.Shown = g.Clock.Shown && CanTime(w)
	for _, e := range entrants {
		if e.Recording != nil {
			g.All = append(g.All, &Run{Entrant: e, Trace: e.Recording.Trace, Index: e.Recording.index, Result: g.Clock.resultOf(e.Recording)})
			continue
		}
		e.Course = nil
		r := &Run{Entrant: e, Trace: trace.New(w), stopAt: math.MaxInt, Result: referee.Result{Maze: mazeName, Kind: w.Kind(), Size: w.Size(), Solver: e.Name}}
		r.Index = survey.New(r.Trace, nil)
		r.task = task.New(func(t *task.Task) {
			proceed := func(waiting bool) bool {
				r.Index.Update()
				if r.Trace.Len() >= r.stopAt {
					t.Stop()
				}
				return t.Proceed(waiting || g.holds(r))
			}
			r.Result = referee.Run(w, r.Solver, referee.Options{
				Maze: mazeName, MaxMoves: e.MaxMoves, MaxRuns: e.MaxRuns, Robot: g.Clock.robotFor(e, w), Trace: r.Trace, Continue: proceed,
				Estimate: g.Estimate, Sense: g.Sense, Arrived: func(move int) { r.Arrival = move },
				Found: func(f referee.Finding) { r.Result.Findings = append(r.Result.Findings, f) },
				Timed: func(run referee.TimedRun) { r.Result.Runs = append(r.Result.Runs, run) },
			})
		})
		g.All = append(g.All, r)
	}
}

// holds reports whether a run must wait for the picture. A mouse that looks at the
// Reset button has to be where the viewer sees it, or a press would come too late.
func (g *Group) holds(r *Run) bool {
	return !g.Clock.Shown && r.Listening != nil && r.Listening() && r.Trace.Steps() >= g.horizon
}

// Tasks returns the work of the runs that may go on. One that heeds the viewer waits at the step horizon.
func (g *Group) Tasks(horizon int) (tasks []*task.Task) {
	g.horizon = horizon
	for _, r := range g.All {
		if !r.Finished() && (!g.holds(r) || r.task.Stopped()) {
			tasks = append(tasks, r.task)
		}
	}
	return tasks
}

// Stop cuts the solvers' runs short, and keeps what they have done.
func (g *Group) Stop() {
	for _, r := range g.All {
		if !r.Finished() && !r.Person {
			r.stopAt = r.Trace.Len()
			r.task.Stop()
		}
	}
}

// Stops returns, for each built-in solver's run, after how many events it was stopped, or -1. It is nil if none was.
func (g *Group) Stops() (stops []int) {
	for _, r := range g.All {
		if r.Builtin && r.stopAt < math.MaxInt {
			stops = append(stops, r.stopAt)
		} else if r.Builtin {
			stops = append(stops, -1)
		}
	}
	if !slices.ContainsFunc(stops, func(events int) bool { return events >= 0 }) {
		return nil
	}
	return stops
}

// SetStops has runs that have just been started stop where others did.
func (g *Group) SetStops(stops []int) {
	for _, r := range g.All {
		if r.Builtin && len(stops) > 0 {
			if stops[0] >= 0 {
				r.stopAt = stops[0]
			}
			stops = stops[1:]
		}
	}
}

// Close abandons the runs, and ends any outside program.
func (g *Group) Close() {
	for _, r := range g.All {
		r.task.Cancel()
	}
	g.All = nil
}

// Growing reports whether any run has yet to finish.
func (g *Group) Growing() bool {
	return slices.ContainsFunc(g.All, func(r *Run) bool { return !r.Finished() })
}

// Solving is Growing, but for a person's run.
func (g *Group) Solving() bool {
	return slices.ContainsFunc(g.All, func(r *Run) bool { return !r.Finished() && !r.Person })
}

// Steps returns the last step that every run can show so far.
func (g *Group) Steps() int {
	if g.Clock.Shown {
		return g.clockSteps()
	}
	longest, growing := 0, math.MaxInt
	for _, r := range g.All {
		longest = max(longest, r.Trace.Steps())
		if !r.Finished() {
			growing = min(growing, r.Trace.Steps())
		}
	}
	return min(longest, growing)
}
