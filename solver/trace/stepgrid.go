package trace

import (
	"math/bits"
	"slices"

	"lampless/bitmap/world"
)

// stepGrid holds a step, or another count, for some lattice points. It is cut
// into tiles of one level, which exist only where something is set.
type stepGrid struct {
	extent     world.Pos
	cols, rows int
	tiles      []*tile
}

// TileSide is the side of the squares, counted from the origin, in which knowledge is kept.
const TileSide = 16

// tile has room only for the points that are set, since a mine's passages touch few of them.
// The step of (x, y) is steps[before[y] + the bits of rows[y] below bit x].
type tile struct {
	rows   [TileSide]uint16
	before [TileSide]uint8
	first  int32 // the step that was set first
	steps  []int32
}

func newStepGrid(extent world.Pos) stepGrid {
	cols, rows := (extent.X+TileSide-1)/TileSide, (extent.Y+TileSide-1)/TileSide
	return stepGrid{extent, cols, rows, make([]*tile, cols*rows*extent.Z)}
}

// locate returns the index of the tile of a point within the extent.
func (g *stepGrid) locate(p world.Pos) int {
	return (p.Z*g.rows+int(uint(p.Y)/TileSide))*g.cols + int(uint(p.X)/TileSide)
}

// find returns where a point's step is, or would be.
func (t *tile) find(p world.Pos) (index int, set bool) {
	y, bit := uint(p.Y)%TileSide, uint32(1)<<(uint(p.X)%TileSide)
	row := uint32(t.rows[y])
	return int(t.before[y]) + bits.OnesCount32(row&(bit-1)), row&bit != 0
}

func (g *stepGrid) get(p world.Pos) (step int, set bool) {
	if !p.In(g.extent) {
		return 0, false
	}
	if t := g.tiles[g.locate(p)]; t != nil {
		if i, set := t.find(p); set {
			return int(t.steps[i]), true
		}
	}
	return 0, false
}

func (g *stepGrid) by(p world.Pos, step int) bool {
	since, set := g.get(p)
	return set && since <= step
}

// setOnce reports whether p had no step before.
func (g *stepGrid) setOnce(p world.Pos, step int) bool {
	if _, set := g.get(p); set || !p.In(g.extent) {
		return false
	}
	g.set(p, step)
	return true
}

// set takes a point within the extent.
func (g *stepGrid) set(p world.Pos, step int) {
	t := g.tiles[g.locate(p)]
	if t == nil {
		t = &tile{first: int32(step)}
		g.tiles[g.locate(p)] = t
	}
	i, set := t.find(p)
	if set {
		t.steps[i] = int32(step)
		return
	}
	t.steps = slices.Insert(t.steps, i, int32(step))
	t.rows[p.Y%TileSide] |= 1 << (p.X % TileSide)
	for y := p.Y%TileSide + 1; y < TileSide; y++ {
		t.before[y]++
	}
}
