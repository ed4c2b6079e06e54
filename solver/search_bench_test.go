package solver_test

import (
	"testing"
	"time"

	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/internal/heap"
	"lampless/solver/referee"
)

// flatMaze is a wall maze as a program with no other job would hold it: a byte a cell, with a bit for each open side.
type flatMaze struct {
	open        []uint8
	cols        int
	start, goal int
}

func flatten(m *world.WallMaze) flatMaze {
	cols, start, goal := m.Walls().Cols(), world.CellAt(m.Start()), m.Goals()[0]
	f := flatMaze{make([]uint8, world.Cells(m)), cols, start.Row*cols + start.Col, goal.Row*cols + goal.Col}
	for i := range f.open {
		for side := bitmap.North; side <= bitmap.West; side++ {
			if !m.Walls().ExistWall(i/cols, i%cols, side) {
				f.open[i] |= 1 << side
			}
		}
	}
	return f
}

// plainAStar breaks ties as astar does, so that both do the same work.
func (f flatMaze) plainAStar() (moves, expanded int) {
	g, parent, closed := make([]int32, len(f.open)), make([]int32, len(f.open)), make([]bool, len(f.open))
	steps, dx, dy := [4]int{f.cols, 1, -f.cols, -1}, [4]int{0, 1, 0, -1}, [4]int{1, 0, -1, 0}
	goalX, goalY := f.goal%f.cols, f.goal/f.cols
	queue, pushed := heap.Heap{{Index: int32(f.start)}}, int32(0)
	for g[f.start] = 1; len(queue) > 0; { // g counts from 1, so that 0 is a cell not yet reached
		at := int(queue.Pop().Index)
		if closed[at] {
			continue
		}
		if closed[at], expanded = true, expanded+1; at == f.goal {
			for ; at != f.start; at = int(parent[at]) {
				moves++
			}
			break
		}
		x, y := at%f.cols-goalX, at/f.cols-goalY
		for side, step := range steps {
			if next := at + step; f.open[at]>>side&1 != 0 && (g[next] == 0 || g[at]+1 < g[next]) {
				g[next], parent[next], pushed = g[at]+1, int32(at), pushed+1
				h := max(x+dx[side], -x-dx[side]) + max(y+dy[side], -y-dy[side])
				queue.Push(heap.Entry{Priority: int64(g[next]) + int64(h), Tie: -pushed, Index: int32(next)})
			}
		}
	}
	return moves, expanded
}

// BenchmarkAStar sets a whole run under the referee, with its walk, beside the plain search. The two take
// turns, and each is given its best time, which is the one that other work on the machine disturbed least.
func BenchmarkAStar(b *testing.B) {
	for _, id := range []string{"mouse:512x512:1", "mouse:512x512:2"} {
		b.Run(id, func(b *testing.B) {
			generated := testworld.Of(b, id).(*world.WallMaze)
			maze, _ := generated.WithEnds(world.Cell{}, []world.Cell{{Col: 511, Row: 511}})
			flat, astar := flatten(maze), referee.AStar(solver.PlainWeight)
			ours, plain := time.Hour, time.Hour
			for b.Loop() {
				began := time.Now()
				got := referee.Run(maze, astar, referee.Options{})
				between := time.Now()
				moves, expanded := flat.plainAStar()
				ours, plain = min(ours, between.Sub(began)), min(plain, time.Since(between))
				if got.Moves != moves || got.Expanded != expanded {
					b.Fatalf("astar makes %d moves after %d expansions, and the plain one %d after %d", got.Moves, got.Expanded, moves, expanded)
				}
				b.ReportMetric(float64(moves), "moves")
				b.ReportMetric(float64(expanded), "expanded")
			}
			b.ReportMetric(plain.Seconds()*1000, "ms-plain")
			b.ReportMetric(float64(ours)/float64(plain), "astar/plain")
		})
	}
}
