package marking

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"lampless/bitmap/world"
	"lampless/internal/marking/handin"
	"lampless/solver/bridge"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// mostMemory keeps a hand-in that fills a list for ever from starving the others.
const mostMemory = 1 << 30

// Mark is what came of one hand-in. Its Fault is that of the run which is shown.
type Mark struct {
	handin.Handin
	verdicts   []grade.Verdict // one for each maze, or none if there was nothing to run
	Passed     int
	moves, par int        // of a blind solver and of the built-in one, over the mazes that both escaped
	shown      *markedRun // the failed run that is easiest to read, or nil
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
	cells := func(r *markedRun) int {
		n := 1
		for _, side := range r.result.Size {
			n *= side
		}
		return n
	}
	step := func(r *markedRun) int { return cmp.Or(r.verdict.Step, r.trace.Steps()) }
	return other == nil || cmp.Or(cells(r)-cells(other), step(r)-step(other)) < 0
}

// mark runs a hand-in in every maze. An error is the machine's, and never the student's.
func (o Options) mark(h handin.Handin, stopped *atomic.Bool) (Mark, error) {
	m := Mark{Handin: h}
	if h.Fault != "" {
		return m, nil
	}
	scratch, err := os.MkdirTemp("", "lampless-") // for the files that it writes
	if err != nil {
		return m, err
	}
	defer os.RemoveAll(scratch)
	script := &bridge.Script{Python: o.Python, Entry: o.Entry(), Reuse: true, MostMemory: mostMemory}
	if script.Path, err = filepath.Abs(h.Path); err != nil {
		return m, err
	}
	log := new(bridge.Tail)
	program := &bridge.Program{Name: h.Name, Script: script, Dir: scratch, Timeout: o.Timeout, Stderr: log}
	defer program.Close()
	for _, maze := range o.Mazes {
		run, err := o.try(program, log, maze, stopped)
		if err != nil || stopped.Load() {
			return m, err
		}
		m.verdicts, m.moves, m.par = append(m.verdicts, run.verdict), m.moves+run.verdict.Moves, m.par+run.verdict.Par
		if run.verdict.Passed() {
			m.Passed++
		} else if run.simplerThan(m.shown) {
			m.shown, m.Fault = run, "In "+maze.Name+", "+run.verdict.String()
		}
	}
	return m, nil
}

func (o Options) try(program *bridge.Program, log *bridge.Tail, m source.Maze, stopped *atomic.Bool) (*markedRun, error) {
	if err := os.MkdirAll(program.Dir, 0o700); err != nil { // its last run may have removed it
		return nil, err
	}
	run := &markedRun{trace: trace.New(m.World)}
	hopeless := o.hopeless(run.trace)
	run.result = referee.Run(m.World, program.Solver(), referee.Options{
		Maze: m.Name, Trace: run.trace, MaxMoves: grade.MoveLimit(m.World),
		Continue: func(bool) bool { return !stopped.Load() && !hopeless() },
	})
	if program.Unstarted() {
		return nil, errors.New(run.result.Detail)
	}
	printed, _ := log.Take()
	// The student is not to learn the marker's folders.
	local := strings.NewReplacer(filepath.Dir(program.Script.Path)+string(filepath.Separator), "")
	run.result.Detail, run.log = local.Replace(run.result.Detail), local.Replace(printed)
	run.verdict = o.Rubric.Check(run.trace, run.result)
	return run, nil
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
