package app

import (
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/editor"
	"lampless/game/internal/keys"
	"lampless/game/internal/playback"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/terrain"
	"lampless/game/internal/scene/view"
)

// editMode shows the whole maze, changes it at each tap or stroke, and shows how the solvers then fare.
type editMode struct {
	baseMode
	last   *tap
	stroke stroke
}

// tap is where a tool was used. An edit changes what lies under its pixel, yet
// another tap there, with the same tool and view, must mean the same place.
type tap struct {
	pixel geom.Point
	view  tapView
	place world.Pos
}

type tapView struct {
	frame           geom.Frame
	opened          *editor.History
	tool, turn, cut int
	spread          bool
}

// samePixel is how far a mouse may slip between two clicks.
const samePixel = 2

var editKeys = []keys.Binding{
	keys.Bind("Move the cursor", keys.Arrows, cursorMoves...),
	keys.Bind("Use the tool", "Enter", control.Act{}),
	keys.Bind("Next tool", "o", control.SetTool{}),
}

func (*editMode) firstStep() int { return playback.End }

// firstCut is the start's level in a mine, which can be worked on only one level at a time.
func (e *editMode) firstCut() int {
	if m := e.app.maze(); !m.Shape.Walls {
		return m.World.Start().Z + 1
	}
	return 0
}

// style leaves out the solver's thinking, but for a search of a grid, which changes as one paints.
func (e *editMode) style(look *view.Look) {
	look.Unknown, look.Route, look.Editing = view.Plain, true, true
	look.Notes = look.Notes && e.app.maze().Shape.Blocks && e.app.ready() && e.app.runs.All[0].Mapped
}

func (e *editMode) cut(levels int) {
	a, m := e.app, e.app.maze()
	if e.baseMode.cut(levels); a.camera.Cut == 0 && !m.Shape.Walls {
		a.camera.Cut = m.Levels()
	}
	a.cursor.At.Z = m.Top(a.camera.Cut)
}

func (e *editMode) act() error {
	if !e.app.cursor.Shown {
		return nil
	}
	return e.app.edit(editor.Edit{Tool: e.tool().Name, At: e.app.cursor.At})
}

func (e *editMode) hover(pixel geom.Point) {
	e.point(pixel, func(pick terrain.Picker, at geom.Point) (world.Pos, bool) {
		switch {
		case e.last != nil && e.last.view == e.view(pixel) && e.last.pixel.Sub(pixel).Len() <= samePixel:
			return e.last.place, true
		case e.tool().Target == editor.Side:
			return pick.Side(at)
		case e.tool().Target == editor.Way:
			return pick.Way(at)
		}
		return pick.Block(at)
	})
}

func (e *editMode) tap(pixel geom.Point) error {
	if e.hover(pixel); e.app.cursor.Shown {
		e.last = &tap{pixel, e.view(pixel), e.app.cursor.At}
	}
	return e.act()
}

func (e *editMode) cursorHome() world.Pos {
	m := e.app.maze()
	home, top := m.World.Start(), m.Top(e.app.camera.Cut)
	if !m.Shape.Storeys || home.Z > top {
		home.Z = top
	}
	return home
}

func (e *editMode) tool() editor.Tool { return editor.Tools(e.app.maze().World)[e.app.tool] }

func (e *editMode) view(pixel geom.Point) tapView {
	a := e.app
	v, _ := a.panes.At(pixel)
	return tapView{v.Frame, a.history, a.tool, a.camera.Turn, a.camera.Cut, a.camera.Spread}
}
