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

// Opening returns where the sign of a move lies. The three of a column stand over one another:
// on its plate if its level cell is untried, and else on its rock's top, face and foot.
func (s *Signs) Opening(proj *geom.Projection, move world.Pos) geom.Point {
	const apart, foot = 0.3, 0.42
	level := s.view.Motion.To.Add(move.Up(-move.Z))
	c, at := s.ground.Column(level), proj.Floor(level)
	middle := s.besideWalker(proj, proj.Point(at))
	if c.Kind != nearby.Edge || s.untried(move.Up(-move.Z)) {
		return middle.By(0, -apart*float32(move.Z))
	}
	top := max(min(scenery.PileOf(s.view, c).Top-at.H, 1.6)*proj.Lift, 2*apart-foot) + 0.06
	return middle.By(0, foot-(foot+top)*float32(move.Z+1)/2)
}

// besideWalker moves a sign sideways from behind the walker.
func (s *Signs) besideWalker(proj *geom.Projection, sign geom.Point) geom.Point {
	const clear = 0.62
	if feet := proj.Point(proj.Floor(s.view.Motion.To)); sign.Y < feet.Y && geom.Abs(sign.X-feet.X) < clear {
		sign.X = feet.X + clear*float32(geom.Sign(sign.X-feet.X))
	}
	return sign
}

// openings marks the moves that the walker has not tried: a ? for a level one, and a triangle for one up or down.
// Where the level cell is rock, the way up is a ledge on its top, and the way down a hole at its foot.
func (s *Signs) openings() {
	colors, proj := s.view.Colors.Mine, s.pen.Proj
	for _, way := range view.Compass {
		open := scenery.Opened(s.view, s.view.Motion.To.Add(way))
		teal, dark := paint.Fade(colors.Untried, open), paint.Fade(colors.Opening, open)
		if at := s.Opening(proj, way); s.untried(way) {
			s.pen.Ball(at, 0.25, paint.Fade(dark, 0.8)) // in case rock hides its plate
			s.pen.Write(at, 0.5, "?", teal)
		}
		for _, rise := range [...]int{-1, 1} {
			at, size := s.Opening(proj, way.Up(rise)), float32(0.11)
			if !s.untried(way.Up(rise)) {
				continue
			} else if s.view.Moment.Steering && s.view.Moment.Aim == rise {
				size = 0.15
			}
			if !s.untried(way) {
				s.pen.Glow(at, 0.5, 0.38, paint.Fade(teal, 0.7))
				s.pen.Oval(at, geom.Pt(0.3, 0), geom.Pt(0, 0.19), dark)
			} else {
				s.pen.Triangle(at, -float32(rise)*(size+0.05), dark)
			}
			s.pen.Triangle(at, -float32(rise)*size, teal)
		}
	}
}

// nextProbe points at the probe that a paused solver has ranked first, unless it is about to walk away.
func (s *Signs) nextProbe() {
	const text, size = "next", 0.24
	v, notes := s.view, s.view.Trace.Notes()
	var room [trace.MaxProbes]solver.Probe
	probes := notes.AppendProbes(room[:0], v.Moment.Step)
	if len(probes) == 0 || len(notes.PlanAt(v.Moment.Step)) > 0 || !s.untried(probes[0].Delta) {
		return
	}
	at := s.Opening(s.pen.Proj, probes[0].Delta)
	side := float32(geom.Sign(at.X - s.place(v.Motion.To).X))
	tag := geom.Around(at.By(0.62*side, 0), size*(lettering.Width(text)/2+0.3), 0.66*size)
	s.pen.RoundRect(tag, 0.08, v.Colors.Mine.Untried)
	s.pen.Fill(v.Colors.Mine.Untried, at.By(0.16*side, 0), at.By(0.34*side, -0.1), at.By(0.34*side, 0.1))
	s.pen.Write(tag.Centre(), size, text, v.Colors.Mine.Opening)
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
