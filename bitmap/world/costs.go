package world

import "slices"

// Cost returns what a move that ends at p costs: [WallMaze.Cost] in a wall maze, and 1 in a mine.
func Cost(w World, p Pos) int {
	if maze, ok := w.(*WallMaze); ok {
		return maze.Cost(CellAt(p))
	}
	return 1
}

// HasCosts reports whether any move costs more than 1.
func HasCosts(w World) bool {
	maze, ok := w.(*WallMaze)
	return ok && maze.muddy
}

// Cheapest returns the least that a route from the start to a goal costs, or −1 if there is no route.
func Cheapest(w World, progress Progress) int {
	if !HasCosts(w) {
		return len(w.Shortest(progress)) - 1
	}
	return w.(*WallMaze).CostToGoal(CellAt(w.Start()), progress)
}

// CheapestRoute is [World.Shortest] for the route that costs least.
func CheapestRoute(w World, progress Progress) []Pos {
	if !HasCosts(w) || Cheapest(w, progress) < 0 {
		return w.Shortest(progress)
	}
	m, route := w.(*WallMaze), []Pos{w.Start()}
	through := func(p Pos) int { return Cost(m, p) + m.CostToGoal(CellAt(p), nil) }
	for at := m.Start(); !m.Goal(at); route = append(route, at) {
		at = slices.MinFunc(m.Neighbours(nil, at), func(a, b Pos) int { return through(a) - through(b) })
	}
	return route
}

// CostToGoal returns the least that the way from a cell to a goal costs, or −1 if there is none.
// It is what a perfect estimate would say. The first call works it out for every cell.
func (m *WallMaze) CostToGoal(from Cell, progress Progress) int {
	if !from.in(m.walls) {
		return -1
	}
	if m.toGoal.Load() == nil { // with no lock, as in routeCache
		m.toGoal.Store(new(m.costsToGoal(progress)))
	}
	return int((*m.toGoal.Load())[m.index(from)])
}

// costsToGoal searches back from the goals. A cell costs the same from every side, so the first way found is the cheapest.
func (m *WallMaze) costsToGoal(progress Progress) []int32 {
	costs := slices.Repeat([]int32{-1}, m.walls.Cols()*m.walls.Rows())
	// due[c % len(due)] holds the cells through which a neighbour gets to a goal for c.
	var due [MaxCost + 1][]Cell
	met := 0
	settle := func(cell Cell, cost int) {
		if costs[m.index(cell)] < 0 {
			later := &due[(cost+m.Cost(cell))%len(due)]
			costs[m.index(cell)], *later = int32(cost), append(*later, cell)
			met++
		}
	}
	for _, goal := range m.goals {
		settle(goal, 0)
	}
	var next []Pos
	for cost, done := 0, 0; done < met; cost++ {
		now := &due[cost%len(due)]
		for _, cell := range *now {
			if done++; done%reportEvery == 0 {
				progress.Report(done, len(costs))
			}
			next = m.Neighbours(next[:0], cell.Centre())
			for _, p := range next {
				settle(CellAt(p), cost)
			}
		}
		*now = (*now)[:0]
	}
	return costs
}
