package app

import (
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/internal/keys"
	"lampless/game/internal/maze"
	"lampless/game/internal/panes"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Compose brings the viewports up to date, so many seconds after the last frame.
func (a *App) Compose(seconds float64) {
	shot := panes.Shot{Maze: a.Maze(), Look: a.Look(), Survey: a.Survey(), TopDown: a.Layers.TopDown}
	for _, r := range a.Runs.All {
		shot.Subjects = append(shot.Subjects, panes.Subject{Name: a.caption(r), Index: r.Index, Moment: a.moment(r)})
	}
	if a.Camera.LeastCell = a.Mode.LeastCell(); a.ReducedMotion {
		a.Camera.Jump()
	}
	a.redrawn = a.Panes.Compose(shot, &a.Camera, seconds) || a.redrawn
}

// Redrawn reports whether the viewports have changed since it was last called.
func (a *App) Redrawn() (redrawn bool) {
	redrawn, a.redrawn = a.redrawn, false
	return redrawn
}

// Main returns the first viewport, as it is now.
func (a *App) Main() scene.Viewport {
	a.Compose(0)
	return a.Panes.Viewports[0]
}

// Under returns the viewport under a pixel, as it is now, and the index of its run.
func (a *App) Under(pixel scene.Point) (v scene.Viewport, run int) {
	a.Compose(0)
	return a.Panes.At(pixel)
}

// Way returns the level move that a key or a pad asks for. A side of the screen, from "up" to "left",
// is the nearest of the maze's four axes. With none, it is the move that looks most like a direction.
func (a *App) Way(side string, towards scene.Point) world.Pos {
	if i := slices.Index(keys.Sides, side); i >= 0 {
		return world.Facing(bitmap.Dir(a.Camera.Side(i))).Delta()
	}
	return a.Main().Scene.Direction(towards)
}

// Look returns what the layers, the cut, the theme and the mode ask to be shown.
func (a *App) Look() scene.Look {
	m, look := a.Maze(), scene.Look{Light: a.Light}
	if a.Camera.Cut > 0 {
		look.Hidden = m.World.Extent().Z - 1 - m.Top(a.Camera.Cut)
	}
	a.Layers.Show(&look, m)
	a.Mode.Style(&look)
	return look
}

// Survey returns the routes that the look shows, with the faults for an editor, or nil while it has no need of them or they are being worked out.
func (a *App) Survey() *maze.Survey {
	look, w := a.Look(), a.Maze().World
	if !look.Route && !look.Fastest {
		return nil
	}
	return a.surveyor.Ask(maze.Request{
		World: w, Faults: look.Editing, Rules: look.Editing && runs.CanTime(w), Timed: look.Fastest, Robot: a.Runs.Clock.Robot,
	})
}

// caption names a racer. By the clock it has its time too, which an exported picture shows nowhere else.
func (a *App) caption(r *runs.Run) string {
	best, timed := r.Result.BestRun()
	if !a.Runs.Clock.Shown || !timed {
		return r.Name
	}
	return r.Name + ", " + words.Seconds(min(runs.Seconds(a.Playback.Step(), 1), best.Time))
}

// Place returns how far a run has come on the timeline.
func (a *App) Place(r *runs.Run) runs.Place {
	return a.Runs.Place(r, a.Playback.Step(), a.Playback.Phase())
}

func (a *App) moment(r *runs.Run) scene.Moment {
	place := a.Place(r)
	if a.ReducedMotion {
		place = a.Runs.Place(r, a.Playback.Step(), 1)
	}
	m := scene.Moment{Step: place.Step, Phase: float32(place.Phase), Rolling: a.Runs.Clock.Shown, Cursor: a.Cursor.At, Pointing: a.Cursor.Shown}
	if place.Over {
		m.Ending = a.ending(r)
	}
	a.Mode.Pose(r, &m)
	return m
}

// ending celebrates no run that stops at a crash, though it reached the goal on the way.
func (a *App) ending(r *runs.Run) scene.Ending {
	_, timed := r.Result.BestRun()
	switch steps := r.Trace.Steps(); {
	case a.Runs.Clock.Shown && timed:
		return scene.Out
	case r.Result.EndedBadly || !a.Maze().IsMine() && !r.Person && steps > 0 && r.Trace.Step(steps).Kind == trace.Bump:
		return scene.Crashed
	case a.Runs.Clock.Shown || r.Result.Outcome != referee.Solved:
		return scene.Stuck
	}
	return scene.Out
}
