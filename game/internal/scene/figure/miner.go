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

// stance is how the miner holds itself, facing right, at a size of 1. Y grows downwards.
type stance struct {
	feet, hands  [2]geom.Point // the far one, then the near one, which holds the pick
	pick         geom.Point    // the way that its handle points
	lean, crouch float32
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
	// A dark copy to either side parts it from a pale floor.
	for _, shift := range [...]geom.Point{{X: -0.022, Y: 0.014}, {X: 0.018, Y: -0.014}} {
		c := cutter{pen, foot.Add(shift.Mul(size)), geom.Pt(facing*size, size), v.Colors.Mine.Rock[0], 1}
		c.miner(&s)
	}
	c := cutter{pen: pen, origin: foot, scale: geom.Pt(facing*size, size), tint: v.Colors.Faint}
	if v.Moment.Ending >= view.Stuck {
		c.tinted = 0.5
	}
	c.miner(&s)
}

// MinersHead draws that alone, about a point.
func MinersHead(pen *paint.Pen, at geom.Point, size float32) {
	c := cutter{pen: pen, origin: at.By(0, 1.38*size), scale: geom.Pt(size, size)}
	c.facets(assets.MinerHead, func(p geom.Point) geom.Point { return p })
}

// cutter puts facets in the picture, mixed with a share of a tint.
type cutter struct {
	pen           *paint.Pen
	origin, scale geom.Point
	tint          color.NRGBA
	tinted        float32
}

func (c *cutter) miner(s *stance) {
	body := func(p geom.Point) geom.Point { return p.By(-s.lean*p.Y, s.crouch) }
	arm := func(side int) {
		shoulder, hand := body(geom.Pt(0.42*float32(side)-0.21, -0.95)), body(s.hands[side])
		c.limb(shoulder, shoulder.Towards(hand, 0.7), 0.085, assets.MinerShirt)
		c.limb(shoulder.Towards(hand, 0.66), shoulder.Towards(hand, 1.15), 0.07, assets.MinerSkin)
	}
	for side, foot := range s.feet {
		c.limb(body(geom.Pt(0.25*float32(side)-0.12, -0.52)), foot, 0.125, assets.MinerOveralls)
		c.fill(assets.MinerBoots[0], foot.By(-0.12, -0.08), foot.By(0.02, -0.08), foot.By(0.02, 0.09), foot.By(-0.13, 0.07))
		c.fill(assets.MinerBoots[1], foot.By(0.02, -0.08), foot.By(0.1, -0.08), foot.By(0.21, 0.03), foot.By(0.2, 0.08), foot.By(0.02, 0.09))
	}
	c.facets(assets.MinerTrunk, body)
	c.facets(assets.MinerHead, body)
	along := s.pick.Unit()
	c.facets(assets.Pick, func(p geom.Point) geom.Point {
		return body(s.hands[1].Add(along.Mul(p.X)).Add(along.Across().Mul(p.Y)))
	})
	arm(1)
	arm(0)
}

// limb tapers from one joint to the next, in shade on one side.
func (c *cutter) limb(from, to geom.Point, half float32, stuff [2]color.NRGBA) {
	side := to.Sub(from).Unit().Across().Mul(half)
	c.fill(stuff[0], from.Add(side), to.Add(side.Mul(0.8)), to, from)
	c.fill(stuff[1], from.Sub(side), to.Sub(side.Mul(0.8)), to.Add(side.Mul(0.2)), from.Add(side.Mul(0.2)))
}

func (c *cutter) facets(art []assets.Facet, place func(geom.Point) geom.Point) {
	var room [6]geom.Point
	for _, facet := range art {
		corners := room[:len(facet.Corners)/2]
		for i := range corners {
			corners[i] = place(geom.Pt(facet.Corners[2*i], facet.Corners[2*i+1]))
		}
		c.fill(facet.Color, corners...)
	}
}

// fill moves its corners into the picture.
func (c *cutter) fill(stuff color.NRGBA, corners ...geom.Point) {
	for i, p := range corners {
		corners[i] = c.origin.By(p.X*c.scale.X, p.Y*c.scale.Y)
	}
	c.pen.Fill(paint.Mix(stuff, c.tint, c.tinted), corners...)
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
		aim := way.By(0.7, 0.15-0.7*float32(m.Event.Delta.Z)).Unit() // well forward, to keep off its face
		s.pick = geom.Pt(0.3, -1).Towards(aim, geom.Smooth(2.5*m.Phase)).Unit()
		s.hands = [2]geom.Point{geom.Pt(0.2, -0.74).Add(s.pick.Mul(0.08)), geom.Pt(0.2, -0.74).Add(s.pick.Mul(0.24))}
		s.lean, s.feet[0].X, s.feet[1].X = 0.1*geom.Smooth(2.5*m.Phase), -0.26, 0.22
	case m.Event.OneWay():
		s.hands, s.pick = armsUp, raised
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
