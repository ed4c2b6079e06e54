package runs

import (
	"math"
	"sort"

	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/referee"
)

// StepsPerSecond makes a race by the clock play in real time at the default speed.
const StepsPerSecond = 8

// mostTimedCells keeps the search for the fastest route to a moment.
const mostTimedCells = 128 * 128

// Clock is the contest clock of a group.
type Clock struct {
	Robot clock.Robot
	// Shown puts each mouse's best run on the timeline, from the moment that it leaves the start.
	Shown bool
}

// CanTime reports whether runs in a world get seconds.
func CanTime(w world.World) bool {
	maze, isWalls := w.(*world.WallMaze)
	return isWalls && !maze.IsGrid() && maze.Walls().Cols()*maze.Walls().Rows() <= mostTimedCells
}

// robotFor returns the robot that times an entrant, or nil.
func (c Clock) robotFor(e Entrant, w world.World) *clock.Robot {
	if e.Timed || CanTime(w) && !e.Person {
		return &c.Robot
	}
	return nil
}

// resultOf returns a recording's result, with the times of this robot in place of any that it came with.
func (c Clock) resultOf(r *Recording) referee.Result {
	if !CanTime(r.Trace.World()) {
		return r.Result
	}
	if r.retimed == nil || r.retimedFor != c.Robot {
		r.retimed, r.retimedFor = new(referee.Retime(r.Trace, r.Result, c.Robot, nil)), c.Robot
	}
	return *r.retimed
}

// Place is how far a run has come.
type Place struct {
	Step int
	// Phase is how far the move that makes Step has come, from 0 to 1.
	Phase float64
	// Over is set once all shows that the timeline has of the run.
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

// clockSteps is Steps by the clock. No run is known to be a mouse's best until the mouse has ended.
func (g *Group) clockSteps() (steps int) {
	if g.Growing() {
		return 0
	}
	for _, r := range g.All {
		if l := g.lap(r); l != nil {
			steps = max(steps, int(math.Ceil(l.seconds()*StepsPerSecond)))
		}
	}
	return steps
}

// lap returns a finished run's best, or nil if it has no timed run.
func (g *Group) lap(r *Run) *lap {
	if _, timed := r.Result.BestRun(); timed && r.lap == nil {
		r.lap = bestLap(r.Trace, g.Clock.Robot)
	}
	return r.lap
}
