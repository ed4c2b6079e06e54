package runs

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/trace"
)

// lap is a timed run, step by step.
type lap struct {
	from int       // the step before its first
	ends []float64 // when each of its steps is made, in seconds; the last is at the finish line
}

func (l *lap) seconds() float64 { return l.ends[len(l.ends)-1] }

func (l *lap) at(seconds float64) Place {
	i, _ := slices.BinarySearch(l.ends, seconds)
	switch {
	case seconds == 0:
		return Place{l.from, 1, false}
	case seconds >= l.seconds():
		return Place{l.from + len(l.ends), 1, true}
	}
	began := 0.0
	if i > 0 {
		began = l.ends[i-1]
	}
	return Place{l.from + i + 1, (seconds - began) / (l.ends[i] - began), false}
}

// bestLap returns the timed run of least time in a mouse's trace, or nil.
func bestLap(t *trace.Trace, robot clock.Robot) (best *lap) {
	maze := t.World().(*world.WallMaze)
	watch := clock.NewStopwatch(maze, robot)
	var counts trace.Counts
	var now lap
	for i := 0; i < t.Len(); {
		s, next, moves := t.Straight(i)
		fromRest, began, running := s.From == maze.Start(), watch.Lap.Seconds(), watch.Running
		if moves && fromRest {
			now, began, running = lap{from: counts.Steps()}, 0, true
		}
		finish := 0
		if moves {
			finish = watch.Drive(s)
		}
		if finish > 0 {
			s.HalfSteps = finish
		}
		for covered := 0; i < next; i++ {
			e := t.Event(i)
			counts.Add(e)
			if moves && running && (finish == 0 || covered < finish) {
				covered = min(s.HalfStepsTo(e.At), s.HalfSteps)
				now.reach(counts.Steps(), began+(watch.Lap.Seconds()-began)*timeShare(robot, s, fromRest, covered))
			}
		}
		if finish > 0 && (best == nil || watch.Lap.Seconds() < best.seconds()) {
			best = &lap{now.from, slices.Clone(now.ends)}
			if step := best.from + len(best.ends); step < t.Steps() && (len(best.ends) == 0 || !maze.Goal(t.Pose(step).At)) {
				best.ends = append(best.ends, 0) // a side belongs to the cell north or east of it, so the goal may be a step on
			}
			best.reach(best.from+max(len(best.ends), 1), watch.Lap.Seconds())
		}
	}
	return best
}

// reach sets when a step ends. It is the last so far, or a later one.
func (l *lap) reach(step int, seconds float64) {
	for l.from+len(l.ends) < step {
		l.ends = append(l.ends, seconds)
	}
	if len(l.ends) > 0 {
		l.ends[len(l.ends)-1] = seconds
	}
}

// timeShare returns the part of a straight's time that its first so many half-steps take.
func timeShare(robot clock.Robot, s clock.Straight, fromRest bool, halfSteps int) float64 {
	if halfSteps == s.HalfSteps {
		return 1
	}
	var part, whole float64
	for i := range s.HalfSteps {
		if whole += 1 / robot.Speed(s, fromRest, float64(i)+0.5); i < halfSteps {
			part = whole
		}
	}
	return part / whole
}
