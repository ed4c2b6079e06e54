// Package referee runs a solver in a world. It alone sees the true maze: it
// applies the rules, counts, records a trace if asked, and judges the outcome.
package referee

import (
	"fmt"
	"time"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/clock"
	"lampless/solver/trace"
)

// Solver is anything that can be run: a built-in strategy, an outside program
// or a person. It has a function for each kind of world that it can solve, which
// returns when it has nothing more to try. An error is a failed run, unless it is a [Limit].
type Solver struct {
	Name  string
	About string // one sentence on how it works
	Mine  func(*Walker) error
	Walls func(*Mouse) error
	// Search, if not nil, stands in for a Mine or a Walls that is nil. It returns the places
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
	return s.Search != nil || kind == world.KindMine && s.Mine != nil || kind == world.KindWalls && s.Walls != nil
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
	// MaxRuns ends a mouse's run once it has gone from the start to the goal so many times. 0 sets no limit.
	MaxRuns int
	// Robot, if not nil, gives a result in a wall maze its [Times].
	Robot *clock.Robot
	// Path has the result list the places walked.
	Path bool
	// Trace, if not nil, is a new trace, which the run fills. Its world becomes [Solver.World].
	Trace *trace.Trace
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
	base := run{options: options, world: w}
	result := Result{Maze: options.Maze, Kind: w.Kind(), Size: w.Size(), Solver: s.Name, Shortest: -1}
	if !s.Solves(w.Kind()) {
		result.Outcome, result.Detail = Failed, cannotSolve(s.Name, w.Kind())
		return result
	}
	if robot := options.Robot; robot != nil && robot.Check() != nil {
		result.Outcome, result.Detail = Failed, robot.Check().Error()
		return result
	}
	if s.Mine == nil {
		s.Mine = func(w *Walker) error { return w.Problem().solve(s.Search) }
	}
	if s.Walls == nil {
		s.Walls = func(m *Mouse) error { return m.Problem().solve(s.Search) }
	}
	switch w := w.(type) {
	case *world.Mine:
		walker := &Walker{run: base, mine: w, at: w.Start(), out: w.Goal(w.Start())}
		walker.conduct(&result, func() error { return walker.play(s.Mine) }, walker.judge)
	case *world.WallMaze:
		mouse := newMouse(base, w)
		mouse.conduct(&result, func() error { return s.Walls(mouse) }, mouse.judge)
	default:
		result.Outcome, result.Detail = Failed, fmt.Sprintf("a %T cannot be run: make the world with world.NewMine, NewTower or NewWallMaze", w)
		result.Shortest = len(w.Shortest(nil)) - 1
	}
	return result
}

// run is what a [Walker] and a [Mouse] have in common.
type run struct {
	options  Options
	world    world.World
	counts   trace.Counts
	path     [][]int
	findings []Finding
	detail   string
	line     int      // of the solver's source, or 0
	problem  *Problem // nil until a search asks for it
	stopped  bool     // Continue has said no
}

// halt is the panic by which the referee stops a solver from inside its
// callback. The solver's deferred calls still run.
type halt struct{ err error }

// catchHalt returns f's error, or that of the halt which ended it.
func catchHalt(f func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case halt:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	return f()
}

// conduct plays the run, then has judge set the outcome from how it ended.
func (r *run) conduct(result *Result, play func() error, judge func(*Result, error)) {
	result.Shortest = len(r.world.Shortest(r.yield)) - 1
	if world.HasCosts(r.world) {
		result.Cost, result.Cheapest = new(int), new(world.Cheapest(r.world, r.yield))
		defer func() { *result.Cost = r.counts.Cost }()
	}
	r.tread(r.world.Start())
	err := catchHalt(func() error {
		r.carryOn(false)
		began := time.Now()
		defer func() { result.Elapsed = time.Since(began) }()
		return play()
	})
	result.Moves, result.Bumps, result.Falls = r.counts.Moves, r.counts.Bumps, r.counts.Falls
	result.OneWay, result.Expanded, result.Detail = r.counts.OneWay, r.counts.Expanded, r.detail
	if result.Path, result.Findings = r.path, r.findings; err != nil {
		result.Detail = err.Error()
	}
	if stopped := catchHalt(func() error { judge(result, err); return nil }); stopped != nil {
		result.Outcome = Limited
	}
	result.EndedBadly = result.Outcome == Solved && unsolved(err, true) == Failed
}

// tread adds a place to the path, if one is asked for.
func (r *run) tread(p world.Pos) {
	if r.options.Path {
		r.path = append(r.path, Place(r.world, p))
	}
}

// progress is for a search that a stop may cut short.
func (r *run) progress(_, _ int) { r.carryOn(false) }

// yield is for a search without which the result would be false. A stop waits until it is done.
func (r *run) yield(_, _ int) { r.ask(false) }

func (r *run) ask(waiting bool) {
	if r.options.Continue != nil && !r.options.Continue(waiting) {
		r.stopped = true
	}
}

func (r *run) carryOn(waiting bool) {
	if r.ask(waiting); r.stopped {
		panic(halt{Limit("the run was stopped")})
	}
}

// Wait tells whoever drives the run that the solver is waiting for input, so
// that a window can draw meanwhile. It does not sleep.
func (r *run) Wait() { r.carryOn(true) }

// End ends the run as if the solver had returned err. It does not return.
func (r *run) End(err error) { panic(halt{err}) }

// Explain sets the result's detail: why the solver stopped.
func (r *run) Explain(detail string) { r.detail = detail }

// Trace returns the trace being recorded, or nil.
func (r *run) Trace() *trace.Trace { return r.options.Trace }

// Notes returns where the solver's thinking goes, or nil when nobody records.
func (r *run) Notes() solver.Notes {
	if r.options.Trace == nil {
		return nil
	}
	return r.options.Trace.Notes()
}

// Line records the line of the solver's source, counting from 1, that makes its next step. It stands until it is replaced.
func (r *run) Line(n int) {
	r.line = n
	if t := r.options.Trace; t != nil {
		t.Notes().Line(n)
	}
}

// Source records the text that those lines are of, so that a trace can show it.
func (r *run) Source(text string) {
	if t := r.options.Trace; t != nil {
		t.Notes().SetSource(text)
	}
}

// Expand counts one expansion of a search that has the map.
func (r *run) Expand(at world.Pos) { r.record(trace.Event{Kind: trace.Expand, At: at}) }

// record admits an event, or halts the run before it happens.
func (r *run) record(e trace.Event) {
	r.carryOn(false)
	isMove := e.Kind == trace.Move || e.Kind == trace.Bump
	if most := r.options.MaxMoves; isMove && most > 0 && r.counts.Moves == most {
		panic(halt{Limit(fmt.Sprintf("stopped at the limit of %d moves", most))})
	}
	if e.Kind == trace.Move && world.HasCosts(r.world) {
		e.Cost = world.Cost(r.world, e.At)
	}
	if t := r.options.Trace; t != nil && !t.Record(e) {
		panic(halt{Limit(fmt.Sprintf("stopped at the limit of %d recorded events", trace.MaxEvents))})
	}
	if r.counts.Add(e); e.Kind == trace.Move || e.Kind == trace.Reset {
		r.tread(e.At)
	}
}
