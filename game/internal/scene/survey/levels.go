package survey

import "sort"

// Levels says which levels matter from one step on.
type Levels struct {
	Since           int
	Lowest, Highest int // that the walker has rested on
	// Middle is the level that a picture is coloured around. It trails the walker,
	// since each change means painting all the known ground again.
	Middle int

	middleSince int
}

// So many places can be painted again within a frame.
const cheapPlaces = 2500

// Levels returns those of a step.
func (s *Survey) Levels(step int) Levels {
	return s.levels[sort.Search(len(s.levels)-1, func(i int) bool { return s.levels[i+1].Since > step })]
}

// reachLevel notes that the walker is on a level. While little is known, Middle is
// kept within one level of it. After that it waits, the longer the more is known and the
// nearer the walker has stayed, and then goes all the way.
func (s *Survey) reachLevel(z int) {
	last := s.levels[len(s.levels)-1]
	next := last
	next.Lowest, next.Highest = min(last.Lowest, z), max(last.Highest, z)
	beyond, cost := max(z-last.Middle, last.Middle-z)-1, len(s.ways.places)-cheapPlaces
	switch {
	case beyond <= 0:
	case cost <= 0:
		next.Middle, next.middleSince = min(max(last.Middle, z-1), z+1), s.step
	case beyond*beyond >= 4*cost/max(s.step-last.middleSince, 1):
		next.Middle, next.middleSince = z, s.step
	}
	if next != last {
		next.Since = s.step
		s.levels = append(s.levels, next)
	}
}
