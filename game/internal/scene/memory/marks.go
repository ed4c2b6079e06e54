package memory

import (
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// mostMarks bounds the work for a large map that is all wrong.
const mostMarks = 2000

// Mark paints on the map what ties it to the panel: the walls that have just been written, those that
// a program has missed, and a ring round the one whose formula shows, if that is wrong or pointed at.
func (p *Panel) Mark(canvas paint.Canvas, frame geom.Frame, area geom.Rect, density float32) {
	v, w := p.view, &p.walls
	if w.stored == 0 || w.level < v.BottomLevel() || w.level > v.TopLevel() {
		return
	}
	top := func(n int) (spot geom.Spot, halfX, halfY float32) {
		at, _ := w.Place(n)
		halfX, halfY = v.Half(at)
		if spot = v.Proj.Floor(at); v.Wall(at) != view.Unseen || w.bit(n).set {
			spot.H += view.WallHeight
		}
		return spot, halfX + 0.12, halfY + 0.12
	}
	pen := &p.marks
	pen.Begin(&v.Proj, v.Colors.Shade)
	for _, n := range w.fresh[:min(len(w.fresh), mostMarks)] {
		spot, halfX, halfY := top(n)
		pen.Tile(spot, halfX, halfY, v.Colors.Trail)
	}
	for _, n := range w.wrong[:min(len(w.wrong), mostMarks)] {
		if spot, halfX, halfY := top(n); !w.bit(n).set {
			pen.Rim(spot, halfX, halfY, 0.14, v.Colors.Bump)
		} else if !v.Look.Notes { // or else the terrain has it
			pen.Tile(spot, halfX, halfY, v.Colors.Bump)
		}
	}
	if w.pointed || w.bit(w.focus).wrong {
		spot, _, _ := top(w.focus)
		centre, radius := v.Proj.Point(spot), max(0.45*v.CellWidth(), 14/frame.Scale)
		pen.Ring(centre, radius, min(0.12*radius, 3/frame.Scale), v.Colors.Ink)
	}
	pen.Paint(canvas, frame.Denser(density), area.Mul(density))
}
