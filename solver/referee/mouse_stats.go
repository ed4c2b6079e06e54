package referee

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/mms"
	"lampless/solver/trace"
)

// Scorer works out from a mouse's trace what the stats of mms were at any step. Going forwards costs only the steps passed.
type Scorer struct {
	trace *trace.Trace
	done  scored
}

// scored is the stats as of an event.
type scored struct {
	mms.Stats
	next    int
	heading world.Heading
}

// NewScorer takes the trace of a run in a wall maze, which may still be growing.
func NewScorer(t *trace.Trace) *Scorer { return &Scorer{trace: t} }

// At returns a function that answers as getStat would. As in mms, a move counts whole from its first step.
func (s *Scorer) At(step int) (stat func(name string) string) {
	events, _ := s.trace.Seek(step)
	if events < s.done.next {
		s.done = scored{}
	}
	now := s.done
	for now.next < events {
		s.done = now // the last command may be unfinished, so it is counted afresh each time
		now.add(s.trace, events)
	}
	return now.Get
}

// add counts the next command, of which only the first so many of the trace's events have happened.
func (s *scored) add(t *trace.Trace, events int) {
	first, e, maze := s.next, t.Event(s.next), t.World()
	inStart := func(p world.Pos) bool { return world.CellAt(p) == world.CellAt(maze.Start()) }
	straight, next, moves := t.Straight(first)
	switch s.next = next; {
	case e.Kind == trace.Turn:
		s.Turn(int(e.Heading - s.heading))
		s.heading = e.Heading
	case e.Kind == trace.Reset:
		s.Reset()
		s.heading = 0
	case moves:
		if straight.HalfSteps > 0 {
			s.Travel(t.Asked(first), inStart(straight.From))
		}
		if end := t.Event(next - 1).At; next <= events {
			s.Halt(maze.Goal(end), inStart(end))
		}
	}
}
