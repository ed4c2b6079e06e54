package scene

import (
	"image/color"

	"lampless/solver/trace"
)

// lastEvent draws the walker amid the signs of the step being shown. Like the
// walker they keep a legible size, so from afar they reach past the cells that they mean.
func (o *overlay) lastEvent(walker func()) {
	m, e := &o.motion, &o.motion.event
	switch {
	case !m.happened || o.moment.Ending == Out:
		walker()
	case e.Kind == trace.Bump && o.style == blocks:
		o.bumpRock(walker)
	case e.Kind == trace.Bump:
		o.bumpWall(walker)
	case e.Kind == trace.Expand:
		walker()
		half := o.size * (0.9 - 0.35*smooth(m.phase))
		if o.showsSearchPlan() { // round the cell's numbers
			half = max(half, o.along(Point{X: 1}).Len()*(1.3-0.3*smooth(m.phase)))
		}
		o.brackets(o.Place(e.At), half)
	case o.style == board && o.fromAbove(): // a mouse's nose says where it goes, and an arrow would cover a number
		walker()
	default:
		o.stride()
		walker()
		o.climbOrFall()
	}
}

func (o *overlay) pointer(from, to Point, c color.NRGBA) {
	o.outlined(func(grow float32, c color.NRGBA) { o.arrow(from, to, 0.17*o.size, grow, c) }, c)
	o.busy = o.busy.include(from).include(to)
}

func (o *overlay) moveColor() color.NRGBA {
	switch {
	case o.motion.rise > 0:
		return o.colors.Climb
	case o.motion.event.OneWay():
		return o.colors.Fall
	}
	return o.colors.Walker
}

// stride draws an arrow along the move that was made, which ends at the walker's feet.
func (o *overlay) stride() {
	e := &o.motion.event
	from, to := o.Place(o.motion.origin), o.Place(e.At)
	if e.OneWay() && !o.fromAbove() { // over the ledge, and down
		ledge := o.Place(o.corner(o.motion.origin, e.At))
		o.outlined(func(grow float32, c color.NRGBA) {
			o.line(from, ledge, 0.14*o.size+2*grow, c)
			o.line(ledge, o.focus, 0.14*o.size+2*grow, c)
		}, o.colors.Fall)
		return
	}
	if way := to.Sub(from); way.Len() > 0.1 {
		short := float32(0.3)
		if o.style == board { // of the mouse's tail
			short = 0.9
		}
		tip := to.Sub(way.unit().Mul(short * o.size))
		o.pointer(tip.Sub(way.unit().Mul(1.15*o.size)), tip, o.moveColor())
	}
}

// climbOrFall stands an arrow beside the walker that points up or down, on the side that the move did not come from.
func (o *overlay) climbOrFall() {
	e, k := &o.motion.event, o.size
	if o.motion.rise == 0 {
		return
	}
	side := float32(sign(o.along(flat(e.Delta)).X))
	low, high := o.focus.by(0.95*side*k, -0.35*k), o.focus.by(0.95*side*k, -1.65*k)
	if o.motion.rise > 0 {
		o.pointer(low, high, o.moveColor())
		return
	}
	o.pointer(high, low, o.moveColor())
	for x := float32(-1); x <= 1 && e.OneWay(); x++ { // the rush of air
		o.line(o.focus.by(0.3*x*k, (0.12*abs(x)-2.05)*k), o.focus.by(0.3*x*k, (0.12*abs(x)-2.5)*k), 0.08*k, o.colors.Fall)
		o.busy = o.busy.include(o.focus.by(0, -2.5*k))
	}
}

// bumpWall lights the wall, or the piece of floor or ceiling, that was hit in a storey.
func (o *overlay) bumpWall(walker func()) {
	e, k := &o.motion.event, o.size
	foot, target := o.floor(e.At), e.Target()
	hit := solid{top: o.floor(target), depth: 2.4 * wallHeight, color: o.colors.Rock}
	hit.halfX, hit.halfY = o.half(target)
	hit.halfX, hit.halfY = max(hit.halfX, 0.32), max(hit.halfY, 0.32) // a post alone is too thin to notice
	hit.top.h = foot.h + hit.depth
	if e.Delta.Z != 0 { // the storeys may be spread apart, but the walker reaches no farther for that
		hit.halfX, hit.halfY, hit.depth = 0.6, 0.6, slabDepth
		hit.top.h = foot.h + max(float32(e.Delta.Z), 0)*(walkerHeight+0.7)*k
	}
	o.box(hit)
	contact := o.point(hit.top.by(0, 0, -hit.depth/2))
	o.busy = o.busy.Union(o.proj.outline(hit.top, hit.halfX, hit.halfY))
	if o.style == board {
		walker()
		o.impact(contact)
		return
	}
	chest := o.point(foot.by(0, 0, 0.8*k))
	if aim := contact.Sub(chest); aim.Len() < 1.3*k { // or the walker would hide it
		contact = chest.Add(aim.unit().Mul(1.3 * k))
	}
	o.strike(chest, contact, walker)
}

