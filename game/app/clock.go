package app

import (
	"errors"

	"lampless/game/control"
	"lampless/game/internal/runs"
	"lampless/solver/clock"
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
		a.runs.Clock.Robot = robot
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
