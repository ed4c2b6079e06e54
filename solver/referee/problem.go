package referee

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
)

// Problem is a world as a search from a textbook sees it: through four questions.
// From those alone the referee works out g, the parents and the frontier, so the search draws nothing.
// Its places are lattice points; [Problem.Place] and [Problem.Pos] convert to and from a user's.
type Problem struct {
	*run
	body     body
	estimate func(world.Pos) int
	offers   map[world.Pos]offer
	waiting  int // places offered and not yet expanded
}

// body is a [Walker] or a [Mouse], as far as a route needs one.
type body interface {
	position() world.Pos
	// stepTo makes the move that ends in a neighbour.
	stepTo(world.Pos)
}

// offer is the cheapest way to a place that the calls have shown.
type offer struct {
	g        int
	parent   world.Pos
	expanded bool
}

// Successor is where a move ends, and what it costs.
type Successor struct {
	At   world.Pos
	Cost int
}

// Problem returns the mine as a search sees it, for a solver that learns only once it is running that it is one.
func (w *Walker) Problem() *Problem { return w.problemOf(w) }

// Problem returns the maze as a search sees it, for a solver that learns only once it is running that it is one.
func (m *Mouse) Problem() *Problem { return m.problemOf(m) }

func (r *run) problemOf(b body) *Problem {
	if r.problem == nil {
		r.problem = &Problem{run: r, body: b, estimate: solver.Estimate(r.world), offers: map[world.Pos]offer{}}
		r.problem.rank(solver.Rank{G: 1})
		r.problem.offer(r.world.Start(), r.world.Start(), 0)
	}
	return r.problem
}

// Start returns where the route must begin.
func (p *Problem) Start() world.Pos { return p.world.Start() }

// IsGoal reports whether the route may end at a place.
func (p *Problem) IsGoal(at world.Pos) bool {
	p.carryOn(false)
	return at.In(p.world.Extent()) && !p.world.Rock(at) && p.world.Goal(at)
}

// Estimate returns the h of the built-in astar, which is never more than the cost of the rest of the way.
func (p *Problem) Estimate(at world.Pos) int {
	p.carryOn(false)
	p.rank(solver.Rank{G: 1, H: 1})
	return p.estimate(at)
}

// rank tells the picture which numbers matter: g alone, or also h and f for a search that asks for estimates.
func (p *Problem) rank(rank solver.Rank) {
	if t := p.Trace(); t != nil {
		t.Notes().Rank(rank)
	}
}

// Successors expands a place, which is one step. It ends the run, and does not return,
// if a limit is met or if the place is neither the start nor one that an earlier call returned.
func (p *Problem) Successors(at world.Pos) []Successor {
	o, offered := p.offers[at]
	if !offered {
		p.End(fmt.Errorf("%s%s cannot be expanded: it is not the start, and no call of successors has offered it", p.blame(), PlaceText(p.world, at)))
	}
	if most := p.mostExpansions(); p.counts.Expanded == most {
		p.End(Limit(fmt.Sprintf("%sstopped at the limit of %d expansions, among only %d places", p.blame(), most, len(p.offers))))
	}
	p.Expand(at)
	if !o.expanded {
		o.expanded = true
		p.offers[at] = o
		p.waiting--
	}
	if notes := p.Notes(); notes != nil {
		notes.Mark(at, solver.Visited)
	}
	var successors []Successor
	for _, next := range p.world.Neighbours(nil, at) {
		cost := world.Cost(p.world, next)
		if s := (Successor{next, cost}); !slices.Contains(successors, s) {
			successors = append(successors, s)
			p.offer(next, at, o.g+cost)
		}
	}
	return successors
}

// blame begins an error with the solver's line, if it has given one.
func (p *Problem) blame() string {
	if p.line <= 0 {
		return ""
	}
	return fmt.Sprintf("line %d: ", p.line)
}

