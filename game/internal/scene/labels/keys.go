package labels

import (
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

// addOnceSeen adds a sign that the picture may not have had yet. Until it has, the sign is the first to be left out.
// From then on it keeps its rank, or the key would flicker.
func (k *key) addOnceSeen(needed, seen bool, words string, icon func(caption.Sheet, geom.Point)) {
	if k.add(needed, words, icon); needed {
		(*k)[len(*k)-1].Unseen = !seen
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
		k.mud(v, "mud: slow")
		k.add(plans, "plan", dashesIcon)
		k.add(search && rank.H > 0, "guess", dashesIcon)
		k.add(blind && v.Look.Notes, "not tried", poolIcon)
		k.add(search && v.Trace.MayOverestimate(), "estimate too high", cornerIcon)
		k.obstacles(v)
		return k
	}
	k.add(search, "frontier: to try", frontierIcon)
	k.add(search, "expanded", square(v.Colors.Expanded[1]))
	k.add(search && v.Trace.MayOverestimate(), "estimate too high", cornerIcon)
	k.add(search && !detail.Crowded, "number: "+NumbersOf(rank), nil)
	k.add(search && rank.H > 0 && v.ShowsSearchPlan() && detail.Zoom == paint.Near, smallNumbers(rank), nil)
	k.add(blind || search, "way from start", square(v.Colors.Way))
	k.mud(v, "mud")
	k.add(blind, "visited", square(v.Colors.Expanded[0]))
	k.add(blind && v.Look.Notes, "untried", square(v.Colors.Frontier))
	k.obstacles(v)
	k.add(plans && !v.Look.Quiz, "plan", planIcon)
	k.add(!detail.Crowded && v.CountsToGoal(), "numbers: moves left", nil)
	k.add(true, "goal", func(s caption.Sheet, at geom.Point) { figure.Cheese(s.Pen, s.View, at, 0.7*s.Font) })
	return k
}

// explorerKey begins with the signs that could not be guessed.
func explorerKey(k key, v *view.View, unit float32) key {
	thinking, back, step := v.Look.Notes && v.DrawsSearches(), v.SearchesBack(), v.Moment.Step
	numbers, searched := thinking && !v.Summarises(unit) && !v.Detail(unit).Crowded, v.Progress.CellNotes > 0
	waiting, stale := frontierIcon, staleIcon
	if v.Summarises(unit) {
		waiting, stale = poolIcon, stalePoolIcon
	}
	k.add(v.Blamed[0].Found, "wrong", wrongIcon)
	k.add(v.Blamed[1].Found, "better", betterIcon)
	k.addOnceSeen(thinking && !back, searched, "frontier", waiting)
	k.addOnceSeen(thinking && back, searched, "g > rhs", waiting)
	k.addOnceSeen(thinking && back, v.Trace.Notes().OutOfDateBy(step), "g < rhs", stale)
	k.mud(v, "mud")
	k.addOnceSeen(v.Look.Notes, v.Counts.Moves > 0 || len(v.Plan.Places) > 0, "plan", stroke(v.Colors.Route))
	k.addOnceSeen(thinking, searched, "last search", square(paint.SearchedColor(v.Colors)))
	k.add(true, "unseen", framed(v.Colors.Unseen))
	k.add(true, "seen", framed(v.Colors.Seen))
	k.add(numbers && back, "number: g, over rhs", nil)
	k.add(numbers && !back, "number: "+NumbersOf(v.Progress.Rank), nil)
	k.obstacles(v)
	return k
}

func (k *key) mud(v *view.View, words string) {
	k.addOnceSeen(world.HasMud(v.World), v.Look.Unknown != view.Unseen || v.Survey.MetMud(v.Moment.Step), words, mudIcon)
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
