package world

import (
	"errors"
	"fmt"

	"lampless/bitmap"
)

// Storey is one floor of a tower. In the mine that the tower makes, storey k is
// the lattice of its Walls at level 2k+1, between slabs one cell thick:
//
//	2k+3   . . . . . . .   storey k+1
//	2k+2   # . # # # . #   a hole over the step, and one that is storey k+1's shaft
//	2k+1   . # . . . . .   storey k, with the step's block
//	2k     # # # # # # #
//
// A shaft in the lowest storey and a step in the highest lead out, as doors do.
type Storey struct {
	Walls  *bitmap.Walls
	Steps  []Cell // cells that hold a block, with a hole in the ceiling over it
	Shafts []Cell // cells with a hole in the floor
	Doors  []Door
}

// Door is a gap in a tower's outer wall.
type Door struct {
	Cell Cell
	Side bitmap.Dir
}

type tower struct {
	storeys []Storey
	steps   marks // indexed by column, row and storey
	shafts  marks
	doors   map[Pos]bool
}

// NewTower returns the mine made of the storeys, lowest first, which it keeps.
// The walker starts in a cell of one of them.
func NewTower(storeys []Storey, startStorey int, start Cell) (*Mine, error) {
	if len(storeys) == 0 {
		return nil, errors.New("a tower needs a storey")
	}
	cols, rows := storeys[0].Walls.Cols(), storeys[0].Walls.Rows()
	if err := CheckTowerSize(cols, rows, len(storeys)); err != nil {
		return nil, err
	}
	grid := Pos{cols, rows, len(storeys)}
	t := &tower{storeys, newMarks(grid), newMarks(grid), map[Pos]bool{}}
	for k, storey := range storeys {
		if err := t.index(k, storey, grid); err != nil {
			return nil, fmt.Errorf("storey %d: %w", k+1, err)
		}
	}
	mine := &Mine{tower: t, extent: Pos{2*cols + 1, 2*rows + 1, 2*len(storeys) + 1}}
	return mine.startingAt(start.Centre().Up(2*startStorey + 1))
}

// Storeys returns the storeys of a tower, lowest first, or nil for any other
// mine. They are shared: do not change them.
func (m *Mine) Storeys() []Storey {
	if m.tower == nil {
		return nil
	}
	return m.tower.storeys
}

func (t *tower) index(k int, storey Storey, grid Pos) error {
	if w := storey.Walls; w.Cols() != grid.X || w.Rows() != grid.Y {
		return fmt.Errorf("it is %dx%d, and the lowest is %dx%d", w.Cols(), w.Rows(), grid.X, grid.Y)
	}
	for _, c := range storey.Steps {
		if !t.steps.add(Pos{c.Col, c.Row, k}) {
			return fmt.Errorf("the step at %v is outside it or given twice", c)
		}
	}
	for _, c := range storey.Shafts {
		if at := (Pos{c.Col, c.Row, k}); t.steps.has(at) || !t.shafts.add(at) {
			return fmt.Errorf("the shaft at %v is outside it, under a step or given twice", c)
		}
	}
	for _, door := range storey.Doors {
		if !door.Cell.in(storey.Walls) || door.Cell.Next(door.Side).in(storey.Walls) {
			return fmt.Errorf("the door %v of %v is not in the outer wall", door.Side, door.Cell)
		}
		t.doors[door.Cell.Edge(door.Side).Up(2*k+1)] = true
	}
	return nil
}

// rock answers from the wall bits for a point within the tower.
func (t *tower) rock(p Pos) bool {
	cell, centre := Pos{p.X / 2, p.Y / 2, p.Z / 2}, p.X&p.Y&1 == 1
	if p.Z%2 == 0 {
		stepBelow := cell.Z > 0 && t.steps.has(cell.Up(-1))
		shaftAbove := cell.Z < len(t.storeys) && t.shafts.has(cell)
		return !centre || !stepBelow && !shaftAbove
	}
	if centre {
		return t.steps.has(cell)
	}
	walls := t.storeys[cell.Z].Walls
	outer := p.X == 0 || p.Y == 0 || cell.X == walls.Cols() || cell.Y == walls.Rows()
	return latticeRock(walls, p) && !(outer && t.doors[p])
}
