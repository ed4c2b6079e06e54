package solver

import "lampless/bitmap/world"

// Explorer is all that a solver is told of a grid in which it knows its goal, and sees only a little way.
// A solver reports whether it reached a goal.
type Explorer struct {
	// Map is what has been seen so far, and its start is where the explorer stands.
	Map *world.Explored
	// Move goes to a neighbour, and returns the surprises there: the cells first seen to be solid or muddy.
	// The slice is valid until the next call.
	Move func(to world.Pos) (surprises []world.Pos)
	// Expand is called with each place that a search takes from its queue.
	Expand func(world.Pos)
	// Notes is nil when nobody records.
	Notes Notes
}

func (e *Explorer) arrived() bool { return e.Map.Goal(e.Map.Start()) }

// Reasons that both explorers give.
const (
	reasonFollowing = "Following its plan"
	reasonShutIn    = "What it has seen leaves no way to the goal"
)
