package editor

import (
	"errors"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// board is a wall maze taken apart.
type board struct {
	walls *bitmap.Walls // replaced if they change
	start world.Cell
	goals []world.Cell
}

func onBoard(edit func(*board, world.Pos) error) func(world.World, world.Pos) (world.World, error) {
	return func(w world.World, at world.Pos) (world.World, error) {
		maze := w.(*world.WallMaze)
		b := board{maze.Walls(), world.CellAt(maze.Start()), maze.Goals()}
		if err := edit(&b, at); err != nil {
			return nil, err
		}
		if b.walls == maze.Walls() {
			return maze.WithEnds(b.start, b.goals) // which keeps a grid's cells
		}
		return world.NewWallMaze(b.walls, b.start, b.goals)
	}
}

func (b *board) toggleWall(at world.Pos) error {
	side, outer, err := sideAt(b.walls, at)
	if outer {
		return errors.New("the outer wall is always there")
	}
	b.walls = flipped(b.walls, side)
	return err
}

func (b *board) moveStart(at world.Pos) (err error) {
	b.start, err = cellAt(at)
	return err
}

// moveGoal keeps the goal's shape, and centres it on a cell as nearly as the outer wall allows.
func (b *board) moveGoal(at world.Pos) error {
	to, err := cellAt(at)
	low, high := b.goals[0], b.goals[0]
	for _, goal := range b.goals {
		low.Col, high.Col, high.Row = min(low.Col, goal.Col), max(high.Col, goal.Col), goal.Row
	}
	cols := min(max(to.Col-(low.Col+high.Col)/2, -low.Col), b.walls.Cols()-1-high.Col)
	rows := min(max(to.Row-(low.Row+high.Row)/2, -low.Row), b.walls.Rows()-1-high.Row)
	for i := range b.goals {
		b.goals[i].Col += cols
		b.goals[i].Row += rows
	}
	return err
}

func (b *board) toggleGoal(at world.Pos) error {
	cell, err := cellAt(at)
	if b.goals = toggled(b.goals, cell); err == nil && len(b.goals) == 0 {
		return errLastGoal
	}
	return err
}
