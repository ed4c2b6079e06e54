package overlay

import (
	"image/color"
	"slices"

	"lampless/assets"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/ribbon"
)

// stroke is a straight piece of the ribbon, from the start's side to the walker's.
type stroke struct {
	from, to               geom.Point
	hidden, distant, falls bool
}

func (s stroke) color(p *assets.Palette) color.NRGBA {
	if s.falls {
		return p.Fall
	}
	return p.Trail
}

// strokesIn returns the pieces of the ribbon that show, from the start on.
func (o *Overlay) strokesIn(area geom.Rect) []stroke {
	knots, area, strokes := o.ribbon.Knots(), area.Grow(2, 2), o.strokes[:0]
	later := ribbon.Knot{At: o.Focus, Shown: o.light.Shows(o.Motion.Place())}
	for i, k := range knots {
		if k.At.Sub(later.At).Len() < 4*o.pixel && i < len(knots)-1 {
			continue
		}
		if k.Shown && later.Shown && area.Overlaps(geom.Span(k.At, later.At)) {
			strokes = append(strokes, stroke{k.At, later.At, k.Hidden && later.Hidden, k.Distant && later.Distant, k.Brink})
		}
		later = k
	}
	slices.Reverse(strokes)
	o.strokes = strokes
	return strokes
}

// bestWay draws the ribbon. It is thinner on distant levels, and dashed where it passes under a floor.
// Its dark edge runs a few strokes ahead of its colour, so that where it crosses itself the later part is a bridge.
func (o *Overlay) bestWay(area geom.Rect) {
	const lead = 3
	strokes, width := o.strokesIn(area), min(max(0.17*o.SignScale(), 0.16*o.size), 7*o.pixel)
	edge := paint.Mix(o.Colors.Trail, o.Colors.Shade, 0.8)
	for i := -lead; i < len(strokes); i++ {
		if i+lead < len(strokes) && !strokes[i+lead].hidden {
			s, width := strokes[i+lead], width
			if s.distant {
				width *= 0.7
			}
			o.pen.Line(s.from, s.to, width+2.2*o.pixel, edge)
		}
		switch s := strokes[max(i, 0):]; {
		case i < 0:
		case s[0].hidden:
			o.pen.Dashes(s[0].from, s[0].to, 2.4*width, 0.6*width, s[0].color(o.Colors))
		case s[0].distant:
			o.pen.Line(s[0].from, s[0].to, 0.7*width, paint.Mix(s[0].color(o.Colors), o.Colors.Ground, 0.15))
		default:
			o.pen.Line(s[0].from, s[0].to, width, s[0].color(o.Colors))
		}
	}
	o.arrowheads(strokes, width, edge)
}

// arrowheads says at intervals, and on each fall, which way the ribbon runs.
func (o *Overlay) arrowheads(strokes []stroke, width float32, edge color.NRGBA) {
	interval, travelled := 2.6*figure.MinerHeight*o.size, figure.MinerHeight*o.size
	for _, s := range strokes {
		way, middle := s.to.Sub(s.from), s.from.Towards(s.to, 0.5)
		if travelled += way.Len(); travelled < interval && !s.falls || s.hidden || middle.Sub(o.Focus).Len() < 2*o.size {
			continue
		}
		travelled = 0
		head := func(size float32, c color.NRGBA) {
			along := way.Unit().Mul(size)
			o.pen.Fill(c, middle.Add(along.Mul(1.2)), middle.Sub(along.Mul(0.7)).Add(along.Across()), middle.Sub(along.Mul(0.7)).Sub(along.Across()))
		}
		head(1.7*width+1.8*o.pixel, edge)
		head(1.7*width, s.color(o.Colors))
	}
}

// fastestRoute is the wider and the brighter, the faster the robot goes.
func (o *Overlay) fastestRoute() {
	const piece = 0.5 // half-steps
	robot := o.Guides.Robot.OrDefault()
	for _, rim := range []float32{2.2 * o.pixel, 0} {
		for i, s := range o.Guides.Fastest.Straights {
			for at := float32(0); at < float32(s.HalfSteps); at += piece {
				speed := robot.Speed(s, i == 0, float64(at+piece/2))
				share := geom.Clamp01(float32((speed - robot.Corner) / max(robot.Top-robot.Corner, 0.01)))
				c := paint.SpeedColor(o.Colors, share)
				if rim > 0 {
					c = o.Colors.Shade
				}
				o.pen.Line(o.AlongStraight(s, at), o.AlongStraight(s, at+piece), max(0.2*o.SignScale(), 2.4*o.pixel)*(1+1.4*share)+rim, c)
			}
		}
	}
}

// breaches rings the places that break a contest's rules. A rule that is broken all over marks nothing: that is no contest maze.
func (o *Overlay) breaches() {
	const most = 24
	for _, b := range o.Guides.Breaches {
		c := o.Colors.Lamp
		if b.Error {
			c = o.Colors.Bump
		}
		for i := 0; i < len(b.Places) && len(b.Places) <= most; i++ {
			at, radius := o.Place(b.Places[i]), max(0.6*o.SignScale(), 7*o.pixel)
			o.outlined(func(grow float32, c color.NRGBA) { o.pen.Ring(at, radius, 0.2*radius+grow, c) }, c)
		}
	}
}
