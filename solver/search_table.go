package solver

import (
	"strings"

	"lampless/bitmap/world"
)

// Search is a search with a map: one loop, which takes the first place off a frontier, and an order for that frontier.
// Its solver, its pseudocode, its quiz and the checks by which it is graded all follow from these fields.
type Search struct {
	Name string
	// About completes "Is given the map, …".
	About string
	// Rank orders the frontier. Among equals the oldest place comes first, unless NewestFirst is set.
	Rank        Rank
	NewestFirst bool
	// Deepens has it search in passes, each depth first and within a bound on the Rank, or with no Rank on the depth.
	Deepens bool
	// Bound is the most that its route's g may be, in hundredths of the least. 0 promises nothing.
	Bound Weight
	// takes completes "Expanding the place …".
	takes string
}

// Searches lists them in the order of a menu. Their expansions are pinned.
var Searches = []Search{
	{
		Name: "bfs", Bound: PlainWeight, takes: "that has waited longest",
		About: "searches it outwards from the start one move at a time, and walks the shortest route.",
	},
	{
		Name: "dfs-map", NewestFirst: true, takes: "that it met last",
		About: "searches on from the place that it met last, and walks whatever route it finds.",
	},
	{
		Name: "ucs", Rank: Rank{G: 1}, Bound: PlainWeight, takes: "with the least cost so far, g",
		About: "searches it first where the cost so far is least, as Dijkstra did, and walks the cheapest route.",
	},
	{
		Name: "greedy", Rank: Rank{H: 1}, NewestFirst: true, takes: "with the least estimate, h",
		About: "searches it first where the goal looks nearest, and walks whatever route it finds.",
	},
	PlainWeight.AStar(),
	{
		Name: "ids", NewestFirst: true, Deepens: true, Bound: PlainWeight, takes: "that it met last, within the bound on depth",
		About: "searches it depth first again and again, one move deeper each time, and walks the shortest route.",
	},
	{
		Name: "ida", Rank: Rank{G: 1, H: 1}, NewestFirst: true, Deepens: true, Bound: PlainWeight, takes: "that it met last, within the bound on f = g + h",
		About: "searches it depth first again and again, raising a bound on the cost so far plus an estimate of the rest, and walks the cheapest route.",
	},
}

// AStar returns A* with its [Estimate] multiplied by w. It expands no place twice.
func (w Weight) AStar() Search {
	s := Search{
		Name: "astar", Rank: w.Rank(), NewestFirst: true, Bound: max(w, PlainWeight), takes: "with the least f = " + w.Rank().String(),
		About: "searches it first where the cost so far plus an estimate of the rest is least, and walks the cheapest route.",
	}
	if w != PlainWeight {
		s.Name += ":" + w.String()
		s.About = "searches it first where the cost so far plus " + w.String() + " times an estimate of the rest is least, and walks the route that it finds."
	}
	return s
}

// SearchNamed returns one of [Searches], or astar:W.
func SearchNamed(name string) (Search, bool) {
	for _, s := range Searches {
		if s.Name == name {
			return s, true
		}
	}
	w, weighted := WeightOf(name)
	return w.AStar(), weighted
}

// WeightOf returns the W in the name of astar or astar:W, or false for any other name.
func WeightOf(name string) (Weight, bool) {
	if name == "astar" {
		return PlainWeight, true
	}
	text, weighted := strings.CutPrefix(name, "astar:")
	w, err := ParseWeight(text)
	return w, weighted && err == nil
}

// BoundWith returns what the search promises with an estimate. One that can be too high voids its Bound.
func (s *Search) BoundWith(e world.Estimate, shape *world.Shape) Weight {
	if s.Rank.H > 0 && !e.Admissible(shape) {
		return 0
	}
	return s.Bound
}

// FindsCheapest reports whether the search promises the cheapest route of a world, given an estimate.
func (s *Search) FindsCheapest(w world.World, e world.Estimate) bool {
	return s.BoundWith(e, w.Shape()) == PlainWeight && !(s.CountsMoves() && world.HasCosts(w))
}

// CountsMoves reports whether the search goes by age alone, so that its g is in moves, whatever they cost.
func (s *Search) CountsMoves() bool { return s.Rank == Rank{} }

// DepthFirst reports whether it takes the place that it met last. Unless it deepens, meeting a place again then makes it the last.
func (s *Search) DepthFirst() bool { return s.Deepens || s.CountsMoves() && s.NewestFirst }
