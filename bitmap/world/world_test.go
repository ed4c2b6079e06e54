package world

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap"
)

// sideView makes a mine three cells deep from a drawing of its middle slice.
func sideView(t *testing.T, rows ...string) *Mine {
	t.Helper()
	rock := bitmap.NewVoxels(len(rows[0]), 3, len(rows))
	rock.Fill(true)
	var start Pos
	for i, row := range rows {
		for x, cell := range row {
			rock.Set(x, 1, len(rows)-1-i, cell == '#')
			if cell == 'S' {
				start = Pos{x, 1, len(rows) - 1 - i}
			}
		}
	}
	mine, err := NewMine(rock, start)
	if err != nil {
		t.Fatal(err)
	}
	return mine
}

func TestMove(t *testing.T) {
	mine := sideView(t,
		"######",
		"#.S.##",
		"##..##",
		"###.##",
		"###...",
		"######")
	start := Pos{2, 1, 3}
	if mine.Start() != start {
		t.Fatalf("a start in mid-air rests at %v", mine.Start())
	}
	for _, test := range []struct {
		name      string
		delta, to Pos
		moved     bool
	}{
		{"bump", Pos{-1, 0, 0}, start, false},
		{"climb", Pos{-1, 0, 1}, Pos{1, 1, 4}, true},
		{"fall", Pos{1, 0, 0}, Pos{3, 1, 1}, true},
		{"jump on the spot", Pos{0, 0, 1}, start, true},
		{"dig down", Pos{0, 0, -1}, start, false},
	} {
		if to, moved := mine.Move(start, test.delta); to != test.to || moved != test.moved {
			t.Errorf("%s: ends at %v, moved %t", test.name, to, moved)
		}
	}
	if want := []Pos{start, {3, 1, 1}, {4, 1, 1}, {5, 1, 1}}; !slices.Equal(mine.Shortest(nil), want) {
		t.Errorf("shortest route %v", mine.Shortest(nil))
	}
}

func TestADiagonalSqueezesBetweenRocks(t *testing.T) {
	mine := sideView(t,
		"###.",
		"##.#",
		"#S##",
		"####")
	if route := mine.Shortest(nil); len(route) != 3 {
		t.Errorf("route %v", route)
	}
}

func TestFallingToTheBottomIsOut(t *testing.T) {
	mine := sideView(t,
		"####",
		"#S.#",
		"##.#",
		"##.#")
	if route := mine.Shortest(nil); !slices.Equal(route, []Pos{{1, 1, 2}, {2, 1, 0}}) {
		t.Errorf("route %v", route)
	}
}

func TestEscapableAgreesWithASearchFromEveryCell(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	unfair := 0
	for range 300 {
		extent := Pos{3 + r.IntN(5), 3 + r.IntN(5), 3 + r.IntN(6)}
		rock, density := bitmap.NewVoxels(extent.X, extent.Y, extent.Z), 40+r.IntN(45)
		for _, p := range points(extent) {
			onBoundary := (&Mine{extent: extent}).Goal(p)
			rock.Set(p.X, p.Y, p.Z, r.IntN(100) < density || onBoundary && r.IntN(20) > 0)
		}
		rock.Set(1, 1, extent.Z-2, false)
		mine, _ := NewMine(rock, Pos{1, 1, extent.Z - 2})
		escapable := mine.Escapable(nil)
		for _, p := range points(extent) {
			if want := mine.Resting(p) && RouteFrom(mine, p, nil) != nil; escapable.At(p.X, p.Y, p.Z) != want {
				t.Fatalf("%v: escapable should be %t", p, want)
			}
		}
		if mine.Shortest(nil) != nil && len(mine.Pits(nil)) > 0 {
			unfair++
		}
	}
	if unfair == 0 {
		t.Error("no mine had both a pit and an exit, so this proves little")
	}
}

