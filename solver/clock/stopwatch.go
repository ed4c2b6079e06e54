package clock

import (
	"time"

	"lampless/bitmap/world"
)

// Stopwatch times one mouse. A timed run begins when a straight leaves the start's centre,
// and ends at the finish line: the first side of a goal cell that the mouse is on after that.
type Stopwatch struct {
	// Total is all the driving so far, and Lap that of the latest timed run.
	Total, Lap time.Duration
	// Running is set during a timed run.
	Running bool

	maze    *world.WallMaze
	model   model
	heading world.Heading // of the last straight
}

// NewStopwatch returns the stopwatch of a mouse that stands at the start.
func NewStopwatch(maze *world.WallMaze, robot Robot) *Stopwatch {
	return &Stopwatch{maze: maze, model: newModel(robot)}
}

// Drive adds a straight. If that ends a timed run, it returns after how many half-steps, and otherwise 0.
func (w *Stopwatch) Drive(s Straight) (finish int) {
	fromRest, turning := s.From == w.maze.Start(), time.Duration(0)
	if fromRest {
		w.Running, w.Lap = s.HalfSteps > 0, 0
	} else {
		turning = w.model.turning(w.heading, s.Heading)
	}
	whole := turning + w.model.straight(s.Heading, s.HalfSteps, fromRest)
	if s.Hit {
		whole += w.model.pivot
	}
	if w.Total, w.heading = w.Total+whole, s.Heading; !w.Running {
		return 0
	}
	for n := 1; n <= s.HalfSteps; n++ {
		if isFinish(w.maze, s.At(n)) {
			w.Lap, w.Running = w.Lap+turning+w.model.straight(s.Heading, n, fromRest), false
			return n
		}
	}
	w.Lap += whole
	return 0
}

// Seconds rounds a time to a tenth of a millisecond, as results give it.
func Seconds(d time.Duration) float64 {
	const tick = 100 * time.Microsecond
	return float64(d.Round(tick)/tick) / float64(time.Second/tick)
}
