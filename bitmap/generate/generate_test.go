package generate

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/contest"
	"lampless/bitmap/world"
)

func mustGenerate(t testing.TB, text string) world.World {
	t.Helper()
	id, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	w, err := id.World(nil)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestEveryOpenCellOfLevelsCanBeReachedAndTheGoalIsOnTop(t *testing.T) {
	for _, size := range []string{"3x3x2", "3x3x9", "12x8x3", "3x20x2", "20x15x6"} {
		for seed := range 20 {
			id := fmt.Sprintf("levels:%s:%d", size, seed)
			l := mustGenerate(t, id).(*world.Levels)
			reached := map[world.Pos]bool{l.Start(): true}
			for queue := []world.Pos{l.Start()}; len(queue) > 0; queue = queue[1:] {
				for _, next := range l.Neighbours(nil, queue[0]) {
					if !reached[next] {
						reached[next], queue = true, append(queue, next)
					}
				}
			}
			open, route := bytes.Count(bytes.Join(l.Grids(), nil), []byte{1}), l.Shortest(nil)
			if len(reached) != open || route[len(route)-1].Z != l.Extent().Z-2 {
				t.Errorf("%s: %d of %d open cells can be reached, and the route is %v", id, len(reached), open, route)
			}
		}
	}
}

func TestMinesAreFairWithRealRoutes(t *testing.T) {
	for _, family := range []string{
		"tower:4x4x2", "tower:7x5x3", "tower:16x16x3", "tower:3x12x5",
		"tunnels:12x12x8", "tunnels:32x32x16", "tunnels:40x14x9",
		"caves:20x20x10", "caves:32x32x16", "caves:48x24x12",
	} {
		for seed := range 20 {
			id := fmt.Sprintf("%s:%d", family, seed)
			mine := mustGenerate(t, id).(*world.Mine)
			if pits := mine.Pits(nil); len(pits) > 0 {
				t.Errorf("%s has a pit at %v", id, pits[0])
			}
			route, climbs, falls := mine.Shortest(nil), 0, 0
			for i := 1; i < len(route); i++ {
				if rise := route[i].Z - route[i-1].Z; rise > 0 {
					climbs++
				} else if rise < -1 {
					falls++
				}
			}
			if extent := mine.Extent(); climbs < 2 || falls < 1 || len(route) < (extent.X+extent.Y)/2 {
				t.Errorf("%s: its route has %d moves, %d climbs and %d one-way falls", id, len(route)-1, climbs, falls)
			}

			trapped := mustGenerate(t, id+":traps").(*world.Mine)
			if len(trapped.Pits(nil)) == 0 || trapped.Shortest(nil) == nil {
				t.Errorf("%s:traps lacks a pit or a way out", id)
			}
		}
	}
}

func TestEverySmallSizeGivesAFairMine(t *testing.T) {
	r := random{1}
	for _, k := range kinds[:3] {
		for seed := range 40 {
			id := ID{Kind: k.name, Seed: uint64(seed), Size: slices.Clone(k.smallest)}
			for i := range id.Size {
				id.Size[i] += r.below(1 + seed/4)
			}
			mine := mustGenerate(t, id.String()).(*world.Mine)
			if len(mine.Pits(nil)) > 0 || len(mine.Shortest(nil)) < 2 {
				t.Errorf("%v is unfair or starts outside", id)
			}
		}
	}
}

func TestMouseMazesFollowContestCustom(t *testing.T) {
	for _, size := range []string{"16x16", "9x14", "32x32"} {
		for seed := range 30 {
			id := fmt.Sprintf("mouse:%s:%d", size, seed)
			maze := mustGenerate(t, id).(*world.WallMaze)
			g, goals := grid{maze.Walls()}, maze.Goals()
			passages, entrances, barePosts := 0, 0, 0
			for c := range g.cells() {
				passages += g.openSides(c)
				for _, side := range sides {
					if slices.Contains(goals, c) && !slices.Contains(goals, c.Next(side)) && !g.has(wall{c, side}) {
						entrances++
					}
				}
				if g.wallsAt(world.Pos{X: 2 * c.Col, Y: 2 * c.Row}) == 0 {
					barePosts++
				}
			}
			loops := passages/2 - (g.Cols()*g.Rows() - 1)
			if loops < 3 || entrances != 1 || barePosts != len(goals)/4 || maze.Shortest(nil) == nil {
				t.Errorf("%s: %d loops, %d entrances, %d bare posts, route %v", id, loops, entrances, barePosts, maze.Shortest(nil))
			}
			if g.openSides(world.Cell{}) != 1 || g.has(wall{world.Cell{}, bitmap.North}) {
				t.Errorf("%s: the start is not open to the north alone", id)
			}
			if post, _ := posts(wall{goals[0], bitmap.South}); g.wallsToRim(post) != nil {
				t.Errorf("%s: a wall follower could reach the goal", id)
			}
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"tower:16x16x3:7":                "tower:16x16x3:7",
		" Caves:32 X 32 x 16: 01 \n":     "caves:32x32x16:1",
		"tunnels:32×32×16:1:TRAPS":       "tunnels:32x32x16:1:traps",
		"mouse:4x5:18446744073709551615": "mouse:4x5:18446744073709551615",
	} {
		if id, err := Parse(text); err != nil || id.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, id, err, want)
		}
	}
	for text, cause := range map[string]string{
		"castle:4x4:1":            `no kind "castle"`,
		"tower:4x4x2":             "KIND:SIZE:SEED",
		"tower:4x4:1":             "3 numbers",
		"tower:4xbx2:1":           "whole numbers",
		"tower:4x4x2:-1":          "seed",
		"tower:4x4x2:1:trap":      `only "traps"`,
		"tower:4x4x1:1:traps":     "two storeys",
		"tower:256x4x2:1":         "limit of 512",
		"contest:16x65:1":         "limit of 64",
		"levels:8x8x3:1:traps":    "only mines",
		"mouse:16x16:1:traps":     "only mines",
		"caves:4x4x4:1":           "smallest size",
		"caves:512x512x512:1":     "2^25",
		"caves:99999999999x1x1:1": "limit of 512",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Parse(%q): error %v does not name %q", text, err, cause)
		}
	}
}

func TestIsID(t *testing.T) {
	for text, want := range map[string]bool{
		"tower:8x8x3:1": true, "towr:8x8x3:1": true, "tower:8.5x8x3:1": true,
		"maze.txt": false, `C:\mazes\a`: false, "C:a": false, "https://example.com/#x": false, "run:2.mine": false, "-": false,
	} {
		if IsID(text) != want {
			t.Errorf("IsID(%q) = %t", text, !want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, id := range []string{"tower:16x16x3:7", "caves:128x128x64:1", "tunnels:128x128x64:1", "mouse:512x512:1"} {
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				mustGenerate(b, id)
			}
		})
	}
}

func TestContestMazesAreLegalAndLong(t *testing.T) {
	for size, leastMedian := range map[string]int{"16x16": 50, "32x32": 100, "8x8": 25, "9x13": 35} {
		var routes []int
		for seed := range 21 {
			id := fmt.Sprintf("contest:%s:%d", size, seed)
			maze := mustGenerate(t, id).(*world.WallMaze)
			if breaches := contest.Check(maze, nil); breaches != nil {
				t.Errorf("%s: %v", id, breaches)
			}
			routes = append(routes, len(maze.Shortest(nil))-1)
		}
		if slices.Sort(routes); routes[len(routes)/2] < leastMedian {
			t.Errorf("%s has the routes %v", size, routes)
		}
	}
}
