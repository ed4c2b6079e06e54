package view

import (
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

// CountsToGoal reports whether a blind mouse's numbers fall to 0 at the goal.
func (v *View) CountsToGoal() bool {
	if len(v.Goals) == 0 || v.Trace.Mapped() {
		return false
	}
	n, numbered := v.Number(v.Goals[0])
	return numbered && n == 0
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

// Detail returns which labels show where a scene unit takes so many of the viewer's pixels.
func (v *View) Detail(unit float32) paint.Detail {
	_, size := v.LabelRoom()
	least := float32(paint.LegibleSize)
	if !v.Small() { // where small print in every cell would hide the search's shape
		least *= 1.7
	}
	d := paint.Detail{Crowded: size*unit < paint.LegibleSize, Zoom: paint.Far}
	if SmallPrint*v.CardHalf()*unit >= least {
		d.Zoom = paint.Near
	}
	return d
}