// mostExpansions ends a search that goes round for ever, and leaves room for one that often reopens.
func (p *Problem) mostExpansions() int { return max(20_000, 50*len(p.offers)) }

func (p *Problem) offer(at, parent world.Pos, g int) {
	o, offered := p.offers[at]
	if offered && o.g <= g {
		return
	} else if !offered {
		p.waiting++
	}
	o.g, o.parent = g, parent
	p.offers[at] = o
	if notes := p.Notes(); notes != nil && !o.expanded {
		notes.Mark(at, solver.Frontier)
		notes.Number(at, g)
		p.Trace().Notes().Parent(at, parent)
	}
}

// Follow walks the route that a search has found, from the start to a goal. An empty route says that there is none.
// If the route breaks the rules, the walk ends there and the error says why. A solver's Search need not call it.
func (p *Problem) Follow(route []world.Pos) error {
	p.Line(0)
	if len(route) == 0 {
		return nil
	}
	text := func(at world.Pos) string { return PlaceText(p.world, at) }
	first, last := route[0], route[len(route)-1]
	switch {
	case p.body.position() != p.Start():
		return errors.New("a route cannot be walked once the solver has left the start")
	case first != p.Start() && last == p.Start():
		return fmt.Errorf("the route is backwards: it ends at the start, %s", text(last))
	case first != p.Start():
		return fmt.Errorf("the route begins at %s, and not at the start, %s", text(first), text(p.Start()))
	}
	if notes := p.Notes(); notes != nil {
		notes.Reason("Following the route that the search returned")
		notes.Plan(route[1 : 1+p.legalMoves(route)])
	}
	for i := range p.legalMoves(route) {
		p.body.stepTo(route[i+1])
	}
	if n := p.legalMoves(route); n < len(route)-1 {
		return fmt.Errorf("the route goes from %s to %s, which is not one of its successors", text(route[n]), text(route[n+1]))
	} else if !p.world.Goal(last) {
		return fmt.Errorf("the route ends at %s, which is not a goal", text(last))
	}
	return nil
}

// legalMoves returns how many moves of a route that begins at the start come before its first illegal one.
func (p *Problem) legalMoves(route []world.Pos) int {
	var neighbours []world.Pos
	for i, to := range route[1:] {
		if neighbours = p.world.Neighbours(neighbours[:0], route[i]); !slices.Contains(neighbours, to) {
			return i
		}
	}
	return len(route) - 1
}

// solve runs a search, and walks its route.
func (p *Problem) solve(search func(*Problem) ([]world.Pos, error)) error {
	route, err := search(p)
	if err != nil {
		return err
	}
	return p.Follow(route)
}

// Place is [Place] in the problem's world.
func (p *Problem) Place(at world.Pos) []int { return Place(p.world, at) }

// Pos is the inverse of [Problem.Place]. It reports false for the wrong number of coordinates.
// A place may lie outside the world, where it is no goal and cannot be expanded.
func (p *Problem) Pos(place []int) (world.Pos, bool) {
	switch mine := p.world.Kind() == world.KindMine; {
	case mine && len(place) == 3:
		return world.Pos{X: place[0], Y: place[1], Z: place[2]}, true
	case !mine && len(place) == 2:
		return world.Cell{Col: place[0], Row: place[1]}.Centre(), true
	}
	return world.Pos{}, false
}

// Place returns a lattice point as a user knows it: a cell's x and y, and in a mine its z.
func Place(w world.World, at world.Pos) []int {
	if w.Kind() == world.KindWalls {
		return []int{at.X >> 1, at.Y >> 1}
	}
	return []int{at.X, at.Y, at.Z}
}

// PlaceText writes a [Place] as Python would, such as "(4, 2)".
func PlaceText(w world.World, at world.Pos) string {
	return strings.NewReplacer("[", "(", " ", ", ", "]", ")").Replace(fmt.Sprint(Place(w, at)))
}
