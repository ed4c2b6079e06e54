package mode

import (
	"errors"
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/editor"
	"lampless/game/internal/maze"
	"lampless/game/internal/scene"
)

// stroke is a drag of a brush. However many cells it paints, it is one edit.
type stroke struct {
	edit editor.Edit
	// made is the maze that the edit has made so far, or nil. If another shows, something else has changed it.
	made *maze.Maze
	last *world.Cell // nil while the pointer is off the maze
}

func (e *Edit) Grab(pixel scene.Point) bool {
	if e.tool().Paint == nil {
		return false
	}
	e.Hover(pixel)
	e.stroke = stroke{last: new(world.CellAt(e.app.Cursor.At))}
	return e.app.Cursor.Shown
}

func (e *Edit) Drag(pixel scene.Point) error {
	a, s := e.app, &e.stroke
	if e.tool().Paint == nil { // a key has changed the tool or the maze
		return nil
	}
	if a.Camera.Follows(a.Main()) { // or each new run would move the maze under the brush
		a.Camera.SetFollow(a.Main(), false)
	}
	from := s.last
	if e.point(pixel, (*scene.Scene).PickCell); !a.Cursor.Shown {
		s.last = nil
		return nil
	}
	if s.last = new(world.CellAt(a.Cursor.At)); from == nil {
		from = s.last
	}
	return e.paint(editor.Line(*from, *s.last))
}

// paint adds cells to the stroke.
func (e *Edit) paint(cells []world.Cell) (err error) {
	a, s := e.app, &e.stroke
	continues := s.made == a.Maze() && s.edit.Tool == e.tool().Name
	if !continues {
		s.edit = editor.Edit{Tool: e.tool().Name}
	}
	if _, err := e.tool().Paint(a.Maze().World, cells); errors.Is(err, editor.ErrNoChange) {
		return nil
	}
	if s.edit.Stroke = slices.Concat(s.edit.Stroke, cells); continues {
		a.History.Go(-1)
	}
	err = a.Edit(s.edit)
	s.made = a.Maze()
	return err
}
