package referee

import (
	"cmp"
	"errors"
	"slices"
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
	// Cost is what the whole walk cost, and Cheapest the least that a route costs, or -1 if there is none.
	// Both are nil unless [world.HasCosts].
	Cost     *world.Length `json:"cost,omitempty"`
	Cheapest *world.Length `json:"cheapest,omitempty"`
	// Published is that of [Options].
	Published *world.Length `json:"published,omitempty"`
	// ArrivalCost is the part of Cost that was paid by the Arrival.
	ArrivalCost world.Length `json:"-"`
	// Arrival, outside a mine, is the move that first ended in the goal. A mouse may go on from there.
	Arrival int `json:"arrival,omitempty"`
	// Route, outside a mine, is the best start-to-goal route that the solver has
	// seen, in cell moves, or -1 if it has seen none.
	Route *int `json:"route,omitempty"`
	// Score, in a wall maze, is that of mms v1.2.0. Lower is better.
	Score float64 `json:"score,omitempty"`
	// Turns, in a wall maze, counts as mms does: one for each 45° or 90°.
	Turns *int `json:"turns,omitempty"`
	// Runs, in a wall maze, lists the timed runs, up to a thousand.
	Runs []TimedRun `json:"runs,omitzero"`
	// Times is nil unless the run was timed; see [Options.Robot].
	*Times
	// Expanded counts the cells that a search took from its queue.
	Expanded int `json:"expanded,omitempty"`
	// Estimate is that of [Options], if the solver had a use for it.
	Estimate world.Estimate `json:"estimate,omitempty"`
	// Conduct is that of a search through a [Problem].
	Conduct Conduct `json:"-"`
	// Sense is how far the solver saw, if it is an explorer.
	Sense int `json:"sense,omitempty"`
	// Detail says what cut the run short, or why the solver stopped.
	Detail string `json:"detail,omitempty"`
	// EndedBadly is set if a solver that had arrived went on to fail. Detail says how.
	EndedBadly bool      `json:"ended_badly,omitempty"`
	Findings   []Finding `json:"findings,omitempty"`
	// MayAssumeCentre is set if a mouse missed a maze's marked goal as one would that goes from (0, 0) to the centre:
	// it stood in the centre, or it set out from some other start.
	MayAssumeCentre bool `json:"-"`
	// Path is the places walked, from the start, as x, y and in a mine z; see [Options.Path].
	Path [][]int `json:"path,omitempty"`
	// Elapsed is the solver's time, its callbacks included.
	Elapsed time.Duration `json:"-"`
	// Thinking is nil unless an outside program ran.
	Thinking *Thinking `json:"-"`
}

// MovesToGoal returns the moves that a solved run took to get out, or to first reach its goal.
func (r Result) MovesToGoal() int {
	if r.Kind == world.KindWalls {
		return r.Arrival
	}
	return r.Moves
}

// WallHits returns the bumps that are faults. A mouse can sense walls, whereas a walker learns only by bumping.
func (r Result) WallHits() int {
	if r.Kind == world.KindWalls {
		return r.Bumps
	}
	return 0
}

// Faulty reports whether the run is [Result.Broken], or hit a wall.
func (r Result) Faulty() bool { return r.Broken() || r.WallHits() > 0 }

// BestRun returns the timed run of least time, if the result has [Times] and there is one.
func (r Result) BestRun() (best TimedRun, found bool) {
	if r.Times == nil || len(r.Runs) == 0 {
		return best, false
	}
	return slices.MinFunc(r.Runs, func(a, b TimedRun) int { return cmp.Compare(a.Time, b.Time) }), true
}

// unsolved judges a run that did not arrive, and ended with err.
func unsolved(err error, wayOut bool) Outcome {
	switch _, limited := errors.AsType[Limit](err); {
	case limited:
		return Limited
	case err != nil:
		return Failed
	case wayOut:
		return GaveUp
	}
	return NoWayOut
}
