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

// Unknown returns the probes that could find a new spot from a spot, and
// those of them whose targets no other spot has within reach.
func (c *Chart) Unknown(from Cell) (unknown, lonely Moves) {
	cells, base, sides := c.columns(from)
	var known, shared uint32
	for side := 7; side >= 0; side-- {
		column := load(cells, base+sides[side])
		known = known*2 + column&(eachTarget*knownBit)
		shared = shared*2 + column&(eachTarget*2)
	}
	unknown = AllMoves &^ Moves(known/knownBit)
	return unknown, unknown &^ Moves(shared/2)
}

// Survey is [Chart.Unknown] for a spot that the walker has just found. It counts
// the spot among those that have its targets within reach.
func (c *Chart) Survey() (unknown, lonely Moves) {
	cells, base, sides := c.columns(c.Here)
	for side := 7; side >= 0; side-- {
		i := base + sides[side]
		column := load(cells, i)
		isUnknown := ^column / knownBit & eachTarget
		column += isUnknown &^ (column / 2)
		binary.LittleEndian.PutUint32(cells[i:i+4:i+4], column)
		unknown = unknown*2 + Moves(isUnknown)
		lonely = lonely*2 + Moves(isUnknown&column)
	}
	return unknown, lonely
}

// Ledges returns the untried moves that can only be a fall to a known spot.
// They find nothing, but one may be the only way back to unfinished ground.
func (c *Chart) Ledges(from Cell) (ledges Moves) {
	cells, base, sides := c.columns(from)
	for side := range 8 {
		if cells[base+sides[side]] == overhead {
			ledges |= 1 << side
		}
	}
	return ledges
}

// unmet returns the moves into open cells that the search has not met. Air that
// is level or higher is passed over, since the target below leads to the same spot.
func (c *Chart) unmet(from Cell) Moves {
	const wanted = openBit | spotBit<<8 | spotBit<<16
	cells, base, sides := c.columns(from)
	open := load(cells, base+sides[0])&wanted | load(cells, base+sides[1])&wanted<<1 |
		load(cells, base+sides[2])&wanted<<2 | load(cells, base+sides[3])&wanted<<3 |
		load(cells, base+sides[4])&wanted<<4 | load(cells, base+sides[5])&wanted<<5 |
		load(cells, base+sides[6])&wanted<<6 | load(cells, base+sides[7])&wanted<<7
	return Moves(open/openBit)&Down | Moves(open/spotBit)&^Down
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
