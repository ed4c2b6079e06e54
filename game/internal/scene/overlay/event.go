package overlay

import (
	"image/color"

	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// lastEvent draws the walker amid the signs of the step being shown. Like the
// walker they keep a legible size, so from afar they reach past the cells that they mean.
func (o *Overlay) lastEvent() {
	m, e := &o.Motion, &o.Motion.Event
	switch {
	case o.Look.Editing && (o.Style.Sparse && m.To.Z != o.TopLevel() || m.To.Z > o.TopLevel()): // it is not on the level being edited
	case !m.Happened || o.Moment.Ending == view.Out:
		o.style.Figure(o)
	case e.Kind == trace.Bump:
		o.style.Bump(o)
	case o.Style.Flat: // a mouse's nose says where it goes, and an arrow would cover a number
		o.style.Figure(o)
	case e.Kind == trace.Expand:
		o.style.Figure(o)
		o.brackets(o.Place(e.At), o.size*(0.9-0.35*geom.Smooth(m.Phase)))
	default:
		o.stride()
		o.style.Figure(o)
		o.climbOrFall()
	}
}

func (o *Overlay) pointer(from, to geom.Point, c color.NRGBA) {
	o.outlined(func(grow float32, c color.NRGBA) { o.pen.Arrow(from, to, 0.17*o.size, grow, c) }, c)
}

func (o *Overlay) moveColor() color.NRGBA {
	switch {
	case o.Motion.Rise > 0:
		return o.Colors.Climb
	case o.Motion.Event.OneWay():
		return o.Colors.Fall
	}
	return o.Colors.Walker
}

// stride draws an arrow along the move that was made, which ends at the walker's feet.
func (o *Overlay) stride() {
	e := &o.Motion.Event
	from, to := o.Place(o.Motion.Origin), o.Place(e.At)
	if e.OneWay() && !o.FromAbove() { // over the ledge, and down
		ledge := o.Place(o.Corner(o.Motion.Origin, e.At))
		o.outlined(func(grow float32, c color.NRGBA) {
			o.pen.Line(from, ledge, 0.14*o.size+2*grow, c)
			o.pen.Line(ledge, o.Focus, 0.14*o.size+2*grow, c)
		}, o.Colors.Fall)
		return
	}
	if way := to.Sub(from); way.Len() > 0.1 {
		tip := to.Sub(way.Unit().Mul(0.3 * o.size))
		o.pointer(tip.Sub(way.Unit().Mul(1.15*o.size)), tip, o.moveColor())
	}
}

// climbOrFall stands an arrow beside the walker that points up or down, on the side that the move did not come from.
func (o *Overlay) climbOrFall() {
	e, k := &o.Motion.Event, o.size
	if o.Motion.Rise == 0 {
		return
	}
	side := float32(geom.Sign(o.Proj.Along(geom.Flat(e.Delta)).X))
	low, high := o.Focus.By(0.95*side*k, -0.35*k), o.Focus.By(0.95*side*k, -1.65*k)
	if o.Motion.Rise > 0 {
		o.pointer(low, high, o.moveColor())
		return
	}
	o.pointer(high, low, o.moveColor())
	for x := float32(-1); x <= 1 && e.OneWay(); x++ { // the rush of air
		o.pen.Line(o.Focus.By(0.3*x*k, (0.12*geom.Abs(x)-2.05)*k), o.Focus.By(0.3*x*k, (0.12*geom.Abs(x)-2.5)*k), 0.08*k, o.Colors.Fall)
	}
}

// BumpWall lights the wall, or the piece of floor or ceiling, that was hit in a storey.
func BumpWall(o *Overlay) {
	e, k := &o.Motion.Event, o.size
	foot, target := o.Proj.Floor(e.At), e.Target()
	hit := paint.Solid{Top: o.Proj.Floor(target), Depth: 2.4 * view.WallHeight, Color: o.Colors.Rock}
	hit.HalfX, hit.HalfY = o.Half(target)
	hit.HalfX, hit.HalfY = max(hit.HalfX, 0.32), max(hit.HalfY, 0.32) // a post alone is too thin to notice
	hit.Top.H = foot.H + hit.Depth
	if e.Delta.Z != 0 { // the storeys may be spread apart, but the walker reaches no farther for that
		hit.HalfX, hit.HalfY, hit.Depth = 0.6, 0.6, view.SlabDepth
		hit.Top.H = foot.H + max(float32(e.Delta.Z), 0)*(figure.MinerHeight+0.7)*k
	}
	o.pen.Box(hit)
	contact := o.Proj.Point(hit.Top.By(0, 0, -hit.Depth/2))
	if o.Style.Flat {
		o.style.Figure(o)
		o.impact(contact)
		return
	}
	chest := o.Proj.Point(foot.By(0, 0, 0.8*k))
	if aim := contact.Sub(chest); aim.Len() < 1.3*k { // or the walker would hide it
		contact = chest.Add(aim.Unit().Mul(1.3 * k))
	}
	o.strike(chest, contact)
}

// strike draws the walker, an arrow from it to where it met rock, and a star there. An arrow
// that would be lost against the walker's legs is drawn behind them.
func (o *Overlay) strike(from, contact geom.Point) {
	aim := contact.Sub(from).Unit()
	o.impact(contact.Add(aim.Mul(0.12 * o.size)))
	if aim.Y > 0.5 {
		o.pointer(from, contact, o.Colors.Walker)
		o.style.Figure(o)
		return
	}
	o.style.Figure(o)
	o.pointer(from.Add(aim.Mul(0.4*o.size)), contact, o.Colors.Walker)
}

// BumpRock draws the rock that was hit in a mine, an arrow at it, and a star where they meet.
func BumpRock(o *Overlay) {
	e, k := &o.Motion.Event, o.size
	at, way := o.Proj.Floor(e.At), geom.Flat(e.Delta)
	// The rock keeps its distance in the picture, so that the arrow has room whichever way it points.
	foot, towards := o.Proj.Point(at), o.Proj.Along(way).Unit()
	base := foot.Add(geom.Pt(1.95*towards.X, 1.6*towards.Y).Mul(k))
	rise := float32(e.Delta.Z) * boulderHeight * k * o.Proj.Lift
	from := foot.By(0, -0.55*k*o.Proj.Lift)
	switch {
	case way == geom.Point{} && e.Delta.Z > 0:
		rise, from = 2.6*k, foot.By(0, -1.8*k)
	case e.Delta.Z > 0 && !o.FromAbove(): // over its shoulder: in its true place, rock on the viewer's side would lie at its feet
		side := float32(geom.Sign(towards.X)) * max(geom.Abs(towards.X), 0.8)
		base, rise, from = foot.By(1.75*side*k, 0.3*towards.Y*k), 2*k, foot.By(0, -0.9*k)
	case e.Delta.Z < 0 && towards.Y < 0 && !o.FromAbove(): // beside its feet: in its true place, rock on the far side would seem to be overhead
		side := float32(geom.Sign(towards.X)) * max(geom.Abs(towards.X), 0.9)
		base = foot.By(1.95*side*k, 0.25*towards.Y*k)
	case way == geom.Point{}:
		rise, from = -1.5*k, foot
	case towards.Y < 0: // behind the walker, who would hide it
		base.Y += 1.1 * towards.Y * (1 - geom.Abs(towards.X)) * k * o.Proj.Lift
	}
	if e.Delta.Z == 0 { // a footing that joins it to the walker's floor
		reach, c := base.Sub(foot), paint.Mix(o.Colors.Rock, o.Colors.Shade, 0.55)
		o.pen.Oval(foot.Towards(base, 0.7).By(0, 0.08*k), reach.Mul(0.42), towards.Across().Mul(0.42*k), c)
	}
	o.boulder(base.By(0, -rise))
	middle := base.By(0, -rise-boulderHeight*k*o.Proj.Lift/2)
	o.strike(from, middle.Sub(middle.Sub(from).Unit().Mul(0.42*k)))
}

func (o *Overlay) impact(at geom.Point) {
	radius := 0.44 * o.size * geom.Smooth(2.5*o.Motion.Phase-0.4)
	o.outlined(func(grow float32, c color.NRGBA) { o.pen.Star(at, radius+2*grow, c) }, o.Colors.Bump)
}

// boulderHeight is in units of the overlay's size.
const boulderHeight = 0.85

// boulder draws a cell of rock that stands on a point.
func (o *Overlay) boulder(foot geom.Point) {
	k := o.size
	on := func(x, y float32) geom.Point { return foot.By(x*k, (y+boulderHeight/2*(1-o.Proj.Lift))*k) }
	rim := [...]geom.Point{on(-0.72, 0.08), on(-0.66, -0.62), on(-0.3, -1.02), on(0.34, -1.08), on(0.72, -0.66), on(0.76, 0.04), on(0.14, 0.36), on(-0.4, 0.3)}
	for i, from := range rim {
		o.pen.Line(from, rim[(i+1)%len(rim)], 0.12*k, o.Colors.Shade)
	}
	rock, left, right := o.Colors.Rock, on(-0.26, -0.42), on(0.26, -0.4)
	o.pen.Fill(paint.Mix(rock, o.Colors.Shade, 0.14), rim[:]...)
	o.pen.Fill(paint.Mix(rock, o.Colors.Walker, 0.3), rim[1], rim[2], rim[3], rim[4], right, left)
	o.pen.Fill(paint.Mix(rock, o.Colors.Shade, 0.45), right, rim[4], rim[5], rim[6])
	o.pen.Fill(paint.Mix(rock, o.Colors.Shade, 0.28), left, right, rim[6], rim[7])
}

// brackets marks the place that a search has just taken from its queue.
func (o *Overlay) brackets(centre geom.Point, half float32) {
	o.outlined(func(grow float32, c color.NRGBA) {
		for _, way := range view.Compass[4:] {
			to := geom.Flat(way).Mul(half)
			o.pen.Line(centre.Add(to), centre.By(to.X/2, to.Y), 0.1*o.size+2*grow, c)
			o.pen.Line(centre.Add(to), centre.By(to.X, to.Y/2), 0.1*o.size+2*grow, c)
		}
	}, o.Colors.Lamp)
}
