// Package editor changes mazes. A world never changes, so each edit returns a new one.
package editor

import (
	"errors"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Tool is a kind of edit, applied to one lattice point.
type Tool struct {
	Name  string
	Label string
	// OnSide is set if the point is the side of a cell, rather than a cell.
	OnSide bool
	Apply  func(w world.World, at world.Pos) (world.World, error)
}

// Tools returns those that suit a world, the most used first.
func Tools(w world.World) []Tool {
	mine, isMine := w.(*world.Mine)
	switch {
	case !isMine:
		return []Tool{
			{"wall", "Wall", true, onBoard((*board).toggleWall)},
			{"start", "Start", false, onBoard((*board).moveStart)},
			{"goal", "Move goal", false, onBoard((*board).moveGoal)},
			{"goal-cell", "Goal cell", false, onBoard((*board).toggleGoal)},
		}
	case mine.Storeys() != nil:
		return []Tool{
			{"wall", "Wall", true, onTower((*tower).toggleWall)},
			{"step", "Ladder", false, onTower((*tower).toggleStep)},
			{"shaft", "Shaft", false, onTower((*tower).toggleShaft)},
			{"start", "Start", false, onTower((*tower).moveStart)},
			{"goal", "Move exit", true, onTower((*tower).moveDoor)},
		}
	}
	return []Tool{
		{"dig", "Dig or fill", false, onMine((*mineDraft).toggleRock)},
		{"start", "Start", false, onMine((*mineDraft).moveStart)},
		{"goal", "Move exit", false, onMine((*mineDraft).moveExit)},
	}
}

var errOnStart = errors.New("the walker starts there; move the start first")

// cellAt returns the cell whose centre p is.
func cellAt(p world.Pos) (world.Cell, error) {
	if p.X&p.Y&1 == 0 {
		return world.Cell{}, errors.New("that is not a cell; choose the floor between the walls")
	}
	return world.CellAt(p), nil
}

// sideAt returns the cell inside the walls whose side p is, and whether that side is the outer wall.
func sideAt(walls *bitmap.Walls, p world.Pos) (door world.Door, outer bool, err error) {
	if (p.X+p.Y)%2 == 0 {
		return door, false, errors.New("no wall can stand there; choose the side of a cell")
	}
	cell, side := world.SideAt(p)
	if cell.Col == walls.Cols() || cell.Row == walls.Rows() {
		cell, side = cell.Next(side), side.Turn(2)
	}
	_, stored := walls.Locate(cell.Row, cell.Col, side)
	return world.Door{Cell: cell, Side: side}, !stored, nil
}

func flipped(walls *bitmap.Walls, at world.Door) *bitmap.Walls {
	walls = walls.Clone()
	walls.SetWall(at.Cell.Row, at.Cell.Col, at.Side, !walls.ExistWall(at.Cell.Row, at.Cell.Col, at.Side))
	return walls
}

// without and toggled return new slices, since the old ones belong to a world.
func without[T comparable](items []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(other T) bool { return other == item })
}

func toggled[T comparable](items []T, item T) []T {
	if slices.Contains(items, item) {
		return without(items, item)
	}
	return append(slices.Clone(items), item)
}
