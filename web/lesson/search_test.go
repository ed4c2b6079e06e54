package lesson

import (
	"slices"
	"testing"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
)

func TestEveryNumberInTheSearchLessonIsTrue(t *testing.T) {
	p, truth := readPage(t, searchLesson), facts{}
	for _, add := range []func(page){truth.field, truth.vault, truth.marsh, truth.dark} {
		add(p)
	}
	truth.check(p)
}

// cells returns the centres of the open cells of a run's grid.
func (r run) cells() (open []world.Pos) {
	seen := map[world.Pos]bool{r.World().Start(): true}
	open = append(open, r.World().Start())
	for i := 0; i < len(open); i++ {
		for _, next := range r.World().Neighbours(nil, open[i]) {
			if !seen[next] {
				seen[next], open = true, append(open, next)
			}
		}
	}
	return open
}

func (f facts) field(p page) {
	bfs, greedy, astar := p.runs("bfs")[0], p.runs("greedy")[0], p.runs("astar")[0]
	f["bfs: moves, the fewest"] = provided(bfs.Moves == bfs.Shortest, bfs.Moves)
	f["bfs: expanded"], f["field: open cells"] = bfs.Expanded, len(bfs.cells())
	f["greedy: expanded, fewer"] = provided(greedy.Expanded < bfs.Expanded, greedy.Expanded)
	f["greedy: moves, more"], f["greedy: shortest"] = provided(greedy.Moves > greedy.Shortest, greedy.Moves), greedy.Shortest

	h := func(at world.Pos) int { return solver.Estimate(astar.World(), "")(at).Int() }
	taken := func(step int) int { return astar.number(astar.EventAt(step).At, step) + h(astar.EventAt(step).At) }
	f["astar: first f"] = taken(1)
	f["astar: steps at the first f"] = astar.first(func(step int) bool { return taken(step) > taken(1) }) - 1
	f["astar: expanded, for the shortest"] = provided(astar.Moves == astar.Shortest, astar.Expanded)
}

func (f facts) vault(p page) {
	bfs := p.runs("vault")[0]
	levels, route, climbs := bfs.Size[2], bfs.World().Shortest(nil), 0
	for i := 1; i < len(route); i++ {
		if route[i].Z != route[i-1].Z {
			climbs++
		}
	}
	spread := 0
	for step := range bfs.Expanded {
		var waiting []int
		for _, at := range bfs.cells() {
			if bfs.Notes().CellNoteAt(at, step).Mark == solver.Frontier {
				waiting = append(waiting, bfs.number(at, step))
			}
		}
		spread = max(spread, slices.Max(waiting)-slices.Min(waiting))
	}
	f["vault: levels"] = provided(route[0].Z == route[len(route)-1].Z, levels)
	f["vault: first on top"] = bfs.first(func(step int) bool { return bfs.EventAt(step).At.Z/2 == levels-1 })
	f["vault: spread of the frontier"] = spread
	f["vault: moves, the fewest"], f["vault: moves on ladders"] = provided(bfs.Moves == bfs.Shortest, bfs.Moves), climbs
}

func (f facts) marsh(p page) {
	race, weighted := p.runs("costs"), p.runs("weight")[0]
	bfs, ucs, astar := race[0], race[1], solve(race[0].World(), "astar")
	dearest := 0
	for _, at := range bfs.cells() {
		dearest = max(dearest, world.Cost(bfs.World(), at))
	}
	f["marsh: mud"], f["marsh: cost of the shortest"] = dearest, bfs.Cost.Int()
	f["marsh: cheapest, and longer"] = provided(*ucs.Cost == *ucs.Cheapest && ucs.Moves > bfs.Moves, ucs.Cost.Int())
	f["marsh: ucs expanded"] = ucs.Expanded
	f["marsh: astar expanded, for the cheapest"] = provided(*astar.Cost == *ucs.Cost, astar.Expanded)

	w, _ := solver.WeightOf(weighted.Solver)
	higherIsLucky := *solve(bfs.World(), referee.AStar(w+100).Name).Cost == *ucs.Cost
	f["weight: W"] = provided(higherIsLucky, w)
	f["weight: expanded, fewer"] = provided(weighted.Expanded < astar.Expanded, weighted.Expanded)
	f["weight: cost, dearer"] = provided(*weighted.Cost > *ucs.Cost, weighted.Cost.Int())
}

func (f facts) dark(p page) {
	lrta, flood := p.runs("lrta")[0], p.runs("blind")[1]
	f["lrta: first raise"] = lrta.first(lrta.raises)
	f["lrta: moves"] = provided(lrta.Outcome == referee.Solved, lrta.Moves)
	f["flood: moves, fewer"] = provided(flood.Outcome == referee.Solved && flood.Moves < lrta.Moves, flood.Moves)
	f["flood: shortest"] = flood.Shortest
}
