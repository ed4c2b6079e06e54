package world

import (
	"iter"

	"lampless/bitmap"
)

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

// points yields every point of a box, lowest level first.
func points(extent Pos, progress Progress) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for z := range extent.Z {
			for y := range extent.Y {
				if y%16 == 0 {
					progress.Report(z*extent.Y+y, extent.Z*extent.Y)
				}
				for x := range extent.X {
					if !yield(Pos{x, y, z}) {
						return
					}
				}
			}
		}
	}
}
