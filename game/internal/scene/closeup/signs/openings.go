package signs

import (
	"cmp"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/closeup/scenery"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver"
	"lampless/solver/trace"
)

// untried reports whether a move aims at a cell that the walker knows nothing of, in a column with no known floor.
// One over a floor can only be a hop or a bump.
func (s *Signs) untried(move world.Pos) bool {
	p := s.view.Motion.To.Add(move)
	c := s.ground.Column(p)
	return p.In(s.view.Extent) && s.view.Sight(p) != view.Known && (c.Kind != nearby.Floor || c.At.Z > p.Z+1 || c.At.Z < s.view.Motion.To.Z-1)
}

// slot is how far apart the signs of a column's three moves are: up at the left, level, and down at the right.
const slot = 0.34

// Opening returns where the sign of a move lies: on its column's mist, or else on top of its rock.
func (s *Signs) Opening(proj *geom.Projection, move world.Pos) geom.Point {
	level := s.view.Motion.To.Add(move.Up(-move.Z))
	c, at := s.ground.Column(level), proj.Floor(level)
	if c.Kind == nearby.Edge && !s.untried(move.Up(-move.Z)) {
		at.H = min(scenery.PileOf(s.view, c).Top-0.2, at.H+0.7)
	}
	const clear = 0.36 + slot
	sign, feet := proj.Point(at), proj.Point(proj.Floor(s.view.Motion.To))
	if sign.Y < feet.Y && geom.Abs(sign.X-feet.X) < clear { // or the walker would hide it
		sign.X = feet.X + clear*float32(geom.Sign(sign.X-feet.X))
	}
	return sign.By(-slot*float32(move.Z), -0.05*float32(move.Z))
}

// openings marks the moves that the walker has not tried: a ? for a level one, and a triangle for one up or down.
// On rock they share a tag. The rock that has just been hit has none, so that its cross stands alone.
func (s *Signs) openings() {
	v, proj := s.view, s.pen.Proj
	for _, way := range view.Compass {
		open := scenery.Opened(v, v.Motion.To.Add(way))
		ink, plate := paint.Fade(v.Colors.Mine.Opening, open), paint.Fade(v.Colors.Mine.Mist[1], open)
		up, level, down := s.untried(way.Up(1)), s.untried(way), s.untried(way.Up(-1))
		at := s.Opening(proj, way)
		struck := v.Motion.Event.Kind == trace.Bump && geom.Flat(v.Motion.Event.Delta) == geom.Flat(way) && !v.Moment.Steering
		if !level && (struck || !up && !down) {
			continue
		}
		if level {
			s.pen.Glow(at, 0.72, 0.5, plate) // in case rock hides its mist
			s.pen.Glow(at, 0.62, 0.36, paint.Fade(plate, 0.8))
			s.pen.Write(at, 0.56, "?", ink)
		} else {
			tag := at.Rect()
			for _, rise := range [...]int{-1, 1} {
				if s.untried(way.Up(rise)) {
					tag = tag.Include(geom.Pt(s.Opening(proj, way.Up(rise)).X, at.Y))
				}
			}
			s.pen.RoundRect(tag.Grow(0.2, 0.21), 0.2, plate)
			s.pen.Cross(at, 0.065, 0.04, paint.Fade(ink, 0.55))
		}
		for _, rise := range [...]int{-1, 1} {
			size := float32(0.11)
			if v.Moment.Steering && v.Moment.Aim == rise {
				size = 0.15
			}
			if s.untried(way.Up(rise)) {
				s.pen.Triangle(s.Opening(proj, way.Up(rise)), -float32(rise)*size, ink)
			}
		}
	}
}

// nextProbe points at the sign of the probe that a paused solver has ranked first, unless it is about to walk away.
func (s *Signs) nextProbe() {
	const text, size = "next", 0.25
	v, notes := s.view, s.view.Trace.Notes()
	var room [trace.MaxProbes]solver.Probe
	probes := notes.AppendProbes(room[:0], v.Moment.Step)
	if len(probes) == 0 || len(notes.PlanAt(v.Moment.Step)) > 0 || !s.untried(probes[0].Delta) || v.Motion.Event.Kind == trace.Bump {
		return // beside a cross, the word would seem to name that
	}
	at, side := s.Opening(s.pen.Proj, probes[0].Delta), float32(1)
	if at.Y < s.place(v.Motion.To).Y {
		side = -1
	}
	tag := geom.Around(at.By(0, 0.56*side), size*(lettering.Width(text)/2+0.35), 0.66*size)
	s.pen.RoundRect(tag, 0.1, v.Colors.Ink)
	s.pen.Triangle(at.By(0, 0.35*side), -0.11*side, v.Colors.Ink)
	s.pen.Write(tag.Centre(), size, text, v.Colors.Ground)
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
