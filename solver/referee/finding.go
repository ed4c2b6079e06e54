package referee

import (
	"fmt"
	"slices"

	"lampless/bitmap"
	"lampless/bitmap/world"
	"lampless/solver/clock"
)

// Finding is a likely mistake of a solver, in one line. A result has the first of each kind.
type Finding struct {
	Kind string `json:"kind"`
	// Step is the one to look at.
	Step int    `json:"step"`
	Text string `json:"text"`
	// Cause, if not empty, is the end of the Text: what the whole run shows to lie behind the mistake.
	Cause string `json:"cause,omitempty"`
}

// The kinds of finding.
const (
	wallHit      = "wall-hit"
	droveThrough = "drove-through"
	FalseWall    = "false-wall"
	MissedWall   = "missed-wall"
	BadMap       = "bad-map"
	BadDistance  = "bad-distance"
	TooFewRuns   = "too-few-runs"
	MissedLength = "missed-length"
)

// Found reports whether a result has a finding of a kind.
func (r Result) Found(kind string) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Kind == kind })
}

// Broken reports whether the solver failed, even after it had arrived, or made fewer runs than it had to.
func (r Result) Broken() bool { return r.Outcome == Failed || r.EndedBadly || r.Found(TooFewRuns) }

// Flawed is [Result.Faulty] with the slips that cost a mouse no place: a wall drawn where there is none, and a map or a distance that is none.
func (r Result) Flawed() bool {
	return r.Faulty() || r.Found(FalseWall) || r.Found(BadMap) || r.Found(BadDistance)
}

// Remark adds a finding at the present step, unless there is one of its kind.
func (r *run) Remark(kind, format string, args ...any) {
	if slices.ContainsFunc(r.findings, func(f Finding) bool { return f.Kind == kind }) {
		return
	}
	f := Finding{Kind: kind, Step: r.counts.Steps(), Text: fmt.Sprintf(format, args...)}
	if r.findings = append(r.findings, f); r.options.Trace != nil {
		r.options.Trace.Log().Pin(f.Step)
	}
	if r.options.Found != nil {
		r.options.Found(f)
	}
}

// explainMap gives the first finding about the mouse's map its cause, if one can be told.
func (m *Mouse) explainMap() {
	i := slices.IndexFunc(m.findings, func(f Finding) bool { return f.Kind == FalseWall || f.Kind == MissedWall })
	if i < 0 || m.Witness == nil {
		return
	}
	if cause := m.Witness.Mixup(); cause != "" {
		m.findings[i].Text, m.findings[i].Cause = m.findings[i].Text+"; "+cause, cause
	}
}

// obstacle names what ended a straight: a wall of the cell that the mouse was crossing, or a post.
func obstacle(s clock.Straight) string {
	at, hit := s.At(s.HalfSteps), s.At(s.HalfSteps+1)
	if (hit.X+hit.Y)&1 == 0 {
		return fmt.Sprintf("a post of %v", world.CellAt(at))
	}
	cell := world.CellAt(world.Pos{X: (at.X + hit.X) / 2, Y: (at.Y + hit.Y) / 2})
	side := bitmap.North
	for cell.Edge(side) != hit {
		side++
	}
	return fmt.Sprintf("the %v wall of %v", side, cell)
}
