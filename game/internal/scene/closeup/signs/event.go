package signs

import (
	"image/color"
	"math"

	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/closeup/scenery"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// bump draws the walker striking the rock, and a cross amid sparks where that move's sign was.
func (s *Signs) bump(walker func()) {
	m, colors, proj := &s.view.Motion, s.view.Colors, s.pen.Proj
	move, feet := m.Event.Delta, s.place(m.To)
	contact, c := s.Opening(proj, move.Up(-move.Z)), s.ground.Column(m.Event.Target())
	switch up := float32(move.Z); {
	case geom.Flat(move) == (geom.Point{}): // straight up or down
		contact = feet.By(0, -0.8-1.1*up)
	case up >= 0 && c.Kind == nearby.Edge && !s.untried(move.Up(-move.Z)): // on its face, or on its top
		contact.Y -= 0.45 * up
	case up > 0:
		contact.Y -= (scenery.RoofGap + 0.9) * proj.Lift
	case up < 0:
		contact.Y = s.place(m.To.Add(move.Up(1))).Y + 0.45
	default:
		contact.Y -= 0.4 * proj.Lift
	}
	if hand := feet.By(0, -0.55); contact.Sub(hand).Len() > 1.75 {
		s.curvedArrow(hand, hand.Towards(contact, 0.5).By(0, -0.35*geom.Abs(float32(move.Z))), contact, geom.Smooth(2*m.Phase), colors.Walker)
	}
	walker()
	grown := geom.Smooth(2.5*m.Phase - 0.4)
	s.pen.Glow(contact, 0.75*grown, 0.75*grown, paint.Fade(colors.Mine.Ore[1], 0.6))
	for i := range 7 { // sparks, which fly on
		sin, cos := geom.Sincos(0.9*float32(i) + float32(s.view.Moment.Step))
		at, size := contact.Add(geom.Pt(cos, sin-0.3).Mul((0.4+0.11*float32(i%3))*grown)), 0.045*grown
		s.pen.Fill(colors.Mine.Floor[2], at.By(-size, 0), at.By(0, -1.5*size), at.By(size, 0), at.By(0, 1.5*size))
	}
	s.pen.Cross(contact, 0.17*grown, 0.16*grown, colors.Mine.Hit[0])
	s.pen.Cross(contact, 0.165*grown, 0.1*grown, colors.Walker)
	if side := float32(geom.Sign(contact.X - feet.X)); move.Z != 0 && grown == 1 && s.view.Moment.Paused {
		s.tag(contact.By(0.34*side, 0), side, [...]string{"below", "", "above"}[move.Z+1], colors.Mine.Hit[0])
	}
}

// move draws the walker with an arrow along the move that it has just made, which lies as the compass's needle does.
// A step's is straight and a hop's an arch. A climb's is blue, and a fall's is a pink plunge with dust at its foot.
func (s *Signs) move(walker func()) {
	m, colors := &s.view.Motion, s.view.Colors
	feet, way := s.place(m.To), s.pen.Proj.Along(geom.Flat(m.Event.Delta)).Unit()
	from, to, c := feet.Sub(way.Mul(1.6)), feet, colors.Walker
	if way.Y > 0.45 { // from behind the walker, who would hide it, so it runs on past its feet
		from, to = feet.Sub(way.Mul(0.3)), feet.Add(way.Mul(1.3))
	}
	bend := from.Towards(to, 0.5)
	switch ledge := s.place(m.Origin); {
	case m.Event.OneWay() && ledge.Y < feet.Y-1.9:
		from, bend, to, c = ledge, s.place(m.To.Up(-m.Rise)).By(0, -0.5), feet.By(0, -1.15), colors.Fall
	case m.Event.OneWay(): // from a ledge on the viewer's side, which in the picture is hardly higher
		side, top := float32(geom.Sign(ledge.X-feet.X)), s.place(m.To.Up(-m.Rise)).Y-0.6
		from, bend, to, c = geom.Pt(feet.X+1.3*side, top), geom.Pt(feet.X+0.7*side, top), feet.By(0.68*side, 0.2), colors.Fall
	case m.Origin == m.To: // a jump on the spot
		from, to, bend = feet.By(-0.9, 0), feet.By(-0.4, 0.2), feet.By(-0.7, -1.8)
	case m.Rise != 0:
		from, bend, c = from.By(0, 0.3*float32(m.Rise)), bend.By(0, -0.25), colors.Climb
	case m.Event.Drop > 0:
		bend.Y -= 0.6
	}
	s.curvedArrow(from, bend, to, geom.Smooth(m.Phase), c)
	walker()
	if m.Event.OneWay() {
		s.dust(feet, geom.Clamp01(4*m.Phase-3))
	}
}

// curvedArrow draws a share of a parabola that widens towards its head, and stops short of the walker's feet.
func (s *Signs) curvedArrow(from, bend, to geom.Point, share float32, c color.NRGBA) {
	const pieces, width, short, head = 8, 0.1, 0.46, 0.38
	at := func(t float32) geom.Point { return from.Towards(bend, t).Towards(bend.Towards(to, t), t) }
	tip := share
	for tip > 0.5 && at(tip).Sub(to).Len() < short {
		tip -= 0.02
	}
	neck := tip
	for neck > 0 && at(neck).Sub(at(tip)).Len() < head {
		neck -= 0.02
	}
	if neck <= 0 {
		return
	}
	s.outlined(c, func(grow float32, c color.NRGBA) {
		var left, right geom.Point
		for i := float32(0); i <= pieces; i++ {
			t := neck * i / pieces
			side := at(t + 0.02).Sub(at(t)).Unit().Across().Mul(width*(0.25+0.75*i/pieces) + grow)
			if i > 0 {
				s.pen.Fill(c, left, at(t).Add(side), at(t).Sub(side), right)
			}
			left, right = at(t).Add(side), at(t).Sub(side)
		}
		along := at(tip).Sub(at(neck)).Unit()
		base, side := at(neck).Sub(along.Mul(grow+0.01)), along.Across().Mul(0.23+2*grow)
		s.pen.Fill(c, base.Add(side), at(tip).Add(along.Mul(2*grow)), base.Sub(side))
	})
}

// dust rises on both sides of a landing.
func (s *Signs) dust(feet geom.Point, spread float32) {
	for i := range 6 {
		y, x := geom.Sincos(float32(i%3) * math.Pi / 9)
		side := float32(2*(i/3) - 1)
		s.pen.Ball(feet.By(side*(0.3+0.12*float32(i%3)+0.1*spread)*x, 0.06-0.35*y*spread), (0.13-0.025*float32(i%3))*spread, paint.Fade(s.view.Colors.Walker, 0.85))
	}
}
