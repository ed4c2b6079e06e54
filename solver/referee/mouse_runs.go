package referee

import (
	"fmt"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/trace"
)

// TimedRun is a drive from the start's centre to the side of a goal cell.
type TimedRun struct {
	// From is how many moves came before it, and To the last move of the command that crossed the finish line.
	From  int `json:"from"`
	To    int `json:"to"`
	Turns int `json:"turns"`
	Bumps int `json:"bumps"`
	// Time is in seconds, if the result has [Times].
	Time float64 `json:"time,omitempty"`
}

// Times are a mouse's seconds by the contest clock.
type Times struct {
	// BestTime is that of the best timed run, and Fastest the least that any could take. Each is -1 if there is none.
	BestTime  float64 `json:"best_time"`
	TotalTime float64 `json:"total_time"`
	Fastest   float64 `json:"fastest"`
	// Robot lists the settings that differ from the default.
	Robot string `json:"robot,omitempty"`
}

// mostRuns is how many timed runs a result lists. Past that, a new best takes the last place.
const mostRuns = 1000

// timekeeper splits a mouse's driving into timed runs.
type timekeeper struct {
	watch    *clock.Stopwatch
	runs     []TimedRun
	finished int
	began    tally // of the run under way
	best     time.Duration
	tell     func(TimedRun) // or nil
}

// tally is a mouse's counts at one moment.
type tally struct{ moves, turns, bumps int }

func (k *timekeeper) drive(s clock.Straight, fromStart bool, before, after tally) {
	if fromStart {
		k.began = before
	}
	if k.watch.Drive(s) == 0 {
		return
	}
	run := TimedRun{k.began.moves, after.moves, after.turns - k.began.turns, before.bumps - k.began.bumps, clock.Seconds(k.watch.Lap)}
	if k.finished++; k.finished <= mostRuns {
		if k.runs = append(k.runs, run); k.tell != nil {
			k.tell(run)
		}
	}
	if k.finished == 1 || k.watch.Lap < k.best {
		k.best, k.runs[len(k.runs)-1] = k.watch.Lap, run
	}
}

// stage says what the mouse is about, as in "in run 2". settingOff says that it tried to leave the start, and could not.
func (k *timekeeper) stage(settingOff bool) string {
	if k.watch.Running || settingOff || k.finished == 0 {
		return fmt.Sprintf("in run %d", k.finished+1)
	}
	return fmt.Sprintf("after run %d", k.finished)
}

// report gives a result its runs and, if there is a robot, their times.
func (k *timekeeper) report(result *Result, maze *world.WallMaze, robot *clock.Robot, progress world.Progress) {
	if result.Runs = append([]TimedRun{}, k.runs...); robot == nil {
		for i := range result.Runs {
			result.Runs[i].Time = 0
		}
		return
	}
	result.Times = &Times{BestTime: -1, TotalTime: clock.Seconds(k.watch.Total), Fastest: -1, Robot: robot.String()}
	if k.finished > 0 {
		result.BestTime = clock.Seconds(k.best)
	}
	if route, found := clock.Fastest(maze, *robot, progress); found {
		result.Fastest = clock.Seconds(route.Time)
	}
}

// Retime returns the result of a recorded run with the times of a robot. A result that lists no Runs comes back
// as it is: it is a mine's, or its trace file is too old to say where each command ended. progress may be nil.
func Retime(t *trace.Trace, r Result, robot clock.Robot, progress world.Progress) Result {
	if r.Runs == nil {
		return r
	}
	repeat := func(m *Mouse) error {
		for i := 0; i < t.Len(); {
			e := t.Event(i)
			s, next, moves := t.Straight(i)
			switch i = next; {
			case moves && s.Hit:
				m.Forward(s.HalfSteps + 1)
			case moves:
				m.Forward(s.HalfSteps)
			case e.Kind == trace.Turn:
				m.Face(e.Heading)
			case e.Kind == trace.Reset:
				m.Reset()
			}
		}
		return nil
	}
	again := Run(t.World(), Solver{Walls: repeat}, Options{Robot: &robot, Continue: func(bool) bool {
		progress.Report(0, 1)
		return true
	}})
	r.Runs, r.Times = again.Runs, again.Times
	return r
}
