package timeline

import (
	"errors"

	"lampless/game/internal/app"
	"lampless/game/internal/runs"
	"lampless/solver/clock"
)

// ClockStatus is the contest clock, in a maze that has one.
type ClockStatus struct {
	// Shown is set while the timeline goes [ByClock], at StepsPerSecond.
	Shown          bool `json:"shown"`
	StepsPerSecond int  `json:"stepsPerSecond"`
	// Robot lists the Settings that differ from the default, as [SetRobot] takes them.
	Robot    string          `json:"robot"`
	Settings []clock.Setting `json:"settings"`
}

func clockStatus(a *app.App) *ClockStatus {
	c := a.Runs.Clock
	if !runs.CanTime(a.Maze().World) {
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
func setRobot(a *app.App, c Command) error {
	robot, err := parseRobot(c.Text)
	if err == nil && robot != a.Runs.Clock.Robot {
		a.Runs.Clock.Robot = robot
		a.RunAgain()
	}
	return err
}

func showClock(a *app.App, c Command) error {
	on := c.on(a.Runs.Clock.Shown)
	switch {
	case on == a.Runs.Clock.Shown:
		return nil
	case !runs.CanTime(a.Maze().World):
		return errors.New("the contest clock is for micromouse mazes, of up to 128×128 cells")
	}
	if err := switchMode(a, string(Watching)); err != nil {
		return err
	}
	a.Runs.Clock.Shown = on
	a.Playback.Seek(0)
	return nil
}
