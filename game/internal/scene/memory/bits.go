package memory

import (
	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/view"
)

// Bits are the true walls of a wall maze, or of one storey of a tower.
type Bits struct {
	truth *bitmap.Walls
	level int // in the lattice
}

// BitsOf takes a world that has walls. Storeys count from 0.
func BitsOf(w world.World, storey int) Bits {
	if tower, is := w.(*world.Mine); is {
		return Bits{tower.Storeys()[storey].Walls, 2*storey + 1}
	}
	return Bits{w.(*world.WallMaze).Walls(), 0}
}

// Place returns the lattice point that the bit of a number stands for, unless it is padding.
func (b Bits) Place(number int) (p world.Pos, stored bool) {
	row, col, side, stored := b.truth.Side(number)
	return world.Cell{Col: col, Row: row}.Edge(side).Up(b.level), stored
}

// Number is the inverse of Place.
func (b Bits) Number(p world.Pos) (number int, stored bool) {
	cell, side := world.SideAt(p)
	at, stored := b.truth.Locate(cell.Row, cell.Col, side)
	return at.Number(), stored && p.Z == b.level && !view.IsCentre(p) && !view.IsPost(p)
}
