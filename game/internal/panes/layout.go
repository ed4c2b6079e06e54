package panes

import (
	"lampless/game/internal/maze"
	"lampless/game/internal/scene"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/memory"
	"lampless/game/internal/scene/view"
)

// isNarrow reports whether an area holds no more than about 300 cells that are large enough for all their numbers.
func isNarrow(area geom.Rect) bool { return area.Size().X*area.Size().Y < 500*500 }

// splitOffAside gives the top-down view the right-hand part of a wide picture, or the bottom of a tall one.
func splitOffAside(whole geom.Rect) (main, aside geom.Rect) {
	const share = 0.62
	main, aside = whole, whole
	if size := whole.Size(); size.X > size.Y {
		main.Max.X = whole.Min.X + float32(int(size.X*share))
		aside.Min.X = main.Max.X
	} else {
		main.Max.Y = whole.Min.Y + float32(int(size.Y*share))
		aside.Min.Y = main.Max.Y
	}
	return main, aside
}

// splitOffMemory gives the bytes the right-hand half of a wide picture, or the lower half of any other. If there are none, it gives them a line.
func splitOffMemory(whole geom.Rect, blank bool) (main, panel geom.Rect) {
	const widest = 1.3 // times its height
	main, panel = whole, whole
	if size := whole.Size(); blank {
		panel.Min.Y = whole.Max.Y - min(memory.BlankHeight, size.Y/2)
		main.Max.Y = panel.Min.Y
	} else if size.X > 1.15*size.Y {
		panel.Min.X = whole.Max.X - float32(int(min(size.X/2, widest*size.Y)))
		main.Max.X = panel.Min.X
	} else {
		panel.Min.Y = whole.Max.Y - float32(int(min(size.Y/2, widest*size.X)))
		main.Max.Y = panel.Min.Y
	}
	return main, panel
}

// raceAreas divides an area into the grid whose cells hold the largest maze or, if they are to be split,
// the largest two squares.
func raceAreas(whole geom.Rect, n int, split bool, m *maze.Maze) []geom.Rect {
	size, cols, best := whole.Size(), 1, float32(0)
	for c := 1; c <= n; c++ {
		area := geom.Pt(size.X/float32(c), size.Y/float32((n+c-1)/c))
		scale := scaleIn(area, m)
		if split {
			scale = min(area.X, area.Y, max(area.X, area.Y)/2)
		}
		if scale > best {
			cols, best = c, scale
		}
	}
	rows := (n + cols - 1) / cols
	corner := func(col, row int) geom.Point {
		return geom.Pt(float32(int(size.X)*col/cols), float32(int(size.Y)*row/rows))
	}
	areas := make([]geom.Rect, n)
	for i := range areas {
		areas[i] = geom.Rect{Min: corner(i%cols, i/cols), Max: corner(i%cols+1, i/cols+1)}
	}
	return areas
}

// scaleIn measures how large a maze is in an area. A flat one goes by its plan, whatever the camera,
// so that the panes stay put as that turns. Any other counts as square.
func scaleIn(area geom.Point, m *maze.Maze) float32 {
	if m.Shape.Axes != 2 {
		return min(area.X, area.Y)
	}
	size := m.World.Size()
	axes := view.AxisShare * float32(max(size[0], size[1]))
	return scene.RacerScale(area, geom.Pt(float32(size[0])+axes, float32(size[1])+axes))
}
