package marking

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"lampless/bitmap/world"
	"lampless/internal/marking/handin"
	"lampless/solver/bridge"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// mostMemory keeps a hand-in that fills a list for ever from starving the others.
const mostMemory = 1 << 30

// Mark is what came of one hand-in.
type Mark struct {
	// Name is that of its row.
	Name   string
	Passed int
	// Fault is that of the failed run that is easiest to read, or "".
	Fault string

	verdicts    []grade.Verdict // one for each maze, or none if there was nothing to run
	moves, par  int             // of a blind solver and of the built-in one, over the mazes that both escaped
	crashes     int
	shown       *markedRun // the run of the Fault, until the page is made
	label       label
	page, trace []byte
}

// markedRun is a hand-in's run in one maze.
type markedRun struct {
	result  referee.Result
	verdict grade.Verdict
	trace   *trace.Trace
	log     string // the end of what it printed
}

// simplerThan prefers the smaller maze, and then the fault that comes sooner.
func (r *markedRun) simplerThan(other *markedRun) bool {
	step := func(r *markedRun) int { return cmp.Or(r.verdict.Step, r.trace.Steps()) }
	return other == nil || cmp.Or(world.Cells(r.trace.World())-world.Cells(other.trace.World()), step(r)-step(other)) < 0
}

// mark runs a hand-in in every maze. An error is the machine's or the context's, and never the student's.
func (o Options) mark(ctx context.Context, h handin.Handin, l label, box *sandbox) (m Mark, err error) {
	if m.Fault = h.Fault; h.Fault == "" {
		m, err = o.runAll(ctx, h, l, box, false)
	}
	// Python would import a student's queue.py in place of its own, and the page and --script would not. They may have relied on either.
	if err == nil && m.Fault != "" && box.hasNamesake(h) {
		var other Mark
		if other, err = o.runAll(ctx, h, l, box, true); cmp.Or(other.Passed-m.Passed, m.crashes-other.crashes) > 0 {
			m = other
		}
	}
	if err != nil {
		return m, err
	}
	if m.crashes > 0 && h.Withheld != nil {
		m.Fault += "; it ran without " + words.List(h.Withheld) + ", which may be a classmate's work"
	}
	m.Name, m.label = l.Name, l
	err = o.addFeedback(&m)
	return m, err
}

// runAll returns a mark that has yet to get its name and its page. ownFirst is that of a [bridge.Script].
func (o Options) runAll(ctx context.Context, h handin.Handin, l label, box *sandbox, ownFirst bool) (m Mark, err error) {
	dir, err := newScratch()
	if err != nil {
		return m, err
	}
	defer dir.remove()
	path, log := filepath.Join(dir.work(), h.Script()), new(bridge.Tail)
	program := &bridge.Program{Name: l.Name, Dir: filepath.Dir(path), Stderr: log, Script: &bridge.Script{
		Python: o.Python, Path: path, Entry: o.Entry(), OwnFirst: ownFirst, Reuse: true, MostMemory: mostMemory,
		Prepare: func(cmd *exec.Cmd) { box.prepare(cmd, dir) },
	}}
	defer program.Close()
	for _, maze := range o.Mazes {
		if dir.reset(h) != nil {
			program.Close() // which may still be writing there
			if err := dir.reset(h); err != nil {
				return m, err
			}
		}
		run := o.try(ctx, program, maze)
		if program.Unstarted() {
			return m, errors.New(run.result.Detail)
		} else if ctx.Err() != nil {
			return m, ctx.Err()
		}
		printed, _ := log.Take()
		run.result.Detail, run.log = dir.withoutFolders(run.result.Detail), dir.withoutFolders(printed)
		run.verdict = o.Rubric.Check(run.trace, run.result)
		m.verdicts, m.moves, m.par = append(m.verdicts, run.verdict), m.moves+run.verdict.Moves, m.par+run.verdict.Par
		if run.result.Broken() {
			m.crashes++
		}
		if run.verdict.Passed() {
			m.Passed++
		} else if run.simplerThan(m.shown) {
			m.shown, m.Fault = run, "In "+maze.Name+", "+run.verdict.String()
		}
	}
	return m, nil
}

func (o Options) try(ctx context.Context, program *bridge.Program, m source.Maze) *markedRun {
	program.Script.ProcessorTime, program.Timeout = o.limits(m.World)
	run := &markedRun{trace: trace.New(m.World)}
	hopeless := o.hopeless(run.trace)
	run.result = referee.Run(m.World, program.Solver(), referee.Options{
		Maze: m.Name, Trace: run.trace, MaxMoves: grade.MoveLimit(m.World), Estimate: o.Estimate,
		Continue: func(bool) bool { return ctx.Err() == nil && !hopeless() },
	})
	return run
}

// limits returns a hand-in's time for a maze, or 0 for none. It is the processor's, so that a busy machine costs no marks.
// The wall clock is only for one that sleeps or waits for ever.
func (o Options) limits(w world.World) (processor, wall time.Duration) {
	processor = (2*time.Second + time.Duration(world.Cells(w))*time.Millisecond/2).Truncate(100 * time.Millisecond)
	if o.Timeout != nil {
		processor = *o.Timeout
	}
	if processor == 0 {
		return 0, 0
	}
	crowding := time.Duration(max(o.Workers/runtime.GOMAXPROCS(0), 1))
	return processor, (10*time.Second + 10*processor) * crowding
}

// hopeless returns a function that tells when a search under way is long past a wrong step, as one is that goes
// round for ever. It looks each time that the run has doubled, which at most doubles the cost of checking.
func (o Options) hopeless(t *trace.Trace) func() bool {
	next := 512
	return func() bool {
		if !o.Rubric.As.Mapped || t.Steps() < next {
			return false
		}
		next *= 2
		wrong := o.Rubric.Check(t, referee.Result{Outcome: referee.Limited}).Step
		return wrong > 0 && repeats(t)
	}
}

// repeats reports whether over half of a run's steps go over old ground. Any other run may yet end, and be recognised as another search.
func repeats(t *trace.Trace) bool {
	places := map[world.Pos]bool{}
	for _, e := range t.After(0) {
		places[e.At] = true
	}
	return 2*len(places) < t.Steps()
}
