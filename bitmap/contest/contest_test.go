package contest

import (
	"strings"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

// legal is a small maze that breaks no rule. Each case changes some of its walls or its ends.
const legal = "mouse:6x6:1"

func TestEachRuleIsNamedWithItsPlace(t *testing.T) {
	base := testworld.Of(t, legal).(*world.WallMaze)
	if breaches := Check(base, nil); breaches != nil {
		t.Fatalf("%s: %v", legal, breaches)
	}
	cell := func(col, row int) world.Cell { return world.Cell{Col: col, Row: row} }
	const north, east, south, west = 0, 1, 2, 3
	for _, c := range []struct {
		want         string
		isError      bool
		build, clear []world.Door
		start        world.Cell
		goals        []world.Cell
	}{
		{want: "cannot be reached from the start at (0, 0)", isError: true, build: []world.Door{{Cell: cell(0, 0), Side: north}}},
		{want: "the start (0, 0) has walls on 2 sides", isError: true, clear: []world.Door{{Cell: cell(0, 0), Side: east}}},
		{want: "the start (0, 3) is not in a corner", isError: true, start: cell(0, 3)},
		{want: "not a block: from (2, 2) to (3, 3) it leaves out (3, 2)", isError: true, goals: []world.Cell{cell(2, 2), cell(2, 3), cell(3, 3)}},
		{want: "a wall inside it, between (2, 2) and (3, 2)", isError: true, build: []world.Door{{Cell: cell(2, 2), Side: east}}},
		{want: "holds no wall, at the north-east corner of (4, 4)", isError: true, clear: []world.Door{
			{Cell: cell(4, 4), Side: north}, {Cell: cell(4, 4), Side: east}, {Cell: cell(5, 5), Side: south}, {Cell: cell(5, 5), Side: west},
		}},
		{want: "entrances, not one", clear: []world.Door{{Cell: cell(2, 2), Side: west}, {Cell: cell(3, 3), Side: east}}},
		{want: "a wall follower reaches the goal: the left-hand one at (0, 1)", goals: []world.Cell{cell(0, 1)}},
		{want: "not every cell can be reached: (5, 5)", build: []world.Door{{Cell: cell(5, 5), Side: south}, {Cell: cell(5, 5), Side: west}}},
	} {
		walls := base.Walls().Clone()
		for present, doors := range map[bool][]world.Door{true: c.build, false: c.clear} {
			for _, door := range doors {
				walls.SetWall(door.Cell.Row, door.Cell.Col, door.Side, present)
			}
		}
		if c.goals == nil {
			c.goals = base.Goals()
		}
		maze, err := world.NewWallMaze(walls, c.start, c.goals)
		if err != nil {
			t.Fatal(err)
		}
		found := false
		for _, b := range Check(maze, nil) {
			found = found || strings.Contains(b.Text, c.want) && b.Error == c.isError && len(b.Places) > 0
		}
		if !found {
			t.Errorf("want %q, got %v", c.want, Check(maze, nil))
		}
	}
}

func TestACollectionFindsMirroredAndTurnedTwins(t *testing.T) {
	var c Collection
	original := testworld.Of(t, "mouse:7x5:1").(*world.WallMaze).Walls()
	for name, id := range map[string]string{"original": "mouse:7x5:1", "other": "mouse:7x5:2"} {
		if twin, _ := c.Add(name, testworld.Of(t, id).(*world.WallMaze).Walls()); twin != "" {
			t.Errorf("%s is taken for %s", name, twin)
		}
	}
	mirrored := symmetry{flipCols: true}.apply(original)
	if mirrored.ExistWall(0, 6, sides[3]) != original.ExistWall(0, 0, sides[1]) || mirrored.ExistWall(0, 6, sides[0]) {
		t.Error("the mirror image lacks the start in its south-east corner")
	}
	for _, s := range symmetries {
		if twin, likeness := c.Add("copy", s.apply(original)); twin != "original" || likeness != s.likeness {
			t.Errorf("%+v: the twin is %q%s", s, twin, likeness)
		}
	}
}
