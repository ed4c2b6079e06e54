package scene

import (
	"image/color"
	"strconv"

	"lampless/bitmap/contest"
	"lampless/solver/clock"
	"lampless/solver/words"
)

// Contest is what the viewer may be shown of a wall maze as a micromouse's course.
type Contest struct {
	// Fastest is the route on which Robot takes the least time.
	Fastest  clock.Route
	Robot    clock.Robot
	Breaches []contest.Breach
}

// SetContest gives the fastest route and the broken rules to be drawn.
func (s *Scene) SetContest(c Contest) { s.guides.Contest, s.redrawn = c, true }

// SpeedColor returns the colour of the fastest route at a share of the top speed.
func (p *Palette) SpeedColor(share float32) color.NRGBA {
	return mix(p.Fall, p.Ink, 0.45*clamp01(share))
}

// alongStraight returns the point so many half-steps along a straight.
func (s *Scene) alongStraight(straight clock.Straight, halfSteps float32) Point {
	return s.Place(straight.From).Towards(s.Place(straight.At(straight.HalfSteps)), halfSteps/float32(straight.HalfSteps))
}

// fastestRoute is the wider and the brighter, the faster the robot goes.
func (o *overlay) fastestRoute() {
	const piece = 0.5 // half-steps
	robot := o.guides.Robot.OrDefault()
	for _, rim := range []float32{2.2 * o.pixel, 0} {
		for i, s := range o.guides.Fastest.Straights {
			for at := float32(0); at < float32(s.HalfSteps); at += piece {
				speed := robot.Speed(s, i == 0, float64(at+piece/2))
				share := clamp01(float32((speed - robot.Corner) / max(robot.Top-robot.Corner, 0.01)))
				c := o.colors.SpeedColor(share)
				if rim > 0 {
					c = o.colors.Shade
				}
				o.line(o.alongStraight(s, at), o.alongStraight(s, at+piece), max(0.2*o.signScale(), 2.4*o.pixel)*(1+1.4*share)+rim, c)
			}
		}
	}
}

// nameFastest gives the fastest route's time, and the peak speed of each straight that is long enough to have room for it.
func (a *annotation) nameFastest() {
	const shortest = 5 // half-steps
	route := a.guides.Fastest
	if len(route.Straights) == 0 {
		return
	}
	middle := route.Straights[len(route.Straights)/2]
	a.callout(a.frame.Pixel(a.Place(middle.From)), shortStem, "fastest: "+words.Seconds(clock.Seconds(route.Time)), a.colors.Fall)
	for i, s := range route.Straights {
		if s.HalfSteps < shortest || a.CellWidth()*a.frame.Scale < 1.8*a.fontSize {
			continue
		}
		peak := 0.0
		for at := range 4 * s.HalfSteps {
			peak = max(peak, a.guides.Robot.Speed(s, i == 0, float64(at)/4))
		}
		text := strconv.FormatFloat(peak, 'f', 1, 64) + " m/s"
		if r := a.chipAround(a.frame.Pixel(a.alongStraight(s, float32(s.HalfSteps)/2)), text); a.free(r) && a.room.Contains(r.Centre()) {
			a.chip(r, text, a.colors.Walker)
		}
	}
}

// breaches rings the places that break a contest's rules. A rule that is broken all over marks nothing: that is no contest maze.
func (o *overlay) breaches() {
	const most = 24
	for _, b := range o.guides.Breaches {
		c := o.colors.Lamp
		if b.Error {
			c = o.colors.Bump
		}
		for i := 0; i < len(b.Places) && len(b.Places) <= most; i++ {
			at, radius := o.Place(b.Places[i]), max(0.6*o.signScale(), 7*o.pixel)
			o.outlined(func(grow float32, c color.NRGBA) {
				for j, u := range unitCircle {
					o.line(at.Add(u.Mul(radius)), at.Add(unitCircle[(j+1)%len(unitCircle)].Mul(radius)), 0.2*radius+grow, c)
				}
			}, c)
		}
	}
}