// strike draws the walker, an arrow from it to where it met rock, and a star there. An arrow
// that would be lost against the walker's legs is drawn behind them.
func (o *overlay) strike(from, contact Point, walker func()) {
	aim := contact.Sub(from).unit()
	o.impact(contact.Add(aim.Mul(0.12 * o.size)))
	if aim.Y > 0.5 {
		o.pointer(from, contact, o.colors.Walker)
		walker()
		return
	}
	walker()
	o.pointer(from.Add(aim.Mul(0.4*o.size)), contact, o.colors.Walker)
}

// bumpRock draws the rock that was hit in a mine, an arrow at it, and a star where they meet.
func (o *overlay) bumpRock(walker func()) {
	e, k := &o.motion.event, o.size
	at, way := o.floor(e.At), flat(e.Delta)
	// The rock keeps its distance in the picture, so that the arrow has room whichever way it points.
	foot, towards := o.point(at), o.along(way).unit()
	base := foot.Add(Point{1.95 * towards.X, 1.6 * towards.Y}.Mul(k))
	rise := float32(e.Delta.Z) * boulderHeight * k * o.lift
	from := foot.by(0, -0.55*k*o.lift)
	switch {
	case way == Point{} && e.Delta.Z > 0:
		rise, from = 2.6*k, foot.by(0, -1.8*k)
	case e.Delta.Z > 0 && !o.fromAbove(): // over its shoulder: in its true place, rock on the viewer's side would lie at its feet
		side := float32(sign(towards.X)) * max(abs(towards.X), 0.8)
		base, rise, from = foot.by(1.75*side*k, 0.3*towards.Y*k), 2*k, foot.by(0, -0.9*k)
	case e.Delta.Z < 0 && towards.Y < 0 && !o.fromAbove(): // beside its feet: in its true place, rock on the far side would seem to be overhead
		side := float32(sign(towards.X)) * max(abs(towards.X), 0.9)
		base = foot.by(1.95*side*k, 0.25*towards.Y*k)
	case way == Point{}:
		rise, from = -1.5*k, foot
	case towards.Y < 0: // behind the walker, who would hide it
		base.Y += 1.1 * towards.Y * (1 - abs(towards.X)) * k * o.lift
	}
	if e.Delta.Z == 0 { // a footing that joins it to the walker's floor
		reach, c := base.Sub(foot), mix(o.colors.Rock, o.colors.Shade, 0.55)
		o.oval(foot.Towards(base, 0.7).by(0, 0.08*k), reach.Mul(0.42), towards.across().Mul(0.42*k), c)
	}
	o.boulder(base.by(0, -rise))
	middle := base.by(0, -rise-boulderHeight*k*o.lift/2)
	o.strike(from, middle.Sub(middle.Sub(from).unit().Mul(0.42*k)), walker)
}

func (o *overlay) impact(at Point) {
	radius := 0.44 * o.size * smooth(2.5*o.motion.phase-0.4)
	o.outlined(func(grow float32, c color.NRGBA) { o.star(at, radius+2*grow, c) }, o.colors.Bump)
}

// boulderHeight is in units of the overlay's size.
const boulderHeight = 0.85

// boulder draws a cell of rock that stands on a point.
func (o *overlay) boulder(foot Point) {
	k := o.size
	on := func(x, y float32) Point { return foot.by(x*k, (y+boulderHeight/2*(1-o.lift))*k) }
	rim := [...]Point{on(-0.72, 0.08), on(-0.66, -0.62), on(-0.3, -1.02), on(0.34, -1.08), on(0.72, -0.66), on(0.76, 0.04), on(0.14, 0.36), on(-0.4, 0.3)}
	for i, from := range rim {
		o.line(from, rim[(i+1)%len(rim)], 0.12*k, o.colors.Shade)
		o.busy = o.busy.include(from)
	}
	rock, left, right := o.colors.Rock, on(-0.26, -0.42), on(0.26, -0.4)
	o.fill(mix(rock, o.colors.Shade, 0.14), rim[:]...)
	o.fill(mix(rock, o.colors.Walker, 0.3), rim[1], rim[2], rim[3], rim[4], right, left)
	o.fill(mix(rock, o.colors.Shade, 0.45), right, rim[4], rim[5], rim[6])
	o.fill(mix(rock, o.colors.Shade, 0.28), left, right, rim[6], rim[7])
}

// brackets marks the place that a search has just taken from its queue.
func (o *overlay) brackets(centre Point, half float32) {
	o.outlined(func(grow float32, c color.NRGBA) {
		for _, way := range compass[4:] {
			to := flat(way).Mul(half)
			o.line(centre.Add(to), centre.by(to.X/2, to.Y), 0.1*o.size+2*grow, c)
			o.line(centre.Add(to), centre.by(to.X, to.Y/2), 0.1*o.size+2*grow, c)
		}
	}, o.colors.Lamp)
}
