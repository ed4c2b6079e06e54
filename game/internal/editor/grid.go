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
			cell, err := cellAt(at)
			switch {
			case err != nil:
				return nil, err
			case cost == solid && at == w.Start():
				return nil, errOnStart
			case cost == solid && w.Goal(at):
				return nil, errors.New("the goal is there; move the goal first")
			case sheetOf(w, at.Z).costs[cell.Row*w.Size()[0]+cell.Col] == cost:
				return paint(w, []world.Cell{cell}, at.Z, open)
			}
			return paint(w, []world.Cell{cell}, at.Z, cost)
		},
		Paint: func(w world.World, stroke []world.Cell, z int) (world.World, error) {
			return paint(w, stroke, z, cost)
		},
	}
}

// sheet is a copy of the cells of a grid, or of one level of a 3D grid.
type sheet struct {
	costs []uint8
	z     int                         // its height on the lattice
	build func() (world.World, error) // makes the world that has these costs, as they then are
}

func sheetOf(w world.World, z int) sheet {
	if levels, stacked := w.(*world.Levels); stacked {
		return levelSheet(levels, z)
	}
	grid := w.(*world.WallMaze)
	costs := grid.Costs()
	return sheet{costs: costs, build: func() (world.World, error) {
		painted, err := world.NewGrid(grid.Walls().Cols(), grid.Walls().Rows(), costs, world.CellAt(grid.Start()), grid.Goals())
		if err != nil {
			return nil, err
		}
		return world.WithMoves(painted, len(grid.Shape().Moves))
	}}
}

// paint gives cells a cost. Blocks pass over the start and the goals.
func paint(w world.World, cells []world.Cell, z int, cost uint8) (world.World, error) {
	s, cols := sheetOf(w, z), w.Size()[0]
	before := slices.Clone(s.costs)
	for _, cell := range cells {
		at := cell.Centre().Up(s.z)
		if isEnd := at == w.Start() || w.Goal(at); at.In(w.Extent()) && (cost != solid || !isEnd) {
			s.costs[cell.Row*cols+cell.Col] = cost
		}
	}
	if slices.Equal(s.costs, before) {
		return nil, ErrNoChange
	}
	return s.build()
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

// Obstacles returns those of a grid's tools that can be put in an explorer's way.
func Obstacles(w world.World) []Tool {
	return slices.DeleteFunc(slices.Clone(Tools(w)), func(t Tool) bool { return t.Name != "block" && t.Name != "mud" })
}

// Obstacles returns the cells of a grid that are solid or muddy for having been picked with one of those tools.
func (h *History) Obstacles() (cells []world.Pos) {
	w, tools, picked := h.shown.World, Obstacles(h.shown.World), slices.Clone(h.placed)
	for _, e := range h.log.Edits[:h.log.Shown] {
		if e.Stroke == nil && slices.ContainsFunc(tools, func(t Tool) bool { return t.Name == e.Tool }) {
			picked = append(picked, e.At)
		}
	}
	for _, at := range picked {
		if (world.IsBlock(w, at) || world.Cost(w, at) > 1) && !slices.Contains(cells, at) {
			cells = append(cells, at)
		}
	}
	return cells
}

// SetObstacles counts some places among the [History.Obstacles]. It passes over any that the maze lacks, and all past a limit.
func (h *History) SetObstacles(places [][]int) {
	const most = 1000 // since each is compared with all the others
	w := h.shown.World
	for _, place := range places[:min(len(places), most)] {
		if at, valid := w.Shape().Pos(place); valid && at.In(w.Extent()) {
			h.placed = append(h.placed, at)
		}
	}
}
