package chart

import (
	"encoding/binary"

	"lampless/bitmap/world"
)

// View is what is known of the targets around a spot.
type View struct {
	Open, Rock Moves
}

// Untried returns the probes that could lead somewhere that no known move does.
// An unknown target right above an open one is left out: both end on the same spot.
func (v View) Untried() Moves { return (Down | Level | Up) &^ (v.Open | v.Rock | v.Open<<8) }

// View returns the view from a spot.
func (c *Chart) View(from Cell) View {
	high, low, _ := c.planes(from)
	return View{Open: high, Rock: low &^ high}
}

// planes gathers the top three bits of the 24 targets' bytes into three sets.
func (c *Chart) planes(from Cell) (bit7, bit6, bit5 Moves) {
	if c.onRim {
		if at := c.Pos(from); c.rim(from, at) {
			return c.planesOnRim(at)
		}
	}
	for side := range 8 {
		column := Moves(binary.LittleEndian.Uint32(c.cells[from+c.offset[side]:]))
		bit7 |= column >> 7 & 0x010101 << side
		bit6 |= column >> 6 & 0x010101 << side
		bit5 |= column >> 5 & 0x010101 << side
	}
	return bit7, bit6, bit5
}

// rim reports whether loading whole columns around a spot would read the wrong cells.
func (c *Chart) rim(cell Cell, at world.Pos) bool {
	const northEast = 1
	return min(at.X, at.Y, at.Z) == 0 || at.X == c.size.X-1 || at.Y == c.size.Y-1 || at.Z == c.size.Z-1 ||
		int(cell+c.offset[northEast])+4 > len(c.cells)
}

func (c *Chart) planesOnRim(at world.Pos) (bit7, bit6, bit5 Moves) {
	for m := range Move(MoveCount) {
		b := Moves(rock)
		if target := at.Add(m.Delta()); target.In(c.size) {
			b = Moves(c.cells[c.Cell(target)])
		}
		bit7 |= b >> 7 & 1 << m
		bit6 |= b >> 6 & 1 << m
		bit5 |= b >> 5 & 1 << m
	}
	return bit7, bit6, bit5
}
