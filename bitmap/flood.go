package bitmap

import (
	"fmt"
	"math/bits"
)

// Flood finds how many moves each cell of a maze lies from the nearest of some
// sources. It is made for one size of maze, and allocates nothing when it is reused.
//
// It cuts the maze into tiles of 8×8 cells, one word each, in which cell (r, c)
// is bit 8r + c. Four shifts then move a tile's whole wavefront by one cell, and
// only the tiles that the front touches are looked at.
type Flood struct {
	rows, cols int
	across     int // tiles in a row of tiles
	tiles      []tile
	distances  [][64]int32 // by tile and bit
	front      []wave
	next       []int // the tiles that the front is entering
}

// tile holds a set of cells in each word.
type tile struct {
	north, east uint64 // open on that side
	south, west uint64
	sources     uint64
	dry         uint64
	entering    uint64 // wet at the next distance
}

// wave is the part of the front that lies in one tile.
type wave struct {
	tile  int
	cells uint64
}

// The cells along each edge of a tile.
const (
	southEdge uint64 = 0xff
	northEdge        = southEdge << 56
	westEdge  uint64 = 0x0101010101010101
	eastEdge         = westEdge << 7
)

// Unreached is the distance of a cell that no source can reach.
const Unreached = -1

var unreachedTile = func() (distances [64]int32) {
	for i := range distances {
		distances[i] = Unreached
	}
	return distances
}()

// NewFlood returns a flood with no sources for mazes of one size.
func NewFlood(rows, cols int) *Flood {
	across := bytesFor(cols)
	count := across * bytesFor(rows)
	return &Flood{
		rows: rows, cols: cols, across: across, tiles: make([]tile, count), distances: make([][64]int32, count),
		front: make([]wave, 0, count), next: make([]int, 0, count),
	}
}

// SetSource makes a cell a source of later fills, or no longer one.
func (f *Flood) SetSource(row, col int, source bool) {
	if !within(row, f.rows) || !within(col, f.cols) {
		return
	}
	t, bit := f.locate(row, col)
	f.tiles[t].sources &^= 1 << bit
	if source {
		f.tiles[t].sources |= 1 << bit
	}
}

// Distance returns a cell's distance in the last fill, or [Unreached].
func (f *Flood) Distance(row, col int) int {
	if !within(row, f.rows) || !within(col, f.cols) {
		return Unreached
	}
	t, bit := f.locate(row, col)
	return int(f.distances[t][bit])
}

func (f *Flood) locate(row, col int) (tile, bit int) {
	return row>>3*f.across + col>>3, row&7<<3 | col&7
}

// Fill floods a maze from the sources. It panics if the maze is of another size.
func (f *Flood) Fill(w *Walls) {
	if w.rows != f.rows || w.cols != f.cols {
		panic(fmt.Sprintf("bitmap: a flood for %dx%d cannot fill %dx%d", f.cols, f.rows, w.cols, w.rows))
	}
	f.load(w)
	if len(f.tiles) == 4 && f.across == 2 {
		f.spreadFour()
	} else {
		f.spread()
	}
}

// load cuts the two wall arrays into tiles, and dries every cell.
func (f *Flood) load(w *Walls) {
	horizontal, vertical := w.bits[:w.Split()], w.bits[w.Split():]
	for i := range f.tiles {
		t, row, col := &f.tiles[i], i/f.across*8, i%f.across*8
		t.north = openings(horizontal, f.rows-1, f.cols, row, col)
		t.east = transpose(openings(vertical, f.cols-1, f.rows, col, row))
		t.south, t.west = t.north<<8, t.east&^eastEdge<<1
		if row > 0 {
			t.south |= f.tiles[i-f.across].north >> 56
		}
		if col > 0 {
			t.west |= f.tiles[i-1].east & eastEdge >> 7
		}
		t.dry = ^uint64(0)
		f.distances[i] = unreachedTile
	}
}

