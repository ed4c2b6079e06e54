package format

import (
	"fmt"
	"math"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// The formats maz, c, num and cells give each cell's four sides, so each inner wall
// twice. Bit d of a cell's byte is its side d, and cell (x, y) is byte rows·x + y.

// fromCells makes a maze of such bytes. where names the place in the file that gave a byte.
func (r *reader) fromCells(cells []byte, rows int, where func(i int) string) (world.World, error) {
	cols := len(cells) / rows
	if err := world.CheckSize(cols, rows); err != nil {
		return nil, err
	}
	walls := bitmap.NewWalls(rows, cols)
	var open gaps
	var places, extras tally
	for i, sides := range cells {
		cell := world.Cell{Col: i / rows, Row: i % rows}
		if sides > 0x0f {
			extras.add("%s", where(i))
		}
		for side := bitmap.North; side <= bitmap.West; side++ {
			wall := sides>>side&1 == 1
			if _, inner := walls.Locate(cell.Row, cell.Col, side); !inner {
				if !wall {
					open[side]++
					places.add("%s, cell %v", where(i), cell)
				}
				continue
			}
			next := cell.Next(side)
			if j := rows*next.Col + next.Row; wall && cells[j]>>side.Turn(2)&1 == 0 {
				return nil, fmt.Errorf("%s: cell %v has a wall to the %v, but cell %v (%s) has none to the %v",
					where(i), cell, side, next, where(j), side.Turn(2))
			}
			walls.SetWall(cell.Row, cell.Col, side, wall)
		}
	}
	extras.report(r, "ignored bits beyond the four walls")
	r.closeGaps(open, places, cols, rows)
	return world.NewWallMaze(walls, world.Cell{}, nil)
}

func (r *reader) likeMaz() sureness {
	if _, square := squareSide(len(r.data)); square && r.mayBeBinary() {
		return 2 * byLength
	}
	return 0
}

func (r *reader) maz() (world.World, error) {
	side, square := squareSide(len(r.data))
	if !square {
		return nil, fmt.Errorf("%d bytes make no square maze (16x16 has 256)", len(r.data))
	}
	return r.fromCells(r.data, side, func(i int) string { return fmt.Sprintf("byte %d", i) })
}

func squareSide(cells int) (side int, square bool) {
	side = int(math.Sqrt(float64(cells)))
	return side, side > 0 && side*side == cells
}

func writeMaz(m *world.WallMaze) []byte {
	walls := m.Walls()
	cells := make([]byte, walls.Cols()*walls.Rows())
	for i := range cells {
		for side := bitmap.North; side <= bitmap.West; side++ {
			if walls.ExistWall(i%walls.Rows(), i/walls.Rows(), side) {
				cells[i] |= 1 << side
			}
		}
	}
	return cells
}
