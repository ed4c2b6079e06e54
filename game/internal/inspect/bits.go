package inspect

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/internal/maze"
)

// Bits are the walls of a wall maze, or of one storey of a tower.
type Bits struct {
	*bitmap.Walls
	level int // in the lattice
}

// Bits returns those that the inspector shows of a maze that has walls.
func (c *Cursor) Bits(m *maze.Maze) Bits {
	if mine, isMine := m.World.(*world.Mine); isMine {
		return Bits{mine.Storeys()[c.Storey].Walls, 2*c.Storey + 1}
	}
	return Bits{m.World.(*world.WallMaze).Walls(), 0}
}

// Split returns how many of the bytes are the horizontal array.
func (b Bits) Split() int { return ((b.Rows()-1)*b.Cols() + 7) / 8 }

// Side returns the cell whose north or east side is at a lattice point, if a bit stands for that.
func (b Bits) Side(p world.Pos) (cell world.Cell, side bitmap.Dir, stored bool) {
	cell, side = world.SideAt(p)
	cell, side = cell.Next(side), side.Turn(2)
	_, stored = b.Locate(cell.Row, cell.Col, side)
	return cell, side, stored && p.Z == b.level && !isCentre(p) && !isPost(p)
}

// Wall returns the lattice point that bit n stands for. It is the inverse of [bitmap.Walls.Locate], and padding stands for none.
func (b Bits) Wall(n int) (p world.Pos, stored bool) {
	cell, side := world.Cell{Col: n % b.Cols(), Row: n / b.Cols()}, bitmap.North
	if i := n - 8*b.Split(); n >= 0 && i >= 0 {
		cell, side = world.Cell{Col: i / b.Rows(), Row: i % b.Rows()}, bitmap.East
	}
	_, stored = b.Locate(cell.Row, cell.Col, side)
	return cell.Edge(side).Up(b.level), stored
}