// openings returns the clear bits of an 8×8 block of a wall array that has so
// many lines of one length. What lies past the array counts as wall.
func openings(array []byte, lines, length, line, offset int) (block uint64) {
	inside := byte(1<<min(length-offset, 8) - 1)
	for i := range min(lines-line, 8) {
		at := uint((line+i)*length + offset)
		eight := uint(array[at/8])
		if at%8 != 0 && int(at/8)+1 < len(array) {
			eight |= uint(array[at/8+1]) << 8
		}
		block |= uint64(^byte(eight>>(at%8))&inside) << (uint(i) * 8 & 63)
	}
	return block
}

// transpose mirrors an 8×8 block in its diagonal, by swapping blocks of 1, 2 and 4 cells a side.
func transpose(x uint64) uint64 {
	swap := (x ^ x>>7) & 0x00aa00aa00aa00aa
	x ^= swap ^ swap<<7
	swap = (x ^ x>>14) & 0x0000cccc0000cccc
	x ^= swap ^ swap<<14
	swap = (x ^ x>>28) & 0x00000000f0f0f0f0
	return x ^ swap ^ swap<<28
}

func (f *Flood) spread() {
	for i := range f.tiles {
		f.enter(i, f.tiles[i].sources)
	}
	for distance := int32(0); len(f.next) > 0; distance++ {
		front := f.front[:len(f.next)]
		for n, i := range f.next {
			t := &f.tiles[i]
			front[n], t.entering = wave{i, t.entering}, 0
			write(&f.distances[i], front[n].cells, distance)
		}
		f.next = f.next[:0]
		for _, w := range front {
			t := &f.tiles[w.tile]
			north, east, south, west := w.cells&t.north, w.cells&t.east, w.cells&t.south, w.cells&t.west
			f.enter(w.tile, north<<8|south>>8|east&^eastEdge<<1|west&^westEdge>>1)
			if north&northEdge != 0 {
				f.enter(w.tile+f.across, north>>56)
			}
			if south&southEdge != 0 {
				f.enter(w.tile-f.across, south<<56)
			}
			if east&eastEdge != 0 {
				f.enter(w.tile+1, east&eastEdge>>7)
			}
			if west&westEdge != 0 {
				f.enter(w.tile-1, west&westEdge<<7)
			}
		}
	}
}

// enter adds to the next front those of a tile's cells that are still dry.
func (f *Flood) enter(i int, cells uint64) {
	t := &f.tiles[i]
	if cells &= t.dry; cells == 0 {
		return
	}
	if t.entering == 0 {
		f.next = append(f.next, i)
	}
	t.entering |= cells
	t.dry &^= cells
}

// spreadFour is spread for the 2×2 tiles of a contest maze, whose front fits in registers.
func (f *Flood) spreadFour() {
	t, distances := (*[4]tile)(f.tiles), (*[4][64]int32)(f.distances)
	sw, se, nw, ne := t[0].sources, t[1].sources, t[2].sources, t[3].sources
	for distance := int32(0); sw|se|nw|ne != 0; distance++ {
		write(&distances[0], sw, distance)
		write(&distances[1], se, distance)
		write(&distances[2], nw, distance)
		write(&distances[3], ne, distance)
		sw, se, nw, ne =
			t[0].advance(sw, nw<<56&t[0].north|se&westEdge<<7&t[0].east),
			t[1].advance(se, ne<<56&t[1].north|sw&eastEdge>>7&t[1].west),
			t[2].advance(nw, sw>>56&t[2].south|ne&westEdge<<7&t[2].east),
			t[3].advance(ne, se>>56&t[3].south|nw&eastEdge>>7&t[3].west)
	}
}

// advance returns the tile's next front, given its last and what spills in from its neighbours.
func (t *tile) advance(front, spill uint64) uint64 {
	t.dry &^= front
	return (front&t.north<<8 | front&t.south>>8 | front&t.east&^eastEdge<<1 | front&t.west&^westEdge>>1 | spill) & t.dry
}

// write gives some cells of a tile their distance.
func write(distances *[64]int32, cells uint64, distance int32) {
	for ; cells != 0; cells &= cells - 1 {
		distances[bits.TrailingZeros64(cells)&63] = distance
	}
}
