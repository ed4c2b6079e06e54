package referee

import (
	"errors"
	"time"

	"lampless/bitmap/world"
)

// Outcome is how a run ended.
type Outcome string

// The outcomes.
const (
	Solved   Outcome = "solved"
	NoWayOut Outcome = "no-way-out" // it stopped, rightly
	GaveUp   Outcome = "gave-up"    // it stopped, wrongly
	Limited  Outcome = "limit"
	Failed   Outcome = "failed"
)

// Result is a finished run. Its JSON is what `lampless solve --json` prints.
type Result struct {
	Maze    string     `json:"maze"`
	Kind    world.Kind `json:"kind"`
	Size    []int      `json:"size"`
	Solver  string     `json:"solver"`
	Outcome Outcome    `json:"outcome"`
	// Moves counts attempts, bumps included. In a wall maze it is cells entered plus bumps.
	Moves int `json:"moves"`
	Bumps int `json:"bumps"`
	// Falls counts the moves that landed below their target.
	Falls int `json:"falls"`
	// OneWay counts the falls that cannot be retraced. The rest are hops and steps down.
	OneWay int `json:"-"`
	// FatalMove is the move, counting from 1, after which no exit could be reached.
	FatalMove int `json:"fatal_move,omitempty"`
	// Shortest is the fewest moves with a map, or -1 if there is no way out.
	Shortest int `json:"shortest"`
	// Arrival, in a wall maze, is the move that first ended in the goal. A mouse may go on from there.
	Arrival int `json:"arrival,omitempty"`
	// Route, in a wall maze, is the best start-to-goal route that the solver has
	// seen, in cell moves, or -1 if it has seen none.
	Route *int `json:"route,omitempty"`
	// Score, for an outside program in a wall maze, is that of mms v1.2.0. Lower is better.
	Score float64 `json:"score,omitempty"`
	// Expanded counts the cells that a search with a map took from its queue.
	Expanded int `json:"expanded,omitempty"`
	// Detail says what cut the run short, or why the solver stopped.
	Detail string `json:"detail,omitempty"`
	// Elapsed is the solver's time, its callbacks included.
	Elapsed time.Duration `json:"-"`
}

// MovesToGoal returns the moves that a solved run took to get out, or to first reach its goal.
func (r Result) MovesToGoal() int {
	if r.Kind == world.KindWalls {
		return r.Arrival
	}
	return r.Moves
}

// unsolved judges a run that did not arrive, and ended with err.
func unsolved(err error, wayOut bool) Outcome {
	var limit Limit
	switch {
	case errors.As(err, &limit):
		return Limited
	case err != nil:
		return Failed
	case wayOut:
		return GaveUp
	}
	return NoWayOut
}
