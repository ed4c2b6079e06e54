package overlay

import (
	"image/color"
	"strconv"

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
	if summary {
		radius := max(7, 30*o.pixel)
		o.pen.Glow(o.LabelPlace(o.middleOfGoal()), radius, radius*(1-0.25*o.Proj.Lift), paint.Fade(o.Colors.Lamp, 0.5))
		o.trail(area)
		o.flag()
	}
	switch {
	case o.Searching() && summary:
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
	at, radius := o.LabelPlace(o.Lamp()), max(1.3+0.3*(1-geom.Smooth(o.Motion.Phase)), 5*o.pixel)
	o.pen.Glow(at, 2.2*radius, 2.2*radius, paint.Fade(o.Colors.Mine.Floor[2], 0.75))
	o.pen.Ball(at, 1.12*radius, o.Colors.Mine.Rail[1])
	o.pen.Ball(at, radius, o.Colors.Trail)
	o.pen.Ball(at, 0.86*radius, o.Colors.Walker)
	if g, numbered := o.Number(o.Lamp()); numbered && !o.Detail(1/o.pixel).Crowded {
		total := o.Total(o.Lamp(), g)
		o.pen.Write(at, radius*min(1.2, 1.45/lettering.Width(total)), total, assets.Light.Ink)
	}
}

// flag stands on the start, once the mouse has left it.
func (o *Overlay) flag() {
	if start := o.World.Start(); o.Motion.Place() != start {
		foot, k := o.LabelPlace(start).By(0, 0.2), max(1, 6*o.pixel)
		o.outlined(func(grow float32, c color.NRGBA) {
			o.pen.Oval(foot, geom.Pt(0.55*k+grow, 0), geom.Pt(0, 0.32*k+grow), c)
			o.pen.Line(foot, foot.By(0, -2.5*k), 0.16*k+2*grow, c)
		}, o.Colors.Walker)
		o.outlined(func(grow float32, c color.NRGBA) {
			o.pen.Fill(c, foot.By(-grow, -2.6*k-grow), foot.By(1.8*k+3*grow, -2*k), foot.By(-grow, -1.4*k+grow))
		}, o.Colors.Bump)
	}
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
	case summary && o.Lamp() == cell && o.Searching():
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
		figure.Cheese(&o.pen.Pen, o.View, o.LabelPlace(o.Goals[i]), max(1.15, 4*o.pixel))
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

// openings numbers the cells that the mouse could step into and never has.
func (o *Overlay) openings() {
	at := o.Motion.To
	if !view.IsCentre(at) || o.Moment.Ending != view.Going || o.Motion.Place() != at || o.Detail(1/o.pixel).Crowded {
		return
	}
	for _, way := range view.Compass[:4] {
		cell := at.Add(way).Add(way)
		if o.Open(at.Add(way)) != view.Known || o.Sight(cell) == view.Known || o.World.Goal(cell) {
			continue
		}
		if n, numbered := o.Number(cell); numbered {
			middle, text := o.LabelPlace(cell).Add(o.Proj.Along(geom.Flat(way)).Mul(0.22)), strconv.Itoa(n)
			o.pen.Oval(middle, o.Proj.East.Mul(0.95), o.Proj.North.Mul(0.95), o.Colors.Frontier)
			o.pen.Write(middle, min(1.5, 1.9/lettering.Width(text)), text, paint.InkOn(o.Colors.Frontier))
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
	at, size := o.Motion.Body(&o.Proj, false), max(0.98, 0.7*o.size)
	foot := func() geom.Point { return o.Proj.Point(at).Add(o.LabelPlace(o.Motion.To).Sub(o.Place(o.Motion.To))) }
	summary := o.Summarises(1 / o.pixel)
	switch {
	case summary && o.Compact(): // there is no number to hide, and few cells to lose it among
		size = max(size, 1.4)
	case o.ShowsSearchPlan() && o.Detail(1/o.pixel).Zoom == paint.Near: // it keeps to the corner of the card that has no number
		at, size = at.By(-0.72*o.CardHalf(), -0.6*o.CardHalf(), 0), 0.42
	case !summary && o.Labelled(o.Motion.Place()): // or scraps of the number would show round it
		o.pen.Oval(foot(), o.Proj.East.Mul(0.8), o.Proj.North.Mul(0.8), o.Colors.Way)
	}
	if o.FromAbove() && !o.Trace.Mapped() && !summary { // where its heading matters
		figure.MouseFromAbove(&o.pen.Pen, o.View, at, size, figure.Outline*o.size)
		return
	}
	o.pen.Glow(foot().By(0, 0.45*size), 1.1*size, 0.45*size, o.Colors.Mine.Shadow)
	figure.Mouse(&o.pen.Pen, o.View, foot().By(0, size*(0.6-0.2*o.Proj.Lift)), 1.22*size)
}
