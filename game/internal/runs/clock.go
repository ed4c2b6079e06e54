package runs

import (
	"math"

	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/referee"
)

// StepsPerSecond makes a race by the clock play in real time at the default speed.
const StepsPerSecond = 8

// mostTimedCells is the largest maze that is timed. Past it, finding the fastest route would keep the viewer waiting.
const mostTimedCells = 128 * 128

// Clock is the contest clock of a group.
type Clock struct {
	Robot clock.Robot
	// Borrowed is set if the Robot is a recording's, and not the viewer's own choice.
	Borrowed bool
	// Shown puts each mouse's best run on the timeline, from the moment that it leaves the start.
	Shown bool
}

// CanTime reports whether runs in a world get seconds.
func CanTime(w world.World) bool {
	return w.Shape() == world.WallMazeShape && world.Cells(w) <= mostTimedCells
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
