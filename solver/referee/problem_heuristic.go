package referee

import (
	"math"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// mostSurveyed keeps the check of a heuristic quick in a large maze.
const mostSurveyed = 10_000

// Offered returns what [Problem.Estimate] would, and does not take that for a sign that the search uses it.
func (p *Problem) Offered(at world.Pos) world.Length { return p.h(at) }

// SetEstimate tells what the search's own heuristic makes of a place, so that the run is drawn and marked by that h.
func (p *Problem) SetEstimate(at world.Pos, h float64) {
	if t := p.Trace(); t != nil && !math.IsNaN(h) {
		p.rank(solver.Rank{G: 1, H: 1})
		t.SetOwnH(at, world.LengthOf(min(max(h, -trace.MaxH.Float()), trace.MaxH.Float())))
	}
}

// Unestimated returns, of the places that are nearest to the start, those for which a search with a heuristic has yet to call SetEstimate.
func (p *Problem) Unestimated() (places []world.Pos) {
	t := p.Trace()
	if t == nil || len(t.OwnH()) == 0 {
		return nil
	}
	queue, met := []world.Pos{p.Start()}, map[world.Pos]bool{p.Start(): true}
	for i := 0; i < min(len(queue), mostSurveyed); i++ {
		if _, known := t.OwnH()[queue[i]]; !known {
			places = append(places, queue[i])
		}
		for _, next := range p.world.Neighbours(nil, queue[i]) {
			if !met[next] {
				queue, met[next] = append(queue, next), true
			}
		}
	}
	return places
}
