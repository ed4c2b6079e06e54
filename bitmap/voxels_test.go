package bitmap

import (
	"math/rand/v2"
	"testing"
)

func TestVoxelsAgreeWithAMap(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	v, model := NewVoxels(7, 5, 3), map[[3]int]bool{}
	for range 2000 {
		p, set := [3]int{r.IntN(9) - 1, r.IntN(7) - 1, r.IntN(5) - 1}, r.IntN(2) == 0
		v.Set(p[0], p[1], p[2], set)
		model[p] = set || min(p[0], p[1], p[2]) < 0 || p[0] == 7 || p[1] == 5 || p[2] == 3
	}
	clone := v.Clone()
	v.Fill(true)
	for p, want := range model {
		if clone.At(p[0], p[1], p[2]) != want || !v.At(p[0], p[1], p[2]) {
			t.Errorf("%v: want %t in the clone, and set once filled", p, want)
		}
	}
}

func TestVoxelsTakeOneBitACell(t *testing.T) {
	if words := len(NewVoxels(32, 32, 16).words); words*64 != 32*32*16 {
		t.Errorf("%d words", words)
	}
}
