package signs

import (
	"cmp"
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/closeup/scenery"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// untried reports whether a move aims at a cell that the walker knows nothing of, in a column with no known floor.
// One over a floor can only be a hop or a bump.
func (s *Signs) untried(move world.Pos) bool {
	p := s.view.Motion.To.Add(move)
	c := s.ground.Column(p)
	return p.In(s.view.Extent) && s.view.Sight(p) != view.Known && (c.Kind != nearby.Floor || c.At.Z > p.Z+1 || c.At.Z < s.view.Motion.To.Z-1)
}

// Opening returns where the sign of a move lies: a ? for a level one, and a triangle over or under it for one up or down.
// Where the level cell is rock, the first rises to the rock's top, and the second comes to its foot.
func (s *Signs) Opening(proj *geom.Projection, move world.Pos) geom.Point {
	const apart = 0.35
	from := s.view.Motion.To
	level := from.Add(world.Pos{X: move.X, Y: move.Y})
	at := proj.Point(proj.Floor(level))
	c := s.ground.Column(level)
	top := float32(c.Low-from.Z) + float32(from.Z+1-c.Low)*scenery.Squash(s.view, c)
	if s.view.Rock(level) != view.Known && (move.Z < 1 || s.view.Rock(level.Up(1)) != view.Known) {
		return at.By(0, -apart*float32(move.Z))
	}
	switch {
	case move.Z < 0 && proj.Along(geom.Flat(move)).Y < 0:
		return at.Towards(proj.Point(proj.Floor(from)), 0.22).By(0, 0.14)
	case move.Z < 0:
		return at.By(0, apart)
	case move.Z > 0:
		return at.By(0, -max(top*proj.Lift+0.16, apart))
	}
	return at.By(0, -0.5*top*proj.Lift)
}

// openings marks the moves that the walker has not tried. They come up as it arrives.
func (s *Signs) openings() {
	m, teal := &s.view.Motion, s.view.Colors.Mine.Untried
	if m.From != m.To {
		teal = paint.Fade(teal, 0.3+0.7*geom.Smooth(m.Phase))
	}
	for _, way := range view.Compass {
		if s.untried(way) {
			scenery.Frame(s.pen, s.pen.Proj.Floor(m.To.Add(way)), teal, 0.2)
			s.pen.Ball(s.Opening(s.pen.Proj, way), 0.22, paint.Fade(s.view.Colors.Ground, 0.55*float32(teal.A)/255))
			s.pen.Write(s.Opening(s.pen.Proj, way), 0.44, "?", teal)
		}
	}
	for _, way := range view.Compass {
		for _, up := range [...]int{-1, 1} {
			if move := way.Up(up); s.untried(move) {
				size := float32(0.115)
				if s.view.Moment.Steering && s.view.Moment.Aim == up {
					size = 0.17
				}
				s.outlined(teal, func(grow float32, c color.NRGBA) {
					s.pen.Triangle(s.Opening(s.pen.Proj, move), -float32(up)*(size+1.7*grow), c)
				})
			}
		}
	}
}

// MoveAt returns the move that a point of the picture means, if that lies on a column beside the walker: the
// one whose sign is nearest, or the one that reaches the column's floor. A level one takes a person's aim.
func (s *Signs) MoveAt(proj *geom.Projection, at geom.Point) (move world.Pos, found bool) {
	from, reach := s.view.Motion.To, float32(0.8)
	consider := func(m world.Pos, sign geom.Point, handicap float32) {
		if distance := sign.Sub(at).Len() + handicap; distance < reach {
			move, found, reach = m, true, distance
		}
	}
	for _, way := range view.Compass {
		if c := s.ground.Column(from.Add(way)); c.Kind == nearby.Floor && c.At.Z <= from.Z+1 {
			consider(s.moveOnto(way, c), proj.Point(proj.Floor(c.At)), 0)
		} else if !s.untried(way) { // walking into known rock is allowed, but is seldom meant
			consider(way.Up(s.view.Moment.Aim), s.Opening(proj, way), 0.15)
		}
		for up := -1; up <= 1; up++ {
			if s.untried(way.Up(up)) {
				consider(way.Up(cmp.Or(up, s.view.Moment.Aim)), s.Opening(proj, way.Up(up)), 0)
			}
		}
	}
	return move, found
}

// moveOnto returns the move that is known to lead to a neighbouring floor, which for a drop is the one that first found it.
func (s *Signs) moveOnto(way world.Pos, floor *nearby.Column) world.Pos {
	from := s.view.Motion.To
	move := way.Up(max(floor.At.Z-from.Z, -1))
	for move.Z < 1 && s.view.Open(from.Add(move)) != view.Known {
		move.Z++
	}
	return move
}
