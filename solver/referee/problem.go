package referee

import (
	"cmp"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
)

// Problem is a world as a search from a textbook sees it: through a few questions.
// From those alone the referee works out g, the parents and the frontier, so the search draws nothing.
// Its places are lattice points; [Problem.Place] and [Problem.Pos] convert to and from a user's.
type Problem struct {
	*run
	h      func(world.Pos) world.Length
	offers map[world.Pos]offer
	// repeats counts the expansions of places that had been expanded before.
	repeats int
}

// Conduct is what a search did that its trace does not show.
type Conduct struct {
	// KnewGoals is set if it asked where they are, and so could make an estimate of its own.
	KnewGoals bool
	// SparedAfter, unless 0, is the step after which its repeats were given no successors; see [Options.WouldEnd].
	SparedAfter int
	// BadRoute is set if it returned what is no route, or as an explorer asked for a step that cannot be made. The result's Detail says why.
	BadRoute bool
}

// offer is the cheapest way to a place that the calls have shown.
type offer struct {
	g        world.Length
	expanded bool
	fresh    bool // it has not been expanded since it got that g
}

// Successor is where a move ends, and what it costs.
type Successor struct {
	At   world.Pos
	Cost world.Length
}

// Problem returns the world as a search sees it, for a solver that learns only once it is running that it is one.
func (r *run) Problem() *Problem {
	if r.problem == nil {
		r.problem = &Problem{run: r, h: solver.Estimate(r.world, r.takeEstimate()), offers: map[world.Pos]offer{}}
		r.problem.rank(solver.Rank{G: 1})
		r.problem.offer(r.world.Start(), r.world.Start(), 0)
	}
	return r.problem
}

// Start returns where the route must begin.
func (p *Problem) Start() world.Pos { return p.world.Start() }

// Place returns a lattice point as a user knows it: a cell's x and y, and in a mine its z.
func (p *Problem) Place(at world.Pos) []int { return p.world.Shape().Place(at) }

// Pos is the inverse of [Problem.Place]. It reports false for the wrong number of coordinates.
// A place may lie outside the world, where it is no goal and cannot be expanded.
func (p *Problem) Pos(place []int) (world.Pos, bool) { return p.world.Shape().Pos(place) }

// IsGoal reports whether the route may end at a place.
func (p *Problem) IsGoal(at world.Pos) bool {
	p.haltIfStopped(false)
	return at.In(p.world.Extent()) && !p.world.Rock(at) && p.world.Goal(at)
}

// Goals returns the places at which the route may end.
func (p *Problem) Goals() []world.Pos {
	p.conduct.KnewGoals = true
	return slices.Collect(p.world.GoalPlaces(p.progress))
}

// Estimate returns the h of the built-in astar. Unless [Options.Estimate] chooses another, it is never more than the cost of the rest of the way.
func (p *Problem) Estimate(at world.Pos) world.Length {
	p.haltIfStopped(false)
	p.rank(solver.Rank{G: 1, H: 1})
	return p.h(at)
}

// rank tells the picture which numbers matter: g alone, or also h and f for a search that asks for estimates.
func (p *Problem) rank(rank solver.Rank) {
	if t := p.Trace(); t != nil {
		t.Notes().Rank(rank)
	}
}

// Successors expands a place, which is one step. It ends the run, and does not return,
// if a limit is met or if the place is not the start, a goal or one that an earlier call returned.
func (p *Problem) Successors(at world.Pos) []Successor {
	o, offered := p.offers[at]
	if !offered && !p.IsGoal(at) {
		p.End(fmt.Errorf("%s%s cannot be expanded: it is not the start or a goal, and no call of successors has offered it", p.linePrefix(), p.world.Shape().PlaceText(at)))
	}
	if o.expanded {
		p.repeats++
	}
	p.applyLimits()
	if !offered { // a search from both ends counts this half's g from the goal
		p.offer(at, at, 0)
	}
	p.Expand(at)
	p.offers[at] = offer{g: o.g, expanded: true}
	if notes := p.Notes(); notes != nil {
		notes.Mark(at, solver.Visited)
	}
	if p.conduct.SparedAfter > 0 && o.expanded && !o.fresh {
		return nil
	}
	var successors []Successor
	for _, next := range p.world.Neighbours(nil, at) {
		cost := world.MoveCost(p.world, at, next)
		if s := (Successor{next, cost}); !slices.Contains(successors, s) {
			successors = append(successors, s)
			p.offer(next, at, o.g+cost)
		}
	}
	return successors
}

// applyLimits ends a search that goes round for ever. They leave room for one that often reopens.
func (p *Problem) applyLimits() {
	if most := max(cmp.Or(p.options.MaxExpansions, 20_000), 50*len(p.offers)); p.counts.Expanded >= most {
		p.End(Limit(fmt.Sprintf("%sstopped at the limit of %d expansions, among only %d places", p.linePrefix(), most, len(p.offers))))
	}
	if p.options.WouldEnd == nil || p.conduct.SparedAfter > 0 || p.repeats <= max(500, 10*len(p.offers)) {
		return
	}
	if !p.options.WouldEnd(p.conduct) {
		p.End(Limit(fmt.Sprintf("%sstopped after %d expansions, among only %d places", p.linePrefix(), p.counts.Expanded, len(p.offers))))
	}
	p.conduct.SparedAfter = p.counts.Expanded
}

func (p *Problem) offer(at, parent world.Pos, g world.Length) {
	o, offered := p.offers[at]
	if offered && o.g <= g {
		return
	}
	p.offers[at] = offer{g, o.expanded, true}
	if notes := p.Notes(); notes != nil && !o.expanded {
		notes.Mark(at, solver.Frontier)
		notes.Cost(at, g)
		notes.Parent(at, parent)
	}
}
