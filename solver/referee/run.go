package referee

import (
	"cmp"
	"fmt"
	"time"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
)

// run is what a [Walker] and a [Mouse] have in common.
type run struct {
	options  Options
	world    world.World
	at       world.Pos
	stepTo   func(world.Pos) // makes the move that ends in a neighbour
	counts   trace.Counts
	path     [][]int
	findings []Finding
	detail   string         // why the solver stopped, if that was no error
	line     int            // of the solver's source, or 0
	problem  *Problem       // nil until a search asks for it
	explorer *Explorer      // nil until the solver looks
	estimate world.Estimate // once a search has taken it
	conduct  Conduct
	thinking *Thinking
	began    time.Duration // of the solver's own time
	stopped  bool          // Continue has said no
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

// playAndJudge plays the run, then has judge set the outcome from how it ended.
func (r *run) playAndJudge(result *Result, play func() error, judge func(*Result, error)) {
	if !r.options.Brief {
		r.findBest(result)
	}
	r.addToPath(r.world.Start())
	err := catchHalt(func() error {
		r.haltIfStopped(false)
		r.began = now()
		defer func() { result.Elapsed, result.Thinking = now()-r.began, r.thinking }()
		return play()
	})
	if r.options.Brief && !r.world.Goal(r.at) {
		r.findBest(result)
	} else if r.options.Brief {
		result.Shortest = 0
	}
	if world.HasCosts(r.world) {
		result.Cost, result.Cheapest = new(r.counts.Cost), cmp.Or(result.Cheapest, result.Published)
	}
	result.Moves, result.Bumps, result.Falls = r.counts.Moves, r.counts.Bumps, r.counts.Falls
	result.OneWay, result.Expanded, result.Detail = r.counts.OneWay, r.counts.Expanded, r.detail
	result.Estimate, result.Conduct = r.estimate, r.conduct
	if r.explorer != nil {
		result.Sense = r.explorer.radius
	}
	if result.Path, result.Findings = r.path, r.findings; err != nil {
		result.Detail = err.Error()
	}
	if stopped := catchHalt(func() error { judge(result, err); return nil }); stopped != nil {
		result.Outcome = Limited
	}
	result.EndedBadly = result.Outcome == Solved && unsolved(err, true) == Failed
}

// findBest gives a result its Shortest and its Cheapest.
func (r *run) findBest(result *Result) {
	result.Shortest = len(r.world.Shortest(r.yield)) - 1
	switch {
	case !world.HasCosts(r.world):
	case r.options.Published == nil || result.Shortest < 0:
		result.Cheapest = new(world.Cheapest(r.world, r.yield))
	default: // a scenario has thousands of goals in one map, and Cheapest finds the way to each from every cell
		astar := solver.PlainWeight.AStar()
		route := astar.Run(solver.Map{World: r.world, Expand: func(world.Pos) {}})
		result.Cheapest = new(world.RouteCost(r.world, route))
	}
}

// addToPath adds a place to the path, if one is asked for.
func (r *run) addToPath(p world.Pos) {
	if r.options.Path {
		r.path = append(r.path, r.world.Shape().Place(p))
	}
}

// progress is the [world.Progress] of work that a stop may cut short.
func (r *run) progress(_, _ int) { r.haltIfStopped(false) }

// yield is the [world.Progress] of work that the result needs, such as the shortest route. A stop waits until that is done.
func (r *run) yield(_, _ int) { r.poll(false) }

// poll calls [Options.Continue], and remembers a no.
func (r *run) poll(waiting bool) {
	if r.options.Continue != nil && !r.options.Continue(waiting) {
		r.stopped = true
	}
}

func (r *run) haltIfStopped(waiting bool) {
	if r.poll(waiting); r.stopped {
		r.End(Limit("the run was stopped"))
	}
}

// Wait tells whoever drives the run that the solver is waiting for input, so
// that a window can draw meanwhile. It does not sleep.
func (r *run) Wait() { r.haltIfStopped(true) }

// Busy tells whoever drives the run that the solver is at work, though it may have made no step for a while.
func (r *run) Busy() { r.haltIfStopped(false) }

// End ends the run as if the solver had returned err. It does not return.
func (r *run) End(err error) { panic(halt{err}) }

// Steps returns how many the run has made.
func (r *run) Steps() int { return r.counts.Steps() }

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

// linePrefix begins an error with the solver's line, if it has given one.
func (r *run) linePrefix() string {
	if r.line <= 0 {
		return ""
	}
	return fmt.Sprintf("line %d: ", r.line)
}

// Source records the text that those lines are of, so that a trace can show it.
func (r *run) Source(text string) {
	if t := r.options.Trace; t != nil {
		t.Notes().SetSource(text)
	}
}

// takeEstimate returns the estimate that a search is to use, and has the trace and the result name it.
func (r *run) takeEstimate() world.Estimate {
	if r.estimate = r.options.Estimate; r.options.Trace != nil {
		r.options.Trace.SetEstimate(r.estimate)
	}
	return r.estimate
}

// Expand counts one expansion of a search that has the map.
func (r *run) Expand(at world.Pos) {
	if r.options.Trace != nil {
		r.record(trace.Event{Kind: trace.Expand, At: at})
		return
	}
	r.haltIfStopped(false) // a search spends its time here, so it makes no event that nobody reads
	r.counts.Expanded++
}

// record admits an event, or halts the run before it happens.
func (r *run) record(e trace.Event) {
	r.haltIfStopped(false)
	isMove := e.Kind == trace.Move || e.Kind == trace.Bump
	if most := r.options.MaxMoves; isMove && most > 0 && r.counts.Moves == most {
		r.End(Limit(fmt.Sprintf("stopped at the limit of %d moves", most)))
	}
	if e.Kind == trace.Move && world.HasCosts(r.world) {
		e.Cost = world.Cost(r.world, e.At)
	}
	if r.options.Trace != nil {
		r.addToTrace(e)
	}
	if r.counts.Add(e); e.Kind == trace.Move || e.Kind == trace.Reset {
		r.addToPath(e.At)
	}
}

// addToTrace ends the run if the trace is full.
func (r *run) addToTrace(e trace.Event) {
	if !r.options.Trace.Record(e) {
		r.End(Limit(fmt.Sprintf("stopped at the limit of %d recorded events", trace.MaxEvents)))
	}
}
