package labels

import (
	"image/color"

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
func MineKey(entries []caption.Entry, v *view.View, _ float32) []caption.Entry {
	k, running := key(entries), !v.Look.Editing
	k.add(running, "way from start", stroke(v.Colors.Trail))
	k.add(running && v.Look.Notes, "still to try", square(v.Colors.Frontier))
	k.add(true, "boundary", stroke(v.Colors.Exit))
	k.add(true, "floor, lighter when higher", square(v.Colors.Depths[1]))
	k.add(running, "one-way drop", stroke(v.Colors.Fall))
	return k
}

// MazeKey is the key to a wall maze or a grid.
func MazeKey(entries []caption.Entry, v *view.View, unit float32) []caption.Entry {
	if v.Explores() {
		return explorerKey(entries, v, unit)
	}
	k, search, rank := key(entries), v.ShowsSearch(), v.Progress.Rank
	blind, detail := !v.Trace.Mapped() && !v.Look.Editing, v.Detail(unit)
	plans := blind && v.Look.Notes && !v.Shape.Climbs() && !v.Trace.DeclaresWalls() // a program tells no plan
	if v.Summarises(unit) {
		k.add(search, "searched", square(v.Colors.Expanded[1]))
		k.add(search, "still to try", poolIcon)
		k.add(blind || search, "way from start", stroke(v.Colors.Trail))
		k.add(blind, "visited", square(v.Colors.Expanded[1]))
		k.add(plans, "plan", dashesIcon)
		k.add(search && rank.H > 0, "guess", dashesIcon)
		k.add(blind && v.Look.Notes, "not tried", poolIcon)
		k.add(search && v.Trace.MayOverestimate(), "estimate too high", cornerIcon)
		k.obstacles(v)
		k.add(world.HasMud(v.World), "mud: slow", square(v.Colors.Mud[0]))
		return k
	}
	k.add(search, "frontier: to try", frontierIcon)
	k.add(search, "expanded", square(v.Colors.Expanded[1]))
	k.add(search && v.Trace.MayOverestimate(), "estimate too high", cornerIcon)
	k.add(search && !detail.Crowded, "number: "+NumbersOf(rank), nil)
	k.add(search && rank.H > 0 && v.ShowsSearchPlan() && detail.Zoom == paint.Near, smallNumbers(rank), nil)
	k.add(blind || search, "way from start", square(v.Colors.Way))
	k.add(blind, "visited", square(v.Colors.Expanded[0]))
	k.add(blind && v.Look.Notes, "untried", square(v.Colors.Frontier))
	k.obstacles(v)
	k.add(world.HasMud(v.World), "mud: costs more", square(v.Colors.Mud[0]))
	k.add(plans && !v.Look.Quiz, "plan", planIcon)
	k.add(!detail.Crowded && v.CountsToGoal(), "numbers: moves left", nil)
	k.add(true, "goal", func(s caption.Sheet, at geom.Point) { figure.Cheese(s.Pen, s.View, at, 0.7*s.Font) })
	return k
}

func explorerKey(k key, v *view.View, unit float32) key {
	thinking := v.Look.Notes && v.DrawsSearches()
	numbers := thinking && !v.Summarises(unit) && !v.Detail(unit).Crowded
	k.add(true, "seen", framed(v.Colors.Seen))
	k.add(true, "unseen", framed(v.Colors.Unseen))
	k.add(v.Look.Notes, "plan", stroke(v.Colors.Route))
	k.add(thinking, "last search", square(paint.SearchedColor(v.Colors)))
	k.add(thinking && !v.SearchesBack(), "frontier", poolIcon)
	k.add(thinking && v.SearchesBack(), "g > rhs", poolIcon)
	k.add(thinking && v.SearchesBack(), "g < rhs", func(s caption.Sheet, at geom.Point) { s.Ball(at, 0.3*s.Font, v.Colors.Fall) })
	k.add(numbers && v.SearchesBack(), "number: g, over rhs", nil)
	k.add(numbers && !v.SearchesBack(), "number: "+NumbersOf(v.Progress.Rank), nil)
	k.obstacles(v)
	k.add(world.HasMud(v.World), "mud", square(v.Colors.Mud[0]))
	return k
}

// obstacles adds the wall. A 3D grid shows one only where a blind mouse has found it, and otherwise what is open.
func (k *key) obstacles(v *view.View) {
	climbs, blind := v.Shape.Climbs(), !v.Trace.Mapped() && !v.Look.Editing
	k.add(!climbs || blind, "wall", wallIcon)
	declared := blind && v.Look.Notes && v.Trace.DeclaresWalls()
	k.add(declared, "in its map", stroke(v.Colors.Declared))
	k.add(declared, "false wall", falseWallIcon)
	k.add(climbs && !blind, "open", square(paint.WalkwayColor(v.Colors)))
	k.add(climbs, "ladder", ladderIcon)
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

func square(c color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.RoundRect(geom.Around(at, s.Font/2, s.Font/2), 2, c)
	}
}

// framed is a square in a colour that may be the ground's.
func framed(c color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.RoundRect(geom.Around(at, s.Font/2, s.Font/2), 2, s.View.Colors.Faint)
		s.RoundRect(geom.Around(at, s.Font/2-1, s.Font/2-1), 2, c)
	}
}

