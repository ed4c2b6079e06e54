package world

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync/atomic"

	"lampless/bitmap"
)

// Levels is a 3D grid: a stack of grids with no gravity. A move goes to an open cell beside, above or below.
// As in a tower, level k lies at height 2k+1 of the lattice. The slab between two levels
// has an opening wherever an open cell is over another.
type Levels struct {
	open   marks           // by column, row and level
	walls  []*bitmap.Walls // round the solid cells of each level
	start  Pos
	goals  []Pos
	route  routeCache
	toGoal atomic.Pointer[[]int32] // by cell, once it has been asked for
}

// On returns the lattice point in the middle of the cell, on a level or a storey.
func (c Cell) On(level int) Pos { return c.Centre().Up(2*level + 1) }

// NewLevels returns the stack of some grids, lowest first. Each is as [NewGrid] takes it, but no cell costs more than 1.
// The start and the goals, of which there is at least one, are open cells as [Cell.On] gives them.
func NewLevels(cols, rows int, grids [][]uint8, start Pos, goals []Pos) (*Levels, error) {
	if err := CheckLevelsSize(cols, rows, len(grids)); err != nil {
		return nil, err
	}
	l := &Levels{open: newMarks(Pos{cols, rows, len(grids)})}
	for z, grid := range grids {
		if len(grid) != cols*rows {
			return nil, fmt.Errorf("a %dx%d level has %d cells, not %d", cols, rows, cols*rows, len(grid))
		}
		if dearest := slices.Max(grid); dearest > 1 {
			return nil, fmt.Errorf("level %d has a cost of %d, and in a 3D grid every move costs 1", z, dearest)
		}
		for i, cost := range grid {
			l.open.Set(i%cols, i/cols, z, cost > 0)
		}
		l.walls = append(l.walls, wallsRound(cols, rows, grid))
	}
	return l.WithEnds(start, goals)
}

// WithEnds returns the same maze with another start and other goals.
func (l *Levels) WithEnds(start Pos, goals []Pos) (*Levels, error) {
	if len(goals) == 0 {
		return nil, errors.New("a 3D grid needs a goal")
	}
	err := l.checkEnd("start", start)
	for _, goal := range goals {
		err = cmp.Or(err, l.checkEnd("goal", goal))
	}
	if err != nil {
		return nil, err
	}
	return &Levels{open: l.open, walls: l.walls, start: start, goals: slices.Compact(slices.SortedFunc(slices.Values(goals), lowestFirst))}, nil
}

func (l *Levels) checkEnd(name string, p Pos) error {
	switch {
	case !p.In(l.Extent().Sub(Pos{1, 1, 1})):
		return fmt.Errorf("the %s %s is outside the maze", name, LevelsShape.PlaceText(p))
	case !l.Resting(p):
		return fmt.Errorf("the %s %s is a solid cell", name, LevelsShape.PlaceText(p))
	}
	return nil
}

func lowestFirst(a, b Pos) int { return cmp.Or(a.Z-b.Z, a.Y-b.Y, a.X-b.X) }

// Grids returns a copy of what [NewLevels] was given.
func (l *Levels) Grids() [][]uint8 {
	cols, rows, levels := l.open.Size()
	grids := make([][]uint8, levels)
	for z := range grids {
		grids[z] = make([]uint8, cols*rows)
		for i := range grids[z] {
			if l.open.At(i%cols, i/cols, z) {
				grids[z][i] = 1
			}
		}
	}
	return grids
}

// Shape returns [LevelsShape].
func (l *Levels) Shape() *Shape { return LevelsShape }

// Kind implements [World].
func (l *Levels) Kind() Kind { return LevelsShape.Kind }

// Size returns the columns, the rows and the levels.
func (l *Levels) Size() []int { return []int{l.walls[0].Cols(), l.walls[0].Rows(), len(l.walls)} }

// Extent returns the size of the half-cell lattice.
func (l *Levels) Extent() Pos {
	cols, rows, levels := l.open.Size()
	return Pos{2*cols + 1, 2*rows + 1, 2*levels + 1}
}

// Start returns the centre of the start cell.
func (l *Levels) Start() Pos { return l.start }

// Rock reports whether a lattice point is a solid cell, a wall, a post, a slab with no opening, or outside.
func (l *Levels) Rock(p Pos) bool {
	switch {
	case !p.In(l.Extent().Sub(Pos{1, 1, 1})) || p.Z == 0:
		return true
	case p.X&p.Y&1 == 1:
		return !l.open.At(p.X>>1, p.Y>>1, p.Z>>1) || !l.open.At(p.X>>1, p.Y>>1, (p.Z-1)>>1)
	}
	return p.Z%2 == 0 || latticeRock(l.walls[p.Z>>1], p)
}

// Resting reports whether a lattice point is the centre of an open cell.
func (l *Levels) Resting(p Pos) bool { return p.X&p.Y&p.Z&1 == 1 && !l.Rock(p) }

// Goal reports whether p is the centre of a goal cell.
func (l *Levels) Goal(p Pos) bool {
	_, found := slices.BinarySearchFunc(l.goals, p, lowestFirst)
	return found
}

// GoalPlaces yields the goals, lowest first.
func (l *Levels) GoalPlaces(Progress) iter.Seq[Pos] { return slices.Values(l.goals) }

// Neighbours appends the open cells that are north, east, south, west, above and below.
func (l *Levels) Neighbours(buf []Pos, from Pos) []Pos {
	for _, move := range LevelsShape.Moves {
		if !l.Rock(from.Add(Pos{move.X / 2, move.Y / 2, move.Z / 2})) {
			buf = append(buf, from.Add(move))
		}
	}
	return buf
}

// Shortest implements [World].
func (l *Levels) Shortest(progress Progress) []Pos { return l.route.get(l, progress) }

// movesToGoal searches back from the goals, for every cell at the first call.
func (l *Levels) movesToGoal(from Pos) Length {
	if !l.Resting(from) {
		return NoRoute
	}
	cols, rows, levels := l.open.Size()
	index := func(p Pos) int { return (p.Z/2*rows+p.Y/2)*cols + p.X/2 }
	if l.toGoal.Load() == nil { // with no lock, as in routeCache
		moves := slices.Repeat([]int32{-1}, cols*rows*levels)
		for _, goal := range l.goals {
			moves[index(goal)] = 0
		}
		var next []Pos
		for queue := slices.Clone(l.goals); len(queue) > 0; queue = queue[1:] {
			next = l.Neighbours(next[:0], queue[0])
			for _, p := range next {
				if moves[index(p)] < 0 {
					moves[index(p)], queue = moves[index(queue[0])]+1, append(queue, p)
				}
			}
		}
		l.toGoal.Store(&moves)
	}
	return Whole(int((*l.toGoal.Load())[index(from)]))
}
