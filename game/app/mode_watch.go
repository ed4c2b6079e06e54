package app

import (
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/keys"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/terrain"
	"lampless/game/internal/scene/view"
)

// baseMode is Watch, and what any other mode does unless it says otherwise: it looks on, and inspects cells.
type baseMode struct {
	app  *application
	kind control.Mode
}

var watchKeys = []keys.Binding{
	keys.Bind("Step back, forward", "ArrowLeft ArrowRight", control.Step{By: -1}, control.Step{By: 1}),
	keys.Bind("Faster, slower", "ArrowUp ArrowDown", control.Faster{By: 1}, control.Faster{By: -1}),
	keys.Bind("Inspect a cell", keys.ShiftArrows, cursorMoves...),
	keys.Bind("Inspect higher, lower", "Shift+PageUp Shift+PageDown", control.MoveCursor{Up: 1}, control.MoveCursor{Up: -1}),
	keys.Bind("Go to when it was found", "Enter", control.Act{}),
}

var cursorMoves = keys.Along(func(side control.Side) control.Command { return control.MoveCursor{Side: side} })

func (b baseMode) name() control.Mode         { return b.kind }
func (baseMode) enter()                       {}
func (baseMode) walker() (runs.Entrant, bool) { return runs.Entrant{}, false }
func (baseMode) firstStep() int               { return 0 }
func (baseMode) firstCut() int                { return 0 }
func (baseMode) style(*view.Look)             {}
func (baseMode) pose(*runs.Run, *view.Moment) {}
func (baseMode) leastCell() float64           { return 0 }
func (baseMode) grab(geom.Point) bool         { return false }
func (baseMode) drag(geom.Point) error        { return nil }
func (baseMode) advance(float64)              {}

func (b baseMode) restart() error {
	b.app.playback.Restart()
	return nil
}

func (b baseMode) cut(levels int) {
	if b.app.camera.Cut = levels; levels < 0 || levels >= b.app.maze().Levels() {
		b.app.camera.Cut = 0
	}
}

func (b baseMode) level(by int) {
	a := b.app
	levels := a.maze().Levels()
	if a.camera.Cut > 0 {
		levels = a.camera.Cut
	}
	a.mode.cut(max(levels+min(by, a.maze().Levels()), 1))
}

// act goes to the step at which the point under the cursor became known or, in the bit inspector, flips its wall.
// In an explorer's dark it puts an obstacle.
func (b baseMode) act() error {
	a := b.app
	if flipsAtCursor(a) {
		return a.edit(editor.FlipWall(a.cursor.At))
	} else if inTheDark(a) {
		return obstruct(a)
	}
	r := a.runs.All[a.cursor.Run]
	if since, ever := r.Trace.KnownSince(a.cursor.At); ever && a.cursor.Shown {
		a.playback.Pause()
		a.countMoves("the clock shows only a mouse's best run")
		a.playback.Seek(since)
	}
	return nil
}

func (b baseMode) hover(pixel geom.Point) {
	a := b.app
	if a.cursor.Pinned {
		return
	}
	b.point(pixel, func(pick terrain.Picker, at geom.Point) (world.Pos, bool) {
		if a.showsWallBits() {
			return pick.Side(at)
		}
		if p, found := pick.Solid(at); found || !a.maze().Shape.Walls {
			return p, found
		}
		return pick.Cell(at) // a storey has cells to fall back on where nothing is drawn
	})
}

// point puts the cursor, unpinned, on what the close view shows under a pixel, or on what pick finds there on the map.
func (b baseMode) point(pixel geom.Point, pick func(terrain.Picker, geom.Point) (world.Pos, bool)) {
	a := b.app
	viewport, run := a.under(pixel)
	a.cursor.Hide()
	var p world.Pos
	var found bool
	if viewport.IsClose() {
		p, found = viewport.Scene.Closeup.Pick(viewport.Close.Frame.Scene(pixel))
	} else {
		p, found = pick(viewport.Scene.Pick, viewport.Frame.Scene(pixel))
	}
	if found {
		a.cursor.Put(a.maze(), p, false)
		a.cursor.Run = run
	}
}

// tap pins the cursor, or unpins it if it is there already. In an explorer's dark it puts an obstacle.
func (b baseMode) tap(pixel geom.Point) error {
	cursor := &b.app.cursor
	before := *cursor
	cursor.Pinned = false
	if b.hover(pixel); inTheDark(b.app) {
		return obstruct(b.app)
	}
	cursor.Pinned = cursor.Shown && !(before.Pinned && before.At == cursor.At)
	return nil
}

func (b baseMode) cursorHome() world.Pos {
	r := b.app.runs.All[b.app.cursor.Run]
	return r.Trace.Pose(b.app.place(r).Step).At
}
