package figure

import (
	"image/color"
	"math"

	"lampless/assets"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// MinerHeight is from its feet to the top of its helmet, at a size of 1.
const MinerHeight = 1.8

const minerOutline = 0.024

// stance is how the miner holds itself, facing right, at a size of 1. Y grows downwards.
type stance struct {
	feet, hands  [2]geom.Point // the far one, then the near one, which holds the pick
	pick         geom.Point    // the way that its handle points
	lean, crouch float32
	startled     bool
}

var standing = stance{
	feet: [2]geom.Point{{X: -0.13, Y: -0.07}, {X: 0.14, Y: -0.07}}, hands: [2]geom.Point{{X: -0.36, Y: -0.55}, {X: 0.3, Y: -0.56}},
	pick: geom.Pt(0.95, 0.2),
}

// Miner draws the miner, turned the way of its last move, as that has it stride, climb, fall or strike rock.
func Miner(pen *paint.Pen, v *view.View, foot geom.Point, size float32) {
	way := pen.Proj.Along(geom.Flat(v.Motion.Event.Delta)).Unit()
	facing := float32(geom.Sign(way.X))
	s := stanceOf(v, geom.Pt(facing*way.X, way.Y))
	place := func(p geom.Point) geom.Point { return foot.By(facing*p.X*size, p.Y*size) }
	on := func(x, y float32) geom.Point { return place(geom.Pt(x-s.lean*y, y+s.crouch)) }
	inks, outline := inksOf(v), minerOutline*size
	limb := func(from, to geom.Point, width, grow float32, c color.NRGBA) {
		pen.Line(from, to, width*size+2*grow, c)
		pen.Ball(from, width*size/2+grow, c)
	}
	arm := func(side int) {
		shoulder, hand := on(0.4*float32(side)-0.2, -0.88), on(s.hands[side].X, s.hands[side].Y)
		limb(shoulder, shoulder.Towards(hand, 0.8), 0.15, outline, v.Colors.Shade)
		pen.Ball(hand, 0.09*size+outline, v.Colors.Shade)
		limb(shoulder, shoulder.Towards(hand, 0.8), 0.15, 0, inks[assets.Skin])
		pen.Ball(hand, 0.09*size, inks[assets.Face])
	}
	legs := func(grow float32, cloth, boot color.NRGBA) {
		for side, at := range s.feet {
			limb(on(0.24*float32(side)-0.12, -0.5), place(at.By(0, -0.06)), 0.2, grow, cloth)
			pen.Oval(place(at.By(0.04, 0)), geom.Pt(0.15*size+grow, 0), geom.Pt(0, 0.085*size+grow), boot)
		}
	}
	p := pose{size: size, outline: outline, axes: [2]geom.Point{{X: 1}, {Y: 1}}}
	arm(0)
	legs(outline, v.Colors.Shade, v.Colors.Shade)
	p.draw(pen, v, assets.MinerTrunk, on)
	legs(0, inks[assets.Cloth], inks[assets.Boot])
	// shade rounds a part, as if it were lit from before the miner and above.
	shade := func(x, y, halfX, halfY float32) {
		var rim [len(geom.UnitCircle)]geom.Point
		for i, u := range geom.UnitCircle {
			rim[i] = on(x, y).By(u.X*halfX*size, u.Y*halfY*size)
		}
		dark := v.Colors.Mine.Rock[0]
		pen.Blend(paint.Fade(dark, 0), paint.Fade(dark, 0.36), geom.Pt(-facing, 0.25), rim[:]...)
	}
	shade(0, -0.72, 0.29, 0.33)
	p.draw(pen, v, assets.MinerHead, on)
	shade(0, -1.38, 0.33, 0.39)
	if s.startled {
		pen.Ball(on(0.12, -1.09), 0.045*size, v.Colors.Shade)
	}
	along := s.pick.Unit()
	p.outline *= 2
	p.draw(pen, v, assets.Pick, func(x, y float32) geom.Point {
		at := s.hands[1].Add(along.Mul(x)).Add(along.Across().Mul(y))
		return on(at.X, at.Y)
	})
	arm(1)
}

// stanceOf returns the stance for the step on screen, whose move runs that way in the picture. Each kind of move ends in one of its own, so that a still shows it.
func stanceOf(v *view.View, way geom.Point) stance {
	s, m := standing, &v.Motion
	armsUp, raised := [2]geom.Point{{X: -0.48, Y: -1.35}, {X: 0.5, Y: -1.3}}, geom.Pt(0.42, -0.9)
	swing, _ := geom.Sincos(m.Phase * math.Pi)
	switch {
	case v.Moment.Ending == view.Out:
		s.hands, s.pick = armsUp, raised
	case v.Moment.Ending != view.Going:
		s.crouch, s.lean, s.pick = 0.14, 0.12, geom.Pt(0.6, 0.6)
	case !m.Happened || m.Event.Kind == trace.Expand:
	case m.Event.Kind == trace.Bump:
		aim := way.By(0.25, 0.15-0.85*float32(m.Event.Delta.Z)).Unit()
		s.pick = geom.Pt(-0.1, -1).Towards(aim, geom.Smooth(2.5*m.Phase)).Unit()
		s.hands = [2]geom.Point{{X: -0.46, Y: -0.9}, geom.Pt(0.16, -0.82).Add(s.pick.Mul(0.26))}
		s.lean, s.startled, s.feet[0].X = -0.14*geom.Smooth(2*m.Phase-0.8), m.Phase > 0.4, -0.24
	case m.Event.OneWay():
		s.hands, s.pick, s.startled = armsUp, raised, true
		s.crouch, s.feet[0].X, s.feet[1].X = 0.2*geom.Smooth(8*m.Phase-7), -0.3, 0.3
	case m.Rise > 0:
		s.hands[0], s.feet[1], s.lean = geom.Pt(-0.45, -1.15), geom.Pt(0.3, -0.2-0.12*swing), 0.12
	case m.Event.Drop > 0 || m.Rise < 0:
		s.hands = [2]geom.Point{{X: -0.52, Y: -0.9 - 0.3*swing}, {X: 0.4, Y: -0.65 - 0.3*swing}}
		s.feet[0].Y, s.feet[1].Y, s.crouch = -0.07-0.2*swing, -0.07-0.2*swing, 0.08
	default:
		_, stride := geom.Sincos(m.Phase * 2 * math.Pi)
		s.feet = [2]geom.Point{{X: -0.24 * stride, Y: -0.07 - 0.06*max(stride, 0)}, {X: 0.24 * stride, Y: -0.07}}
		s.lean = 0.06
	}
	return s
}

// MinersHead draws that alone, about a point.
func MinersHead(pen *paint.Pen, v *view.View, at geom.Point, size float32) {
	p := pose{size: size, outline: Outline * size, axes: [2]geom.Point{{X: 1}, {Y: 1}}}
	p.draw(pen, v, assets.MinerHead, func(x, y float32) geom.Point { return at.By(x*size, (y+1.35)*size) })
}
