package chart

import (
	"math/rand/v2"
	"testing"

	"lampless/bitmap/world"
)

// Small, full charts bring the counts to their limits, and the words to the chart's end.
func TestSurveyCountsAsPlainLoopsDo(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		size := world.Pos{X: 1 + rng.IntN(10), Y: 1 + rng.IntN(10), Z: 1 + rng.IntN(12)}
		c := New(world.Pos{}, size, nil, make([]byte, size.X*size.Y*size.Z))
		for range len(c.cells) / 4 {
			c.cells[rng.IntN(len(c.cells))] = []byte{rock, air, spot | byte(Untagged), spot}[rng.IntN(4)]
		}
		want := append([]byte(nil), c.cells...)
		for n := range rng.IntN(200) {
			c.At = c.Pos(Cell(rng.IntN(len(c.cells))))
			c.Survey()
			for cell, b := range want {
				p := c.Pos(Cell(cell))
				d := p.Sub(c.At)
				if b&knownBit != 0 || min(p.X, p.Y, p.Z, size.X-1-p.X, size.Y-1-p.Y, size.Z-1-p.Z) == 0 {
					continue
				}
				apart := max(d.X, -d.X, d.Y, -d.Y, d.Z, -d.Z)
				if apart <= 1 && Company(b).InReach() < MostInReach {
					want[cell]++
				}
				if apart <= 3 && n%2 == 0 && Company(b).Near() < MostNear {
					want[cell] += 1 << nearShift
				}
			}
		}
		if string(c.cells) != string(want) {
			t.Fatalf("a chart of %v is\n%x, want\n%x", size, c.cells, want)
		}
	}
}
