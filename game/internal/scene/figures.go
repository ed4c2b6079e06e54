package scene

import (
	"image/color"
	"math"

	"lampless/solver/trace"
)

// walker draws a small miner who faces the viewer.
func (o *overlay) walker() {
	m, k := &o.motion, o.size
	if o.look.Editing && m.to.Z != o.topLevel() && (o.style == blocks || m.to.Z > o.topLevel()) {
		return // it is not on the level being edited
	}
	at := m.body(true)
	foot, skin := o.point(at), o.colors.Walker
	if o.moment.Ending >= Stuck {
		skin = mix(skin, o.colors.Faint, 0.6)
	}
	if o.fromAbove() && (o.look.TopDown || o.style == tower) {
		o.outlined(func(grow float32, c color.NRGBA) { o.ball(foot, 0.45*k+grow, c) }, skin)
		o.ball(foot, 0.27*k, helmet)
		return
	}
	var stride, hands float32 = 0, -0.5
	if m.happened && m.event.Kind == trace.Move {
		stride, _ = sincos(m.phase * 2 * math.Pi)
	}
	if o.moment.Ending == Out || m.phase < 1 && m.from.Z != m.to.Z {
		hands = -1.45
	}
	var lean float32
	if m.happened && m.event.Kind == trace.Bump && o.moment.Ending != Out { // it reels back from the rock
		lean, hands = 0.16*o.along(flat(m.event.Delta)).unit().X*smooth(2*m.phase-0.6), -0.85
	}
	body := func(x, y float32) Point { return foot.by((x+lean*y)*k, y*k) }
	o.outlined(func(grow float32, c color.NRGBA) {
		for _, side := range []float32{-1, 1} {
			o.line(body(0.12*side, -0.5), body(0.14*side, -0.07-0.12*max(side*stride, 0)), 0.17*k+2*grow, c)
			o.line(body(0.2*side, -0.95), body(0.42*side, hands), 0.13*k+2*grow, c)
		}
		o.oval(body(0, -0.75), Point{0.28*k + grow, 0}, Point{0, 0.38*k + grow}, c)
		o.ball(body(0, -1.36), 0.28*k+grow, c)
	}, skin)
	o.outlined(func(grow float32, c color.NRGBA) {
		first := len(o.points)
		for _, u := range unitCircle[:len(unitCircle)/2+1] {
			o.points = append(o.points, body(0, -1.42).Sub(u.Mul(0.31*k+grow)))
		}
		o.end(first, mark, c)
		o.line(body(-0.36, -1.42), body(0.36, -1.42), 0.08*k+grow, c)
	}, helmet)
}

// walkerHeight is the walker's, from its feet to the top of its helmet, in units of the overlay's size.
const walkerHeight = 1.8

var helmet = rgb(0xff9d14)

// givesWay reports whether the mouse is small, and keeps to the corner of a search's card that has no number.
func (o *overlay) givesWay() bool {
	return o.showsSearchPlan() && o.fromAbove() && o.zoomAt(1/o.pixel) == near
}

// mouse draws a mouse that points along its heading.
func (o *overlay) mouse() {
	at, k := o.motion.body(false), 0.72*o.size
	if o.givesWay() {
		at, k = at.by(-0.72*o.cardHalf(), -0.6*o.cardHalf(), 0), 0.42
	}
	sin, cos := sincos(o.motion.heading * math.Pi / 4)
	on := func(forward, right, up float32) spot {
		return at.by((forward*sin+right*cos)*k, (forward*cos-right*sin)*k, up*k)
	}
	fur := o.colors.Walker
	if o.moment.Ending >= Stuck {
		fur = mix(fur, o.colors.Faint, 0.6)
	}
	o.disc(at, 0.62*k, fade(o.colors.Shade, 0.3))
	if !o.fromAbove() {
		o.mouseFromTheSide(o.point(at), o.along(Point{sin, cos}).unit(), fur)
		return
	}
	o.outlined(func(grow float32, c color.NRGBA) {
		o.line(o.point(on(-0.5, 0, 0.3)), o.point(on(-0.85, 0.12, 0.25)), 0.1*k+2*grow, c)
		o.line(o.point(on(-0.85, 0.12, 0.25)), o.point(on(-1.1, -0.08, 0.3)), 0.08*k+2*grow, c)
		g := grow / k
		o.fill(c, o.point(on(0.9+2*g, 0, 0.3)), o.point(on(0.1, 0.42+g, 0.3)), o.point(on(0.1, -0.42-g, 0.3)))
		o.disc(on(-0.1, 0, 0.3), 0.48*k+grow, c)
		o.ball(o.point(on(-0.1, 0, 0.45)), 0.5*k+grow, c)
	}, fur)
	o.ball(o.point(on(0.88, 0, 0.3)), 0.12*k, o.colors.Shade)
	for _, side := range []float32{-1, 1} {
		o.outlined(func(grow float32, c color.NRGBA) { o.ball(o.point(on(0.28, 0.33*side, 0.72)), 0.22*k+grow/2, c) }, helmet)
	}
}

// mouseFromTheSide draws a mouse in profile, which is how one is recognised, sloping along its heading in the picture.
func (o *overlay) mouseFromTheSide(foot, heading Point, fur color.NRGBA) {
	k := o.size
	forward := Point{float32(sign(heading.X)), 0.45 * heading.Y}.unit()
	up := forward.across().Mul(-float32(sign(heading.X)))
	on := func(x, y float32) Point { return foot.Add(forward.Mul(x * k)).Add(up.Mul(y * k)) }
	o.outlined(func(grow float32, c color.NRGBA) {
		g := grow / k
		o.line(on(-0.6, 0.25), on(-1, 0.35), 0.09*k+2*grow, c)
		o.line(on(-1, 0.35), on(-1.15, 0.8), 0.07*k+2*grow, c)
		o.oval(on(-0.12, 0.42), forward.Mul(0.6*k+grow), up.Mul(0.42*k+grow), c)
		o.fill(c, on(0.1, 0.8+g), on(1+2*g, 0.24), on(0.1, 0.04-g))
	}, fur)
	o.outlined(func(grow float32, c color.NRGBA) { o.ball(on(0.2, 0.88), 0.27*k+grow/2, c) }, fur)
	o.ball(on(0.2, 0.88), 0.17*k, helmet)
	o.ball(on(0.56, 0.42), 0.065*k, o.colors.Shade)
	o.ball(on(0.98, 0.25), 0.09*k, helmet)
}
