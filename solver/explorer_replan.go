package solver

import "lampless/bitmap/world"

// Replan follows the cheapest route over what it knows, and runs A* afresh whenever what it sees makes that route
// dearer or blocks it. Seeing never makes a move cheaper, so a route that is not spoilt is still the cheapest.
func Replan(e Explorer) bool {
	astar, notes := PlainWeight.AStar(), optionalNotes{e.Notes}
	for !e.arrived() {
		if e.Notes != nil {
			e.Notes.Pass(0)
		}
		route := astar.Run(Map{World: e.Map, Expand: e.Expand, Notes: e.Notes})
		if route == nil {
			notes.reason(reasonShutIn)
			return false
		}
		notes.reason(reasonFollowing)
		for cost := routeCost(e.Map, route); len(route) > 1; {
			cost -= world.MoveCost(e.Map, route[0], route[1])
			if route = route[1:]; len(e.Move(route[0])) > 0 && routeCost(e.Map, route) != cost {
				break
			}
		}
	}
	notes.reason(reasonArrived)
	return true
}

// routeCost returns what a route is now known to cost, or [world.NoRoute] if it is blocked.
func routeCost(known *world.Explored, route []world.Pos) (cost world.Length) {
	for i, to := range route[1:] {
		if !known.Allows(route[i], to.Sub(route[i])) {
			return world.NoRoute
		}
		cost += world.MoveCost(known, route[i], to)
	}
	return cost
}
