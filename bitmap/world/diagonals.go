package world

import (
	"errors"
	"fmt"
	"strings"
)

// ErrMoves is the answer to any number of ways to move but those that a grid can have.
var ErrMoves = errors.New("a grid has 4 moves, or 8 with diagonals")

// ParseMoves reads "4" or "8".
func ParseMoves(text string) (int, error) {
	moves, known := map[string]int{"4": 4, "8": 8}[strings.TrimSpace(text)]
	if !known {
		return 0, ErrMoves
	}
	return moves, nil
}

// GridMoves returns the 4 or 8 that a flat grid has, or 0 for any other world, which has no choice.
func GridMoves(w World) int {
	if grid, ok := w.(*WallMaze); ok && grid.shape.Blocks {
		return len(grid.shape.Moves)
	}
	return 0
}

// WithMoves returns a grid as it is walked 4 ways, or 8. Any other world takes only the number that it has. 0 changes nothing.
func WithMoves(w World, moves int) (World, error) {
	shape := map[int]*Shape{4: GridShape, 8: EightWayShape}[moves]
	switch grid, _ := w.(*WallMaze); {
	case moves != 0 && shape == nil:
		return nil, ErrMoves
	case moves == 0 || moves == len(w.Shape().Moves):
		return w, nil
	case GridMoves(w) == 0:
		return nil, fmt.Errorf("only a flat grid of blocks can have %d moves, and this is a %v", moves, w.Shape())
	default:
		other := WallMaze{shape: shape, walls: grid.walls, costs: grid.costs, muddy: grid.muddy}
		return other.WithEnds(grid.start, grid.goals)
	}
}

// OpensDiagonally reports whether a move can go from the centre of a cell over one of its corners, which is a half-step away.
// It cuts no corner, so all four cells round that one are open.
func (m *WallMaze) OpensDiagonally(from, half Pos) bool {
	if !m.shape.Diagonals || half.X == 0 || half.Y == 0 {
		return false
	}
	a, b := CellAt(from), CellAt(from.Add(half).Add(half))
	return m.Cost(a) > 0 && m.Cost(b) > 0 && m.Cost(Cell{a.Col, b.Row}) > 0 && m.Cost(Cell{b.Col, a.Row}) > 0
}

// openCorners is [WallMaze.OpensDiagonally] for all four corners of a cell, given its open sides. Bit d is the corner clockwise of side d.
func (m *WallMaze) openCorners(c Cell, sides uint8) (corners uint8) {
	cols, between := m.walls.Cols(), sides&(sides>>1|sides<<3)
	for d, beyond := range [4]int{cols + 1, -cols + 1, -cols - 1, cols - 1} {
		if between>>d&1 != 0 && m.costs[m.index(c)+beyond] > 0 {
			corners |= 1 << d
		}
	}
	return corners
}
