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
	if err := CheckSize(cols, rows); err != nil {
		return nil, err
	}
	if len(costs) != cols*rows {
		return nil, fmt.Errorf("a %dx%d grid has %d cells, not %d", cols, rows, cols*rows, len(costs))
	}
	dearest := slices.Max(costs)
	if dearest > MaxCost {
		return nil, fmt.Errorf("a cost of %d is past the limit of %d", dearest, MaxCost)
	}
	walls := bitmap.NewWalls(rows, cols)
	for i, cost := range costs {
		for side := bitmap.North; cost == 0 && side <= bitmap.West; side++ {
			walls.SetWall(i/cols, i%cols, side, true)
		}
	}
	grid := WallMaze{walls: walls, costs: costs, muddy: dearest > 1}
	return grid.WithEnds(start, goals)
}

// WithEnds returns the same maze with another start and other goals. With no goals it takes [CentreCells].
func (m *WallMaze) WithEnds(start Cell, goals []Cell) (*WallMaze, error) {
	other, err := NewWallMaze(m.walls, start, goals)
	if err != nil {
		return nil, err
	}
	other.costs, other.muddy = m.costs, m.muddy
	if m.Cost(start) == 0 {
		return nil, fmt.Errorf("the start %v is a solid cell", start)
	}
	for _, goal := range other.goals {
		if m.Cost(goal) == 0 {
			return nil, fmt.Errorf("the goal %v is a solid cell", goal)
		}
	}
	return other, nil
}

// IsGrid reports whether the maze was made by [NewGrid].
func (m *WallMaze) IsGrid() bool { return m.costs != nil }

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
	return int(m.costs[c.Row*m.walls.Cols()+c.Col])
}

// Cost returns what a move that ends at p costs: [WallMaze.Cost] in a wall maze, and 1 in a mine.
func Cost(w World, p Pos) int {
	if maze, ok := w.(*WallMaze); ok {
		return maze.Cost(CellAt(p))
	}
	return 1
}

// HasCosts reports whether any move costs more than 1.
func HasCosts(w World) bool {
	maze, ok := w.(*WallMaze)
	return ok && maze.muddy
}

// Cheapest returns the least that a route from the start to a goal costs, or −1 if there is no route.
func Cheapest(w World, progress Progress) int {
	if !HasCosts(w) {
		return len(w.Shortest(progress)) - 1
	}
	// A cell costs the same from every side, so the first way to it is the cheapest.
	// due[c % len(due)] holds the places that are reached for a cost of c.
	var due [MaxCost + 1][]Pos
	var next []Pos
	seen := newMarks(w.Extent())
	seen.add(w.Start())
	due[0] = append(due[0], w.Start())
	for cost, done, met := 0, 0, 1; done < met; cost++ {
		now := &due[cost%len(due)]
		for _, at := range *now {
			if w.Goal(at) {
				return cost
			}
			if done++; done%reportEvery == 0 {
				progress.Report(done, met)
			}
			next = w.Neighbours(next[:0], at)
			for _, to := range next {
				if later := &due[(cost+Cost(w, to))%len(due)]; seen.add(to) {
					*later = append(*later, to)
					met++
				}
			}
		}
		*now = (*now)[:0]
	}
	return -1
}
