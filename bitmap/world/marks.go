package world

import "lampless/bitmap"

// reportEvery is how many cells a search handles between two reports of progress.
const reportEvery = 256

// marks is a set of lattice points. Points outside it count as members.
type marks struct{ *bitmap.Voxels }

func newMarks(extent Pos) marks { return marks{bitmap.NewVoxels(extent.X, extent.Y, extent.Z)} }

func (m marks) has(p Pos) bool { return m.At(p.X, p.Y, p.Z) }

// add reports whether p is new to the set.
func (m marks) add(p Pos) bool {
	if m.has(p) {
		return false
	}
	m.Set(p.X, p.Y, p.Z, true)
	return true
}
