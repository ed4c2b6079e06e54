package referee

import (
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
)

// Planner is an [Explorer] as a student's program has it: it steps, and asks questions of the known map. No answer
// is read from the true world. As with a [Problem], the referee works out the picture from the questions alone.
type Planner struct {
	eyes     *Explorer
	h        func(world.Pos) world.Length
	forward  forwardSearch
	backward backwardSearch
	standing int // the expansions since its last move
}

// Planner opens the body's eyes, and returns what they first see. It ends the run,
// and does not return, unless the world is a grid that the solver has yet to move in or search.
func (r *run) Planner() (*Planner, []world.Pos) {
	if r.Steps() > 0 || r.problem != nil {
		r.End(fmt.Errorf("%san explorer must look before it moves or searches", r.linePrefix()))
	}
	e := r.Explorer()
	return &Planner{eyes: e, h: solver.Estimate(e.Map, ""), backward: backwardSearch{known: e.Map}}, e.news
}

// Known returns the map so far. Its start is where the explorer stands.
func (p *Planner) Known() *world.Explored { return p.eyes.Map }

// Arrived reports whether it stands on a goal. The next step or expansion then ends the run.
func (p *Planner) Arrived() bool { return p.Known().Goal(p.Known().Start()) }

// Refuse ends the run as failed, at the solver's line.
func (p *Planner) Refuse(why string) { p.eyes.End(errors.New(p.eyes.linePrefix() + why)) }

// Begin has the next expansion of [Planner.Successors] start a fresh search, as a step does.
func (p *Planner) Begin() { p.forward = nil }

// IsGoal reports whether a place is one.
func (p *Planner) IsGoal(at world.Pos) bool { return p.Known().Resting(at) && p.Known().Goal(at) }

// Estimate returns the h of the built-in replan, which is never too high.
func (p *Planner) Estimate(at world.Pos) world.Length {
	if notes := p.eyes.Notes(); notes != nil && p.backward.cells == nil {
		notes.Rank(solver.Rank{G: 1, H: 1})
	}
	return p.h(at)
}

// Offered is [Problem.Offered].
func (p *Planner) Offered(at world.Pos) world.Length { return p.h(at) }

// Neighbours returns the cells beside one, blocks too, each with the cost of that move or [solver.Infinite]. It is no expansion.
func (p *Planner) Neighbours(at world.Pos) (all []Successor) {
	p.eyes.haltIfStopped(false)
	known := p.Known()
	for _, move := range known.Shape().Moves {
		if to := at.Add(move); known.Resting(at) && known.Allows(at, move) {
			all = append(all, Successor{to, world.MoveCost(known, at, to)})
		} else if to.In(known.Extent()) {
			all = append(all, Successor{to, solver.Infinite})
		}
	}
	return all
}

// Successors expands a place, and returns the moves from it.
func (p *Planner) Successors(at world.Pos) []Successor {
	if !p.Known().Resting(at) {
		return nil
	}
	notes := p.eyes.Notes()
	drawn := notes != nil && p.backward.cells == nil // a search back from the goal keeps the picture
	p.admit()
	if drawn && p.forward == nil {
		p.forward = beginForward(notes, at)
		notes.Rank(solver.Rank{G: 1, H: p.eyes.Trace().Notes().Ranked().H})
	}
	p.eyes.Expand(at)
	moves := slices.DeleteFunc(p.Neighbours(at), func(s Successor) bool { return s.Cost == solver.Infinite })
	if drawn {
		p.forward.expand(notes, at, moves)
	}
	return moves
}

// Predecessors expands a place backwards: it returns the places with a move to it, and what each of those moves costs.
func (p *Planner) Predecessors(at world.Pos) (moves []Successor) {
	if !p.Known().Resting(at) {
		return nil
	}
	notes := p.eyes.Notes()
	if p.admit(); notes != nil {
		p.backward.prepare(notes, at)
	}
	if p.eyes.Expand(at); notes != nil {
		p.eyes.Trace().MarkBackwards()
		p.backward.expand(notes, at)
	}
	for _, from := range p.Known().Neighbours(nil, at) {
		moves = append(moves, Successor{from, world.MoveCost(p.Known(), from, at)})
	}
	return moves
}

// admit ends the run before an expansion that is one too many.
func (p *Planner) admit() {
	if p.Arrived() {
		p.eyes.End(nil)
	}
	if p.standing == max(20_000, 50*world.Cells(p.eyes.world)) || p.eyes.counts.Expanded == mostRepeated {
		p.eyes.End(Limit(fmt.Sprintf("%sstopped after %d expansions, %d of them since its last move", p.eyes.linePrefix(), p.eyes.counts.Expanded, p.standing)))
	}
	p.standing++
}

// Plan shows the way that the explorer means to go, as far as that is made of moves. It may begin where the explorer stands.
func (p *Planner) Plan(route []world.Pos) {
	from := p.Known().Start()
	if len(route) > 0 && route[0] == from {
		route = route[1:]
	}
	n := 0
	for ; n < len(route) && route[n].In(p.Known().Extent()) && p.isMove(from, route[n]); n++ {
		from = route[n]
	}
	if notes := p.eyes.Notes(); notes != nil {
		notes.Plan(route[:n])
	}
}

func (p *Planner) isMove(from, to world.Pos) bool {
	return slices.Contains(p.Known().Shape().Moves, to.Sub(from))
}

// Step moves to a neighbour, and returns the cells first seen from there. It ends the run, and does not return, if that move cannot be made.
func (p *Planner) Step(to world.Pos) []world.Pos {
	if p.Arrived() {
		p.eyes.End(nil)
	}
	from, text := p.Known().Start(), p.Known().Shape().PlaceText
	if why := p.obstacle(from, to); why != "" {
		p.eyes.conduct.BadRoute = true
		p.Refuse(fmt.Sprintf("you cannot step from %s to %s, %s", text(from), text(to), why))
	}
	notes := p.eyes.Notes()
	if t := p.eyes.Trace(); t != nil {
		if plan := t.Notes().PlanAt(t.Steps()); len(plan) > 0 && plan[0] != to {
			notes.Plan(nil)
		}
	}
	news := p.eyes.Step(to)
	p.forward, p.standing = nil, 0
	p.backward.takeIn(notes, news)
	return news
}

// obstacle says why a step cannot be made, or returns "". Even the shortest sight shows all that could stop one.
func (p *Planner) obstacle(from, to world.Pos) string {
	switch known := p.Known(); {
	case to == from:
		return "where you already stand: leave out the first place of a route"
	case !to.In(known.Extent()):
		return "which is outside the grid"
	case !p.isMove(from, to):
		return "which is not one move away"
	case known.Cost(to) == 0:
		return "which you have seen to be a block"
	case !known.Allows(from, to.Sub(from)):
		return "which would cut the corner of a block"
	}
	return ""
}
