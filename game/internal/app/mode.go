package app

import (
	"lampless/bitmap/world"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
)

// Mode is what the viewer is doing. Package mode has them all.
type Mode interface {
	Name() string
	// Enter is called when the viewer switches to the mode, before its runs are started.
	Enter()
	// Walker returns who runs in place of the chosen solvers, if anyone does.
	Walker() (runs.Entrant, bool)
	// FirstStep returns where the timeline of new runs begins.
	FirstStep() int
	// FirstCut returns the cut that the mode begins with, in a maze.
	FirstCut() int

	// Style adjusts the look that the layers ask for, and Pose a run's moment.
	Style(*scene.Look)
	Pose(*runs.Run, *scene.Moment)
	// LeastCell returns the camera's.
	LeastCell() float64

	// Restart, Cut, Level and Act are the commands of those names.
	Restart()
	Cut(levels int)
	Level(by int)
	Act() error

	// Hover and Tap take a pixel of the picture.
	Hover(scene.Point)
	Tap(scene.Point) error
	// Grab reports whether a drag from a pixel is the mode's, and not the camera's. Drag then gets each pixel that it comes to.
	Grab(scene.Point) bool
	Drag(scene.Point) error
	// CursorHome returns where a key first puts the cursor.
	CursorHome() world.Pos
}

// Switch changes the mode. The runs go on, unless either mode has a walker of its own.
func (a *App) Switch(m Mode) {
	wasOwn := a.HasWalker()
	if a.Runs.Clock.Shown {
		a.News = append(a.News, "The timeline counts moves again, since only a watched run goes by the clock.")
	}
	a.SetMode(m)
	m.Enter()
	a.Playback.Pause()
	if wasOwn || a.HasWalker() {
		a.StartRuns()
	} else {
		a.Playback.Seek(m.FirstStep())
	}
}

// SetMode is Switch for a caller that starts the runs itself. The cursor, the cut and the clock belonged to the mode before.
func (a *App) SetMode(m Mode) {
	if a.Mode = m; a.History != nil {
		a.Cursor.Hide()
		a.Runs.Clock.Shown = false
		a.Camera.Cut = m.FirstCut()
	}
}

// HasWalker reports whether the mode has a walker of its own.
func (a *App) HasWalker() bool {
	_, own := a.Mode.Walker()
	return own
}
