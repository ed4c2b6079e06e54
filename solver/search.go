package solver

import (
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/internal/heap"
)

// Map is what a search is given in place of callbacks: the true world, of either kind.
type Map struct {
	World world.World
	// Expand is called with each place that the search takes from its queue.
	Expand func(world.Pos)
	// Notes is nil when nobody records.
	Notes Notes
}

// BFS expands places in the order in which it met them, whatever they cost. Like
// [world.World.Shortest] it returns a route of fewest moves, or nil. Its expansions are pinned.
func BFS(m Map) []world.Pos {
	s := mapSearch{Map: m, reason: "Expanding the place that has waited longest", ending: "Following the shortest route"}
	return s.run()
}

// DFSMap expands the place that it met last, and meeting a place again makes it the last. Its route may be any.
func DFSMap(m Map) []world.Pos {
	s := mapSearch{Map: m, newestFirst: true, reason: "Expanding the place that it met last", ending: foundRoute}
	return s.run()
}

// UCS is uniform-cost search, or Dijkstra's: it expands the place that has cost
// least to reach, and among equals the oldest. Its route is the cheapest.
func UCS(m Map) []world.Pos {
	s := mapSearch{Map: m, rank: Rank{G: 1}, reason: "Expanding the place with the least cost so far, g", ending: bestRoute(m.World)}
	return s.run()
}

// Greedy expands the place with the least [Estimate], and among equals the newest. Its route may be any.
func Greedy(m Map) []world.Pos {
	s := mapSearch{Map: m, rank: Rank{H: 1}, newestFirst: true, reason: "Expanding the place with the least estimate, h", ending: foundRoute}
	return s.run()
}

// AStar is [UCS] with a sense of direction: it first expands the place whose
// cost so far, plus the least that could remain, is lowest. Among equals it
// takes the newest. Its route is the cheapest, and its expansions are pinned.
func AStar(m Map) []world.Pos { return Weight(100).AStar(m) }

// AStar is [AStar] with its estimate multiplied by w. It expands no place twice.
// Its route is the cheapest if w is at most 1, and otherwise costs at most w times as much.
func (w Weight) AStar(m Map) []world.Pos {
	s := mapSearch{Map: m, rank: w.Rank(), newestFirst: true, ending: bestRoute(m.World)}
	s.reason = "Expanding the place with the least f = " + s.rank.String()
	if s.rank.H > s.rank.G {
		s.ending = foundRoute
	}
	return s.run()
}

const foundRoute = "Following the route that it found"

func bestRoute(w world.World) string {
	if world.HasCosts(w) {
		return "Following the cheapest route"
	}
	return "Following the shortest route"
}

// queueShown is how many entries of a search's queue go into its notes.
const queueShown = 6

// mapSearch is the one loop of all the searches: take the first place off the frontier, stop if it is a goal, or else expand it.
type mapSearch struct {
	Map
	rank           Rank
	newestFirst    bool // among equals
	reason, ending string

	estimate estimate
	extent   world.Pos
	arrivals []arrival // the first is a blank, so that 0 can mean none
	best     []int32   // by lattice point: the arrival that stands
	queue    heap.Heap
	waiting  int // entries of the queue that no other arrival has replaced
	front    []Queued
}

// arrival is one way of getting to a place.
type arrival struct {
	x, y, z   int16
	expanded  bool
	parent, g int32
}

func (a arrival) pos() world.Pos { return world.Pos{X: int(a.x), Y: int(a.y), Z: int(a.z)} }

func (s *mapSearch) run() []world.Pos {
	s.extent = s.World.Extent()
	s.best = make([]int32, s.extent.X*s.extent.Y*s.extent.Z)
	s.arrivals = []arrival{{}}
	if s.rank.H > 0 {
		s.estimate = newEstimate(s.World)
	}
	if s.Notes != nil {
		s.Notes.Rank(s.rank)
	}
	s.reach(s.World.Start(), 0, 0)
	var neighbours []world.Pos
	for s.waiting > 0 {
		s.show(s.reason)
		i := s.pop().Index
		at := s.arrivals[i].pos()
		s.arrivals[i].expanded = true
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
			s.reach(next, i, s.arrivals[i].g+s.cost(next))
		}
	}
	s.show("The queue is empty: there is no route")
	return nil
}

// cost is what the search reckons for a move. With no rank it counts moves.
func (s *mapSearch) cost(to world.Pos) int32 {
	if s.rank == (Rank{}) {
		return 1
	}
	return int32(world.Cost(s.World, to))
}

func (s *mapSearch) bestAt(p world.Pos) *int32 { return &s.best[(p.Z*s.extent.Y+p.Y)*s.extent.X+p.X] }

// pop takes the first entry that has not been replaced.
func (s *mapSearch) pop() heap.Entry {
	for {
		if e := s.queue.Pop(); *s.bestAt(s.arrivals[e.Index].pos()) == e.Index {
			return e
		}
	}
}

// reach puts a place on the frontier. It replaces a dearer way to one that waits there, or in a depth-first search any way.
func (s *mapSearch) reach(p world.Pos, parent, g int32) {
	best, depthFirst := s.bestAt(p), s.newestFirst && s.rank == Rank{}
	if *best == 0 {
		s.waiting++
	} else if old := s.arrivals[*best]; old.expanded || old.g <= g && !depthFirst {
		return
	}
	*best = int32(len(s.arrivals))
	s.arrivals = append(s.arrivals, arrival{x: int16(p.X), y: int16(p.Y), z: int16(p.Z), parent: parent, g: g})
	e := heap.Entry{Priority: int64(s.rank.Of(int(g), s.estimate.from(p))), Tie: *best, Index: *best}
	if s.newestFirst {
		e.Tie = -e.Tie
	}
	s.queue.Push(e)
	if s.Notes != nil {
		s.Notes.Mark(p, Frontier)
		s.Notes.Number(p, int(g))
	}
	if s.Notes != nil && parent != 0 {
		s.Notes.Parent(p, s.arrivals[parent].pos())
	}
}

func (s *mapSearch) finish(last int32) []world.Pos {
	var route []world.Pos
	for i := last; i != 0; i = s.arrivals[i].parent {
		route = append(route, s.arrivals[i].pos())
	}
	slices.Reverse(route)
	s.show(s.ending)
	if s.Notes != nil {
		s.Notes.Plan(route[1:])
	}
	return route
}

func (s *mapSearch) show(reason string) {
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
		a, priority := s.arrivals[e.Index], int(e.Priority)
		if s.rank == (Rank{}) {
			priority = int(a.g)
		}
		s.front = append(s.front, Queued{a.pos(), priority})
	}
	s.Notes.Queue(s.waiting, s.front)
	s.Notes.Reason(reason)
}
