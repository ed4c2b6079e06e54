package solver

import "lampless/bitmap/world"

// deepening is what an iterative-deepening search keeps from one pass to the next.
//
// The textbook's keeps nothing, and so tries every route to a place: on open ground, millions within twenty moves.
// This one knows the least g of each place that it has met, and tries only the ways that are as good.
type deepening struct {
	bound world.Length
	least map[world.Packed]world.Length
}

// deepen searches depth first within a bound, again and again, until it finds a goal or nothing lies past the bound.
func (s *mapSearch) deepen() []world.Pos {
	start := s.World.Start()
	s.bound, s.least = s.f(start, 0), map[world.Packed]world.Length{}
	for {
		s.reach(start, 0, 0)
		if route := s.search(); route != nil {
			return route
		}
		if s.bound = s.nextBound(); s.bound == world.NoRoute {
			return nil
		}
		s.forget()
	}
}

// admits reports whether a pass takes up a way to a place. It does so again after expanding the place, if this way is better.
func (s *mapSearch) admits(p world.Pos, g world.Length, reached bool) bool {
	if least, met := s.least[p.Pack()]; met && (g > least || g == least && reached) {
		return false
	}
	s.least[p.Pack()] = g
	return s.f(p, g) <= s.bound
}

// nextBound returns the least f that lay past the bound, or [world.NoRoute] if none did.
func (s *mapSearch) nextBound() world.Length {
	next := world.NoRoute
	for p, g := range s.least {
		if f := s.f(p.Pos(), g); f > s.bound && (next == world.NoRoute || f < next) {
			next = f
		}
	}
	return next
}

// notePass wipes the picture as the start is expanded, and not before, so that each pass can be seen whole.
func (s *mapSearch) notePass(start world.Pos) {
	if s.Notes != nil {
		s.Notes.Pass(s.bound)
		s.Notes.Cost(start, 0)
	}
}
