package survey

import "sort"

// Levels says which levels matter from one step on.
type Levels struct {
	Since           int
	Lowest, Highest int // that the walker has rested on
	// Middle is the level that a picture is coloured around, and the walker is within Slack of it.
	// Moving it means painting all the known ground again, so Slack grows with that ground.
	Middle, Slack int
}

// placesPerSlack is about as many places as can be painted within a frame.
const placesPerSlack = 1500

// Levels returns those of a step.
func (s *Survey) Levels(step int) Levels {
	return s.levels[sort.Search(len(s.levels)-1, func(i int) bool { return s.levels[i+1].Since > step })]
}

// reachLevel notes that the walker is on a level.
func (s *Survey) reachLevel(z int) {
	last := s.levels[len(s.levels)-1]
	next := last
	next.Lowest, next.Highest = min(last.Lowest, z), max(last.Highest, z)
	next.Slack = min(1+len(s.ways.places)/placesPerSlack, s.ways.extent.Z)
	if next.Slack == 1 { // dragged along, so that the colours shift as little as they can
		next.Middle = min(max(last.Middle, z-1), z+1)
	} else if max(z-last.Middle, last.Middle-z) > next.Slack || next.Slack != last.Slack {
		next.Middle = z
	}
	if next != last {
		next.Since = s.step
		s.levels = append(s.levels, next)
	}
}
