package scenery

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// sunk is how far the unknown lies under the floor beside it.
const sunk = 0.5

// darkCorner returns a corner of a column's patch of the unknown. The four columns that meet there agree on it, and it lies under the lowest of them.
func (s *Scenery) darkCorner(c *nearby.Column, corner world.Pos) geom.Spot {
	low, inside := c.Low, true
	for _, way := range [...]world.Pos{{X: corner.X}, {Y: corner.Y}, corner} {
		if next := s.ground.Column(c.At.Add(way)); next != nil && next.Kind != nearby.Void {
			low = min(low, next.Low)
		} else {
			inside = false
		}
	}
	at := middle(c, float32(low)-sunk).By(float32(corner.X)/2, float32(corner.Y)/2, 0)
	if u, v := 2*c.At.X+corner.X, 2*c.At.Y+corner.Y; inside { // the boundary stays straight
		at = at.By(0.24*noise(u, v, 1), 0.24*noise(u, v, 2), 0)
	}
	return at
}

// drawDark draws the unknown under a column as two dim facets. It lies behind all else, so it never hides what is known.
func (s *Scenery) drawDark(c *litColumn) {
	if c.Kind == nearby.Floor && !c.Overhead && s.exposed(c) <= 0 {
		return
	}
	var at [4]geom.Point
	for i, corner := range corners {
		at[i] = s.pen.Proj.Point(s.darkCorner(c.Column, corner))
	}
	first := int(noise(c.At.X, c.At.Y, 3) + 1) // which of the diagonals parts them
	for i := first; i < 4; i += 2 {
		face := paint.Mix(s.colors.Unknown[0], s.colors.Unknown[1], c.seen*(0.6+0.3*noise(c.At.X, c.At.Y, 4+i)))
		s.drawFacet(paint.Mix(face, s.view.Colors.Ground, 1-c.seen), at[i], at[(i+1)%4], at[(i+2)%4])
	}
}

// drawFacet mixes the walker's glow into a facet of the unknown. With no GPU, a glow laid over them all would cost as much as they do.
func (s *Scenery) drawFacet(face color.NRGBA, a, b, c geom.Point) {
	at, bt, ct := s.glow.at(a), s.glow.at(b), s.glow.at(c)
	if at+bt+ct == 0 {
		s.pen.Fill(face, a, b, c)
		return
	}
	lit := func(share float32) color.NRGBA {
		return paint.Mix(face, s.colors.Glow, share*float32(s.colors.Glow.A)/0xff)
	}
	ab, ac := b.Sub(a), c.Sub(a)
	brighter := ab.Across().Mul(ct - at).Sub(ac.Across().Mul(bt - at)).Mul(ab.Across().Dot(ac)) // the gradient, times a square
	s.pen.Blend(lit(min(at, bt, ct)), lit(max(at, bt, ct)), brighter, a, b, c)
}

// drawBoundaries draws those sides of a column that are sides of the mine.
func (s *Scenery) drawBoundaries(c *litColumn) {
	for i, corner := range corners {
		if out := view.Compass[(i+1)%4]; !cell(c.Column, 0).Add(out).In(s.view.Extent) {
			proj := s.pen.Proj
			s.drawBoundary(c, proj.Point(s.darkCorner(c.Column, corner)), proj.Point(s.darkCorner(c.Column, corners[(i+1)%4])), proj.Along(geom.Flat(out)).Mul(-1))
		}
	}
}

// drawBoundary lights a side of the mine, where the exits are: a green line that glows.
func (s *Scenery) drawBoundary(c *litColumn, from, to, in geom.Point) {
	green := paint.Fade(s.view.Colors.Exit, c.seen)
	s.pen.Blend(paint.Fade(green, 0.42), paint.Fade(green, 0), squareTo(to.Sub(from), in), from, to, to.Add(in), from.Add(in))
	if up := geom.Pt(0, -1.3*s.pen.Proj.Lift); in.Y > 0 && up.Y < 0 { // daylight stands over a far side
		s.pen.Blend(paint.Fade(green, 0.36), paint.Fade(green, 0), squareTo(to.Sub(from), up), from, to, to.Add(up), from.Add(up))
	}
	s.pen.Line(from, to, 0.05, paint.Mix(s.view.Colors.Ground, s.view.Colors.Exit, c.seen))
}

// drawShadow throws a column's rock on the unknown behind it.
func (s *Scenery) drawShadow(c *litColumn) {
	if c.Kind != nearby.Edge || c.warm < 0.05 || !PileOf(s.view, c.Column).Solid {
		return
	}
	proj, away := s.pen.Proj, geom.Pt(-c.towards.X, -c.towards.Y).Unit()
	foot, side, reach := proj.Point(middle(c.Column, float32(c.Low)-sunk)), proj.Along(away.Across().Mul(0.55)), proj.Along(away.Mul(2.4))
	wide, shadow := side.Mul(1+2/max(c.distance, 1.5)), paint.Fade(s.colors.Shadow, c.warm)
	s.pen.Blend(shadow, paint.Fade(shadow, 0), squareTo(side, reach), foot.Sub(side), foot.Add(side), foot.Add(reach).Add(wide), foot.Add(reach).Sub(wide))
}
