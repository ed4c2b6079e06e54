package view

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/trace"
)

// Number returns the number that the solver has written on a point, if it has and its thinking shows.
func (v *View) Number(p world.Pos) (n world.Length, numbered bool) {
	if !v.Look.Notes {
		return 0, false
	}
	return v.Trace.Notes().CellNoteAt(p, v.Moment.Step).Number()
}

// Total writes what a search orders a place by, given its g.
func (v *View) Total(p world.Pos, g world.Length) string {
	if rank := v.Progress.Rank; rank.H > 0 {
		return rank.F(rank.Of(g, v.Trace.H(p))).Decimals(2)
	}
	return g.Decimals(2)
}

// Fractions reports whether a search's numbers can have them, and so need more room.
func (v *View) Fractions() bool {
	return v.Shape.Diagonals || v.Trace.FractionalH()
}

// CountsToGoal reports whether a blind mouse's numbers fall to 0 at the goal.
func (v *View) CountsToGoal() bool {
	if len(v.Goals) == 0 || v.Trace.Mapped() || v.Trace.Explores() {
		return false
	}
	n, numbered := v.Number(v.Goals[0])
	return numbered && n == 0 && !v.tooFewAtStart()
}

// tooFewAtStart reports whether no goal is within the start's number of moves, as when a program's numbers count its visits.
func (v *View) tooFewAtStart() bool {
	start := v.World.Start()
	n, numbered := v.Number(start)
	return numbered && !slices.ContainsFunc(v.Goals, func(goal world.Pos) bool {
		return max(geom.Abs(goal.X-start.X), geom.Abs(goal.Y-start.Y))/2 <= n.Int()
	})
}

// Searching reports whether the step on screen is an expansion.
func (v *View) Searching() bool { return v.Motion.Happened && v.Motion.Event.Kind == trace.Expand }

// LabelRoom returns the width that a cell has for a label, and the font size that a short one gets.
func (v *View) LabelRoom() (width, size float32) {
	cell := v.CellWidth()
	return cell * (0.44 + 0.1*(1-v.Proj.Lift)), cell * (0.26 + 0.09*(1-v.Proj.Lift))
}

// LabelPlace returns the middle of a point's label, which is the middle of as much of its floor as walls leave in sight.
func (v *View) LabelPlace(p world.Pos) geom.Point {
	if v.Shape.Walls && !v.Shape.Blocks {
		return v.Place(p).By(0, -WallHeight/2*v.Proj.Lift)
	}
	return v.Place(p)
}

// SmallPrint is the size of the lesser numbers on a search's card, in halves of its side.
const SmallPrint = 0.86

// Small reports whether a maze has so few cells that each is meant to be read, as in a lesson.
func (v *View) Small() bool { return v.Extent.X/2*(v.Extent.Y/2) <= 130 }

// InFull reports whether every number of a flat maze shows at any scale at which it fits: in a lesson's maze, in a quiz,
// and when they are a program's own, which gives no reasons and whose author is reading them.
func (v *View) InFull() bool {
	notes := v.Trace.Notes()
	return !v.Style.Flat || v.Small() || v.Look.Quiz || v.Look.Notes && v.Progress.CellNotes > 0 && !v.DrawsSearches() && notes.ReasonAt(v.Moment.Step) == ""
}

// Summarises reports whether, at a scale, a flat maze has only the numbers that the next choice rests on, and its way as a line.
func (v *View) Summarises(unit float32) bool { return !v.InFull() && v.Detail(unit).Zoom == paint.Far }

// Detail returns which labels show where a scene unit takes so many of the viewer's pixels.
func (v *View) Detail(unit float32) paint.Detail {
	_, size := v.LabelRoom()
	least := float32(paint.LegibleSize)
	switch {
	case v.ShowsSearch() && v.SearchesBack(): // which is told only by its numbers, and has two to a cell, not three
		least *= 0.8
	case !v.Small() && !v.Look.Narrow: // where small print in so many cells would hide the search's shape
		least *= 2.2
	}
	d := paint.Detail{Crowded: size*unit < paint.LegibleSize, Zoom: paint.Far}
	if SmallPrint*v.CardHalf()*unit >= least {
		d.Zoom = paint.Near
	}
	return d
}
