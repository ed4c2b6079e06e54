package format

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/world"
)

// sameRock compares two worlds through their lattices, which no writer has a hand in.
func sameRock(a, b world.World) bool {
	extent := a.Extent()
	if a.Kind() != b.Kind() || extent != b.Extent() {
		return false
	}
	for i := range extent.X * extent.Y * extent.Z {
		if p := (world.Pos{X: i % extent.X, Y: i / extent.X % extent.Y, Z: i / extent.X / extent.Y}); a.Rock(p) != b.Rock(p) {
			return false
		}
	}
	return true
}

func same(a, b world.World) bool {
	if !sameRock(a, b) || a.Start() != b.Start() {
		return false
	}
	if maze, ok := a.(*world.WallMaze); ok {
		other := b.(*world.WallMaze)
		return slices.Equal(maze.Goals(), other.Goals()) && slices.Equal(maze.Costs(), other.Costs())
	}
	if _, ok := a.(*world.Levels); ok {
		return slices.Equal(slices.Collect(a.GoalPlaces(nil)), slices.Collect(b.GoalPlaces(nil)))
	}
	return len(a.(*world.Mine).Storeys()) == len(b.(*world.Mine).Storeys())
}

// checkRoundTrips wants the rock to survive every format, and all else too unless there was a warning.
func checkRoundTrips(t *testing.T, w world.World) {
	t.Helper()
	for i, name := range For(w) {
		data, warnings, err := Write(w, name)
		if err != nil || i == 0 && warnings != nil {
			t.Fatalf("writing %s: %v, warnings %q", name, err, warnings)
		}
		var options Options
		if (name == "bits" || name == "hex") && warnings != nil {
			options = Options{Cols: w.Size()[0], Rows: w.Size()[1]}
		}
		back, _, err := Read(data, options)
		if err != nil || !sameRock(w, back) || warnings == nil && !same(w, back) {
			t.Fatalf("%v does not survive %s: %v\n%q", w.Size(), name, err, data)
		}
		if again, _, _ := Write(back, name); !bytes.Equal(again, data) {
			t.Fatalf("%s is written as\n%s\nand then as\n%s", name, data, again)
		}
	}
}

func randomWalls(rng *rand.Rand, cols, rows int) *bitmap.Walls {
	walls, density := bitmap.NewWalls(rows, cols), rng.IntN(11)
	for i := range 2 * rows * cols {
		walls.SetWall(i/2/cols, i/2%cols, bitmap.Dir(i%2), rng.IntN(10) < density)
	}
	return walls
}

func randomCell(rng *rand.Rand, cols, rows int) world.Cell {
	return world.Cell{Col: rng.IntN(cols), Row: rng.IntN(rows)}
}

func TestWallMazesRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 1500 {
		cols, rows := 1+rng.IntN(9), 1+rng.IntN(9)
		if i%10 == 0 {
			cols = []int{16, 16, 32, 33}[rng.IntN(4)]
			rows = cols
		}
		var start world.Cell
		var goals []world.Cell
		for range rng.IntN(3) * 2 {
			start, goals = randomCell(rng, cols, rows), append(goals, randomCell(rng, cols, rows))
		}
		m, err := world.NewWallMaze(randomWalls(rng, cols, rows), start, goals)
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrips(t, m)
	}
}

func TestGridsRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	for range 1000 {
		cols, rows := 1+rng.IntN(12), 1+rng.IntN(12)
		costs, least := make([]uint8, cols*rows), rng.IntN(3)
		spread := 1 + rng.IntN(world.MaxCost+1-least)
		for i := range costs {
			costs[i] = uint8(least + rng.IntN(spread))
		}
		ends := make([]world.Cell, 2+rng.IntN(3))
		for i := range ends {
			ends[i] = randomCell(rng, cols, rows)
			cost := &costs[ends[i].Row*cols+ends[i].Col]
			*cost = max(*cost, 1)
		}
		m, err := world.NewGrid(cols, rows, costs, ends[0], ends[1:])
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrips(t, m)
	}
}

func TestMinesRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for range 1500 {
		x, y, z := 1+rng.IntN(6), 1+rng.IntN(6), 1+rng.IntN(6)
		rock := bitmap.NewVoxels(x, y, z)
		for i := range x * y * z {
			rock.Set(i%x, i/x%y, i/x/y, rng.IntN(2) == 0)
		}
		start := world.Pos{X: rng.IntN(x), Y: rng.IntN(y), Z: rng.IntN(z)}
		rock.Set(start.X, start.Y, start.Z, false)
		m, err := world.NewMine(rock, start)
		if err != nil {
			t.Fatal(err)
		}
		checkRoundTrips(t, m)
	}
}

func randomStorey(rng *rand.Rand, cols, rows int) world.Storey {
	storey := world.Storey{Walls: randomWalls(rng, cols, rows)}
	for i := range cols * rows {
		cell := world.Cell{Col: i % cols, Row: i / cols}
		switch rng.IntN(6) {
		case 0:
			storey.Ladders = append(storey.Ladders, cell)
		case 1:
			storey.Shafts = append(storey.Shafts, cell)
		}
		for side := bitmap.North; side <= bitmap.West; side++ {
			if _, inner := storey.Walls.Locate(cell.Row, cell.Col, side); !inner && rng.IntN(3) == 0 {
				storey.Doors = append(storey.Doors, world.Door{Cell: cell, Side: side})
			}
		}
	}
	return storey
}

func TestTowersRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	onLadders := 0
	for range 1500 {
		cols, rows := 1+rng.IntN(4), 1+rng.IntN(4)
		storeys := make([]world.Storey, 1+rng.IntN(3))
		for k := range storeys {
			storeys[k] = randomStorey(rng, cols, rows)
		}
		m, err := world.NewTower(storeys, rng.IntN(len(storeys)), randomCell(rng, cols, rows))
		if err != nil {
			continue // the start is in a ladder's block
		}
		if z := m.Start().Z; z > 0 && z%2 == 0 {
			onLadders++
		}
		checkRoundTrips(t, m)
	}
	if onLadders < 20 {
		t.Errorf("only %d towers start on a ladder", onLadders)
	}
}

func TestEveryShapeHasAFormatThatLosesNothing(t *testing.T) {
	for _, shape := range world.Shapes {
		first := slices.IndexFunc(writers, func(f writer) bool {
			return slices.Contains(f.holds.shapes, shape) || slices.Contains(f.holds.also, shape)
		})
		if first < 0 || !slices.Contains(writers[first].holds.shapes, shape) {
			t.Errorf("the first format that takes a %v is not its own", shape)
		}
	}
}
