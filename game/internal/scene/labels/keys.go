package labels

import (
	"image/color"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
)

// key gathers the entries that a view needs.
type key []caption.Entry

func (k *key) add(needed bool, words string, icon func(caption.Sheet, geom.Point)) {
	if needed && icon == nil {
		*k = append(*k, caption.Entry{Words: words})
	} else if needed {
		*k = append(*k, caption.Entry{Words: words, Width: 1.1, Icon: icon})
	}
}

// MineKey is the key to the map of a mine or a tower.
func MineKey(entries []caption.Entry, v *view.View, _ paint.Detail) []caption.Entry {
	k, running := key(entries), !v.Look.Editing
	k.add(running, "way from start", stroke(func(p *assets.Palette) color.NRGBA { return p.Trail }))
	k.add(running && v.Look.Notes, "still to try", square(func(p *assets.Palette) color.NRGBA { return p.Frontier }))
	k.add(true, "boundary", stroke(func(p *assets.Palette) color.NRGBA { return p.Exit }))
	k.add(true, "floor, lighter when higher", square(func(p *assets.Palette) color.NRGBA { return p.Depths[1] }))
	k.add(running, "one-way drop", stroke(func(p *assets.Palette) color.NRGBA { return p.Fall }))
	return k
}

// MazeKey is the key to a wall maze or a grid.
func MazeKey(entries []caption.Entry, v *view.View, detail paint.Detail) []caption.Entry {
	k, search, rank := key(entries), v.ShowsSearch(), v.Progress.Rank
	blind := !v.Trace.Mapped() && !v.Look.Editing
	k.add(search, "frontier: to try", frontierIcon)
	k.add(search, "expanded", square(func(p *assets.Palette) color.NRGBA { return p.Expanded[1] }))
	k.add(search && v.Trace.MayOverestimate(), "estimate too high", cornerIcon)
	k.add(search && !detail.Crowded, "number: "+NumbersOf(rank), nil)
	k.add(search && rank.H > 0 && v.ShowsSearchPlan() && detail.Zoom == paint.Near, smallNumbers(rank), nil)
	k.add(blind || search, "way from start", square(func(p *assets.Palette) color.NRGBA { return p.Way }))
	k.add(blind, "visited", square(func(p *assets.Palette) color.NRGBA { return p.Expanded[0] }))
	k.add(blind && v.Look.Notes, "untried", square(func(p *assets.Palette) color.NRGBA { return p.Frontier }))
	k.add(v.Shape.Blocks, "wall", square(func(p *assets.Palette) color.NRGBA { return p.Block }))
	k.add(!v.Shape.Blocks, "wall", stroke(func(p *assets.Palette) color.NRGBA { return p.Wall }))
	k.add(blind && !v.Look.Quiz, "wall beside it", stroke(func(p *assets.Palette) color.NRGBA { return p.Bump }))
	k.add(world.HasMud(v.World), "mud: costs more", square(func(p *assets.Palette) color.NRGBA { return p.Mud[0] }))
	k.add(blind && v.Look.Notes && !v.Look.Quiz, "plan", planIcon)
	k.add(!detail.Crowded && v.CountsToGoal(), "numbers: moves left", nil)
	k.add(true, "goal", func(s caption.Sheet, at geom.Point) { figure.Cheese(s.Pen, s.View, at, 0.7*s.Font) })
	return k
}

// NumbersOf says what the large number on a search's cell is.
func NumbersOf(rank solver.Rank) string {
	switch {
	case rank == solver.Rank{}:
		return "moves from the start"
	case rank.H == 0:
		return "g, the cost so far"
	case rank.G == 0:
		return "h, the estimate"
	}
	return "f = " + rank.String()
}

func smallNumbers(rank solver.Rank) string {
	if rank.G > 0 {
		return "small: g, h"
	}
	return "small: g"
}

func square(ink func(*assets.Palette) color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.RoundRect(geom.Around(at, s.Font/2, s.Font/2), 2, ink(s.View.Colors))
	}
}

func stroke(ink func(*assets.Palette) color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.Line(at.By(-0.45*s.Font, 0.25*s.Font), at.By(0.45*s.Font, -0.25*s.Font), 0.26*s.Font, ink(s.View.Colors))
	}
}

func frontierIcon(s caption.Sheet, at geom.Point) {
	r, colors := geom.Around(at, s.Font/2, s.Font/2), s.View.Colors
	s.RoundRect(r, 4, colors.Frontier)
	s.RoundRect(r.Grow(-1.5, -1.5), 3, paint.Mix(colors.Open, colors.Frontier, 0.2))
}

func cornerIcon(s caption.Sheet, at geom.Point) {
	k := s.Font / 2
	s.Fill(s.View.Colors.Bump, at.By(k, k), at.By(-k, k), at.By(k, -k))
}

func planIcon(s caption.Sheet, at geom.Point) {
	k := 0.4 * s.Font
	s.Fill(s.View.Colors.Frontier, at.By(k, 0), at.By(-k, k), at.By(-k, -k))
}
