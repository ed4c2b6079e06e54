package app

import (
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/maze"
	"lampless/game/internal/panes"
	"lampless/game/internal/present"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// compose brings the viewports up to date, so many seconds after the last frame.
func (a *application) compose(seconds float64) {
	a.mode.advance(seconds)
	shot := panes.Shot{Maze: a.maze(), Look: a.look(), Survey: a.survey(), TopDown: a.layers.TopDown, Obstacles: a.history.Obstacles}
	for _, r := range a.runs.All {
		shot.Subjects = append(shot.Subjects, panes.Subject{Name: a.caption(r), Index: r.Index, Moment: a.moment(r), Memory: memoryRequest(a, r)})
	}
	a.camera.NeedsMap = a.showsWallBits() || rushing(a)
	if a.camera.LeastCell = a.mode.leastCell(); a.reducedMotion {
		a.camera.Jump()
	}
	a.redrawn = a.panes.Compose(shot, &a.camera, seconds) || a.redrawn
}

// main returns the first viewport, as it is now.
func (a *application) main() scene.Viewport {
	a.compose(0)
	return a.panes.Viewports[0]
}

// under returns the viewport under a pixel, as it is now, and the index of its run.
func (a *application) under(pixel geom.Point) (v scene.Viewport, run int) {
	a.compose(0)
	return a.panes.At(pixel)
}

// way returns the level move along the maze's axis that points most to a side of the screen.
func (a *application) way(side control.Side) world.Pos {
	return world.Facing(bitmap.Dir(a.camera.Side(slices.Index(control.Sides, side)))).Delta()
}

// look returns what the layers, the cut, the theme and the mode ask to be shown.
func (a *application) look() view.Look {
	m, look := a.maze(), view.Look{Light: a.light}
	if a.camera.Cut > 0 {
		look.Hidden = m.World.Extent().Z - 1 - m.Top(a.camera.Cut)
	}
	present.ShowLayers(a.layers, &look, m)
	a.mode.style(&look)
	return look
}

// survey returns the routes that the look shows, with the faults for an editor, or nil while it has no need of them or they are being worked out.
func (a *application) survey() *maze.Survey {
	look, w := a.look(), a.maze().World
	if !look.Route && !look.Fastest {
		return nil
	}
	return a.surveyor.Ask(maze.Request{
		World: w, Faults: look.Editing, Rules: look.Editing && runs.CanTime(w), Timed: look.Fastest, Robot: a.runs.Clock.Robot,
	})
}

// caption names a racer. By the clock it has its time too, which an exported picture shows nowhere else.
func (a *application) caption(r *runs.Run) string {
	best, timed := r.Result.BestRun()
	if !a.runs.Clock.Shown || !timed {
		return r.Name
	}
	return r.Name + ", " + words.Seconds(min(runs.Seconds(a.playback.Step(), 1), best.Time))
}

// place returns how far a run has come on the timeline.
func (a *application) place(r *runs.Run) runs.Place {
	return a.runs.Place(r, a.playback.Step(), a.playback.Phase())
}

func (a *application) moment(r *runs.Run) view.Moment {
	place := a.place(r)
	if a.reducedMotion {
		place = a.runs.Place(r, a.playback.Step(), 1)
	}
	m := view.Moment{Step: place.Step, Phase: float32(place.Phase), Rolling: a.runs.Clock.Shown, Cursor: a.cursor.At, Pointing: a.cursor.Shown}
	if m.Paused = !a.playback.Moving(); place.Over {
		m.Ending = a.ending(r)
	}
	a.mode.pose(r, &m)
	return m
}

// ending celebrates no run that stops at a crash or a wall, or has a wrong map, though it reached the goal.
func (a *application) ending(r *runs.Run) view.Ending {
	_, timed := r.Result.BestRun()
	switch steps, whole := r.Trace.Steps(), !a.runs.Clock.Shown; { // the clock shows only the best run
	case whole && r.Result.Outcome == referee.NoWayOut:
		return view.NoWay
	case whole && r.Result.Outcome != referee.Solved || !whole && !timed:
		return view.Stuck
	case whole && r.Result.EndedBadly:
		return view.Crashed
	case whole && !a.maze().Shape.Gravity && !r.Person && steps > 0 && r.Trace.EventAt(steps).Kind == trace.Bump:
		return view.HitWall
	case hasWrongMap(r.Result):
		return view.Misled
	}
	return view.Out
}
