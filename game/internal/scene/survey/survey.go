// Package survey reads a trace once, as it grows, and keeps what a picture must
// know of the whole run up to any step: the ground found, the best known way,
// and the levels reached.
//
// An answer for a step never rests on later steps, so it is the same however much of the run is recorded.
package survey

import (
	"math"
	"sort"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// Survey is the index of one trace.
type Survey struct {
	trace        *trace.Trace
	events, step int // how much of the trace is taken in
	mudAt        int // the step at which mud was first met
	ways         ways
	levels       []Levels // each from its Since until the next
}

// New returns the survey of a trace, as far as it is recorded. A long trace takes many frames' time, so it reports its progress.
func New(t *trace.Trace, progress world.Progress) *Survey {
	start := t.World().Start()
	s := &Survey{trace: t, mudAt: math.MaxInt, ways: newWays(t.World()), levels: []Levels{{Lowest: start.Z, Highest: start.Z, Middle: start.Z, Slack: 1}}}
	const stride = 256 // events between reports
	for s.events < t.Len() {
		progress.Report(s.events, t.Len())
		s.readTo(min(s.events+stride, t.Len()))
	}
	return s
}

// Trace returns the run that is surveyed.
func (s *Survey) Trace() *trace.Trace { return s.trace }

// Update takes in what has been recorded since the last call.
func (s *Survey) Update() {
	s.readTo(s.trace.Len())
}

func (s *Survey) readTo(events int) {
	for ; s.events < events; s.events++ {
		e := s.trace.Event(s.events)
		if e.IsStep() {
			s.step++
		}
		s.ways.learn(e, s.step)
		if w := s.trace.World(); s.step < s.mudAt && world.HasMud(w) && (e.Kind == trace.Move || e.Kind == trace.See) && world.Cost(w, e.At) > 1 {
			s.mudAt = s.step
		}
		if e.Kind == trace.Move {
			s.reachLevel(e.At.Z)
		}
	}
}

// MetMud reports whether the walker has seen or entered any mud by a step.
func (s *Survey) MetMud(step int) bool { return s.mudAt <= step }

// Sighting is a lattice point and the step at which it was seen.
type Sighting struct {
	At   world.Pos
	Step int
}

// Found returns how many places are known by a step.
func (s *Survey) Found(step int) int {
	return sort.Search(len(s.ways.places), func(i int) bool { return int(s.ways.places[i].since) > step })
}

// Place returns the i-th place to have been found. The start is the first.
func (s *Survey) Place(i int) Sighting {
	p := &s.ways.places[i]
	return Sighting{p.pos(), int(p.since)}
}
