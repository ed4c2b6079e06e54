package scene

import (
	"math"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// motion is the walker's way through the step being shown.
type motion struct {
	event    trace.Event
	happened bool      // false at step 0
	origin   world.Pos // where the event began
	rise     int       // how many levels it climbed
	from, to world.Pos
	path     [3]spot // start, corner and end
	phase    float32
	rolling  bool
	heading  float32 // in eighths of a turn
}

func (s *Scene) motionNow() motion {
	step := s.moment.Step
	pose := s.pose(step)
	m := motion{happened: step > 0, from: pose.At, to: pose.At, phase: s.moment.Phase, rolling: s.moment.Rolling, heading: float32(pose.Heading)}
	if m.happened {
		m.event = s.trace.Step(step)
		m.origin = m.event.From()
		m.rise = m.event.At.Z - m.origin.Z
	}
	if m.happened && m.phase < 1 {
		before := s.pose(step - 1)
		m.from = before.At
		turn := (pose.Heading-before.Heading+3)&7 - 3
		m.heading -= float32(turn) * (1 - smooth((m.phase-0.5)*2))
	}
	m.path = s.path(m.from, m.to)
	return m
}

// pose returns the walker's at a step. A mouse has by then turned for its next move, which a quiz must not show.
func (s *Scene) pose(step int) trace.Pose {
	pose := s.trace.Pose(step)
	if s.look.Quiz && step == 0 {
		pose.Heading = 0
	} else if s.look.Quiz {
		pose.Heading = s.trace.Step(step).Heading
	}
	return pose
}

// corner returns where a move bends at a right angle, so that it climbs or falls
// straight: up the ladder in a tower, and elsewhere up first or down last.
func (s *Scene) corner(from, to world.Pos) world.Pos {
	levelFirst := to.Z < from.Z
	if s.style == tower {
		levelFirst = from.Z%2 == 1
	}
	if levelFirst || from.Z == to.Z {
		return world.Pos{X: to.X, Y: to.Y, Z: from.Z}
	}
	return world.Pos{X: from.X, Y: from.Y, Z: to.Z}
}

// path returns a move's start, its corner or else its middle, and its end.
func (s *Scene) path(from, to world.Pos) [3]spot {
	start, end := s.proj.floor(from), s.proj.floor(to)
	if from.Z == to.Z {
		return [3]spot{start, start.towards(end, 0.5), end}
	}
	return [3]spot{start, s.proj.floor(s.corner(from, to)), end}
}

func smooth(t float32) float32 {
	t = clamp01(t)
	return t * t * (3 - 2*t)
}

// place returns the resting place that the walker is nearer to.
func (m *motion) place() world.Pos {
	if m.phase < 0.5 {
		return m.from
	}
	return m.to
}

func (m *motion) falling() bool { return m.to.Z < m.from.Z && m.event.Drop > 0 }

// steady returns where the walker is, flourishes aside.
func (m *motion) steady() spot {
	start, corner, end := m.path[0], m.path[1], m.path[2]
	if m.rolling {
		return start.towards(end, m.phase)
	}
	if m.from.Z == m.to.Z {
		return start.towards(end, (m.phase+smooth(m.phase))/2)
	}
	bend := float32(0.35)
	if corner.h != start.h {
		bend = 0.65
	}
	if m.phase < bend {
		return start.towards(corner, smooth(m.phase/bend))
	}
	t := (m.phase - bend) / (1 - bend)
	if m.falling() {
		return corner.towards(end, t*t)
	}
	return corner.towards(end, smooth(t))
}

// body is steady with a lunge at what is bumped, and a hop in each stride.
func (m *motion) body(walks bool) spot {
	at := m.steady()
	arc, _ := sincos(m.phase * math.Pi)
	switch d := m.event.Delta; {
	case !m.happened || m.event.Kind == trace.Expand:
	case m.event.Kind == trace.Bump:
		at = at.by(0.2*arc*float32(d.X), 0.2*arc*float32(d.Y), 0.15*arc*float32(max(d.Z, 0)))
	case walks:
		at.h += arc * (0.12 + 0.4*float32(max(d.Z, 0)))
	}
	return at
}
