package referee

import (
	"lampless/bitmap/world"
	"lampless/solver"
)

// forwardSearch draws one search from where a [Planner] stands.
type forwardSearch map[world.Pos]offer

// beginForward wipes the search before.
func beginForward(notes solver.Notes, from world.Pos) forwardSearch {
	notes.Pass(0)
	notes.Cost(from, 0)
	notes.Mark(from, solver.Frontier)
	return forwardSearch{from: {}}
}

func (f forwardSearch) expand(notes solver.Notes, at world.Pos, moves []Successor) {
	notes.Mark(at, solver.Visited)
	o, offered := f[at]
	if !offered { // so it has no g to pass on
		return
	}
	f[at] = offer{g: o.g, expanded: true}
	for _, move := range moves {
		old, met := f[move.At]
		if g := o.g + move.Cost; !met || g < old.g {
			if f[move.At] = (offer{g: g, expanded: old.expanded}); !old.expanded {
				notes.Mark(move.At, solver.Frontier)
				notes.Cost(move.At, g)
				notes.Parent(move.At, at)
			}
		}
	}
}

// backwardSearch draws a search from the goals, with the g and rhs that D* Lite would have after the same expansions.
type backwardSearch struct {
	known *world.Explored
	cells map[world.Pos]world.Length // each finite g; nil until the first expansion
}

func (b *backwardSearch) g(at world.Pos) world.Length {
	if g, finite := b.cells[at]; finite {
		return g
	}
	return solver.Infinite
}

func (b *backwardSearch) rhs(at world.Pos) world.Length {
	if b.known.Goal(at) {
		return 0
	}
	least := solver.Infinite
	for _, to := range b.known.Neighbours(nil, at) {
		least = min(least, world.MoveCost(b.known, at, to)+b.g(to))
	}
	return least
}

// prepare is for just before an expansion. D* Lite expands a goal only once, so a second time begins a fresh search.
func (b *backwardSearch) prepare(notes solver.Notes, at world.Pos) {
	if b.cells == nil || b.g(at) == 0 {
		b.cells = map[world.Pos]world.Length{}
		notes.Rank(solver.Rank{})
		notes.Pass(0)
		for goal := range b.known.GoalPlaces(nil) {
			notes.Lookahead(goal, solver.Infinite, 0)
		}
	}
}

func (b *backwardSearch) expand(notes solver.Notes, at world.Pos) {
	if rhs := b.rhs(at); b.g(at) < rhs || rhs == solver.Infinite {
		delete(b.cells, at)
	} else {
		b.cells[at] = rhs
	}
	b.showAround(notes, at)
}

// takeIn shows the costs that some cells, just seen, have put in doubt.
func (b *backwardSearch) takeIn(notes solver.Notes, news []world.Pos) {
	for _, at := range news {
		if cost := b.known.Cost(at); b.cells != nil && cost != 1 {
			if cost == 0 {
				delete(b.cells, at)
				notes.Lookahead(at, solver.Infinite, solver.Infinite)
			}
			b.showAround(notes, at)
		}
	}
}

func (b *backwardSearch) showAround(notes solver.Notes, centre world.Pos) {
	show := func(at world.Pos) {
		if b.known.Resting(at) {
			notes.Lookahead(at, b.g(at), b.rhs(at))
		}
	}
	show(centre)
	for _, move := range b.known.Shape().Moves {
		show(centre.Add(move))
	}
}
