package solver

import (
	"slices"

	"lampless/bitmap/world"
)

// Map is what a search is given in place of callbacks: the true world, of either kind.
type Map struct {
	World world.World
	// Expand is called with each place that the search takes from its queue.
	Expand func(world.Pos)
	// Notes is nil when nobody records.
	Notes Notes
}

// BFS expands places in the order in which it met them. Like
// [world.World.Shortest] it returns a route of fewest moves, or nil. Its expansions are pinned.
func BFS(m Map) []world.Pos {
	s := mapSearch{Map: m, reason: "Expanding the place that has waited longest"}
	return s.run()
}

// AStar is [BFS] with a sense of direction: it first expands the place whose
// moves so far, plus the fewest that could remain, are least. Among equals it
// takes the newest. Its route has fewest moves, and its expansions are pinned.
func AStar(m Map) []world.Pos {
	s := mapSearch{
		Map: m, estimate: newEstimate(m.World), queue: bucketQueue{newestFirst: true},
		reason: "Expanding the place with the least moves so far plus estimate",
	}
	return s.run()
}

// queueShown is how many entries of a search's queue go into its notes.
const queueShown = 6

type mapSearch struct {
	Map
	estimate estimate
	reason   string
	extent   world.Pos
	arrivals []arrival // the first is a blank, so that 0 can mean none
	best     []int32   // by lattice point: its cheapest arrival so far
	queue    bucketQueue
	waiting  int // entries of the queue that no cheaper arrival has replaced
	front    []Queued
}

// arrival is one way of getting to a place.
type arrival struct {
	x, y, z       int16
	parent, moves int32
}

func (a arrival) pos() world.Pos { return world.Pos{X: int(a.x), Y: int(a.y), Z: int(a.z)} }

func (s *mapSearch) run() []world.Pos {
	s.extent = s.World.Extent()
	s.best = make([]int32, s.extent.X*s.extent.Y*s.extent.Z)
	s.arrivals = []arrival{{moves: -1}}
	s.reach(s.World.Start(), 0)
	var neighbours []world.Pos
	for s.waiting > 0 {
		s.show(s.reason)
		i := s.queue.pop()
		for s.replaced(i) {
			i = s.queue.pop()
		}
		at := s.arrivals[i].pos()
		s.waiting--
		s.Expand(at)
		if s.Notes != nil {
			s.Notes.Mark(at, Visited)
		}
		if s.World.Goal(at) {
			return s.finish(i)
		}
		neighbours = s.World.Neighbours(neighbours[:0], at)
		for _, next := range neighbours {
			s.reach(next, i)
		}
	}
	s.show("The queue is empty: there is no route")
	return nil
}

func (s *mapSearch) bestAt(p world.Pos) *int32 { return &s.best[(p.Z*s.extent.Y+p.Y)*s.extent.X+p.X] }

func (s *mapSearch) replaced(i int32) bool { return *s.bestAt(s.arrivals[i].pos()) != i }

// reach queues a place, unless it has been reached as cheaply. A place that was
// expanded always has been, since a move lowers the estimate by at most 1.
func (s *mapSearch) reach(p world.Pos, parent int32) {
	best, moves := s.bestAt(p), s.arrivals[parent].moves+1
	if *best == 0 {
		s.waiting++
	} else if s.arrivals[*best].moves <= moves {
		return
	}
	*best = int32(len(s.arrivals))
	s.arrivals = append(s.arrivals, arrival{int16(p.X), int16(p.Y), int16(p.Z), parent, moves})
	s.queue.push(*best, int(moves)+s.estimate.from(p))
	if s.Notes != nil {
		s.Notes.Mark(p, Frontier)
		s.Notes.Number(p, int(moves))
	}
}

func (s *mapSearch) finish(last int32) []world.Pos {
	var route []world.Pos
	for i := last; i != 0; i = s.arrivals[i].parent {
		route = append(route, s.arrivals[i].pos())
	}
	slices.Reverse(route)
	s.show("Following the shortest route")
	if s.Notes != nil {
		s.Notes.Plan(route[1:])
	}
	return route
}

func (s *mapSearch) show(reason string) {
	if s.Notes == nil {
		return
	}
	s.front = s.front[:0]
	s.queue.inOrder(func(i int32, priority int) bool {
		if !s.replaced(i) {
			s.front = append(s.front, Queued{s.arrivals[i].pos(), priority})
		}
		return len(s.front) < min(queueShown, s.waiting)
	})
	s.Notes.Queue(s.waiting, s.front)
	s.Notes.Reason(reason)
}
