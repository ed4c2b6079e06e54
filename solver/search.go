package solver

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/internal/heap"
)

// Map is what a search is given in place of callbacks: the true world, of either kind.
type Map struct {
	World world.World
	// Estimate is the h of a search that has one.
	Estimate world.Estimate
	// Expand is called with each place that the search takes from its queue.
	Expand func(world.Pos)
	// Notes is nil when nobody records.
	Notes Notes
}

// Run returns the route that the search finds, or nil.
func (s *Search) Run(m Map) []world.Pos {
	search := mapSearch{Search: *s, Map: m, searchMemory: borrowMemory(m.World)}
	defer search.release()
	return search.run()
}

// queueShown is how many entries of a search's queue go into its notes.
const queueShown = 6

// mapSearch is the one loop of all the searches: take the first place off the frontier, stop if it is a goal, or else expand it.
type mapSearch struct {
	Search
	Map
	*searchMemory
	deepening

	estimate func(world.Pos) world.Length
	waiting  int // entries of the queue that no other arrival has replaced
	front    []Queued
}

func (s *mapSearch) run() []world.Pos {
	s.estimate = func(world.Pos) world.Length { return 0 }
	if s.Rank.H > 0 {
		s.estimate = Estimate(s.World, s.Estimate)
	}
	if s.Notes != nil {
		s.Notes.Rank(s.Rank)
	}
	var route []world.Pos
	if s.Deepens {
		route = s.deepen()
	} else {
		s.reach(s.World.Start(), 0, 0)
		route = s.search()
	}
	if route == nil {
		s.show("The queue is empty: there is no route")
	}
	return route
}

// search goes on until it takes a goal off the frontier, and returns the route to it, or until the frontier is empty.
func (s *mapSearch) search() []world.Pos {
	var neighbours []world.Pos
	reason, uneven := "Expanding the place "+s.takes, !s.CountsMoves() && world.HasCosts(s.World)
	for s.waiting > 0 {
		s.show(reason)
		i := s.pop().Index
		at := s.arrivals[i].Pos()
		s.arrivals[i].state = expanded
		s.waiting--
		if s.Expand(at); s.Deepens && s.arrivals[i].parent == 0 {
			s.notePass(at)
		}
		optionalNotes{s.Notes}.mark(at, Visited)
		if s.World.Goal(at) {
			return s.finish(i)
		}
		neighbours = s.World.Neighbours(neighbours[:0], at)
		for _, next := range neighbours {
			cost := world.Straight
			if uneven {
				cost = world.MoveCost(s.World, at, next)
			}
			s.reach(next, i, s.arrivals[i].g+cost)
		}
	}
	return nil
}

// Cost is what the search reckons for a move.
func (s *Search) Cost(w world.World, from, to world.Pos) world.Length {
	if s.CountsMoves() {
		return world.Straight
	}
	return world.MoveCost(w, from, to)
}

// f returns what a place is ranked by or, in a search that goes by age alone, its depth.
func (s *mapSearch) f(p world.Pos, g world.Length) world.Length {
	if s.CountsMoves() {
		return g
	}
	return s.Rank.Of(g, s.estimate(p))
}

// pop takes the first entry that has not been replaced.
func (s *mapSearch) pop() heap.Entry {
	for {
		if e := s.queue.Pop(); s.arrivals[e.Index].state == waits {
			return e
		}
	}
}

// reach puts a place on the frontier. It replaces a dearer way to one that waits there, or in a depth-first search any way.
func (s *mapSearch) reach(p world.Pos, parent int32, g world.Length) {
	best := s.bestAt(p)
	old, reached := &s.arrivals[*best], *best != 0
	if s.Deepens {
		if !s.admits(p, g, reached) {
			return
		}
	} else if reached && (old.state == expanded || old.g <= g && !s.DepthFirst()) {
		return
	}
	if reached && old.state == waits {
		old.state = replaced
	} else {
		s.waiting++
	}
	*best = s.add(arrival{Packed: p.Pack(), parent: parent, g: g})
	e := heap.Entry{Tie: *best, Index: *best}
	if !s.Deepens {
		e.Priority = int64(s.Rank.Of(g, s.estimate(p)))
	}
	if s.NewestFirst {
		e.Tie = -e.Tie
	}
	s.queue.Push(e)
	if s.Notes != nil {
		s.Notes.Mark(p, Frontier)
		s.Notes.Cost(p, g)
	}
	if s.Notes != nil && parent != 0 {
		s.Notes.Parent(p, s.arrivals[parent].Pos())
	}
}

func (s *mapSearch) finish(last int32) []world.Pos {
	var route []world.Pos
	for i := last; i != 0; i = s.arrivals[i].parent {
		route = append(route, s.arrivals[i].Pos())
	}
	slices.Reverse(route)
	switch {
	case s.BoundWith(s.Estimate, s.World.Shape()) != PlainWeight:
		s.show("Following the route that it found")
	case s.CountsMoves() || !world.HasCosts(s.World):
		s.show("Following the shortest route")
	default:
		s.show("Following the cheapest route")
	}
	if s.Notes != nil {
		s.Notes.Plan(route[1:])
	}
	return route
}

func (s *mapSearch) show(reason string) {
	if s.Notes != nil && s.Notes.Full() {
		s.Notes = nil
	}
	if s.Notes == nil {
		return
	}
	first := make([]heap.Entry, 0, queueShown)
	for range min(queueShown, s.waiting) {
		first = append(first, s.pop())
	}
	s.front = s.front[:0]
	for _, e := range first {
		s.queue.Push(e)
		a := s.arrivals[e.Index]
		s.front = append(s.front, Queued{a.Pos(), s.f(a.Pos(), a.g)})
	}
	s.Notes.Queue(s.waiting, s.front)
	s.Notes.Reason(reason)
}
