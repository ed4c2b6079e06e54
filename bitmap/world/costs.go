package world

import "slices"

// Cost returns what it costs to enter p by a straight move: [WallMaze.Cost] in a wall maze, and 1 in a mine.
func Cost(w World, p Pos) int {
	switch w := w.(type) {
	case *WallMaze:
		return w.Cost(CellAt(p))
	case *Explored:
		return w.Cost(p)
	}
	return 1
}

// MoveCost returns what a move costs: its length, times the [Cost] of where it ends.
func MoveCost(w World, from, to Pos) Length { return Length(Cost(w, to)) * StepLength(to.Sub(from)) }

// RouteCost returns what the moves between the places of a route cost.
func RouteCost(w World, route []Pos) (cost Length) {
	for i := 1; i < len(route); i++ {
		cost += MoveCost(w, route[i-1], route[i])
	}
	return cost
}

// HasCosts reports whether any move costs more than 1, for mud or for being diagonal.
func HasCosts(w World) bool { return HasMud(w) || w.Shape().Diagonals }

// HasMud reports whether any cell costs more than 1, as far as can be told.
func HasMud(w World) bool {
	switch w := w.(type) {
	case *WallMaze:
		return w.muddy
	case *Explored:
		return w.muddy
	}
	return false
}

// Cheapest returns the least that a route from the start to a goal costs, or [NoRoute].
func Cheapest(w World, progress Progress) Length {
	if known, ok := w.(*Explored); ok {
		w = known.asWorld()
	}
	if !HasCosts(w) {
		return Whole(len(w.Shortest(progress)) - 1)
	}
	return w.(*WallMaze).CostToGoal(CellAt(w.Start()), progress)
}

// CheapestRoute is [World.Shortest] for the route that costs least.
func CheapestRoute(w World, progress Progress) []Pos {
	if known, ok := w.(*Explored); ok {
		w = known.asWorld()
	}
	if !HasCosts(w) || Cheapest(w, progress) < 0 {
		return w.Shortest(progress)
	}
	m, route := w.(*WallMaze), []Pos{w.Start()}
	for at := m.Start(); !m.Goal(at); route = append(route, at) {
		next, rest := m.Neighbours(nil, at), m.CostToGoal(CellAt(at), nil)
		at = next[slices.IndexFunc(next, func(p Pos) bool { return MoveCost(m, at, p)+m.CostToGoal(CellAt(p), nil) == rest })]
	}
	return route
}

// RestOfWay returns the least that the way from a place to a goal costs, or [NoRoute] if there is none. In a mine it is not known.
func RestOfWay(w World, from Pos) Length {
	switch w := w.(type) {
	case *WallMaze:
		return w.CostToGoal(CellAt(from), nil)
	case *Levels:
		return w.movesToGoal(from)
	}
	return NoRoute
}

// CostToGoal returns the least that the way from a cell to a goal costs, or [NoRoute].
// It is what a perfect estimate would say. The first call works it out for every cell.
func (m *WallMaze) CostToGoal(from Cell, progress Progress) Length {
	if !from.in(m.walls) {
		return NoRoute
	}
	if m.toGoal.Load() == nil { // with no lock, as in routeCache
		m.toGoal.Store(new(m.costsToGoal(progress)))
	}
	return (*m.toGoal.Load())[m.index(from)]
}

// costsToGoal is Dijkstra's search, back from the goals. No move costs less than 1,
// so cells whose costs have the same whole part cannot better each other, and need no order.
func (m *WallMaze) costsToGoal(progress Progress) []Length {
	costs := slices.Repeat([]Length{NoRoute}, m.walls.Cols()*m.walls.Rows())
	var due [2 * MaxCost][]Cell // by whole part, in a ring that is longer than any move
	queued := 0
	offer := func(cell Cell, cost Length) {
		if old := costs[m.index(cell)]; old == NoRoute || cost < old {
			if costs[m.index(cell)] = cost; old.Int() != cost.Int() {
				later := &due[cost.Int()%len(due)]
				*later, queued = append(*later, cell), queued+1
			}
		}
	}
	for _, goal := range m.goals {
		offer(goal, 0)
	}
	var next []Pos
	for whole, done := 0, 0; done < queued; whole++ {
		now := &due[whole%len(due)]
		for _, cell := range *now {
			if done++; done%reportEvery == 0 {
				progress.Report(min(done, len(costs)), len(costs))
			}
			if cost, at := costs[m.index(cell)], cell.Centre(); cost.Int() == whole {
				next = m.Neighbours(next[:0], at)
				for _, p := range next {
					offer(CellAt(p), cost+MoveCost(m, p, at))
				}
			}
		}
		*now = (*now)[:0]
	}
	return costs
}
