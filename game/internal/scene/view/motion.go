package view

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/solver/trace"
)

// Motion is the walker's way through the step being shown. It is on the lattice, so it suits any projection.
type Motion struct {
	Event    trace.Event
	Happened bool      // false at step 0
	Origin   world.Pos // where the event began
	Rise     int       // how many levels it climbed
	From, To world.Pos
	Phase    float32
	Heading  float32 // in eighths of a turn
	corner   world.Pos
	rolling  bool
}

func (v *View) motion() Motion {
	step := v.Moment.Step
	pose := v.pose(step)
	m := Motion{Happened: step > 0, From: pose.At, To: pose.At, Phase: v.Moment.Phase, Heading: float32(pose.Heading), rolling: v.Moment.Rolling}
	if m.Happened {
		m.Event = v.Trace.EventAt(step)
		m.Origin = m.Event.From()
		m.Rise = m.Event.At.Z - m.Origin.Z
	}
	if m.Happened && m.Phase < 1 {
		before := v.pose(step - 1)
		m.From = before.At
		turn := (pose.Heading-before.Heading+3)&7 - 3
		m.Heading -= float32(turn) * (1 - geom.Smooth((m.Phase-0.5)*2))
	}
	m.corner = v.Corner(m.From, m.To)
	return m
}

// pose returns the walker's at a step. A mouse has by then turned for its next move, which a quiz must not show.
func (v *View) pose(step int) trace.Pose {
	pose := v.Trace.Pose(step)
	if v.Look.Quiz && step == 0 {
		pose.Heading = 0
	} else if v.Look.Quiz {
		pose.Heading = v.Trace.EventAt(step).Heading
	}
	return pose
}

// Corner returns where a move bends at a right angle, so that it climbs or falls
// straight: up the ladder in a tower, and elsewhere up first or down last.
func (v *View) Corner(from, to world.Pos) world.Pos {
	levelFirst := to.Z < from.Z
	if v.Shape.Storeys && v.Shape.Gravity {
		levelFirst = from.Z%2 == 1
	}
	if levelFirst || from.Z == to.Z {
		return world.Pos{X: to.X, Y: to.Y, Z: from.Z}
	}
	return world.Pos{X: from.X, Y: from.Y, Z: to.Z}
}

// Place returns the resting place that the walker is nearer to.
func (m *Motion) Place() world.Pos {
	if m.Phase < 0.5 {
		return m.From
	}
	return m.To
}

// Steady returns where the walker is, flourishes aside.
func (m *Motion) Steady(p *geom.Projection) geom.Spot {
	start, corner, end := p.Floor(m.From), p.Floor(m.corner), p.Floor(m.To)
	if m.rolling {
		return start.Towards(end, m.Phase)
	}
	if m.From.Z == m.To.Z {
		return start.Towards(end, (m.Phase+geom.Smooth(m.Phase))/2)
	}
	bend := float32(0.35)
	if corner.H != start.H {
		bend = 0.65
	}
	if m.Phase < bend {
		return start.Towards(corner, geom.Smooth(m.Phase/bend))
	}
	t := (m.Phase - bend) / (1 - bend)
	if m.To.Z < m.From.Z && m.Event.Drop > 0 {
		return corner.Towards(end, t*t)
	}
	return corner.Towards(end, geom.Smooth(t))
}

// Body is Steady with a lunge at what is bumped, and a hop in each stride.
func (m *Motion) Body(p *geom.Projection, walks bool) geom.Spot {
	at := m.Steady(p)
	arc, _ := geom.Sincos(m.Phase * math.Pi)
	switch d := m.Event.Delta; {
	case !m.Happened || m.Event.Kind == trace.Expand:
	case m.Event.Kind == trace.Bump:
		at = at.By(0.2*arc*float32(d.X), 0.2*arc*float32(d.Y), 0.15*arc*float32(max(d.Z, 0)))
	case walks:
		at.H += arc * (0.12 + 0.4*float32(max(d.Z, 0)))
	}
	return at
}