func stroke(c color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.Line(at.By(-0.45*s.Font, 0.25*s.Font), at.By(0.45*s.Font, -0.25*s.Font), 0.26*s.Font, c)
	}
}

func frontierIcon(s caption.Sheet, at geom.Point) {
	r, colors := geom.Around(at, s.Font/2, s.Font/2), s.View.Colors
	s.RoundRect(r, 4, colors.Frontier)
	s.RoundRect(r.Grow(-1.5, -1.5), 3, paint.Mix(colors.Open, colors.Frontier, 0.2))
}

func poolIcon(s caption.Sheet, at geom.Point) {
	colors := s.View.Colors
	s.Glow(at, 0.8*s.Font, 0.8*s.Font, paint.Fade(colors.Frontier, 0.6))
	s.Ball(at, 0.25*s.Font, colors.Frontier)
}

func dashesIcon(s caption.Sheet, at geom.Point) {
	s.Dashes(at.By(-0.7*s.Font, 0), at.By(0.7*s.Font, 0), 0.7*s.Font, 0.18*s.Font, s.View.Colors.Ink)
}

func wallIcon(s caption.Sheet, at geom.Point) {
	k, colors := s.Font/2, s.View.Colors
	s.Rect(geom.Around(at, k, k), paint.Mix(colors.Block, colors.Mine.Rock[0], 0.6))
	s.Rect(geom.Span(at.By(-k, -k), at.By(k, 0.2*k)), colors.Block)
}

func falseWallIcon(s caption.Sheet, at geom.Point) {
	s.Cross(at, 0.35*s.Font, 0.2*s.Font, s.View.Colors.Bump)
}

func cornerIcon(s caption.Sheet, at geom.Point) {
	k := s.Font / 2
	s.Fill(s.View.Colors.Bump, at.By(k, k), at.By(-k, k), at.By(k, -k))
}

func planIcon(s caption.Sheet, at geom.Point) {
	k := 0.4 * s.Font
	s.Fill(s.View.Colors.Ink, at.By(k, 0), at.By(-k, k), at.By(-k, -k))
}

func ladderIcon(s caption.Sheet, at geom.Point) {
	k, c := s.Font/2, s.View.Colors.Climb
	if s.View.FromAbove() {
		s.Triangle(at.By(-0.5*k, 0), -0.7*k, c)
		s.Triangle(at.By(0.7*k, 0), 0.7*k, c)
		return
	}
	for _, side := range [...]float32{-0.55 * k, 0.55 * k} {
		s.Line(at.By(side, -1.1*k), at.By(side, 1.1*k), 0.2*k, c)
		s.Line(at.By(-0.55*k, 0.8*side), at.By(0.55*k, 0.8*side), 0.2*k, c)
	}
}
