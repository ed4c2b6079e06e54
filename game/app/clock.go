package app

import (
	"cmp"
	"errors"
	"fmt"

	"lampless/game/control"
	"lampless/game/internal/runs"
	"lampless/solver/clock"
	"lampless/solver/words"
)

// ClockStatus is the contest clock, in a maze that has one.
type ClockStatus struct {
	// Shown is set while the timeline goes [control.ByClock], at StepsPerSecond.
	Shown          bool `json:"shown"`
	StepsPerSecond int  `json:"stepsPerSecond"`
	// Robot lists the Settings that differ from the default, as [control.SetRobot] takes them.
	Robot    string          `json:"robot"`
	Settings []clock.Setting `json:"settings"`
}

func clockStatus(a *application) *ClockStatus {
	c := a.runs.Clock
	if !runs.CanTime(a.maze().World) {
		return nil
	}
	return &ClockStatus{c.Shown, runs.StepsPerSecond, c.Robot.String(), c.Robot.Settings()}
}

// parseRobot gives the default robot as the zero value, so that equal robots compare equal.
func parseRobot(list string) (clock.Robot, error) {
	robot, err := clock.ParseRobot(list)
	if robot == clock.DefaultRobot() {
		robot = clock.Robot{}
	}
	return robot, err
}

// setRobot runs the solvers again, since a mouse may plan for its robot.
func setRobot(a *application, settings string) error {
	robot, err := parseRobot(settings)
	if err == nil && robot != a.runs.Clock.Robot {
		a.runs.Clock.Robot, a.runs.Clock.Borrowed = robot, false
		a.runAgain()
	}
	return err
}

func showClock(a *application, on bool) error {
	switch {
	case on == a.runs.Clock.Shown:
		return nil
	case !runs.CanTime(a.maze().World):
		return errors.New("the contest clock is for micromouse mazes, of up to 128×128 cells")
	}
	if err := a.switchTo(control.Watching); err != nil {
		return err
	}
	a.runs.Clock.Shown = on
	a.playback.Seek(0)
	return nil
}

// countMoves takes the timeline off the clock, if it is on it, and tells the viewer why.
func (a *application) countMoves(why string) {
	if a.runs.Clock.Shown {
		a.runs.Clock.Shown = false
		a.tell("The timeline counts moves again, since " + why + ".")
	}
}

// adoptRobot takes the robot that a recording was timed for, unless the viewer has set one.
func (a *application) adoptRobot(name string, r *runs.Recording) {
	c := &a.runs.Clock
	if r.Result.Times == nil || c.Robot != (clock.Robot{}) && !c.Borrowed {
		return
	}
	if robot, err := parseRobot(r.Result.Robot); err == nil && robot != c.Robot {
		c.Robot, c.Borrowed = robot, true
		a.tell("The robot is now the one that " + name + " was timed for: " + cmp.Or(robot.String(), "the usual one") + ".")
	}
}

func (a *application) tellOfRobots() {
	for _, r := range a.runs.All {
		if note := robotNote(r); note != "" {
			a.tell(note)
		}
	}
}

// robotNote says so if a run's seconds are not those that its file has.
func robotNote(r *runs.Run) string {
	if r.Recording == nil {
		return ""
	}
	own := r.Recording.Result
	if own.Times == nil || r.Result.Times == nil || own.BestTime == r.Result.BestTime {
		return ""
	}
	robot := "another"
	if own.Robot != "" {
		robot = fmt.Sprintf("%.80s", own.Robot)
	}
	return r.Name + " is timed for the robot that is set here. It was saved for " + robot + ", with a best run of " + words.Seconds(own.BestTime) + "."
}
