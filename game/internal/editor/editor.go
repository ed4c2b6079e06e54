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
	// Paint is nil unless the tool can be dragged over cells, which lie at the height z.
	Paint func(w world.World, stroke []world.Cell, z int) (world.World, error)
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
	wallHint     = "Pick a cell's side to add or remove its wall."
	startHint    = "Pick the cell where the walker starts."
	goalHint     = "Pick the cell to move the goal to."
	goalCellHint = "Pick a cell to add it to the goal, or drop it."
	exitHint     = "Pick a place on the edge for the exit."
)

var blockBrush = brush("block", "Block", "Drag to paint blocks. Pick one to remove it.", solid)

var endTools = []Tool{
	{"start", "Start", startHint, Cell, onBoard((*board).moveStart), nil},
	{"goal", "Move goal", goalHint, Cell, onBoard((*board).moveGoal), nil},
	{"goal-cell", "Goal cell", goalCellHint, Cell, onBoard((*board).toggleGoal), nil},
}

// tools says how each shape of world is edited.
var tools = map[*world.Shape][]Tool{
	world.MineShape: {
		{"dig", "Dig or fill", "Pick a cell of this level to dig or fill it.", Cell, onMine((*mineDraft).toggleRock), nil},
		{"start", "Start", startHint, Cell, onMine((*mineDraft).moveStart), nil},
		{"goal", "Move exit", exitHint, Cell, onMine((*mineDraft).moveExit), nil},
	},
	world.TowerShape: {
		{wallTool, "Wall", wallHint, Side, onTower((*tower).toggleWall), nil},
		{"step", "Ladder", "Pick a cell to add or remove a ladder up.", Way, onTower((*tower).toggleLadder), nil},
		{"shaft", "Shaft", "Pick a cell to open or close a shaft down.", Way, onTower((*tower).toggleShaft), nil},
		{"start", "Start", startHint, Cell, onTower((*tower).moveStart), nil},
		{"goal", "Move exit", exitHint, Side, onTower((*tower).moveDoor), nil},
	},
	world.WallMazeShape: append([]Tool{
		{wallTool, "Wall", wallHint, Side, onBoard((*board).toggleWall), nil},
	}, endTools...),
	world.GridShape:     gridTools,
	world.EightWayShape: gridTools,
	world.LevelsShape: {
		blockBrush,
		brush("clear", "Clear", "Drag to clear blocks. A ladder joins each open cell to one above it.", open),
		{"start", "Start", startHint, Cell, onEnds((*ends).moveStart), nil},
		{"goal", "Move goal", goalHint, Cell, onEnds((*ends).moveGoal), nil},
		{"goal-cell", "Goal cell", goalCellHint, Cell, onEnds((*ends).toggleGoal), nil},
	},
}

var gridTools = append([]Tool{
	blockBrush,
	brush("mud", "Mud", "Drag to paint mud that costs 3 to enter.", mud),
	brush("deep-mud", "Deep mud", "Drag to paint mud that costs 9 to enter.", deepMud),
	brush("clear", "Clear", "Drag to clear blocks and mud.", open),
}, endTools...)

// Tools returns those that suit a world, the most used first. They are shared: do not change them.
func Tools(w world.World) []Tool { return tools[w.Shape()] }

// Find returns the index, among a world's [Tools], of the one with a name.
func Find(w world.World, name string) (int, error) {
	i := slices.IndexFunc(Tools(w), func(t Tool) bool { return t.Name == name })
	if i < 0 {
		return 0, fmt.Errorf("this maze has no tool %.40q", name)
	}
	return i, nil
}

// Edit is one use of a tool, At a point or along a Stroke at its height. With Goals instead, it gives a wall maze those, and the start At.
type Edit struct {
	Tool   string       `json:"tool,omitempty"`
	At     world.Pos    `json:"at"`
	Goals  []world.Cell `json:"goals,omitempty"`
	Stroke []world.Cell `json:"stroke,omitempty"`
}

// FlipWall returns the edit that adds or removes the wall at a side of a cell.
func FlipWall(side world.Pos) Edit { return Edit{Tool: wallTool, At: side} }

// movesEnds reports whether an edit of a wall maze places its start or its goals.
func (e Edit) movesEnds() bool {
	return e.Goals != nil || slices.ContainsFunc(endTools, func(t Tool) bool { return t.Name == e.Tool })
}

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
	if paint := Tools(w)[i].Paint; paint != nil && e.Stroke != nil {
		return paint(w, e.Stroke, e.At.Z)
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
