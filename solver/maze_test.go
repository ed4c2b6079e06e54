package solver_test

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver"
)

// viaMaze runs the public entry point as a solver.
func viaMaze(m solver.Mine) bool {
	return solver.Maze(m.Start.X, m.Start.Y, m.Start.Z, m.Size.X, m.Size.Y, m.Size.Z, m.Move, m.Storage)
}

// foreignMine is someone else's mine, in which an open boundary cell need not be an exit.
type foreignMine struct {
	*world.Mine
	exits map[world.Pos]bool
}

// randomForeignMine is noise of any shape and density, so pits are common.
func randomForeignMine(rng *rand.Rand) foreignMine {
	size := world.Pos{X: 1 + rng.IntN(10), Y: 1 + rng.IntN(10), Z: 1 + rng.IntN(16)}
	rock := bitmap.NewVoxels(size.X, size.Y, size.Z)
	box, _ := world.NewMine(rock.Clone(), world.Pos{})
	density, sealed, exitShare := 30+rng.IntN(55), rng.IntN(5) == 0, []int{0, 5, 15, 100}[rng.IntN(4)]
	exits := map[world.Pos]bool{}
	for i := range size.X * size.Y * size.Z {
		p := world.Pos{X: i % size.X, Y: i / size.X % size.Y, Z: i / size.X / size.Y}
		rock.Set(p.X, p.Y, p.Z, rng.IntN(100) < density || sealed && box.Goal(p) && rng.IntN(50) > 0)
		exits[p] = box.Goal(p) && rng.IntN(100) < exitShare
	}
	start := world.Pos{X: size.X / 2, Y: size.Y / 2, Z: rng.IntN(size.Z)}
	rock.Set(start.X, start.Y, start.Z, false)
	mine, _ := world.NewMine(rock, start)
	exits[mine.Start()] = false
	return foreignMine{mine, exits}
}

func (m foreignMine) wayOut(from world.Pos) bool {
	seen := map[world.Pos]bool{from: true}
	for queue := []world.Pos{from}; len(queue) > 0; queue = queue[1:] {
		for _, to := range m.Neighbours(nil, queue[0]) {
			if m.exits[to] {
				return true
			}
			if !seen[to] {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return false
}

func TestMineSolversStopRightly(t *testing.T) {
	for name, solve := range map[string]mineSolver{"Maze": viaMaze, "nearest": solver.Nearest, "dfs": solver.DFS} {
		t.Run(name, func(t *testing.T) {
			var escaped, trapped, sealed int
			for seed := range uint64(8000) {
				mine := randomForeignMine(rand.New(rand.NewPCG(seed, 0)))
				at, size, moves := mine.Start(), mine.Extent(), 0
				move := func(dx, dy, dz int) (x, y, z int, exit bool) {
					if moves++; mine.exits[at] || moves > 1e5 || min(dx, dy, dz) < -1 || max(dx, dy, dz) > 1 {
						t.Fatalf("seed %d: move %d is (%d, %d, %d) from %v; out: %t", seed, moves, dx, dy, dz, at, mine.exits[at])
					}
					at, _ = mine.Move(at, world.Pos{X: dx, Y: dy, Z: dz})
					return at.X, at.Y, at.Z, mine.exits[at]
				}
				out := solve(solver.Mine{Start: at, Size: size, Move: move, Storage: make([]byte, size.X*size.Y*size.Z)})
				switch {
				case out != mine.exits[at]:
					t.Fatalf("seed %d: returned %t at %v", seed, out, at)
				case out:
					escaped++
				case mine.wayOut(at):
					t.Fatalf("seed %d: gave up at %v, from where there is a way out", seed, at)
				case mine.wayOut(mine.Start()):
					trapped++
				default:
					sealed++
				}
			}
			if min(escaped, trapped, sealed) < 50 {
				t.Errorf("too few of some ending: %d escaped, %d trapped, %d sealed in", escaped, trapped, sealed)
			}
		})
	}
}

// vastMine is a sealed mine of 401×401×201: a hundred storeys, each a grid of
// corridors so many cells apart, with a shaft down and, in alternate corners, a step up.
type vastMine int

func (spacing vastMine) rock(x, y, z int) bool {
	if min(x, y, z) <= 0 || max(x, y) >= 400 || z >= 200 {
		return true
	}
	if z%2 == 1 {
		return x%int(spacing) != 1 && y%int(spacing) != 1
	}
	step := 2 + z/2%2*360
	return (x != step || y != step) && (x != 41+z/2%8*40 || y != 201)
}

// The storeys are sparse to keep the test quick, but have more resting cells than the longest queue holds.
func TestMazeExhaustsAVastMineInTenMegabytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	vastMine(40).exhaust(t)
}

// BenchmarkVastMine exhausts the densest such mine, of 12 million resting cells.
func BenchmarkVastMine(b *testing.B) {
	moves, bytes := vastMine(2).exhaust(b)
	b.ReportMetric(float64(b.Elapsed())/float64(moves), "ns/move")
	b.ReportMetric(float64(moves), "moves")
	b.ReportMetric(float64(bytes)/1e6, "MB")
}

func (spacing vastMine) exhaust(tb testing.TB) (moves int, bytes uint64) {
	const xSize, ySize, zSize = 401, 401, 201
	corridors := 400 / int(spacing)
	restingCells := 100 * (2*399*corridors - corridors*corridors) // each step adds one, and each shaft takes one away
	storage, visited := make([]byte, xSize*ySize*zSize), bitmap.NewVoxels(xSize, ySize, zSize)
	at, rested := world.Pos{X: 201, Y: 199, Z: 101}, 1
	visited.Set(at.X, at.Y, at.Z, true)

	var before, now runtime.MemStats
	var mostStack uint64
	runtime.ReadMemStats(&before)
	out := solver.Maze(at.X, at.Y, at.Z, xSize, ySize, zSize, func(dx, dy, dz int) (x, y, z int, exit bool) {
		if moves++; moves%(1<<20) == 0 {
			runtime.ReadMemStats(&now)
			mostStack = max(mostStack, now.StackInuse)
		}
		if x, y, z = at.X+dx, at.Y+dy, at.Z+dz; !spacing.rock(x, y, z) {
			for !spacing.rock(x, y, z-1) {
				z--
			}
			if at = (world.Pos{X: x, Y: y, Z: z}); !visited.At(x, y, z) {
				visited.Set(x, y, z, true)
				rested++
			}
		}
		return at.X, at.Y, at.Z, false
	}, storage)
	runtime.ReadMemStats(&now)

	if out || rested != restingCells {
		tb.Errorf("it returned %t after resting in %d of %d cells", out, rested, restingCells)
	}
	// All that was ever allocated, freed or not, and the stacks of the whole test besides.
	bytes = now.TotalAlloc - before.TotalAlloc + max(mostStack, now.StackInuse)
	if bytes > 10e6 {
		tb.Errorf("it took %d bytes beyond the map", bytes)
	}
	return moves, bytes
}
