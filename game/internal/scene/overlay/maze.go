package overlay

import (
	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// maze draws the signs of a flat maze that lie under the mouse.
func (o *Overlay) maze() {
	o.prize()
	switch {
	case o.Searching():
		at, half := o.Proj.Floor(o.Motion.Event.At), max(1.3-0.2*geom.Smooth(o.Motion.Phase), 4*o.pixel)
		o.pen.Rim(at, half+0.06, half+0.06, 0.3, o.Colors.Shade)
		o.pen.Rim(at, half, half, 0.18, o.Colors.Walker)
	case o.Look.Notes && !o.Look.Quiz && !o.ShowsSearch():
		o.openings()
		o.planArrows()
	}
}

// prize puts a cheese in a glow at the middle of the goal. In a goal that is not one square, each cell is a goal like another, and the first has it.
func (o *Overlay) prize() {
	cell := o.Goals[0]
	for _, corner := range view.Compass[4:] {
		if post := o.Goals[0].Add(corner); len(o.Goals) == 4 && o.amidGoals(post) {
			cell = post
		}
	}
	at, radius := o.Place(cell), max(1.3*o.CellWidth(), 30*o.pixel)
	size := max(1.15+0.35*o.Proj.Lift, 7*o.pixel)
	if o.Labelled(o.Goals[0]) && !o.CountsToGoal() { // what is written there counts for more
		if view.IsCentre(cell) {
			return
		}
		size /= 2
	} else {
		o.pen.Glow(at, radius, radius*(1-0.3*o.Proj.Lift), paint.Fade(o.Colors.Exit, 0.4))
	}
	figure.Cheese(&o.pen.Pen, o.View, at.By(0, -0.4*o.Proj.Lift), size)
}

func (o *Overlay) amidGoals(post world.Pos) bool {
	for _, corner := range view.Compass[4:] {
		if cell := post.Add(corner); !cell.In(o.Extent) || !o.World.Goal(cell) {
			return false
		}
	}
	return true
}

// openings lights the cells that the mouse could step into and never has, with their numbers large.
func (o *Overlay) openings() {
	at := o.Motion.To
	if !view.IsCentre(at) || o.Moment.Ending != view.Going || o.Motion.Place() != at {
		return
	}
	for _, way := range view.Compass[:4] {
		side := at.Add(way)
		cell := side.Add(way)
		note := o.Trace.Notes().CellNoteAt(cell, o.Moment.Step)
		if o.Open(side) != view.Known || o.Sight(cell) == view.Known || o.World.Goal(cell) || note.Tint.A > 0 {
			continue
		}
		if _, numbered := o.Number(cell); numbered || note.Label == "" {
			o.pen.Tile(o.Proj.Floor(cell).By(0, 0, view.WallHeight/2), 0.8, 0.8, o.Colors.Frontier)
		}
		if _, numbered := o.Number(cell); numbered && !o.Detail(1/o.pixel).Crowded {
			width, size := o.LabelRoom()
			o.pen.Write(o.LabelPlace(cell), min(1.4*size, width/lettering.Width(note.Label)), note.Label, paint.InkOn(o.Colors.Frontier))
		}
	}
}

// wallsBeside picks out the walls that a blind mouse knows of round its cell.
func (o *Overlay) wallsBeside() {
	at := o.Motion.Place()
	if !view.IsCentre(at) || o.Trace.Mapped() || o.Look.Editing || o.Look.Quiz || o.Moment.Ending != view.Going || o.Moment.Rolling {
		return
	}
	for _, way := range view.Compass[:4] {
		if side := at.Add(way); o.Shut(side) {
			x, y := geom.Abs(float32(way.Y)), geom.Abs(float32(way.X))
			o.pen.Tile(o.Proj.Floor(side).By(0, 0, view.WallHeight), x+0.19, y+0.19, o.Colors.Bump)
		}
	}
}

// planArrows puts an arrowhead on each side that the plan crosses, where there is no number.
func (o *Overlay) planArrows() {
	from, plan := o.Motion.To, o.Trace.Notes().PlanAt(o.Moment.Step)
	for _, to := range plan[:min(len(plan), longestPlan)] {
		way := geom.Flat(to.Sub(from)).Unit()
		at, along, across := o.LabelPlace(from).Towards(o.LabelPlace(to), 0.5), o.Proj.Along(way), o.Proj.Along(way.Across())
		if to != from && (view.IsCentre(from) == view.IsCentre(to) || view.IsCentre(to)) {
			if view.IsCentre(from) != view.IsCentre(to) {
				at = o.LabelPlace(from)
			}
			k := max(0.36, 2.2*o.pixel)
			o.pen.Fill(o.Colors.Frontier, at.Add(along.Mul(k)), at.Sub(along.Mul(0.8*k)).Add(across.Mul(1.1*k)), at.Sub(along.Mul(0.8*k)).Sub(across.Mul(1.1*k)))
		}
		from = to
	}
}

// Mouse draws the walker of a flat maze.
func Mouse(o *Overlay) {
	at, size := o.Motion.Body(&o.Proj, false), max(0.98, 0.7*o.size)
	if o.ShowsSearchPlan() && o.Detail(1/o.pixel).Zoom == paint.Near { // it keeps to the corner of the card that has no number
		at, size = at.By(-0.72*o.CardHalf(), -0.6*o.CardHalf(), 0), 0.42
	}
	if size > 0.5 { // a dark mat, which it stands out from and which hides the number under it
		mat := o.Proj.Point(at).Add(o.LabelPlace(o.Motion.To).Sub(o.Place(o.Motion.To)))
		o.pen.Oval(mat, o.Proj.East.Mul(0.92*size), o.Proj.North.Mul(0.92*size), o.Colors.Lamp)
		o.pen.Oval(mat, o.Proj.East.Mul(0.82*size), o.Proj.North.Mul(0.82*size), assets.Dark.Expanded[0])
	}
	if o.FromAbove() && !o.Trace.Mapped() { // where its heading matters
		figure.MouseFromAbove(&o.pen.Pen, o.View, at, size, figure.Outline*o.size)
	} else {
		figure.Mouse(&o.pen.Pen, o.View, o.Proj.Point(at).By(0, size*(0.65-0.5*o.Proj.Lift)), 1.22*size)
	}
	o.wallsBeside()
}
