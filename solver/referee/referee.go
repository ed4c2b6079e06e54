// Package referee runs a solver in a world. It alone sees the true maze: it
// applies the rules, counts, records a trace if asked, and judges the outcome.
package referee

import (
	"cmp"
	"errors"
	"fmt"

	"lampless/bitmap/world"
	"lampless/solver/clock"
	"lampless/solver/trace"
)

// Solver is anything that can be run: a built-in strategy, an outside program
// or a person. It has a function for each kind of world that it can solve, which
// returns when it has nothing more to try. An error is a failed run, unless it is a [Limit].
type Solver struct {
	Name   string
	About  string // one sentence on how it works
	Mine   func(*Walker) error
	Walls  func(*Mouse) error
	Levels func(*Walker) error
	// Search, if not nil, stands in for any of those that is nil. It returns the places
	// from the start to a goal, which the referee then walks, or nil if there is no route.
	Search func(*Problem) ([]world.Pos, error)
	// Course, if not nil, gives a wall maze the start and the goals that the solver assumes.
	Course func(*world.WallMaze) *world.WallMaze
	// Listening, if not nil, reports whether the solver now heeds a viewer, as a mouse does
	// that looks at the Reset button. Whoever shows the run must then not let it get far ahead.
	Listening func() bool
	// Timed gives its results in a wall maze their [Times], even if no robot is named.
	Timed bool
	// Mapped is set for a built-in solver that is given the map.
	Mapped bool
	// Explores is set for a built-in solver that is an [Explorer].
	Explores bool
	// proves is set for a mouse that proves its route the best of four ways.
	proves bool
	// floods is set for a mouse that numbers every cell again and again.
	floods bool
}

// World returns w as the solver runs in it, which is w unless it has a Course.
func (s Solver) World(w world.World) world.World {
	if maze, ok := w.(*world.WallMaze); ok && s.Course != nil {
		return s.Course(maze)
	}
	return w
}

// Solves reports whether the solver can run in a kind of world.
func (s Solver) Solves(kind world.Kind) bool {
	return s.Search != nil || kind == world.KindMine && s.Mine != nil || kind == world.KindWalls && s.Walls != nil ||
		kind == world.KindLevels && s.Levels != nil
}

// Refuses reports whether the solver fails at once in a world of a kind that it solves.
func (s Solver) Refuses(w world.World) bool { return s.refusal(w) != nil }

func (s Solver) refusal(w world.World) error {
	switch {
	case s.proves && w.Shape().Diagonals: // other blind solvers just never take one
		return errors.New("it knows only four moves, so it cannot prove a route in a grid with diagonals")
	case s.Explores:
		return world.CanExplore(w)
	case s.floods:
		return world.CheckNotHuge(w, s.Name)
	}
	return nil
}

// Limit is the error of a solver that was cut short. It says by what.
type Limit string

func (l Limit) Error() string { return string(l) }

// Options adjust a run. The zero value runs to the end and records nothing.
type Options struct {
	// Maze names the world in the result.
	Maze string
	// MaxMoves ends the run once it has made so many. 0 sets no limit.
	MaxMoves int
	// MaxExpansions ends a [Problem]'s search that has made so many, and 50 for each place that it has met. 0 means 20,000.
	MaxExpansions int
	// WouldEnd, if not nil, is asked about such a search once it has repeated 500 expansions, and 10 for each place. False ends the run.
	// True spares it the rest: a place that it expands again, with no better g, has no successors. They could lead to nothing new.
	WouldEnd func(Conduct) bool
	// MaxRuns ends a mouse's run once it has gone from the start to the goal so many times. 0 sets no limit.
	MaxRuns int
	// MinRuns is how many of those a mouse that arrives must make, or be found to have made [TooFewRuns].
	MinRuns int
	// Robot, if not nil, gives a result in a wall maze its [Times], unless that is a grid with diagonals.
	Robot *clock.Robot
	// Estimate is the h of a search with a map, built in or not.
	Estimate world.Estimate
	// Sense is how many cells an [Explorer] sees, up to [world.MaxSense]. 0 is [world.DefaultSense].
	Sense int
	// Published, if not nil, is the cost of the cheapest route as a benchmark gives it. The result repeats it.
	Published *world.Length
	// Brief, beside Published, spares a run that ends in the goal the referee's own searches.
	// Its result's Shortest is then 0, and its Cheapest is Published.
	Brief bool
	// Path has the result list the places walked.
	Path bool
	// Trace, if not nil, is a new trace, which the run fills. Its world becomes [Solver.World].
	Trace *trace.Trace
	// Arrived, if not nil, is told the move at which a mouse first stops in the goal. One that laps for ever has no result to say so.
	Arrived func(move int)
	// Found and Timed, if not nil, are likewise told of each finding and each timed run as it comes.
	Found func(Finding)
	Timed func(TimedRun)
	// Continue, if not nil, is called often, with waiting set when the solver has
	// nothing to do until input comes. A coroutine can yield from it. False ends the run,
	// though it is still called while the shortest route is worked out, which every result has.
	Continue func(waiting bool) bool
}

// Run lets a solver loose in a world and returns how it fared.
func Run(w world.World, s Solver, options Options) Result {
	w = s.World(w)
	if t := options.Trace; t != nil && t.World() != w {
		t.Restart(w)
	}
	if s.Timed && options.Robot == nil {
		options.Robot = new(clock.Robot)
	}
	if w.Shape().Diagonals { // the clock's fastest route has none that run from centre to centre
		options.Robot = nil
	}
	base := run{options: options, world: w, at: w.Start()}
	result := Result{Maze: options.Maze, Kind: w.Kind(), Size: w.Size(), Solver: s.Name, Shortest: -1, Published: options.Published}
	if !s.Solves(w.Kind()) {
		result.Outcome, result.Detail = Failed, cannotSolve(s.Name, w.Kind())
		return result
	}
	refusal := s.refusal(w)
	if err := world.CheckNotHuge(w, "the contest clock"); err != nil && options.Robot != nil {
		refusal, base.options.Robot = cmp.Or(refusal, err), nil
	}
	if refusal != nil {
		s.Walls = func(*Mouse) error { return refusal }
	}
	if robot := options.Robot; robot != nil && robot.Check() != nil {
		result.Outcome, result.Detail = Failed, robot.Check().Error()
		return result
	}
	if s.Mine == nil {
		s.Mine = func(w *Walker) error { return w.Problem().solve(s.Search) }
	}
	if s.Levels == nil {
		s.Levels = func(w *Walker) error { return w.Problem().solve(s.Search) }
	}
	if s.Walls == nil {
		s.Walls = func(m *Mouse) error { return m.Problem().solve(s.Search) }
	}
	switch w := w.(type) {
	case *world.Mine:
		walker := newWalker(base, w)
		walker.playAndJudge(&result, func() error { return walker.play(s.Mine) }, walker.judge)
	case *world.Levels:
		walker := newClimber(base)
		walker.playAndJudge(&result, func() error { return walker.play(s.Levels) }, walker.judgeClimb)
	case *world.WallMaze:
		mouse := newMouse(base, w)
		mouse.playAndJudge(&result, func() error { return s.Walls(mouse) }, mouse.judge)
	default:
		result.Outcome, result.Detail = Failed, fmt.Sprintf("a %T cannot be run: make the world with world.NewMine, NewTower, NewWallMaze or NewLevels", w)
		result.Shortest = len(w.Shortest(nil)) - 1
	}
	return result
}
