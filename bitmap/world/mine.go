package world

import (
	"fmt"
	"iter"

	"lampless/bitmap"
)

// Mine is a box of rock and open cells, under gravity.
type Mine struct {
	shape   *Shape
	rock    *bitmap.Voxels
	storeys []Storey // nil unless it is a tower
	extent  Pos
	start   Pos
	route   routeCache
}

// NewMine returns the mine whose rock is the set cells of rock, which it keeps.
// A start in mid-air falls.
func NewMine(rock *bitmap.Voxels, start Pos) (*Mine, error) {
	x, y, z := rock.Size()
	if err := CheckSize(x, y, z); err != nil {
		return nil, err
	}
	return (&Mine{shape: MineShape, rock: rock, extent: Pos{x, y, z}}).startingAt(start)
}

func (m *Mine) startingAt(start Pos) (*Mine, error) {
	if m.Rock(start) {
		return nil, fmt.Errorf("the start %v is not an open cell", start)
	}
	m.start = m.settle(start)
	return m, nil
}

// Shape returns [MineShape] or [TowerShape].
func (m *Mine) Shape() *Shape { return m.shape }

// Kind implements [World].
func (m *Mine) Kind() Kind { return m.shape.Kind }

// Size returns the number of cells along x, y and z.
func (m *Mine) Size() []int { return []int{m.extent.X, m.extent.Y, m.extent.Z} }

// Extent is Size as a point.
func (m *Mine) Extent() Pos { return m.extent }

// Start returns the walker's first resting place.
func (m *Mine) Start() Pos { return m.start }

// Rock reports whether a cell is rock. Outside the mine it is.
func (m *Mine) Rock(p Pos) bool { return m.rock.At(p.X, p.Y, p.Z) }

// Goal reports whether p is on the boundary, where a resting walker is out.
func (m *Mine) Goal(p Pos) bool {
	return !p.Sub(Pos{1, 1, 1}).In(Pos{max(m.extent.X-2, 0), max(m.extent.Y-2, 0), max(m.extent.Z-2, 0)})
}

// GoalPlaces yields the exits, lowest first.
func (m *Mine) GoalPlaces(progress Progress) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		rows := m.extent.Y * m.extent.Z
		for row := range rows {
			if row%16 == 0 {
				progress.Report(row, rows)
			}
			p, stride := Pos{0, row % m.extent.Y, row / m.extent.Y}, 1
			if !m.Goal(p.Add(Pos{X: 1})) { // only the ends of this row are on the boundary
				stride = m.extent.X - 1
			}
			for ; p.X < m.extent.X; p.X += stride {
				if m.Resting(p) && !yield(p) {
					return
				}
			}
		}
	}
}

// Resting reports whether a walker can stand at p: open, with rock below.
func (m *Mine) Resting(p Pos) bool {
	return !m.rock.At(p.X, p.Y, p.Z) && m.rock.At(p.X, p.Y, p.Z-1)
}

// settle returns where a walker in the open cell p comes to rest.
func (m *Mine) settle(p Pos) Pos {
	for !m.Rock(p.Up(-1)) {
		p.Z--
	}
	return p
}

// Move applies the one rule of a mine. Only the target counts, so a diagonal
// may pass between two rocks. On a bump it returns from and false.
func (m *Mine) Move(from, delta Pos) (to Pos, moved bool) {
	target := from.Add(delta)
	if m.Rock(target) {
		return from, false
	}
	return m.settle(target), true
}

// around lists the eight columns next to a cell: the sides, then the corners.
var around = [8]Pos{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {1, 1, 0}, {-1, 1, 0}, {-1, -1, 0}, {1, -1, 0}}

// Neighbours appends the landing of every move that is not a bump: level moves,
// then those aimed down, then up. Two moves may share a landing.
func (m *Mine) Neighbours(buf []Pos, from Pos) []Pos {
	// This is Move with no calls and one look at each cell, since it is much of the time that generating takes.
	rock := m.rock
	const bump = -1
	var down, level, up [len(around)]int // the height of each move's landing
	for i := range around {
		x, y, z := from.X+around[i].X, from.Y+around[i].Y, from.Z
		floor := z // where a walker at the height in question would rest
		down[i], level[i], up[i] = bump, bump, bump
		for !rock.At(x, y, floor-1) {
			floor--
			down[i] = floor
		}
		if rock.At(x, y, z) {
			floor = z + 1
		} else {
			level[i] = floor
		}
		if !rock.At(x, y, z+1) {
			up[i] = floor
		}
	}
	for _, heights := range [...]*[len(around)]int{&level, &down, &up} {
		for i, z := range heights {
			if z != bump {
				buf = append(buf, Pos{from.X + around[i].X, from.Y + around[i].Y, z})
			}
		}
	}
	return buf
}

// Shortest implements [World].
func (m *Mine) Shortest(progress Progress) []Pos { return m.route.get(m, progress) }

// Voxels returns a copy of the rock, from which an edited mine can be made.
func (m *Mine) Voxels() *bitmap.Voxels { return m.rock.Clone() }
