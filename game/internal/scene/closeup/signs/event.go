package signs

import (
	"image/color"
	"math"

	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// bump draws the walker striking the rock: an arrow from it, and a burst where they meet.
func (s *Signs) bump(walker func()) {
	m, colors := &s.view.Motion, s.view.Colors
	feet := s.place(m.To)
	contact := s.Opening(s.pen.Proj, m.Event.Delta)
	if geom.Flat(m.Event.Delta) == (geom.Point{}) { // straight up or down
		contact = feet.By(0, -0.8-1.05*float32(m.Event.Delta.Z))
	}
	if chest := feet.By(0, -0.7); contact.Y < feet.Y && geom.Abs(contact.X-feet.X) < 0.55 && contact.Y > chest.Y-0.9 { // or the walker would hide it
		contact.X = feet.X + 0.55*float32(geom.Sign(contact.X-feet.X))
	}
	walker()
	grown := geom.Smooth(2.5*m.Phase - 0.4)
	s.outlined(colors.Lamp, func(grow float32, c color.NRGBA) { s.pen.Star(contact, (0.36+2*grow)*grown, c) })
	s.pen.Star(contact, 0.27*grown, colors.Walker)
	if up := float32(m.Event.Delta.Z); up != 0 {
		s.pen.Triangle(contact, -up*0.13*grown, colors.Mine.Hit[0])
	} else {
		s.pen.Cross(contact, 0.075*grown, 0.06*grown, colors.Mine.Hit[0])
	}
}

// move draws the walker at the end of the way that it has just gone. A step is a straight
// arrow, a hop an arch, a climb an arch that ends higher, and a fall a plunge with dust at its foot.
func (s *Signs) move(walker func()) {
	m, colors := &s.view.Motion, s.view.Colors
	from, to := s.place(m.Origin), s.place(m.To)
	bend, c := from.Towards(to, 0.5), colors.Walker
	switch {
	case m.Event.OneWay():
		bend, c = s.place(m.To.Up(-m.Rise)).By(0, -0.5), colors.Fall
		to = to.By(0, -1.15)
		if to.Y < bend.Y+0.9 { // a short fall, whose arrow would be lost behind the walker
			to = to.By(0.55*float32(geom.Sign(from.X-to.X)), 0.95)
			bend.X = to.X
		}
	case m.Rise > 0:
		bend, c = geom.Pt(from.X, min(from.Y, to.Y)-0.75), colors.Climb
	case m.Rise < 0:
		bend, c = geom.Pt(to.X, min(from.Y, to.Y)-0.45).Towards(bend, 0.3), colors.Climb
	case m.Event.Drop > 0:
		bend.Y -= 1.3
	}
	if m.Origin == m.To { // a jump on the spot
		from, to, bend = from.By(-0.8, 0), to.By(-0.4, 0), bend.By(-0.6, -0.8)
	}
	s.curvedArrow(from, bend, to, geom.Smooth(m.Phase), c)
	walker()
	if m.Event.OneWay() {
		s.dust(s.place(m.To), geom.Clamp01(4*m.Phase-3))
	}
}

// curvedArrow draws a share of a parabola, and stops short of the walker's feet.
func (s *Signs) curvedArrow(from, bend, to geom.Point, share float32, c color.NRGBA) {
	const pieces, width, short = 8, 0.13, 0.26
	at := func(t float32) geom.Point { return from.Towards(bend, t).Towards(bend.Towards(to, t), t) }
	length := bend.Sub(from).Len() + to.Sub(bend).Len()
	tip, neck := share*(1-short/length), share*(1-(short+0.34)/length)
	if share < 0.3 || neck <= 0 {
		return
	}
	s.outlined(c, func(grow float32, c color.NRGBA) {
		for i := float32(0); i < pieces; i++ {
			s.pen.Line(at(neck*i/pieces), at(neck*(i+1)/pieces), width+2*grow, c)
		}
		s.pen.Arrow(at(neck), at(tip), width, grow, c)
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
