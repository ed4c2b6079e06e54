package app

import (
	"errors"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/terrain"
)

// stroke is a drag of a brush. However many cells it paints, it is one edit.
type stroke struct {
	edit editor.Edit
	// made is the maze that the edit has made so far, or nil. If another shows, something else has changed it.
	made *maze.Maze
	z    int         // the height at which it began, and keeps
	last *world.Cell // nil while the pointer is off the maze
}

func (e *editMode) grab(pixel geom.Point) bool {
	if e.tool().Paint == nil {
		return false
	}
	e.hover(pixel)
	e.stroke = stroke{z: e.app.cursor.At.Z, last: new(world.CellAt(e.app.cursor.At))}
	return e.app.cursor.Shown
}

func (e *editMode) drag(pixel geom.Point) error {
	a, s := e.app, &e.stroke
	if e.tool().Paint == nil { // a key has changed the tool or the maze
		return nil
	}
	if a.camera.Follows(a.main()) { // or each new run would move the maze under the brush
		a.camera.SetFollow(a.main(), false)
	}
	from := s.last
	if e.point(pixel, terrain.Picker.Cell); !a.cursor.Shown || a.cursor.At.Z != s.z {
		s.last = nil
		return nil
	}
	if s.last = new(world.CellAt(a.cursor.At)); from == nil {
		from = s.last
	}
	return e.paint(editor.Line(*from, *s.last))
}

// paint adds cells to the stroke.
func (e *editMode) paint(cells []world.Cell) (err error) {
	a, s := e.app, &e.stroke
	continues := s.made == a.maze() && s.edit.Tool == e.tool().Name
	if !continues {
		s.edit = editor.Edit{Tool: e.tool().Name, At: world.Pos{Z: s.z}}
	}
	if _, err := e.tool().Paint(a.maze().World, cells, s.z); errors.Is(err, editor.ErrNoChange) {
		return nil
	}
	if s.edit.Stroke = slices.Concat(s.edit.Stroke, cells); continues {
		a.history.Go(-1)
	}
	err = a.edit(s.edit)
	s.made = a.maze()
	return err
}
