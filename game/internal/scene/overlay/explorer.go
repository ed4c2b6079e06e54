package overlay

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// explorerPlan draws an explorer's plan, which is red from where it is spoilt. Among numbers it keeps to the sides of the cells.
func (o *Overlay) explorerPlan(area geom.Rect, summary bool) {
	plan, width, area := &o.Plan, max(0.34, 2.4*o.pixel), area.Grow(4, 4)
	stroke := func(from, to world.Pos, grow float32, c color.NRGBA) {
		a, b := o.LabelPlace(from), o.LabelPlace(to)
		switch {
		case !area.Overlaps(geom.Span(a, b)) || !o.light.Shows(from) && !o.light.Shows(to):
		case from.Z != to.Z:
			o.pen.Dashes(a, b, 3*width, width+2*grow, c)
		case summary:
			o.pen.Line(a, b, width+2*grow, c)
		default:
			along, middle := b.Sub(a).Unit().Mul(0.26+1.2*grow), a.Towards(b, 0.5)
			o.pen.Fill(c, middle.Add(along), middle.Sub(along.Mul(0.8)).Add(along.Across()), middle.Sub(along.Mul(0.8)).Sub(along.Across()))
		}
	}
	for _, grow := range [...]float32{0.25 * width, 0} {
		from := o.Motion.To
		for i, to := range plan.Places {
			c := o.Colors.Route
			if grow > 0 {
				c = o.Colors.Ground
			} else if i >= plan.Sound {
				c = o.Colors.Bump
			}
			stroke(from, to, grow, c)
			from = to
		}
	}
}

// spoiler crosses out the cell that has spoilt the plan.
func (o *Overlay) spoiler() {
	if !o.Plan.Spoilt() || !o.light.Shows(o.Plan.Spoiler) {
		return
	}
	at, size := o.Place(o.Plan.Spoiler), max(0.62, 5*o.pixel)
	if o.Block(o.Plan.Spoiler) != view.Unseen && !o.Shape.Storeys {
		at.Y -= view.BlockHeight * o.Proj.Lift
	}
	o.pen.Glow(at, 3.2*size, 3.2*size, paint.Fade(o.Colors.Bump, 0.6))
	o.pen.Cross(at, size, 0.72*size, o.Colors.Walker)
	o.pen.Cross(at, size, 0.42*size, o.Colors.Bump)
}

// blame frames the cells that a checker names. It lies over the mouse, which stands on the wrong one.
func (o *Overlay) blame() {
	for i, cell := range o.Blamed {
		if !cell.Found || !o.light.Shows(cell.At) {
			continue
		}
		at, width := o.Proj.Floor(cell.At), max(0.2, 2*o.pixel)
		o.pen.Rim(at, 1+0.5*width, 1+0.5*width, 2*width, o.Colors.Walker)
		o.pen.Rim(at, 1, 1, width, color.NRGBA(trace.Blame[i]))
	}
}

// obstacles outlines what the viewer has put in an explorer's way, until it is seen.
func (o *Overlay) obstacles() {
	for _, cell := range o.Guides.Obstacles {
		if o.Sees(cell) || !o.light.Shows(cell) {
			continue
		}
		at, c := o.Proj.Floor(cell), o.Colors.Block
		if !world.IsBlock(o.World, cell) {
			c = paint.Mix(o.Colors.Mud[0], o.Colors.Lamp, 0.3)
		}
		o.pen.Tile(at, 0.9, 0.9, paint.Fade(c, 0.5))
		o.pen.Rim(at, 0.92, 0.92, max(0.14, 1.2*o.pixel), c)
	}
}
