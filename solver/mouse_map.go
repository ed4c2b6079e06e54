package solver

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
)

// mouseMap is a mouse with what it has learnt, as two sets of walls between which the true maze lies.
type mouseMap struct {
	Mouse
	at       world.Cell
	heading  bitmap.Dir
	seen     *bitmap.Walls // the walls that it has seen
	feared   *bitmap.Walls // those, and every side that it does not know
	unknowns []uint8       // by cell: how many of its sides it does not know
}

func newMouseMap(m Mouse) mouseMap {
	c := mouseMap{Mouse: m, at: m.Start, seen: bitmap.NewWalls(m.Rows, m.Cols), feared: bitmap.NewWalls(m.Rows, m.Cols)}
	c.unknowns = make([]uint8, m.Rows*m.Cols)
	for i := range c.unknowns {
		for side := bitmap.North; side <= bitmap.West; side++ {
			if cell := m.cell(i); !c.blocked(cell, side) {
				c.feared.SetWall(cell.Row, cell.Col, side, true)
				c.unknowns[i]++
			}
		}
	}
	return c
}

// blocked reports whether the mouse knows of a wall on that side.
func (m *mouseMap) blocked(cell world.Cell, side bitmap.Dir) bool {
	return m.seen.ExistWall(cell.Row, cell.Col, side)
}

func (m *mouseMap) unknown(cell world.Cell, side bitmap.Dir) bool {
	return m.feared.ExistWall(cell.Row, cell.Col, side) && !m.blocked(cell, side)
}

// look senses the unknown sides of the mouse's cell, and counts what it finds.
func (m *mouseMap) look() (walls, openings int) {
	for side := bitmap.North; side <= bitmap.West; side++ {
		if !m.unknown(m.at, side) {
			continue
		}
		m.unknowns[m.index(m.at)]--
		m.unknowns[m.index(m.at.Next(side))]--
		if m.Wall(side) {
			m.seen.SetWall(m.at.Row, m.at.Col, side, true)
			walls++
		} else {
			m.feared.SetWall(m.at.Row, m.at.Col, side, false)
			openings++
		}
	}
	return walls, openings
}

// step goes through a side that is known to be open.
func (m *mouseMap) step(side bitmap.Dir) {
	m.Move(side)
	m.at, m.heading = m.at.Next(side), side
}

// aheadFirst is the order, in quarter turns, in which a mouse breaks ties: ahead, right, left, back.
var aheadFirst = [4]int{0, 1, 3, 2}

// downhill returns a side that leads one move nearer to a flood's sources, for all the mouse knows.
func (m *mouseMap) downhill(f *bitmap.Flood, from world.Cell, heading bitmap.Dir) (bitmap.Dir, bool) {
	if here := distanceIn(f, from); here > 0 {
		for _, turn := range aheadFirst {
			if side := heading.Turn(turn); distanceIn(f, from.Next(side)) == here-1 && !m.blocked(from, side) {
				return side, true
			}
		}
	}
	return 0, false
}

// newFlood returns a flood of the mouse's maze from some cells, not yet filled.
func (m Mouse) newFlood(sources ...world.Cell) *bitmap.Flood {
	f := bitmap.NewFlood(m.Rows, m.Cols)
	for _, cell := range sources {
		f.SetSource(cell.Row, cell.Col, true)
	}
	return f
}

func distanceIn(f *bitmap.Flood, cell world.Cell) int { return f.Distance(cell.Row, cell.Col) }

func (m Mouse) index(cell world.Cell) int { return cell.Row*m.Cols + cell.Col }

func (m Mouse) cell(index int) world.Cell {
	return world.Cell{Col: index % m.Cols, Row: index / m.Cols}
}

// goalSet returns whether each cell is a goal, by index.
func (m Mouse) goalSet() []bool {
	goal := make([]bool, m.Cols*m.Rows)
	for _, cell := range m.Goals {
		goal[m.index(cell)] = true
	}
	return goal
}
