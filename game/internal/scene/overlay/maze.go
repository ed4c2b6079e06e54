package overlay

import (
	"image/color"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// maze draws the signs of a flat maze that lie under the mouse.
func (o *Overlay) maze(area geom.Rect) {
	summary := o.Summarises(1 / o.pixel)
	if radius := max(5, 30*o.pixel); summary && o.light.Shows(o.Goals[0]) {
		o.pen.Glow(o.LabelPlace(o.middleOfGoal()), radius, radius*(1-0.25*o.Proj.Lift), paint.Fade(o.Colors.Lamp, 0.5))
	}
	if summary {
		o.trail(area)
		o.hole()
	}
	if o.Explores() {
		o.obstacles()
	}
	if o.Explores() && o.Look.Notes {
		o.explorerPlan(area, summary)
		o.spoiler()
	}
	switch {
	case !o.light.Shows(o.Lamp()):
	case o.Searching() && summary:
		if !o.Explores() { // whose plan and sight are enough to follow
			o.candidates()
		}
		o.spotlight()
	case o.Searching():
		at, half := o.Proj.Floor(o.Lamp()), max(1.3-0.2*geom.Smooth(o.Motion.Phase), 4*o.pixel)
		o.pen.Rim(at, half+0.06, half+0.06, 0.3, o.Colors.Shade)
		o.pen.Rim(at, half, half, 0.18, o.Colors.Walker)
	case !o.Look.Notes || o.Look.Quiz || o.ShowsSearch():
	case summary:
		o.planLine()
		o.openings()
	default:
		o.planArrows()
	}
	o.prize(summary)
}

// spotlight is a lantern on the cell that a search has just expanded, with the number that it was taken for.
func (o *Overlay) spotlight() {
	at, radius := o.LabelPlace(o.Lamp()), max(1.5+0.3*(1-geom.Smooth(o.Motion.Phase)), 5*o.pixel)
	if goal := o.LabelPlace(o.middleOfGoal()); o.Progress.Rank.H > 0 && !o.Explores() && len(o.Goals) <= 4 && o.light.Shows(o.Goals[0]) { // the estimate, which knows of no walls
		o.pen.Dashes(at, goal, max(1.1, 8*o.pixel), max(0.14, 1.2*o.pixel), paint.Fade(o.Colors.Ink, 0.7))
	}
	o.pen.Glow(at, 2*radius, 2*radius, paint.Fade(o.Colors.Mine.Floor[2], 0.75))
	o.pen.Ball(at, 1.12*radius, o.Colors.Mine.Rail[1])
	o.pen.Ball(at, radius, o.Colors.Trail)
	o.pen.Ball(at, 0.86*radius, o.Colors.Walker)
	if g, numbered := o.Number(o.Lamp()); numbered && !o.Detail(1/o.pixel).Crowded {
		total := o.Total(o.Lamp(), g)
		o.pen.Write(at, radius*min(1.2, 1.45/lettering.Width(total)), total, assets.Light.Ink)
	}
}

// candidates numbers the few cells at the front of a search's queue.
func (o *Overlay) candidates() {
	const few = 4
	front := o.Trace.Notes().QueueAt(o.Moment.Step).Front
	for _, waiting := range front[:min(len(front), few)] {
		if g, numbered := o.Number(waiting.At); numbered && o.light.Shows(waiting.At) {
			o.token(o.LabelPlace(waiting.At), o.Total(waiting.At, g), false)
		}
	}
}

// token is a teal disc with a word on it, filled if it is the one that is chosen.
func (o *Overlay) token(at geom.Point, text string, chosen bool) {
	if o.Detail(1 / o.pixel).Crowded {
		return
	}
	ink := paint.InkOn(o.Colors.Frontier)
	o.pen.Oval(at, o.Proj.East.Mul(0.92), o.Proj.North.Mul(0.92), o.Colors.Frontier)
	if !chosen {
		o.pen.Oval(at, o.Proj.East.Mul(0.83), o.Proj.North.Mul(0.83), paint.Mix(o.Colors.Ground, o.Colors.Frontier, 0.16))
		ink = o.Colors.Frontier
	}
	o.pen.Write(at, min(1.45, 2.1/lettering.Width(text)), text, ink)
}

// hole is the mouse's, at the start.
func (o *Overlay) hole() {
	if !o.light.Shows(o.World.Start()) {
		return
	}
	foot, k := o.LabelPlace(o.World.Start()).By(0, 0.45), max(1, 5*o.pixel)
	if o.Trace.Mapped() && o.Motion.Place() == o.World.Start() { // behind the mouse, which waits there
		foot = foot.By(-0.5, -0.3)
	}
	arch := func(radius float32, c color.NRGBA) {
		var corners [len(geom.UnitCircle)/2 + 3]geom.Point
		for i := range len(corners) - 2 {
			corners[i] = foot.By(0, -0.6*k).Sub(geom.UnitCircle[i].Mul(radius * k))
		}
		corners[len(corners)-2], corners[len(corners)-1] = foot.By(radius*k, 0), foot.By(-radius*k, 0)
		o.pen.Fill(c, corners[:]...)
	}
	arch(1.2, o.Colors.Mine.Rail[1])
	arch(1.1, o.Colors.Way)
	arch(0.8, assets.Dark.Shade)
}

// middleOfGoal returns the post amid a goal of four cells, or else the first cell.
func (o *Overlay) middleOfGoal() world.Pos {
	for _, corner := range view.Compass[4:] {
		if post := o.Goals[0].Add(corner); len(o.Goals) == 4 && o.amidGoals(post) {
			return post
		}
	}
	return o.Goals[0]
}

// mostCheeses bounds the work of a frame.
const mostCheeses = 64

// prize puts a cheese there.
func (o *Overlay) prize(summary bool) {
	cell := o.middleOfGoal()
	at, size := o.LabelPlace(cell), max(1.15, 7*o.pixel)
	switch {
	case !o.light.Shows(cell), summary && o.Lamp() == cell && o.Searching():
		return
	case summary && o.Motion.Place() == cell: // held up over the mouse
		at.Y -= 2
		size *= 1.2
	case summary:
		size = max(size, 2.2)
	case !o.Labelled(o.Goals[0]) || o.CountsToGoal():
	case view.IsCentre(cell): // what is written there counts for more
		return
	default:
		size /= 2
	}
	if summary {
		o.pen.Glow(at.By(0, 0.5*size), 1.2*size, 0.4*size, o.Colors.Mine.Shadow)
		for _, glint := range [...]geom.Point{{X: -0.75, Y: -0.6}, {X: 1.05, Y: -0.7}, {X: -1.15, Y: 0.15}} {
			o.pen.Star(at.Add(glint.Mul(size)), 0.16*size, o.Colors.Mine.Floor[2])
		}
	}
	figure.Cheese(&o.pen.Pen, o.View, at, size)
	for i := 1; i < min(len(o.Goals), mostCheeses) && summary && view.IsCentre(cell); i++ { // the other goals, which from near have frames
		if o.light.Shows(o.Goals[i]) {
			figure.Cheese(&o.pen.Pen, o.View, o.LabelPlace(o.Goals[i]), max(1.15, 4*o.pixel))
		}
	}
}

func (o *Overlay) amidGoals(post world.Pos) bool {
	for _, corner := range view.Compass[4:] {
		if cell := post.Add(corner); !cell.In(o.Extent) || !o.World.Goal(cell) {
			return false
		}
	}
	return true
}

// openings marks the cells that the mouse could step into and never has, and which of them it means to.
func (o *Overlay) openings() {
	at, plan := o.Motion.To, o.Trace.Notes().PlanAt(o.Moment.Step)
	if !view.IsCentre(at) || o.Moment.Ending != view.Going || o.Motion.Place() != at {
		return
	}
	for _, way := range o.Style.Ways {
		cell := at.Add(way).Add(way)
		if !o.Leads(at, way) || o.Sight(cell) == view.Known || o.World.Goal(cell) {
			continue
		}
		if middle := o.LabelPlace(cell).Add(o.Proj.Along(geom.Flat(way)).Mul(0.22)); len(plan) > 0 && (plan[0] == cell || plan[0] == at.Add(way)) {
			o.token(middle, "next", true)
		} else {
			o.token(middle, "?", false)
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
			o.pen.Fill(o.Colors.Ink, at.Add(along.Mul(k)), at.Sub(along.Mul(0.8*k)).Add(across.Mul(1.1*k)), at.Sub(along.Mul(0.8*k)).Sub(across.Mul(1.1*k)))
		}
		from = to
	}
}

// Mouse draws the walker of a flat maze.
func Mouse(o *Overlay) {
	if !o.light.Shows(o.Motion.Place()) {
		return
	}
	at, size := o.Motion.Body(&o.Proj, false), max(0.98, 0.7*o.size)
	foot := func() geom.Point { return o.Proj.Point(at).Add(o.LabelPlace(o.Motion.To).Sub(o.Place(o.Motion.To))) }
	summary := o.Summarises(1 / o.pixel)
	switch {
	case summary && o.Compact(): // there is no number to hide, and few cells to lose it among
		if size = max(size, 1.45); o.Shape.Blocks { // with no thin walls to hide
			size = max(size, 1.7)
		}
	case o.Explores(): // which matters more than the number under it
	case o.ShowsSearchPlan() && o.Detail(1/o.pixel).Zoom == paint.Near: // it keeps to the corner of the card that has no number
		if at, size = at.By(-0.72*o.CardHalf(), -0.6*o.CardHalf(), 0), 0.42; o.Fractions() {
			at = at.By(0, -0.25*o.CardHalf(), 0)
		}
	case !summary && o.Labelled(o.Motion.Place()): // or scraps of the number would show round it
		o.pen.Oval(foot(), o.Proj.East.Mul(0.8), o.Proj.North.Mul(0.8), o.Colors.Way)
	}
	if o.FromAbove() && !o.Trace.Mapped() && !o.Explores() && !summary { // where its heading matters
		figure.MouseFromAbove(&o.pen.Pen, o.View, at, size, figure.Outline*o.size)
		return
	}
	o.pen.Glow(foot().By(0, 0.45*size), 1.1*size, 0.45*size, o.Colors.Mine.Shadow)
	figure.Mouse(&o.pen.Pen, o.View, foot().By(0, size*(0.6-0.2*o.Proj.Lift)), 1.22*size)
}
