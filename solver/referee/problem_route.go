package referee

import (
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap/world"
)

// Follow walks the route that a search has found, from the start, which it may leave out, to a goal. An empty route says that there is none.
// If the route breaks the rules, the walk ends there and the error says why. A solver's Search need not call it.
func (p *Problem) Follow(route []world.Pos) error {
	p.Line(0)
	err := p.follow(route)
	p.conduct.BadRoute = err != nil
	return err
}

func (p *Problem) follow(route []world.Pos) error {
	text := p.world.Shape().PlaceText
	if len(route) == 0 && p.world.Goal(p.Start()) {
		return fmt.Errorf("the search returned no route, though the start, %s, is a goal", text(p.Start()))
	} else if len(route) == 0 {
		return nil
	}
	first, last := route[0], route[len(route)-1]
	switch {
	case p.at != p.Start():
		return errors.New("a route cannot be walked once the solver has left the start")
	case first == p.Start():
	case last == p.Start():
		return fmt.Errorf("the route is backwards: it ends at the start, %s", text(last))
	case p.IsGoal(first) && !p.IsGoal(last):
		return fmt.Errorf("the route is backwards: it begins at the goal, %s", text(first))
	case !slices.Contains(p.world.Neighbours(nil, p.Start()), first):
		return fmt.Errorf("the route begins at %s, and not at the start, %s", text(first), text(p.Start()))
	default:
		route = append([]world.Pos{p.Start()}, route...)
	}
	legal := p.legalMoves(route)
	if notes := p.Notes(); notes != nil {
		notes.Reason("Following the route that the search returned")
		notes.Plan(route[1 : 1+legal])
	}
	for i := range legal {
		p.stepTo(route[i+1])
	}
	if legal < len(route)-1 {
		return fmt.Errorf("the route goes from %s to %s, which is not one of its successors", text(route[legal]), text(route[legal+1]))
	}
	if !p.world.Goal(last) {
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
