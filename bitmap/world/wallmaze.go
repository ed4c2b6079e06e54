package world

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"sync/atomic"

	"lampless/bitmap"
)

// Cell is a cell of a wall maze or of a storey.
type Cell struct{ Col, Row int }

// CellAt returns the cell of a lattice point. A side belongs to the cell north or east of it.
func CellAt(p Pos) Cell { return Cell{p.X >> 1, p.Y >> 1} }

// SideAt returns the cell and side that a lattice point with one even coordinate stands for.
func SideAt(p Pos) (Cell, bitmap.Dir) {
	if p.X%2 == 0 {
		return CellAt(p), bitmap.West
	}
	return CellAt(p), bitmap.South
}

// Centre returns the lattice point in the middle of the cell.
func (c Cell) Centre() Pos { return Pos{2*c.Col + 1, 2*c.Row + 1, 0} }

// Edge returns the lattice point in the middle of one side.
func (c Cell) Edge(side bitmap.Dir) Pos { return c.Centre().Add(Facing(side).Delta()) }

// Next returns the cell beyond one side.
func (c Cell) Next(side bitmap.Dir) Cell {
	rows, cols := side.Offset()
	return Cell{c.Col + cols, c.Row + rows}
}

func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Col, c.Row) }

func (c Cell) in(w *bitmap.Walls) bool {
	return Pos{c.Col, c.Row, 0}.In(Pos{w.Cols(), w.Rows(), 1})
}

// Heading is one of eight directions: 0 is north, and each is 45° clockwise of the last.
type Heading int

// Facing returns the heading that points at a side.
func Facing(side bitmap.Dir) Heading { return Heading(2 * side) }

// Turn returns the heading so many eighths of a turn clockwise of h.
func (h Heading) Turn(eighths int) Heading { return (h + Heading(eighths)) & 7 }

// Delta returns one half-step. It is blocked exactly when it ends on rock.
func (h Heading) Delta() Pos {
	return [8]Pos{{0, 1, 0}, {1, 1, 0}, {1, 0, 0}, {1, -1, 0}, {0, -1, 0}, {-1, -1, 0}, {-1, 0, 0}, {-1, 1, 0}}[h&7]
}

// WallMaze is a micromouse maze, or a block grid: see [NewGrid].
type WallMaze struct {
	shape  *Shape
	walls  *bitmap.Walls
	costs  []uint8 // nil unless it is a grid
	muddy  bool    // some cost is above 1
	start  Cell
	goals  []Cell // in the order of compareCells
	route  routeCache
	toGoal atomic.Pointer[[]Length] // by cell, once it has been asked for
}

// NewWallMaze returns a maze that keeps walls. With no goals it takes [CentreCells].
func NewWallMaze(walls *bitmap.Walls, start Cell, goals []Cell) (*WallMaze, error) {
	if err := CheckSize(walls.Cols(), walls.Rows()); err != nil {
		return nil, err
	}
	return (&WallMaze{shape: WallMazeShape, walls: walls}).WithEnds(start, goals)
}

// WithEnds returns the same maze with another start and other goals, in a time that does not grow with its size.
// With no goals it takes [CentreCells].
func (m *WallMaze) WithEnds(start Cell, goals []Cell) (*WallMaze, error) {
	if len(goals) == 0 {
		goals = CentreCells(m.walls.Cols(), m.walls.Rows())
	}
	if err := m.checkEnd("start", start); err != nil {
		return nil, err
	}
	for _, goal := range goals {
		if err := m.checkEnd("goal", goal); err != nil {
			return nil, err
		}
	}
	goals = slices.Clone(goals)
	slices.SortFunc(goals, compareCells)
	return &WallMaze{shape: m.shape, walls: m.walls, costs: m.costs, muddy: m.muddy, start: start, goals: slices.Compact(goals)}, nil
}

func (m *WallMaze) checkEnd(name string, c Cell) error {
	switch {
	case !c.in(m.walls):
		return fmt.Errorf("the %s %v is outside the maze", name, c)
	case m.Cost(c) == 0:
		return fmt.Errorf("the %s %v is a solid cell", name, c)
	}
	return nil
}

// compareCells puts the south row first, and goes west to east within a row.
func compareCells(a, b Cell) int {
	if a.Row != b.Row {
		return a.Row - b.Row
	}
	return a.Col - b.Col
}

// CentreCells returns the central one, two or four cells, in the order of [WallMaze.Goals].
func CentreCells(cols, rows int) []Cell {
	var cells []Cell
	for row := (rows - 1) / 2; row <= rows/2; row++ {
		for col := (cols - 1) / 2; col <= cols/2; col++ {
			cells = append(cells, Cell{col, row})
		}
	}
	return cells
}

// Walls returns the maze's walls. They are shared: do not change them.
func (m *WallMaze) Walls() *bitmap.Walls { return m.walls }

// Goals returns the goal cells, south row first and west to east within a row.
func (m *WallMaze) Goals() []Cell { return slices.Clone(m.goals) }

// Shape returns [WallMazeShape], [GridShape] or [EightWayShape].
func (m *WallMaze) Shape() *Shape { return m.shape }

// Kind implements [World].
func (m *WallMaze) Kind() Kind { return m.shape.Kind }

// Size returns the columns and the rows.
func (m *WallMaze) Size() []int { return []int{m.walls.Cols(), m.walls.Rows()} }

// Extent returns the size of the half-cell lattice.
func (m *WallMaze) Extent() Pos { return Pos{2*m.walls.Cols() + 1, 2*m.walls.Rows() + 1, 1} }

// Start returns the centre of the start cell. The mouse faces north.
func (m *WallMaze) Start() Pos { return m.start.Centre() }

// Rock reports whether a lattice point is a post, a wall or outside.
func (m *WallMaze) Rock(p Pos) bool { return !p.In(m.Extent()) || latticeRock(m.walls, p) }

// Resting reports whether a lattice point is the centre of a cell.
func (m *WallMaze) Resting(p Pos) bool { return p.In(m.Extent()) && p.X&p.Y&1 == 1 }

// Goal reports whether a lattice point belongs to a goal cell.
func (m *WallMaze) Goal(p Pos) bool {
	cell := CellAt(p)
	if cell.Row < m.goals[0].Row || cell.Row > m.goals[len(m.goals)-1].Row {
		return false
	}
	_, found := slices.BinarySearchFunc(m.goals, cell, compareCells)
	return found
}

// GoalPlaces yields the centres of the [WallMaze.Goals].
func (m *WallMaze) GoalPlaces(Progress) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for _, goal := range m.goals {
			if !yield(goal.Centre()) {
				return
			}
		}
	}
}

// Neighbours appends the centres of the cells that one move can reach.
func (m *WallMaze) Neighbours(buf []Pos, from Pos) []Pos {
	cell := CellAt(from)
	if !cell.in(m.walls) {
		return buf
	}
	ways := m.walls.Openings(cell.Row, cell.Col)
	if m.shape.Diagonals {
		ways |= m.openCorners(cell, ways) << len(fourWays)
	}
	for ; ways != 0; ways &= ways - 1 {
		buf = append(buf, cell.Centre().Add(eightWays[bits.TrailingZeros8(ways)]))
	}
	return buf
}

// Shortest implements [World].
func (m *WallMaze) Shortest(progress Progress) []Pos { return m.route.get(m, progress) }

func latticeRock(walls *bitmap.Walls, p Pos) bool {
	if p.X%2 == p.Y%2 {
		return p.X%2 == 0
	}
	cell, side := SideAt(p)
	return walls.ExistWall(cell.Row, cell.Col, side)
}
