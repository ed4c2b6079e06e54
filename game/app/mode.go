package app

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/keys"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/view"
)

// mode is what the viewer is doing: its taps and its look. No mode knows of another.
// Each embeds [baseMode], and overrides what differs.
type mode interface {
	name() control.Mode
	// enter is called when the viewer switches to the mode, before its runs are started.
	enter()
	// walker returns who runs in place of the chosen solvers, if anyone does.
	walker() (runs.Entrant, bool)
	// firstStep returns where the timeline of new runs begins, and firstCut the cut that a maze begins with.
	firstStep() int
	firstCut() int

	// style adjusts the look that the layers ask for, and pose a run's moment.
	style(*view.Look)
	pose(*runs.Run, *view.Moment)
	// advance lets so many seconds pass.
	advance(seconds float64)
	// leastCell returns the camera's.
	leastCell() float64

	// restart, cut, level and act are the commands of those names.
	restart() error
	cut(levels int)
	level(by int)
	act() error

	// hover and tap take a pixel of the picture.
	hover(geom.Point)
	tap(geom.Point) error
	// grab reports whether a drag from a pixel is the mode's, and not the camera's. drag then gets each pixel that it comes to.
	grab(geom.Point) bool
	drag(geom.Point) error
	// cursorHome returns where a key first puts the cursor.
	cursorHome() world.Pos
}

type modeKind struct {
	name  control.Mode
	label string
	keys  []keys.Binding // all that work in it, its own first
	make  func(baseMode) mode
}

// modes is in the order of a menu.
var modes = []modeKind{
	{control.Watching, "Watch", keys.With(watchKeys), func(b baseMode) mode { return b }},
	{control.Playing, "Play", keys.With(playKeys), func(b baseMode) mode { return &playMode{baseMode: b} }},
	{control.Editing, "Edit", keys.With(editKeys), func(b baseMode) mode { return &editMode{baseMode: b} }},
	{control.Quizzing, "Quiz", keys.With(quizKeys), func(b baseMode) mode { return &quizMode{baseMode: b} }},
}

// kindOf takes a name that is no mode's for watching.
func kindOf(name control.Mode) modeKind {
	return modes[max(slices.IndexFunc(modes, func(k modeKind) bool { return k.name == name }), 0)]
}

// switchTo changes the mode. The runs go on, unless either mode has a walker of its own.
func (a *application) switchTo(name control.Mode) error {
	if err := name.Check(); err != nil || name == a.mode.name() {
		return err
	}
	wasOwn := a.hasWalker()
	a.countMoves("only a watched run goes by the clock")
	a.setMode(name)
	a.mode.enter()
	a.playback.Pause()
	if wasOwn || a.hasWalker() {
		a.startRuns()
	} else {
		a.playback.Seek(a.mode.firstStep())
	}
	return nil
}

// setMode is switchTo for a caller that starts the runs itself. The cursor, the cut and the clock belonged to the mode before.
func (a *application) setMode(name control.Mode) {
	if a.mode = kindOf(name).make(baseMode{a, name}); a.history != nil {
		a.cursor.Hide()
		a.runs.Clock.Shown = false
		a.camera.Cut = a.mode.firstCut()
	}
}

// watch is setMode for watching, if that is not the mode already.
func (a *application) watch() {
	if !a.isWatching() {
		a.setMode(control.Watching)
	}
}

func (a *application) isWatching() bool { return a.mode != nil && a.mode.name() == control.Watching }

func (a *application) hasWalker() bool {
	_, own := a.mode.walker()
	return own
}

func (a *application) walkJustEnded() bool {
	p, playing := a.mode.(*playMode)
	return playing && p.justEnded()
}
