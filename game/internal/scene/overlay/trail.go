package overlay

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// longestTrail bounds the work of a frame. A longer way loses its beginning.
const longestTrail = 600

// trail draws a flat maze's way as one line, which brightens towards its end and has chevrons that point there.
func (o *Overlay) trail(area geom.Rect) {
	o.places, o.line = o.Way(o.places[:0], longestTrail), o.line[:0]
	for _, p := range o.places {
		if !o.light.Shows(p) { // it goes on in a level that is out of the picture
			break
		}
		o.line = append(o.line, o.LabelPlace(p))
	}
	if len(o.line) < 2 {
		return
	} else if !o.Trace.Mapped() {
		o.line[0] = o.line[0].Add(o.Focus.Sub(o.Place(o.Motion.To)))
	}
	width, area := max(0.4, 2.5*o.pixel), area.Grow(4, 4)
	shade := func(i int) color.NRGBA {
		return paint.Mix(o.Colors.Trail, o.Colors.Mine.Floor[1], float32(i)/float32(len(o.line)))
	}
	edge := paint.Mix(o.Colors.Mine.Rail[1], o.Colors.Way, 0.2)
	o.rounded(area, func(from, to geom.Point, _ int) { o.pen.Line(from, to, 1.4*width, edge) })
	o.rounded(area, func(from, to geom.Point, i int) { o.pen.Line(from, to, width, shade(i)) })
	const interval = 6 // lattice points
	travelled := float32(interval / 2)
	for i := len(o.line) - 2; i > 0 && width > 4*o.pixel; i-- {
		if travelled += geom.Flat(o.places[i].Sub(o.places[i+1])).Len(); travelled < interval {
			continue
		}
		travelled = 0
		at, ahead := o.line[i].Towards(o.line[i+1], 0.5), o.line[i].Sub(o.line[i+1]).Unit().Mul(width)
		for _, ink := range [...]struct {
			size  float32
			color color.NRGBA
		}{{1.3, edge}, {0.9, o.Colors.Mine.Floor[2]}} {
			k := ahead.Mul(ink.size)
			o.pen.Fill(ink.color, at.Add(k.Mul(1.1)), at.Sub(k.Mul(0.6)).Add(k.Across().Mul(0.5)), at.Sub(k.Mul(0.6)).Sub(k.Across().Mul(0.5)))
		}
	}
}

// rounded gives the strokes of the line that show, with its corners rounded, and the index of the point that each is near.
func (o *Overlay) rounded(area geom.Rect, stroke func(from, to geom.Point, near int)) {
	from, last, pace := o.line[0], len(o.line)-1, float32(0.25)
	if !o.Compact() { // whose corners are too small to need more than cutting
		pace = 1
	}
	for i := 1; i <= last; i++ {
		corner := o.line[i]
		in, out := corner, corner
		if i < last {
			in, out = corner.Towards(o.line[i-1], 0.36), corner.Towards(o.line[i+1], 0.36)
		}
		switch straight := geom.Abs(corner.Sub(in).Across().Dot(out.Sub(corner))) < 1e-3; {
		case !area.Overlaps(geom.Span(from, out)):
		case straight:
			stroke(from, out, i)
		default:
			for t := float32(0); t <= 1; t += pace {
				next := in.Towards(corner, t).Towards(corner.Towards(out, t), t)
				stroke(from, next, i)
				from = next
			}
		}
		from = out
	}
}

// planLine draws a mouse's plan as one dashed line.
func (o *Overlay) planLine() {
	from, plan := o.Motion.To, o.Trace.Notes().PlanAt(o.Moment.Step)
	end := func(p, other world.Pos) geom.Point { // which keeps off the sign of a cell that is untried
		if view.IsCentre(p) && o.Untried(p) {
			return o.LabelPlace(p).Add(o.Proj.Along(geom.Flat(other.Sub(p)).Unit()).Mul(0.5))
		}
		return o.LabelPlace(p)
	}
	for _, to := range plan[:min(len(plan), longestPlan)] {
		if a, b := end(from, to), end(to, from); b.Sub(a).Len() > 0.4 {
			o.pen.Dashes(a, b, max(0.95, 7*o.pixel), max(0.2, 1.5*o.pixel), o.Colors.Ink)
		}
		from = to
	}
}
