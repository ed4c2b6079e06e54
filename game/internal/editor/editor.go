// Package editor changes mazes, and keeps the history of the changes. A world never changes, so each edit returns a new one.
package editor

import (
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// Tool is a kind of edit, applied to one lattice point.
type Tool struct {
	Name   string
	Label  string
	Hint   string
	Target Target
	Apply  func(w world.World, at world.Pos) (world.World, error)
}

// Target is what a tool is pointed at.
type Target int

// The targets.
const (
	Cell Target = iota
	Side        // of a cell
	Way         // a cell, or the ladder or the shaft in it
)

// wallTool is also the tool that flips a bit.
const wallTool = "wall"

const (
	wallHint  = "Pick a cell's side to add or remove its wall."
	startHint = "Pick the cell where the walker starts."
	exitHint  = "Pick a place on the edge for the exit."
)

var (
	boardTools = []Tool{
		{wallTool, "Wall", wallHint, Side, onBoard((*board).toggleWall)},
		{"start", "Start", startHint, Cell, onBoard((*board).moveStart)},
		{"goal", "Move goal", "Pick the cell to move the goal to.", Cell, onBoard((*board).moveGoal)},
		{"goal-cell", "Goal cell", "Pick a cell to add it to the goal, or drop it.", Cell, onBoard((*board).toggleGoal)},
	}
	towerTools = []Tool{
		{wallTool, "Wall", wallHint, Side, onTower((*tower).toggleWall)},
		{"step", "Ladder", "Pick a cell to add or remove a ladder up.", Way, onTower((*tower).toggleStep)},
		{"shaft", "Shaft", "Pick a cell to open or close a shaft down.", Way, onTower((*tower).toggleShaft)},
		{"start", "Start", startHint, Cell, onTower((*tower).moveStart)},
		{"goal", "Move exit", exitHint, Side, onTower((*tower).moveDoor)},
	}
	mineTools = []Tool{
		{"dig", "Dig or fill", "Pick a cell of this level to dig or fill it.", Cell, onMine((*mineDraft).toggleRock)},
		{"start", "Start", startHint, Cell, onMine((*mineDraft).moveStart)},
		{"goal", "Move exit", exitHint, Cell, onMine((*mineDraft).moveExit)},
	}
)

// Tools returns those that suit a world, the most used first. They are shared: do not change them.
func Tools(w world.World) []Tool {
	mine, isMine := w.(*world.Mine)
	switch {
	case !isMine:
		return boardTools
	case mine.Storeys() != nil:
		return towerTools
	}
	return mineTools
}

// Find returns the index, among a world's [Tools], of the one with a name.
func Find(w world.World, name string) (int, error) {
	i := slices.IndexFunc(Tools(w), func(t Tool) bool { return t.Name == name })
	if i < 0 {
		return 0, fmt.Errorf("this maze has no tool %.40q", name)
	}
	return i, nil
}

// Edit is one use of a tool. With Goals instead, it gives a wall maze those, and the start At.
type Edit struct {
	Tool  string       `json:"tool,omitempty"`
	At    world.Pos    `json:"at"`
	Goals []world.Cell `json:"goals,omitempty"`
}

// FlipWall returns the edit that adds or removes the wall at a side of a cell.
func FlipWall(side world.Pos) Edit { return Edit{Tool: wallTool, At: side} }

func (e Edit) apply(w world.World) (world.World, error) {
	if !e.At.In(w.Extent()) {
		return nil, errors.New("that is outside the maze")
	}
	if maze, ok := w.(*world.WallMaze); ok && e.Goals != nil {
		return maze.WithEnds(world.CellAt(e.At), e.Goals)
	}
	i, err := Find(w, e.Tool)
	if err != nil {
		return nil, err
	}
	return Tools(w)[i].Apply(w, e.At)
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
