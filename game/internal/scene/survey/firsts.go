package survey

import (
	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// Novelty is a kind of thing that a newcomer has to be told the name of.
type Novelty int

// The novelties, and the point at which each is sighted.
const (
	Rock      Novelty = iota // the rock that a level move hit, or a wall that was sensed
	Stair                    // the upper of two places that one move joins both ways
	Drop                     // the foot of a one-way fall
	Way                      // the middle of the best known way, once that is long enough to see
	Frontier                 // a place that the solver means to come back to
	Plan                     // the end of the solver's plan
	novelties = iota
)

const (
	visibleWay = 6    // moves
	earlyNotes = 2000 // a solver that takes notes at all does so within so many steps and cell notes
)

// First returns where and when a novelty first showed, if it has after step 0 and by the given step.
func (s *Survey) First(n Novelty, step int) (Sighting, bool) {
	first := s.firsts[n]
	return first, first.Step > 0 && first.Step <= step
}

// NewerThan returns how many novelties have first showed after a sighting, by a step.
func (s *Survey) NewerThan(sighting Sighting, step int) (count int) {
	for _, first := range s.firsts {
		if first.Step > sighting.Step && first.Step <= step {
			count++
		}
	}
	return count
}

func (s *Survey) sight(n Novelty, at world.Pos, step int) {
	if s.firsts[n].Step == 0 {
		s.firsts[n] = Sighting{at, step}
	}
}

func (s *Survey) noteEvent(e trace.Event) {
	switch {
	case e.Kind == trace.Bump && e.Delta.Z == 0:
		s.sight(Rock, e.Target(), s.step)
	case e.Kind == trace.Sense && s.firsts[Rock].Step == 0 && s.isInnerWall(e.At):
		s.sight(Rock, e.At, s.step)
	case e.Kind != trace.Move:
	case e.OneWay():
		s.sight(Drop, e.At, s.step)
	case e.At.Z > e.From().Z:
		s.sight(Stair, e.At, s.step)
	case e.At.Z < e.From().Z:
		s.sight(Stair, e.From(), s.step)
	case e.Discovers && s.firsts[Way].Step == 0:
		if way := s.Way(nil, e.At, s.step, visibleWay+1); len(way) > visibleWay {
			s.sight(Way, way[visibleWay/2], s.step)
		}
	}
}

func (s *Survey) isInnerWall(p world.Pos) bool {
	w := s.trace.World()
	return w.Rock(p) && p.X%(w.Extent().X-1) != 0 && p.Y%(w.Extent().Y-1) != 0
}

// noteThoughts looks through the notes of the steps that are over. A thought is sighted
// at the step after its own, since notes may still be added to the last one.
func (s *Survey) noteThoughts() {
	notes := s.trace.Notes()
	for ; s.noted < min(s.step, earlyNotes); s.noted++ {
		step := s.noted
		if s.firsts[Plan].Step == 0 {
			if plan := notes.PlanAt(step); len(plan) > 2 {
				s.sight(Plan, plan[len(plan)-1], step+1)
			}
		}
		if s.firsts[Frontier].Step > 0 {
			continue
		}
		walker := s.trace.Pose(step).At
		for i := notes.Changes(max(step-visibleWay, 0)); i < min(notes.Changes(step), earlyNotes); i++ {
			if at := notes.Changed(i); at != walker && notes.CellNoteAt(at, step).Mark == solver.Frontier {
				s.sight(Frontier, at, step+1)
			}
		}
	}
}
