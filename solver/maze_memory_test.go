package solver

import (
	"fmt"
	"runtime"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

// watchMaze runs Prospector in a mine, and shows its memory before each move.
func watchMaze(t *testing.T, id string, before func(), look func(m MazeMemory, storage []byte, mine *world.Mine, at world.Pos)) {
	mine := testworld.Of(t, id).(*world.Mine)
	at, size := mine.Start(), mine.Extent()
	storage := make([]byte, size.X*size.Y*size.Z)
	var memory MazeMemory
	before()
	Prospector(Mine{Start: at, Size: size, Storage: storage, Inspect: func(m MazeMemory) { memory = m }, Move: func(dx, dy, dz int) (int, int, int, bool) {
		look(memory, storage, mine, at)
		if to := at.Add(world.Pos{X: dx, Y: dy, Z: dz}); !mine.Rock(to) {
			for at = to; !mine.Rock(at.Up(-1)); at.Z-- {
			}
		}
		return at.X, at.Y, at.Z, mine.Goal(at)
	}})
}

func TestMazeMemoryDescribesEachByteTruly(t *testing.T) {
	seen := map[CellState]bool{}
	for _, id := range []string{"caves:16x16x8:1", "tunnels:15x15x8:2", "tower:4x4x3:1"} {
		watchMaze(t, id, func() {}, func(m MazeMemory, storage []byte, mine *world.Mine, at world.Pos) {
			for i := range 125 {
				cell := at.Add(world.Pos{X: i%5 - 2, Y: i/5%5 - 2, Z: i/25 - 2})
				if !cell.In(mine.Extent()) {
					continue
				}
				b, width := m.At(cell), 0
				state, fields := b.Describe()
				for _, f := range fields {
					width += f.Bits
				}
				fits := map[CellState]bool{
					UnknownCell: cell != at, DoubtfulCell: cell != at, RockCell: mine.Rock(cell), SpotCell: mine.Resting(cell),
					AirCell: !mine.Rock(cell) && !mine.Resting(cell), SearchedCell: !mine.Rock(cell),
				}
				if seen[state] = true; width != 8 || b.Value != storage[b.Offset] || !fits[state] {
					t.Fatalf("%s: with the walker at %v, %v is %+v: %v", id, at, cell, b, fields)
				}
			}
		})
	}
	if len(seen) != 6 {
		t.Errorf("only these states came up: %v", seen)
	}
}

func TestMazeMemoryCountsWhatTheHeapHolds(t *testing.T) {
	var stats runtime.MemStats
	held := func() int {
		runtime.GC()
		runtime.GC() // the first only empties the pools
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	// The runtime takes 5 KB of the heap whenever it starts a thread, so only a difference that keeps coming back counts.
	var faults []string
	for range 8 {
		base, last, sizes := 0, 0, 0
		faults = nil
		watchMaze(t, "tower:40x40x4:1", func() { base = held() }, func(m MazeMemory, _ []byte, _ *world.Mine, _ world.Pos) {
			if used := m.Used(); used != last {
				const slack = 3000 // for the allocator's rounding, and this test's own
				if heap := held() - base; heap < used-slack || heap > used+used/8+slack {
					faults = append(faults, fmt.Sprintf("it says %d bytes, and the heap has grown by %d", used, heap))
				}
				last, sizes = used, sizes+1
			}
		})
		if sizes < 3 {
			t.Fatalf("its memory had only %d sizes", sizes)
		} else if faults == nil {
			return
		}
	}
	t.Error(faults)
}
