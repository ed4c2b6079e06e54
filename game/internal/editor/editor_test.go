package editor

import (
	"slices"
	"strings"
	"testing"

	"lampless/bitmap/format"
	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

func use(w world.World, name string, at world.Pos) (world.World, error) {
	tools := Tools(w)
	return tools[slices.IndexFunc(tools, func(t Tool) bool { return t.Name == name })].Apply(w, at)
}

func text(t *testing.T, w world.World) string {
	t.Helper()
	data, _, err := format.Write(w, format.For(w)[0])
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryEditLeavesTheOldMazeAloneAndSavesWhole(t *testing.T) {
	for _, id := range []string{"mouse:5x4:1", "tower:4x3x2:1", "tunnels:7x7x5:1"} {
		w := testworld.Of(t, id)
		before, extent := text(t, w), w.Extent()
		for _, tool := range Tools(w) {
			changes := 0
			for i := range extent.X * extent.Y * extent.Z {
				at := world.Pos{X: i % extent.X, Y: i / extent.X % extent.Y, Z: i / (extent.X * extent.Y)}
				edited, err := tool.Apply(w, at)
				if err != nil {
					continue
				}
				after := text(t, edited)
				reread, _, err := format.Read([]byte(after), format.Options{})
				if err != nil || text(t, reread) != after || reread.Start() != edited.Start() {
					t.Fatalf("%s, %s at %v does not reopen: %v\n%s", id, tool.Name, at, err, after)
				}
				if after != before {
					changes++
				}
			}
			if changes == 0 || text(t, w) != before {
				t.Errorf("%s, %s: %d edits changed anything, or the original changed", id, tool.Name, changes)
			}
		}
	}
}

func TestEdits(t *testing.T) {
	for _, test := range []struct {
		id, tool string
		at       world.Pos
		holds    func(was, now world.World, at world.Pos) bool
	}{
		{"mouse:6x6:1", "wall", world.Pos{X: 4, Y: 3}, flips},
		{"tower:4x3x2:1", "wall", world.Pos{X: 3, Y: 2, Z: 3}, flips},
		{"tower:4x3x2:1", "wall", world.Pos{X: 8, Y: 1, Z: 1}, flips},
		{"tunnels:7x7x5:1", "dig", world.Pos{X: 2, Y: 2, Z: 2}, flips},
		{"mouse:6x6:1", "start", world.Pos{X: 3, Y: 9}, func(_, now world.World, at world.Pos) bool { return now.Start() == at }},
		{"mouse:6x6:1", "goal", world.Pos{X: 11, Y: 1}, func(_, now world.World, _ world.Pos) bool {
			return slices.Equal(now.(*world.WallMaze).Goals(), []world.Cell{{Col: 4}, {Col: 5}, {Col: 4, Row: 1}, {Col: 5, Row: 1}})
		}},
		{"tower:4x3x2:1", "goal", world.Pos{X: 0, Y: 3, Z: 1}, onlyExit},
		{"tunnels:7x7x5:1", "goal", world.Pos{X: 0, Y: 3, Z: 1}, onlyExit},
	} {
		was := testworld.Of(t, test.id)
		if now, err := use(was, test.tool, test.at); err != nil || !test.holds(was, now, test.at) {
			t.Errorf("%s, %s at %v: %v", test.id, test.tool, test.at, err)
		}
	}
}

func flips(was, now world.World, at world.Pos) bool { return was.Rock(at) != now.Rock(at) }

func onlyExit(was, now world.World, at world.Pos) bool {
	route := was.Shortest(nil)
	return !now.Rock(at) && now.Rock(route[len(route)-1])
}

func TestRefusalsSayWhy(t *testing.T) {
	mouse, tower, mine := testworld.Of(t, "mouse:5x5:1"), testworld.Of(t, "tower:4x3x2:1"), testworld.Of(t, "tunnels:7x7x5:1")
	for _, test := range []struct {
		w           world.World
		tool, cause string
		at          world.Pos
	}{
		{mouse, "wall", "outer wall", world.Pos{X: 10, Y: 1}},
		{mouse, "wall", "side of a cell", world.Pos{X: 1, Y: 1}},
		{mouse, "goal-cell", "needs a goal", world.Pos{X: 5, Y: 5}},
		{tower, "step", "cannot share", tower.Start()},
		{tower, "shaft", "starts there", tower.Start()},
		{mine, "dig", "starts there", mine.Start()},
		{mine, "goal", "boundary", mine.Start()},
	} {
		if _, err := use(test.w, test.tool, test.at); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%s at %v: error %v does not name %q", test.tool, test.at, err, test.cause)
		}
	}
}

func TestEveryShapeCanBeEdited(t *testing.T) {
	for _, shape := range world.Shapes {
		w := testworld.OfShape(t, shape)
		if edited, err := (Edit{Tool: "start", At: w.Start()}).apply(w); err != nil || edited.Shape() != shape {
			t.Errorf("placing the start of a %v: %v", shape, err)
		}
	}
}
