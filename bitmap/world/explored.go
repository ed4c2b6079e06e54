package world

import (
	"fmt"
	"iter"
	"slices"
)

// Explored is a grid, flat or 3D, as an explorer knows it. The cells that it has seen are
// as they truly are. The rest are taken to be open and to cost 1, so no route is dearer here than in truth.
//
// It is a [World] that starts where the explorer last looked from, so any search can plan in it.
type Explored struct {
	truth World
	shape *Shape
	at    Pos
	muddy bool
	// cells has a border of solid cells on every side, so that no move needs a check of its range.
	cells      []exploredCell
	cols, rows int // with that border
}

// exploredCell is a cost, which is 0 for a solid cell, and the bit seen.
type exploredCell uint8

const seen exploredCell = 0x80

// CanExplore returns why a world cannot be [Explored], or nil.
func CanExplore(w World) error {
	if !w.Shape().Blocks {
		return fmt.Errorf("only a grid of blocks can be explored by sight, and this is a %v", w.Shape())
	}
	return nil
}

// NewExplored returns a world for which [CanExplore] holds, with nothing seen.
func NewExplored(w World) *Explored {
	size := w.Size()
	e := &Explored{truth: w, shape: w.Shape(), at: w.Start(), cols: size[0] + 2, rows: size[1] + 2}
	levels := max(w.Extent().Z/2, 1)
	e.cells = make([]exploredCell, e.cols*e.rows*(levels+2))
	open := slices.Repeat([]exploredCell{1}, size[0])
	for z := range levels {
		for y := range size[1] {
			copy(e.cells[e.Index(Cell{0, y}.On(z)):], open)
		}
	}
	return e
}

// Index numbers the cells from 0 to below [Explored.Indexes], for a search to keep its own array. It takes a cell inside or next to the world.
func (e *Explored) Index(cell Pos) int {
	return ((cell.Z>>1+1)*e.rows+cell.Y>>1+1)*e.cols + cell.X>>1 + 1
}

// Indexes returns the length that such an array needs.
func (e *Explored) Indexes() int { return len(e.cells) }

// Cost returns what a cell inside or next to the world is taken to cost, or 0 if it is solid or outside.
func (e *Explored) Cost(cell Pos) int { return int(e.cells[e.Index(cell)] &^ seen) }

// Look moves the start to a cell, and appends the cells that are first seen from there. See [InSight].
func (e *Explored) Look(news []Pos, from Pos, radius int) []Pos {
	e.at = from
	for cell := range Within(e.truth, from, radius) {
		if known := &e.cells[e.Index(cell)]; *known&seen == 0 && InSight(e.truth, from, cell) {
			if *known, news = seen, append(news, cell); !IsBlock(e.truth, cell) {
				cost := Cost(e.truth, cell)
				*known, e.muddy = seen|exploredCell(cost), e.muddy || cost > 1
			}
		}
	}
	return news
}

// Allows reports whether one of the shape's moves can be made from an open cell. A diagonal cuts no corner.
func (e *Explored) Allows(from, move Pos) bool {
	return e.Cost(from.Add(move)) > 0 && (move.X == 0 || move.Y == 0 || e.Cost(from.Add(Pos{X: move.X})) > 0 && e.Cost(from.Add(Pos{Y: move.Y})) > 0)
}

// Neighbours implements [World]. A move can always be made the other way too, though perhaps at another cost.
func (e *Explored) Neighbours(buf []Pos, from Pos) []Pos {
	for _, move := range e.shape.Moves {
		if e.Allows(from, move) {
			buf = append(buf, from.Add(move))
		}
	}
	return buf
}

// Rock reports whether a lattice point is outside, or touches a cell that is known to be solid.
func (e *Explored) Rock(p Pos) bool {
	if !p.In(e.Extent()) {
		return true
	}
	for corner := range 1 << e.shape.Axes {
		if e.Cost(p.Sub(Pos{corner & 1, corner >> 1 & 1, corner >> 2})) == 0 {
			return true
		}
	}
	return false
}

// Resting reports whether a lattice point is the centre of a cell that is not known to be solid.
func (e *Explored) Resting(p Pos) bool { return isCell(e, p) && e.Cost(p) > 0 }

// Start returns where the explorer last looked from.
func (e *Explored) Start() Pos { return e.at }

// From returns the same map with another start. It is valid until the next look.
func (e *Explored) From(start Pos) *Explored {
	moved := *e
	moved.at = start
	return &moved
}

// Shortest implements [World].
func (e *Explored) Shortest(progress Progress) []Pos { return RouteFrom(e, e.at, progress) }

// asWorld returns a flat grid that is just as this one is known. A 3D grid has no costs, and so no need of one.
func (e *Explored) asWorld() World {
	truth, flat := e.truth.(*WallMaze)
	if !flat {
		return e
	}
	cols, rows := e.cols-2, e.rows-2
	costs := make([]uint8, cols*rows)
	for i := range costs {
		costs[i] = uint8(e.Cost(Cell{i % cols, i / cols}.Centre()))
	}
	grid, _ := NewGrid(cols, rows, costs, CellAt(e.at), truth.goals) // whose ends are open, as they are in truth
	known, _ := WithMoves(grid, len(e.shape.Moves))
	return known
}

// Shape is the true world's.
func (e *Explored) Shape() *Shape { return e.shape }

// Kind is the true world's.
func (e *Explored) Kind() Kind { return e.shape.Kind }

// Size is the true world's.
func (e *Explored) Size() []int { return e.truth.Size() }

// Extent is the true world's.
func (e *Explored) Extent() Pos { return e.truth.Extent() }

// Goal is the true world's, since an explorer knows where it is going.
func (e *Explored) Goal(p Pos) bool { return e.truth.Goal(p) }

// GoalPlaces is the true world's.
func (e *Explored) GoalPlaces(progress Progress) iter.Seq[Pos] { return e.truth.GoalPlaces(progress) }
