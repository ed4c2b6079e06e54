package protocol

import (
	"errors"
	"fmt"
	"time"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

const (
	// mostIdle is how long a mouse may send commands without leaving its cell.
	mostIdle = 3 * time.Second
	// A longer silence is thinking, after which the count begins again.
	longestPause = 1200 * time.Millisecond
	// mostLaps is how often a mouse may drive the same lap without reaching the goal.
	mostLaps = 20
)

// watchdog notices a mouse that is getting nowhere.
type watchdog struct {
	cell  world.Cell
	since int // the move that entered it
	idle  time.Duration
	// pressedAfter is the run after which it last pressed the Reset button.
	pressedAfter int
	// trail sums a hash of each pose at which a new cell was entered, so the difference of two values stands for the way between.
	trail uint64
	laps  map[trace.Pose]lap
	// circling is the lap that has been driven too often, if any.
	circling *lap
}

// lap is the way that last led from a pose back to it.
type lap struct {
	trail, way   uint64
	count, first int // how often in a row, and from which move
	move         int
}

// moved takes in where a command has left the mouse.
func (w *watchdog) moved(maze *world.WallMaze, pose trace.Pose, move int) {
	if world.CellAt(pose.At) == w.cell {
		return
	}
	if w.laps == nil || maze.Goal(pose.At) && !maze.Goal(w.cell.Centre()) {
		w.laps = map[trace.Pose]lap{}
	}
	w.cell, w.since, w.idle = world.CellAt(pose.At), move, 0
	key := uint64(pose.At.X<<20|pose.At.Y<<4|int(pose.Heading)) * 0x9e3779b97f4a7c15
	w.trail += key ^ key>>29
	last, again := w.laps[pose]
	now := lap{trail: w.trail, move: move}
	if again {
		now.way, now.count, now.first = w.trail-last.trail, 1, last.move
	}
	if again && now.way == last.way {
		now.count, now.first = last.count+1, last.first
	}
	if w.laps[pose] = now; now.count >= mostLaps {
		w.circling = &now
	}
}

// Watch implements [Interpreter].
func (m *mouse) Watch(silence time.Duration) error {
	if m.search.problem != nil || m.explorer.planner != nil {
		return nil // a search stands still until it has its route
	}
	w := &m.watchdog
	if w.idle += silence; silence > longestPause && !m.polling {
		w.idle = 0
	}
	switch {
	case w.circling != nil:
		lap := w.circling
		return m.Stall(fmt.Sprintf("circling: from move %d it drove the same lap of %d moves %d times without reaching the goal",
			lap.first, (lap.move-lap.first)/lap.count, lap.count))
	case w.idle < mostIdle:
		return nil
	case m.awaitsRun():
		w.idle, w.pressedAfter = 0, m.body.Arrivals()
		m.reset.Pressed.Store(true)
		return nil
	case m.AtRest():
		return referee.Limit(fmt.Sprintf("parked at %v since move %d", w.cell, w.since) + m.resetAdvice())
	}
	return m.Stall(fmt.Sprintf("stuck: it has not left %v since move %d", w.cell, w.since) + m.resetAdvice())
}

// awaitsRun reports whether a mouse that asks about the Reset button has a run still to make. Left there, its
// search would pass for its best run. Only one more is given unasked, since it might ask for ever.
func (m *mouse) awaitsRun() bool {
	runs := m.body.Arrivals()
	return m.polling && !m.autoReset && m.watchdog.pressedAfter < runs && runs < max(2, m.body.RunsAsked())
}

// AtRest implements [Interpreter]: the mouse has been to the goal, and is there, at home, or waiting to be picked up.
func (m *mouse) AtRest() bool {
	maze, at := m.body.Map(), m.body.Pose().At
	return m.body.Arrivals() > 0 && (maze.Goal(at) || world.CellAt(at) == world.CellAt(maze.Start()) || m.polling)
}

// Stall implements [Interpreter]. It is a limit for a mouse that has yet to arrive, and a bad ending for one that has.
func (m *mouse) Stall(text string) error {
	if m.body.Arrivals() > 0 && !m.body.Map().Goal(m.body.Pose().At) {
		return errors.New(text)
	}
	return referee.Limit(text)
}

// WaitingForReset ends the detail of a mouse that stood still, asking about a button that would be pressed no more.
const WaitingForReset = ", waiting for the Reset button"

func (m *mouse) resetAdvice() string {
	if m.polling && !m.autoReset {
		return WaitingForReset
	}
	return ""
}
