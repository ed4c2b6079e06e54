package world

import (
	"fmt"
	"slices"

	"lampless/bitmap"
)

// MaxCost is the most that a cell of a grid may cost to enter.
const MaxCost = 9

// NewGrid returns a block grid: a wall maze whose cells are solid or open, with walls round the solid ones.
// It keeps costs, where costs[row·cols + col] is 0 for a solid cell, or else what that cell costs to enter.
// The start and the goals must be open. With no goals it takes [CentreCells].
func NewGrid(cols, rows int, costs []uint8, start Cell, goals []Cell) (*WallMaze, error) {
	if err := CheckGridSize(cols, rows); err != nil {
		return nil, err
	}
	if len(costs) != cols*rows {
		return nil, fmt.Errorf("a %dx%d grid has %d cells, not %d", cols, rows, cols*rows, len(costs))
	}
	dearest := slices.Max(costs)
	if dearest > MaxCost {
		return nil, fmt.Errorf("a cost of %d is past the limit of %d", dearest, MaxCost)
	}
	grid := WallMaze{shape: GridShape, walls: wallsRound(cols, rows, costs), costs: costs, muddy: dearest > 1}
	return grid.WithEnds(start, goals)
}

// wallsRound returns the walls round the solid cells of a grid.
func wallsRound(cols, rows int, costs []uint8) *bitmap.Walls {
	walls := bitmap.NewWalls(rows, cols)
	for i, cost := range costs {
		for side := bitmap.North; cost == 0 && side <= bitmap.West; side++ {
			walls.SetWall(i/cols, i%cols, side, true)
		}
	}
	return walls
}

// IsBlock reports whether a lattice point is the centre of a solid cell, in a grid or a 3D grid.
func IsBlock(w World, p Pos) bool {
	return w.Shape().Blocks && isCell(w, p) && (w.Rock(p) || Cost(w, p) == 0)
}

// isCell reports whether a lattice point of a grid is the centre of a cell, solid or open.
func isCell(w World, p Pos) bool {
	return p.X&p.Y&1 == 1 && p.In(w.Extent()) && (p.Z&1 == 1) == w.Shape().Storeys
}

// Costs returns a copy of the costs that [NewGrid] was given, or nil if the maze is no grid.
func (m *WallMaze) Costs() []uint8 { return slices.Clone(m.costs) }

// Cost returns what a cell costs to enter, or 0 if it is solid or outside. Where there is no grid, each costs 1.
func (m *WallMaze) Cost(c Cell) int {
	switch {
	case !c.in(m.walls):
		return 0
	case m.costs == nil:
		return 1
	}
	return int(m.costs[m.index(c)])
}

func (m *WallMaze) index(c Cell) int { return c.Row*m.walls.Cols() + c.Col }
