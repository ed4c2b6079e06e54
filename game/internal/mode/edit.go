package mode

import (
	"lampless/bitmap/world"
	"lampless/game/internal/editor"
	"lampless/game/internal/keys"
	"lampless/game/internal/playback"
	"lampless/game/internal/scene"
)

// Edit shows the whole maze, changes it at each tap or stroke, and shows how the solvers then fare.
type Edit struct {
	viewer
	last   *tap
	stroke stroke
}

// tap is where a tool was used. An edit changes what lies under its pixel, yet
// another tap there, with the same tool and view, must mean the same place.
type tap struct {
	pixel scene.Point
	view  tapView
	place world.Pos
}

type tapView struct {
	frame           scene.Frame
	opened          *editor.History
	tool, turn, cut int
	spread          bool
}

// samePixel is how far a mouse may slip between two clicks.
const samePixel = 2

var editKeys = []keys.Binding{
	keys.Bind("Move the cursor", keys.Arrows, keys.Along("move-cursor", 0)...),
	keys.Bind("Use the tool", "Enter", keys.Command{Do: "act"}),
	keys.Bind("Next tool", "o", keys.Command{Do: "tool"}),
}

func (*Edit) FirstStep() int { return playback.End }

// FirstCut is the start's level in a mine, which can be worked on only one level at a time.
func (e *Edit) FirstCut() int {
	if m := e.app.Maze(); !m.HasWalls() {
		return m.World.Start().Z + 1
	}
	return 0
}

// Style leaves out the solver's thinking, but for a search of a grid, which changes as one paints.
func (e *Edit) Style(look *scene.Look) {
	look.Unknown, look.Route, look.Editing = scene.Plain, true, true
	look.Notes = look.Notes && e.app.Maze().IsGrid() && e.app.Ready() && e.app.Runs.All[0].Mapped
}

func (e *Edit) Cut(levels int) {
	a, m := e.app, e.app.Maze()
	if e.viewer.Cut(levels); a.Camera.Cut == 0 && !m.HasWalls() {
		a.Camera.Cut = m.Levels()
	}
	a.Cursor.At.Z = m.Top(a.Camera.Cut)
}

func (e *Edit) Act() error {
	if !e.app.Cursor.Shown {
		return nil
	}
	return e.app.Edit(editor.Edit{Tool: e.tool().Name, At: e.app.Cursor.At})
}

func (e *Edit) Hover(pixel scene.Point) {
	e.point(pixel, func(sc *scene.Scene, at scene.Point) (world.Pos, bool) {
		switch {
		case e.last != nil && e.last.view == e.view(pixel) && e.last.pixel.Sub(pixel).Len() <= samePixel:
			return e.last.place, true
		case e.tool().Target == editor.Side:
			return sc.PickSide(at)
		case e.tool().Target == editor.Way:
			return sc.PickWay(at)
		}
		return sc.PickBlock(at)
	})
}

func (e *Edit) Tap(pixel scene.Point) error {
	if e.Hover(pixel); e.app.Cursor.Shown {
		e.last = &tap{pixel, e.view(pixel), e.app.Cursor.At}
	}
	return e.Act()
}

func (e *Edit) CursorHome() world.Pos {
	m := e.app.Maze()
	home, top := m.World.Start(), m.Top(e.app.Camera.Cut)
	if !m.IsTower() || home.Z > top {
		home.Z = top
	}
	return home
}

func (e *Edit) tool() editor.Tool { return editor.Tools(e.app.Maze().World)[e.app.Tool] }

func (e *Edit) view(pixel scene.Point) tapView {
	a := e.app
	v, _ := a.Panes.At(pixel)
	return tapView{v.Frame, a.History, a.Tool, a.Camera.Turn, a.Camera.Cut, a.Camera.Spread}
}
