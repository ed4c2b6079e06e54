package scenery

import (
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
)

// drawRails lays a column's piece of the way from the start: a curve from the side where the way comes in to the side where it leaves.
func (s *Scenery) drawRails(c *litColumn) {
	if c.Before == nil && c.After == nil {
		return
	}
	const pieces, gauge, sleeper = 6, 0.14, 0.24
	centre := middle(c.Column, float32(c.At.Z))
	in, out := railEnd(c.Column, c.Before), railEnd(c.Column, c.After)
	if in == out {
		return
	}
	var at, across [pieces + 1]geom.Point
	for i := range at {
		t := float32(i) / pieces
		a, b := in.Towards(centre, t), centre.Towards(out, t)
		ahead := geom.Pt(b.X-a.X, b.Y-a.Y)
		if in == centre || out == centre { // where the way ends, the curve has no direction of its own
			ahead = geom.Pt(out.X-in.X, out.Y-in.Y)
			a, b = in, out
		}
		at[i], across[i] = s.pen.Proj.Point(a.Towards(b, t)), s.pen.Proj.Along(ahead.Unit().Across())
	}
	wood, steel, every := s.pick(c.light, s.colors.Sleeper), s.pick(c.light, s.colors.Rail), 2
	if in == centre || out == centre {
		every = 3
	}
	for i := 1; i < pieces; i += every {
		s.pen.Line(at[i].Sub(across[i].Mul(sleeper)), at[i].Add(across[i].Mul(sleeper)), 0.095, wood)
	}
	stride := 1
	if across[0] == across[pieces] && at[0].Towards(at[pieces], 0.5).Sub(at[pieces/2]).Len() < 0.01 { // it is straight
		stride = pieces
	} else if c.warm == 0 {
		stride = 2
	}
	for i := 0; i < pieces; i += stride {
		for _, side := range [...]float32{-gauge, gauge} {
			s.pen.Line(at[i].Add(across[i].Mul(side)), at[i+stride].Add(across[i+stride].Mul(side)), 0.04, steel)
		}
	}
}

// railEnd returns where the rails leave a column for its neighbour: at the higher one's level. They
// break off at the lip of a one-way drop, and begin again in the middle of its landing.
func railEnd(c, next *nearby.Column) geom.Spot {
	centre := middle(c, float32(c.At.Z))
	if next == nil || next.At.Z > c.At.Z+1 {
		return centre
	}
	return centre.Towards(middle(next, 0), 0.5).AtHeight(float32(max(c.At.Z, next.At.Z)))
}
