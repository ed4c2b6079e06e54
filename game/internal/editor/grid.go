package editor

import (
	"errors"
	"slices"

	"lampless/bitmap/world"
)

// The costs that the brushes paint.
const (
	solid   = 0
	open    = 1
	mud     = 3
	deepMud = world.MaxCost
)

// ErrNoChange is the answer to an edit that would leave the maze as it is, and so is no step to undo.
var ErrNoChange = errors.New("that cell is clear already")

// brush returns a tool that paints cells of a grid with a cost. Used on one cell that has that cost, it clears it.
func brush(name, label, hint string, cost uint8) Tool {
	return Tool{
		Name: name, Label: label, Hint: hint,
		Apply: func(w world.World, at world.Pos) (world.World, error) {
			grid := w.(*world.WallMaze)
			cell, err := cellAt(at)
			switch {
			case err != nil:
				return nil, err
			case cost == solid && at == grid.Start():
				return nil, errOnStart
			case cost == solid && grid.Goal(at):
				return nil, errors.New("the goal is there; move the goal first")
			case grid.Cost(cell) == int(cost):
				return paint(grid, []world.Cell{cell}, open)
			}
			return paint(grid, []world.Cell{cell}, cost)
		},
		Paint: func(w world.World, stroke []world.Cell) (world.World, error) {
			return paint(w.(*world.WallMaze), stroke, cost)
		},
	}
}

// paint gives cells a cost. Blocks pass over the start and the goals.
func paint(grid *world.WallMaze, cells []world.Cell, cost uint8) (world.World, error) {
	costs, cols, rows := grid.Costs(), grid.Walls().Cols(), grid.Walls().Rows()
	for _, cell := range cells {
		at := cell.Centre()
		if isEnd := at == grid.Start() || grid.Goal(at); at.In(grid.Extent()) && (cost != solid || !isEnd) {
			costs[cell.Row*cols+cell.Col] = cost
		}
	}
	if slices.Equal(costs, grid.Costs()) {
		return nil, ErrNoChange
	}
	painted, err := world.NewGrid(cols, rows, costs, world.CellAt(grid.Start()), grid.Goals())
	if err != nil {
		return nil, err
	}
	return world.WithMoves(painted, len(grid.Shape().Moves))
}

// Line returns the cells from one to another, both included, each beside the last. So a quick drag leaves no gap.
func Line(from, to world.Cell) []world.Cell {
	cols, rows := max(to.Col-from.Col, from.Col-to.Col), max(to.Row-from.Row, from.Row-to.Row)
	cells := []world.Cell{from}
	for at, i, j := from, 0, 0; at != to; cells = append(cells, at) {
		if (2*i+1)*rows < (2*j+1)*cols { // the line crosses into the next column before the next row
			i, at.Col = i+1, at.Col+(to.Col-from.Col)/cols
		} else {
			j, at.Row = j+1, at.Row+(to.Row-from.Row)/rows
		}
	}
	return cells
}
