package marks

import (
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"lampless/course/handin"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// Runner is a host's Python. It serves one hand-in, and one job at a time.
type Runner interface {
	// Play runs a job from a fresh copy of its files, by passing a solver to [Job.Referee]. It also returns the end of
	// what the hand-in printed. An error is the machine's, and never the student's.
	Play(Job) (result referee.Result, printed string, err error)
	// Installed reports whether Python has a module of some name. If in doubt it does, which only costs time.
	Installed(module string) bool
}

// Job is the run of one hand-in in one maze.
type Job struct {
	Handin handin.Handin
	// As is the search that is marked, and Entry the function: search or solve.
	As, Entry string
	Maze      source.Maze
	// OwnFirst lets a module of the hand-in's stand in for an installed one of its name.
	OwnFirst bool
	// Limit is its processor time, or 0 for no limit.
	Limit time.Duration

	options referee.Options
}

// Referee runs a solver in the job's maze, under the rules of marking. Call it once.
func (j Job) Referee(s referee.Solver) referee.Result { return referee.Run(j.Maze.World, s, j.options) }

// run is a job that has been played and checked.
type run struct {
	result  referee.Result
	verdict grade.Verdict
	trace   *trace.Trace
	printed string
}

// play runs a hand-in in each of a paper's mazes.
func (s *Scheme) play(ctx context.Context, p paper, job Job, runner Runner) (t tally, err error) {
	t.examples = map[grade.Mistake]*run{}
	for _, job.Maze = range p.mazes {
		job.Limit, job.options = s.limit(job.Maze.World), p.Options(job.Maze, s.Estimate)
		job.options.Continue = func(bool) bool { return ctx.Err() == nil }
		r := &run{trace: job.options.Trace}
		if r.result, r.printed, err = runner.Play(job); err != nil {
			return t, err
		} else if ctx.Err() != nil {
			return t, ctx.Err()
		}
		r.verdict = p.Check(r.trace, r.result)
		if t.add(r); p.league == nil {
			continue
		} else if run, counts := p.league.Record(job.Maze, r.trace, r.result, r.verdict.Route); counts {
			t.league = append(t.league, run)
		}
	}
	return t, nil
}

// hasNamesake reports whether a module of a hand-in's has the name of an installed one.
func hasNamesake(h handin.Handin, runner Runner) bool {
	beside := strings.TrimPrefix(path.Dir(h.Script)+"/", "./")
	return slices.ContainsFunc(h.Files, func(file handin.File) bool {
		within, isBeside := strings.CutPrefix(file.Name, beside)
		name, isModule := strings.CutSuffix(within, ".py")
		module, _, _ := strings.Cut(name, "/")
		return isBeside && isModule && file.Name != h.Script && runner.Installed(module)
	})
}
