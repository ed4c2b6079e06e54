package world_test

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

func TestARouteThroughLevelsGoesUpAndComesDown(t *testing.T) {
	l := testworld.Read(t, "levels 1\nS#G\n\n...\n").(*world.Levels)
	var places []string
	for _, p := range l.Shortest(nil) {
		places = append(places, l.Shape().PlaceText(p))
	}
	if got := strings.Join(places, " "); got != "(0, 0, 0) (0, 0, 1) (1, 0, 1) (2, 0, 1) (2, 0, 0)" {
		t.Errorf("the route is %s", got)
	}
	side := world.Cell{}.Edge(bitmap.East)
	if below, above := l.Rock(side.Up(1)), l.Rock(side.Up(3)); !slices.Equal(l.Size(), []int{3, 1, 2}) || !below || above {
		t.Errorf("the size is %v, and the walls east of the start and over it are %v and %v", l.Size(), below, above)
	}
	for moves, p := range l.Shortest(nil) {
		if got := world.RestOfWay(l, p); got != world.Whole(4-moves) {
			t.Errorf("after %d moves the rest of the way costs %v", moves, got)
		}
	}
	if block := (world.Cell{Col: 1}).On(0); !world.IsBlock(l, block) || world.IsBlock(l, block.Up(1)) || world.IsBlock(l, block.Up(2)) {
		t.Error("only the # is a block")
	}
}

func TestLevelsThatAreRefused(t *testing.T) {
	first, second := world.Cell{}.On(0), world.Cell{Col: 1}.On(0)
	for want, c := range map[string]struct {
		grids [][]uint8
		goals []world.Pos
	}{
		"the goal (1, 0, 0) is a solid cell":     {[][]uint8{{1, 0}}, []world.Pos{second}},
		"the goal (1, 0, 1) is outside the maze": {[][]uint8{{1, 1}}, []world.Pos{second.Up(2)}},
		"the start (0, 0, 0) is a solid cell":    {[][]uint8{{0, 1}}, []world.Pos{second}},
		"needs a goal":                           {[][]uint8{{1, 1}}, nil},
		"level 1 has a cost of 3":                {[][]uint8{{1, 1}, {1, 3}}, []world.Pos{second}},
		"has 2 cells, not 1":                     {[][]uint8{{1, 1}, {1}}, []world.Pos{second}},
		"past the limit of 255":                  {make([][]uint8, 256), []world.Pos{second}},
	} {
		if _, err := world.NewLevels(2, 1, c.grids, first, c.goals); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
