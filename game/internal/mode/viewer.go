package mode

import (
	"lampless/bitmap/world"
	"lampless/game/internal/app"
	"lampless/game/internal/runs"
	"lampless/game/internal/scene"
)

// viewer is what a mode does unless it says otherwise: it looks on, and inspects cells.
// Its methods are those of [app.Mode].
type viewer struct {
	app  *app.App
	name string
}

func (v viewer) Name() string                { return v.name }
func (viewer) Enter()                        {}
func (viewer) Walker() (runs.Entrant, bool)  { return runs.Entrant{}, false }
func (viewer) FirstStep() int                { return 0 }
func (viewer) FirstCut() int                 { return 0 }
func (viewer) Style(*scene.Look)             {}
func (viewer) Pose(*runs.Run, *scene.Moment) {}
func (viewer) LeastCell() float64            { return 0 }
func (viewer) Grab(scene.Point) bool         { return false }
func (viewer) Drag(scene.Point) error        { return nil }
func (v viewer) Restart()                    { v.app.Playback.Restart() }

func (v viewer) Cut(levels int) {
	if v.app.Camera.Cut = levels; levels < 0 || levels >= v.app.Maze().Levels() {
		v.app.Camera.Cut = 0
	}
}

func (v viewer) Level(by int) {
	a := v.app
	levels := a.Maze().Levels()
	if a.Camera.Cut > 0 {
		levels = a.Camera.Cut
	}
	a.Mode.Cut(max(levels+min(by, a.Maze().Levels()), 1))
}

// Act goes to the step at which the point under the cursor became known.
func (v viewer) Act() error {
	a := v.app
	r := a.Runs.All[a.Cursor.Run]
	if since, ever := r.Trace.KnownSince(a.Cursor.At); ever && a.Cursor.Shown {
		a.Playback.Pause()
		a.Playback.Seek(a.Runs.StepOf(r, since))
	}
	return nil
}

func (v viewer) Hover(pixel scene.Point) {
	a := v.app
	if a.Cursor.Pinned {
		return
	}
	v.point(pixel, func(sc *scene.Scene, at scene.Point) (world.Pos, bool) {
		if a.Layers.Bits && a.Maze().HasBits() {
			return sc.PickSide(at)
		}
		if p, found := sc.Pick(at); found || !a.Maze().HasWalls() {
			return p, found
		}
		return sc.PickCell(at) // a storey has cells to fall back on where nothing is drawn
	})
}

// point puts the cursor, unpinned, on what pick finds under a pixel.
func (v viewer) point(pixel scene.Point, pick func(*scene.Scene, scene.Point) (world.Pos, bool)) {
	a := v.app
	viewport, run := a.Under(pixel)
	a.Cursor.Hide()
	if p, found := pick(viewport.Scene, viewport.Frame.Scene(pixel)); found {
		a.Cursor.Put(a.Maze(), p, false)
		a.Cursor.Run = run
	}
}

// Tap pins the cursor, or unpins it if it is there already.
func (v viewer) Tap(pixel scene.Point) error {
	cursor := &v.app.Cursor
	before := *cursor
	cursor.Pinned = false
	v.Hover(pixel)
	cursor.Pinned = cursor.Shown && !(before.Pinned && before.At == cursor.At)
	return nil
}

func (v viewer) CursorHome() world.Pos {
	r := v.app.Runs.All[v.app.Cursor.Run]
	return r.Trace.Pose(v.app.Place(r).Step).At
}
