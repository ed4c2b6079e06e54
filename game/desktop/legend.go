package desktop

import (
	"image"
	"image/color"

	"lampless/bitmap/world"
)

// sign is an entry of the legend. Its icon is one stroke in a box of 12 pixels.
type sign struct {
	name  string
	color color.Color
	icon  []int
}

func (w *window) drawLegend(u *ui) {
	c, maze := u.colors, w.status.Maze
	signs := []sign{
		{"known floor", c.Depths[1], []int{0, 6, 6, 3, 12, 6, 6, 9, 0, 6, 12, 6, 6, 5, 3, 6, 6, 7, 9, 6}},
		{"known wall", c.Wall, []int{0, 4, 12, 10, 12, 8, 0, 2, 0, 3, 12, 9}},
		{"recent steps", c.Trail, []int{0, 9, 5, 4, 12, 7}},
		{"bump", c.Bump, []int{2, 2, 10, 10, 6, 6, 2, 10, 10, 2}},
	}
	if maze.Tower {
		signs = append(signs, sign{"ladder", c.Climb, []int{3, 0, 3, 12, 3, 9, 9, 9, 9, 12, 9, 0, 9, 3, 3, 3}})
	}
	if maze.Kind == world.KindMine {
		signs = append(signs,
			sign{"one-way fall", c.Fall, []int{1, 3, 6, 9, 11, 3}},
			sign{"exit", c.Exit, []int{3, 12, 3, 0, 11, 3, 3, 6}})
	} else {
		signs = append(signs, sign{"goal", c.Exit, []int{0, 6, 6, 2, 12, 6, 6, 10, 0, 6}})
	}
	if w.status.Layers.Thinking {
		signs = append(signs, sign{"left to try", c.Thought, []int{4, 6, 6, 5, 8, 6, 6, 7, 4, 6}}, sign{"plan", c.Thought, []int{0, 6, 12, 6}})
	}
	if w.status.Layers.Thinking && w.Program != nil && maze.Kind == world.KindWalls {
		signs = append(signs, sign{"setWall", c.Lamp, signs[1].icon})
	}
	if w.status.Layers.Truth || w.status.Edits.Verdict != "" {
		signs = append(signs, sign{"shortest route", c.Route, []int{0, 9, 12, 3}})
	}
	u.section("LEGEND")
	for i, s := range signs {
		at := u.at.Add(image.Pt(i%3*u.column.Dx()/3, i/3*20))
		u.stroke(at.Add(image.Pt(0, 2)), s.color, s.icon...)
		u.write(at.Add(image.Pt(17, 0)), s.name, small, c.Ink)
	}
	u.at.Y += (len(signs) + 2) / 3 * 20
	if maze.Levels > 1 {
		u.text("Floors run from violet, low, to green, high.", small, c.Faint)
	}
}
