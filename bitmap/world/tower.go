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
//	2k+2   # . # # # . #   a hole over the ladder, and one that is storey k+1's shaft
//	2k+1   . # . . . . .   storey k, with the ladder's block
//	2k     # # # # # # #
//
// A shaft in the lowest storey and a ladder in the highest lead out, as doors do.
type Storey struct {
	Walls   *bitmap.Walls
	Ladders []Cell // to the walker, each is a block with a hole in the ceiling over it
	Shafts  []Cell // cells with a hole in the floor
	Doors   []Door
}

// Door is a gap in a tower's outer wall.
type Door struct {
	Cell Cell
	Side bitmap.Dir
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
	mine := &Mine{shape: TowerShape, storeys: storeys, extent: Pos{2*cols + 1, 2*rows + 1, 2*len(storeys) + 1}}
	mine.rock = newMarks(mine.extent).Voxels
	mine.rock.Fill(true)
	for k, storey := range storeys {
		if w := storey.Walls; w.Cols() != cols || w.Rows() != rows {
			return nil, fmt.Errorf("storey %d: it is %dx%d, and the lowest is %dx%d", k+1, w.Cols(), w.Rows(), cols, rows)
		}
		if err := storey.dig(mine.rock, 2*k+1); err != nil {
			return nil, fmt.Errorf("storey %d: %w", k+1, err)
		}
	}
	return mine.startingAt(start.On(startStorey))
}

// Storeys returns the storeys of a tower, lowest first, or nil for any other
// mine. They are shared: do not change them.
func (m *Mine) Storeys() []Storey { return m.storeys }

// dig opens a storey at level z of solid rock.
func (s Storey) dig(rock *bitmap.Voxels, z int) error {
	set := func(p Pos, up int, solid bool) { rock.Set(p.X, p.Y, z+up, solid) }
	for row := range s.Walls.Rows() {
		for col := range s.Walls.Cols() {
			rock.Set(2*col+1, 2*row+1, z, false)
			rock.Set(2*col+1, 2*row+2, z, s.Walls.ExistWall(row, col, bitmap.North))
			rock.Set(2*col+2, 2*row+1, z, s.Walls.ExistWall(row, col, bitmap.East))
		}
	}
	taken := newMarks(Pos{s.Walls.Cols(), s.Walls.Rows(), 1})
	for _, c := range s.Ladders {
		if !taken.add(Pos{c.Col, c.Row, 0}) {
			return fmt.Errorf("the ladder at %v is outside it or given twice", c)
		}
		set(c.Centre(), 0, true)
		set(c.Centre(), 1, false)
	}
	for _, c := range s.Shafts {
		if !taken.add(Pos{c.Col, c.Row, 0}) {
			return fmt.Errorf("the shaft at %v is outside it, under a ladder or given twice", c)
		}
		set(c.Centre(), -1, false)
	}
	for _, door := range s.Doors {
		if !door.Cell.in(s.Walls) || door.Cell.Next(door.Side).in(s.Walls) {
			return fmt.Errorf("the door %v of %v is not in the outer wall", door.Side, door.Cell)
		}
		set(door.Cell.Edge(door.Side), 0, false)
	}
	return nil
}
