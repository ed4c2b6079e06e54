package chart

import (
	"encoding/binary"

	"lampless/bitmap/world"
)

// The functions here turn the 24 targets around a spot into sets of moves. Each
// loads a column as one word, picks a bit from its three low bytes, and shifts
// the eight columns' bits together:
//
//	one column   .......u .......l .......d
//	all eight    uuuuuuuu llllllll dddddddd
const eachTarget = 0x010101

// Unknown returns the probes that could find a new spot from a spot.
func (c *Chart) Unknown(from Cell) Moves {
	cells, base, sides := c.columns(from)
	var known uint32
	for side := 7; side >= 0; side-- {
		known = known*2 + load(cells, base+sides[side])&(eachTarget*knownBit)
	}
	return AllMoves &^ Moves(known/knownBit)
}

// Ledges returns the untried moves that can only be a fall to a known spot.
// They find nothing, but one may be the only way back to unfinished ground.
func (c *Chart) Ledges(from Cell) Moves { return c.aimedAt(from, overhead) & Down }

// aimedAt returns the moves whose targets hold a byte.
func (c *Chart) aimedAt(from Cell, b byte) Moves {
	const low, high = eachTarget * 0x7F, eachTarget * 0x80
	cells, base, sides := c.columns(from)
	var others uint32
	for side := 7; side >= 0; side-- {
		difference := load(cells, base+sides[side]) ^ eachTarget*uint32(b)
		others = others*2 + (difference|(difference&low+low))&high
	}
	return AllMoves &^ Moves(others/0x80)
}

// unmet returns the steps into spots that the search has not met, and the falls into such air.
// Air that is level or higher is passed over, since the target below leads to the same spot.
func (c *Chart) unmet(from Cell) (steps, falls Moves) {
	// A spot has the bit after the known one set, and air the next. The answer for air goes in a fourth byte.
	open := func(column uint32) uint64 {
		return uint64(column&(column<<1)&(eachTarget*knownBit)) | uint64(column&(column<<2)&knownBit)<<24
	}
	cells, base, sides := c.columns(from)
	all := (open(load(cells, base+sides[0])) | open(load(cells, base+sides[1]))<<1 |
		open(load(cells, base+sides[2]))<<2 | open(load(cells, base+sides[3]))<<3 |
		open(load(cells, base+sides[4]))<<4 | open(load(cells, base+sides[5]))<<5 |
		open(load(cells, base+sides[6]))<<6 | open(load(cells, base+sides[7]))<<7) / knownBit
	steps = Moves(all) & AllMoves
	return steps, Moves(all>>24) &^ steps
}

func load(cells []byte, i Cell) uint32 { return binary.LittleEndian.Uint32(cells[i : i+4 : i+4]) }

// window stands in for the chart around a spot on the rim, where whole columns cannot be loaded.
type window struct {
	rimReached bool
	copied     [8 * 4]byte
}

var copiedOffset = [32]Cell{0, 4, 8, 12, 16, 20, 24, 28}

// columns says where the columns around a spot lie: that of a side starts at cells[base+sides[side]].
func (c *Chart) columns(from Cell) (cells []byte, base Cell, sides *[32]Cell) {
	if c.rimReached && c.copyColumns(from) {
		return c.copied[:], 0, &copiedOffset
	}
	return c.cells, from, &c.offset
}

// onRim reports whether a spot is on the boundary, or so near the chart's end that a load would pass it.
func (c *Chart) onRim(cell Cell, at world.Pos) bool {
	const northEast = 1
	return min(at.X, at.Y, at.Z, c.size.X-1-at.X, c.size.Y-1-at.Y, c.size.Z-1-at.Z) == 0 ||
		int(cell+c.offset[northEast])+4 > len(c.cells)
}

// copyColumns fills the window for a spot on the rim, with rock for what is outside the mine.
func (c *Chart) copyColumns(from Cell) (onRim bool) {
	at := c.Pos(from)
	if !c.onRim(from, at) {
		return false
	}
	for m := range Move(MoveCount) {
		b := byte(rock)
		if target := at.Add(m.Delta()); target.In(c.size) {
			b = c.cells[c.Cell(target)]
		}
		c.copied[m%8*4+m/8] = b
	}
	return true
}
