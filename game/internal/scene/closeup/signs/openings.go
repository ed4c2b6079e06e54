package signs

import (
	"cmp"
	"image/color"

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

// Opening returns where the sign of a move lies. A column's three make one gem, over its ground or on its rock.
func (s *Signs) Opening(proj *geom.Projection, move world.Pos) geom.Point {
	level := s.view.Motion.To.Add(move.Up(-move.Z))
	c, at := s.ground.Column(level), proj.Floor(level)
	if c.Kind == nearby.Edge && !s.untried(move.Up(-move.Z)) {
		at.H = min(scenery.PileOf(s.view, c).Top-0.2, at.H+0.7)
	}
	const clear = 0.66
	sign, feet := proj.Point(at).By(0, -0.08), proj.Point(proj.Floor(s.view.Motion.To))
	if sign.Y < feet.Y && geom.Abs(sign.X-feet.X) < clear { // or the walker would hide it
		sign.X = feet.X + clear*float32(geom.Sign(sign.X-feet.X))
	}
	return sign.By(0, -s.apart()*float32(move.Z))
}

// apart is how far over one another a column's signs are: for a player, far enough for a finger.
func (s *Signs) apart() float32 {
	if s.view.Moment.Steering {
		return 0.37
	}
	return 0.28
}

// openings marks the moves that the walker has not tried. Each column's gem has a point on top for the move up, a ? at its
// waist for the level one, or a cross if that is rock, and a point below for the move down. The rock just hit has none, so that its cross stands alone.
func (s *Signs) openings() {
	v := s.view
	for _, way := range view.Compass {
		level, struck := s.untried(way), v.Motion.Event.Kind == trace.Bump && geom.Flat(v.Motion.Event.Delta) == geom.Flat(way)
		if struck && !level && !v.Moment.Steering {
			continue
		}
		open, waist := scenery.Opened(v, v.Motion.To.Add(way)), s.Opening(s.pen.Proj, way)
		for _, rise := range [...]int{-1, 1} {
			if base := s.Opening(s.pen.Proj, way.Up(rise)); s.untried(way.Up(rise)) {
				s.point(base, float32(rise), open, v.Moment.Steering && v.Moment.Aim == rise)
			}
		}
		if colors := v.Colors.Mine; level {
			s.pen.Ball(waist, 0.235*open, colors.Opening)
			s.pen.Ball(waist, 0.205*open, colors.Gem[1])
			s.pen.Write(waist, 0.4, "?", paint.Fade(colors.Opening, open))
		} else if p := v.Motion.To.Add(way); v.Rock(p) == view.Known && s.ground.Column(p).Kind == nearby.Edge { // chalked
			s.pen.Cross(waist.By(0, 0.015), 0.095*open, 0.075*open, paint.Fade(colors.Rock[0], 0.7))
			s.pen.Cross(waist, 0.095*open, 0.05*open, v.Colors.Walker)
		}
	}
}

// point draws the top of a gem, for a rise of 1, or its foot.
func (s *Signs) point(at geom.Point, rise, size float32, aimed bool) {
	if aimed {
		size *= 1.3
	}
	on, colors := func(x, y float32) geom.Point { return at.By(x*size, -rise*y*size) }, s.view.Colors.Mine
	s.pen.Fill(colors.Opening, on(-0.22, -0.11), on(0, 0.2), on(0.22, -0.11))
	s.pen.Fill(colors.Gem[0], on(-0.165, -0.08), on(0, 0.15), on(0, -0.08))
	s.pen.Fill(colors.Gem[1], on(0.165, -0.08), on(0, 0.15), on(0, -0.08))
}

// nextProbe points at the sign of the probe that a paused solver has ranked first, unless it is about to walk away.
func (s *Signs) nextProbe() {
	v, notes := s.view, s.view.Trace.Notes()
	var room [trace.MaxProbes]solver.Probe
	probes := notes.AppendProbes(room[:0], v.Moment.Step)
	if len(probes) == 0 || len(notes.PlanAt(v.Moment.Step)) > 0 || !s.untried(probes[0].Delta) || v.Motion.Event.Kind == trace.Bump {
		return // beside a cross, the word would seem to name that
	}
	at, text := s.Opening(s.pen.Proj, probes[0].Delta.Up(-probes[0].Delta.Z)), [...]string{"next: down", "next", "next: up"}[probes[0].Delta.Z+1]
	side := float32(geom.Sign(at.X - s.place(v.Motion.To).X))
	s.pen.Fill(v.Colors.Ink, at.By(0.26*side, 0), at.By(0.42*side, -0.1), at.By(0.42*side, 0.1))
	s.tag(at.By(0.4*side, 0), side, text, v.Colors.Ink)
}

// tag writes on a plate that reaches from a point to one side.
func (s *Signs) tag(from geom.Point, side float32, text string, plate color.NRGBA) {
	const size = 0.26
	half := size * (lettering.Width(text)/2 + 0.35)
	centre := from.By(side*half, 0)
	s.pen.RoundRect(geom.Around(centre, half, 0.68*size), 0.1, plate)
	s.pen.Write(centre, size, text, paint.InkOn(plate))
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
