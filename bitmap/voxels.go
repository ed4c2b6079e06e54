package bitmap

import (
	"fmt"
	"slices"
)

// Voxels is a box of cells at one bit each. Cell (x, y, z) is bit
// (z·ySize + y)·xSize + x. Cells outside the box read as set.
type Voxels struct {
	xSize, ySize, zSize int
	words               []uint64
}

// NewVoxels returns a box of clear cells. It panics if a side is below 1.
func NewVoxels(xSize, ySize, zSize int) *Voxels {
	if xSize < 1 || ySize < 1 || zSize < 1 {
		panic(fmt.Sprintf("bitmap: a box of %dx%dx%d has no cells", xSize, ySize, zSize))
	}
	return &Voxels{xSize, ySize, zSize, make([]uint64, (xSize*ySize*zSize+63)/64)}
}

// Size returns the number of cells along each axis.
func (v *Voxels) Size() (x, y, z int) { return v.xSize, v.ySize, v.zSize }

// At reports whether the cell is set.
func (v *Voxels) At(x, y, z int) bool {
	i, inside := v.index(x, y, z)
	return !inside || v.words[i/64]>>(i%64)&1 != 0
}

// Set sets or clears a cell.
func (v *Voxels) Set(x, y, z int, set bool) {
	i, inside := v.index(x, y, z)
	if !inside {
		return
	}
	if set {
		v.words[i/64] |= 1 << (i % 64)
	} else {
		v.words[i/64] &^= 1 << (i % 64)
	}
}

// Fill sets or clears every cell.
func (v *Voxels) Fill(set bool) {
	var word uint64
	if set {
		word = ^word
	}
	for i := range v.words {
		v.words[i] = word
	}
}

// Clone returns a copy that shares nothing with v.
func (v *Voxels) Clone() *Voxels {
	return &Voxels{v.xSize, v.ySize, v.zSize, slices.Clone(v.words)}
}

func (v *Voxels) index(x, y, z int) (uint, bool) {
	return uint((z*v.ySize+y)*v.xSize + x), within(x, v.xSize) && within(y, v.ySize) && within(z, v.zSize)
}