func TestTowerAnswersFromItsWalls(t *testing.T) {
	lower, upper := bitmap.NewWalls(1, 3), bitmap.NewWalls(1, 3)
	lower.SetWall(0, 1, bitmap.East, true)
	tower, err := NewTower([]Storey{
		{Walls: lower, Ladders: []Cell{{1, 0}}, Doors: []Door{{Cell{2, 0}, bitmap.East}}},
		{Walls: upper, Shafts: []Cell{{2, 0}}},
	}, 0, Cell{0, 0})
	if err != nil {
		t.Fatal(err)
	}
	want := sideView(t,
		"#######",
		"#.....#",
		"###.#.#",
		"#S.##..",
		"#######")
	for _, p := range points(want.Extent()) {
		if tower.Rock(p) != want.Rock(p) || tower.Voxels().At(p.X, p.Y, p.Z) != want.Rock(p) {
			t.Errorf("%v: rock should be %t", p, want.Rock(p))
		}
	}
	if route := tower.Shortest(nil); tower.Extent() != want.Extent() || len(route) != 6 {
		t.Errorf("extent %v, route %v", tower.Extent(), route)
	}
}

func TestTowerRefusals(t *testing.T) {
	walls := bitmap.NewWalls(2, 2)
	for cause, storeys := range map[string][]Storey{
		"needs a storey":        nil,
		"the lowest is 2x2":     {{Walls: walls}, {Walls: bitmap.NewWalls(2, 3)}},
		"ladder at (2, 0)":      {{Walls: walls, Ladders: []Cell{{2, 0}}}},
		"shaft at (1, 1)":       {{Walls: walls, Ladders: []Cell{{1, 1}}, Shafts: []Cell{{1, 1}}}},
		"not in the outer wall": {{Walls: walls, Doors: []Door{{Cell{0, 0}, bitmap.North}}}},
		"not an open cell":      {{Walls: walls, Ladders: []Cell{{0, 0}}}},
		"limit of 512":          {{Walls: bitmap.NewWalls(2, 256)}},
	} {
		if _, err := NewTower(storeys, 0, Cell{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("error %v does not name %q", err, cause)
		}
	}
}

func TestWallMaze(t *testing.T) {
	walls := bitmap.NewWalls(3, 4)
	walls.SetWall(1, 0, bitmap.East, true)
	walls.SetWall(0, 1, bitmap.North, true)
	maze, err := NewWallMaze(walls, Cell{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if want := []Cell{{1, 1}, {2, 1}}; !slices.Equal(maze.Goals(), want) || !slices.Equal(maze.Size(), []int{4, 3}) {
		t.Errorf("goals %v, size %v", maze.Goals(), maze.Size())
	}
	if want := []Pos{{1, 1, 0}, {3, 1, 0}, {5, 1, 0}, {5, 3, 0}}; !slices.Equal(maze.Shortest(nil), want) {
		t.Errorf("route %v", maze.Shortest(nil))
	}
	for p, rock := range map[Pos]bool{{2, 3, 0}: true, {3, 2, 0}: true, {1, 2, 0}: false, {4, 4, 0}: true, {8, 1, 0}: true, {1, 6, 0}: true, {7, 5, 0}: false} {
		if maze.Rock(p) != rock {
			t.Errorf("%v: rock should be %t", p, rock)
		}
	}
}

// Neighbours is written for speed, and Move is the rule.
func TestNeighboursAreTheLandingsOfMoves(t *testing.T) {
	r, rock := rand.New(rand.NewPCG(1, 1)), bitmap.NewVoxels(6, 5, 7)
	mine := &Mine{rock: rock, extent: Pos{6, 5, 7}}
	for _, p := range points(mine.extent) {
		rock.Set(p.X, p.Y, p.Z, r.IntN(3) == 0)
	}
	for _, from := range points(mine.extent) {
		var want []Pos
		for _, dz := range []int{0, -1, 1} {
			for _, side := range around {
				if to, moved := mine.Move(from, side.Up(dz)); moved {
					want = append(want, to)
				}
			}
		}
		if got := mine.Neighbours(nil, from); !slices.Equal(got, want) {
			t.Fatalf("from %v: %v, want %v", from, got, want)
		}
	}
}

// points returns every point of a box, lowest level first.
func points(extent Pos) (all []Pos) {
	for i := range extent.X * extent.Y * extent.Z {
		all = append(all, Pos{i % extent.X, i / extent.X % extent.Y, i / extent.X / extent.Y})
	}
	return all
}
