package scene

import (
	"slices"
	"testing"

	"lampless/bitmap/testworld"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/protocol"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// drawnBy returns the run of a program that sends some lines.
func drawnBy(t *testing.T, lines ...string) *trace.Trace {
	recorded := trace.New(testworld.Of(t, "contest:8x8:1"))
	referee.Run(recorded.World(), referee.Solver{Walls: func(body *referee.Mouse) error {
		mouse := protocol.NewMouse(body, nil, false)
		for _, line := range lines {
			if _, err := mouse.Do(line); err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
		return nil
	}}, referee.Options{Trace: recorded})
	return recorded
}

func TestAProgramsNumbersAreCalledMovesLeftOnlyIfTheyCouldBe(t *testing.T) {
	for atStart, want := range map[string]bool{"0": false, "1": false, "6": true} {
		recorded := drawnBy(t, "setText 3 3 0", "setText 3 4 0", "setText 4 3 0", "setText 4 4 0", "setText 0 0 "+atStart)
		s := sceneOf(recorded, view.Look{})
		if s.Show(view.Look{Notes: true}, view.Moment{Phase: 1}); s.View.CountsToGoal() != want {
			t.Errorf("with %s at the start, whether they count to the goal is %t", atStart, !want)
		}
	}
}

func TestAProgramsOwnWallsShowBesideItsWayAndAreInTheKey(t *testing.T) {
	recorded := drawnBy(t, "setWall 0 0 e")
	for _, light := range []bool{false, true} {
		s := sceneOf(recorded, view.Look{})
		s.Show(view.Look{Notes: true, Light: light}, view.Moment{Phase: 1})
		wall, way := s.View.Colors.Declared, s.View.Colors.Way
		if !slices.ContainsFunc(terrainOf(s), func(p polygon) bool { return p.color == wall }) || geom.Abs(paint.Brightness(wall)-paint.Brightness(way)) < 0.15 {
			t.Errorf("a wall in %v does not show beside a floor in %v", wall, way)
		}
		var key []string
		for _, entry := range labels.MazeKey(nil, s.View, 20) {
			key = append(key, entry.Words)
		}
		if !slices.Contains(key, "in its map") || !slices.Contains(key, "false wall") || slices.Contains(key, "plan") {
			t.Errorf("the key has %q", key)
		}
	}
}
