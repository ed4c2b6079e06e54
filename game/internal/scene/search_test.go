package scene

import (
	"image/color"
	"slices"
	"testing"

	"lampless/assets"
	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// From the start the rest of the way costs 5, by the south row, and h is 3.
const muddyGrid = "grid 1\n#...\nS9.G\n....\n"

func gridAt(t *testing.T, solverName string, step int) *Scene {
	t.Helper()
	return gridWith(t, solverName, step, 4, "")
}

func gridWith(t *testing.T, solverName string, step, moves int, estimate world.Estimate) *Scene {
	t.Helper()
	w, _, err := format.Read([]byte(muddyGrid), format.Options{Moves: moves})
	if err != nil {
		t.Fatal(err)
	}
	solver, _ := referee.Find(solverName, world.KindWalls)
	recorded := trace.New(w)
	referee.Run(w, solver, referee.Options{Trace: recorded, Estimate: estimate})
	s := sceneOf(recorded, view.Look{})
	s.Show(view.Look{Tilt: 1, Notes: true}, view.Moment{Step: min(step, recorded.Steps()), Phase: 1})
	return s
}

// inCell returns the texts of a cell, from the top and the left, and its colours, at so many pixels to a scene unit.
func inCell(s *Scene, col, row int, scale float32) (texts []string, colors []color.NRGBA) {
	var painted polygons
	frame := geom.Frame{Scale: scale, Density: 1}
	s.Terrain.Paint(&painted, frame, geom.Rect{}.Grow(1e6, 1e6))
	slices.SortStableFunc(painted, func(a, b polygon) int { return geom.Round(a.bounds.Centre().Y/8) - geom.Round(b.bounds.Centre().Y/8) })
	cell := geom.Around(frame.Pixel(s.View.Place(world.Cell{Col: col, Row: row}.Centre())), 1.35*scale, 1.35*scale)
	for _, p := range painted {
		if cell.Contains(p.bounds.Centre()) && p.text != "" {
			texts = append(texts, p.text)
		} else if cell.Contains(p.bounds.Centre()) {
			colors = append(colors, p.color)
		}
	}
	return texts, colors
}

func TestACellShowsTheNumbersThatItsSearchGoesBy(t *testing.T) {
	for _, c := range []struct {
		solver string
		scale  float32
		want   []string
	}{
		{"astar", 20, []string{"9", "2", "11"}}, {"astar:1.25", 20, []string{"9", "2", "11.5"}}, {"greedy", 20, []string{"9", "2"}},
		{"ucs", 20, []string{"9"}}, {"bfs", 20, []string{"1"}}, {"astar", 7, []string{"11"}},
	} {
		if got, _ := inCell(gridAt(t, c.solver, 1), 1, 1, c.scale); !slices.Equal(got, c.want) {
			t.Errorf("%s at scale %g: the mud says %q, want %q", c.solver, c.scale, got, c.want)
		}
	}
}

func TestACellsColourSaysWhatItIs(t *testing.T) {
	for _, c := range []struct {
		why, solver    string
		step, col, row int
		color          color.NRGBA
		shows          bool
	}{
		{"waiting", "astar", 1, 0, 0, assets.Dark.Frontier, true},
		{"no longer waiting", "astar", 2, 0, 0, assets.Dark.Frontier, false},
		{"just expanded", "astar", 2, 0, 0, assets.Dark.Way, true},
		{"walked", "astar", 99, 0, 0, assets.Dark.Way, true},
		{"not walked", "astar", 99, 1, 1, assets.Dark.Way, false},
		{"W·h = 4.8 is below 5", "astar:1.6", 0, 0, 1, assets.Dark.Bump, false},
		{"W·h = 5.1 is above 5", "astar:1.7", 0, 0, 1, assets.Dark.Bump, true},
	} {
		if _, colors := inCell(gridAt(t, c.solver, c.step), c.col, c.row, 20); slices.Contains(colors, c.color) != c.shows {
			t.Errorf("%s: whether its colour shows is %t", c.why, !c.shows)
		}
	}
}

func TestDiagonalsGiveFractionsAndMakeManhattanTooHigh(t *testing.T) {
	for estimate, want := range map[world.Estimate][]string{
		"": {"1.4", "2.4", "3.83"}, world.Euclid: {"1.4", "2.2", "3.65"}, world.Manhattan: {"1.4", "3", "4.41"},
	} {
		texts, colors := inCell(gridWith(t, "astar", 1, 8, estimate), 1, 0, 20)
		if red := slices.Contains(colors, assets.Dark.Bump); !slices.Equal(texts, want) || red != (estimate == world.Manhattan) {
			t.Errorf("with %q the cell says %q, want %q; whether its corner is red: %t", estimate, texts, want, red)
		}
	}
}

func TestBlocksAndMudShowOnceTheyAreKnown(t *testing.T) {
	has := func(s *Scene, col, row int, warmer bool) bool { // stone is lighter than any floor there, and mud is redder than it is blue
		_, colors := inCell(s, col, row, 20)
		return slices.ContainsFunc(colors, func(c color.NRGBA) bool {
			return c.A == 255 && (warmer && c.R > c.B && c.R < 160 || !warmer && paint.Brightness(c) > 0.5)
		})
	}
	if !has(gridAt(t, "astar", 0), 0, 2, false) || !has(gridAt(t, "flood", 0), 0, 2, false) || has(gridAt(t, "flood", 0), 2, 2, false) {
		t.Error("a block on the map, or one that has been sensed, does not stand out")
	}
	if has(gridAt(t, "flood", 0), 1, 1, true) || !has(gridAt(t, "flood", 1), 1, 1, true) {
		t.Error("mud shows before it has been paid for, or not after")
	}
}

func TestAnArrowLeadsToTheParent(t *testing.T) {
	s, mud := gridAt(t, "astar", 1), world.Cell{Col: 1, Row: 1}.Centre()
	westSide := closeUp.Pixel(s.View.Place(mud.Add(world.Pos{X: -1})))
	if !slices.ContainsFunc(terrainOf(s), func(p polygon) bool {
		return p.color == assets.Dark.Walker && p.bounds.Contains(westSide) && p.bounds.Centre().X < westSide.X
	}) {
		t.Error("no arrow points out of the mud's west side")
	}
}
