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
)

// Compose brings the viewports up to date, so many seconds after the last frame.
func (a *App) Compose(seconds float64) {
	shot := panes.Shot{Maze: a.Maze(), Look: a.Look(), Survey: a.Survey(), TopDown: a.Layers.TopDown}
	for _, r := range a.Runs.All {
		shot.Subjects = append(shot.Subjects, panes.Subject{Name: r.Name, Index: r.Index, Moment: a.moment(r)})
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

// Survey returns the shortest route, with the pits for an editor, or nil while the look has no need of it or it is being worked out.
func (a *App) Survey() *maze.Survey {
	if look := a.Look(); look.Route {
		return a.surveyor.Ask(a.Maze().World, look.Editing)
	}
	return nil
}

func (a *App) moment(r *runs.Run) scene.Moment {
	step := a.Playback.Step()
	m := scene.Moment{Step: min(step, r.Trace.Steps()), Phase: float32(a.Playback.Phase()), Cursor: a.Cursor.At, Pointing: a.Cursor.Shown}
	if a.ReducedMotion || m.Step < step {
		m.Phase = 1
	}
	if r.Finished() && m.Step == r.Trace.Steps() && m.Phase == 1 {
		m.Ending = scene.Stuck
		if r.Result.Outcome == referee.Solved {
			m.Ending = scene.Out
		}
	}
	a.Mode.Pose(r, &m)
	return m
}
