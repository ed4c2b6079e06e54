package runs

import (
	"lampless/game/internal/scene/survey"
	"lampless/game/internal/task"
	"lampless/solver/referee"
	"lampless/solver/replay"
	"lampless/solver/source"
	"lampless/solver/trace"
)

// Run is one entrant's attempt, which may still be growing.
type Run struct {
	Entrant
	Trace *trace.Trace
	// Index keeps up with the Trace, in the run's own slices, so that no frame has to.
	Index *survey.Survey
	// Result is whole once the run has finished. Its Findings and its Runs grow before that.
	Result referee.Result
	// Arrival is the move that first brought a mouse to the goal, or 0. It is known before the Result, which one that laps never has.
	Arrival int

	task    *task.Task
	stopAt  int   // the number of events
	falls   []int // the steps of the one-way falls among the first scanned
	scanned int
	lap     *lap // once the clock has asked for it
	scorer  *referee.Scorer
}

// Scorer returns that of a run in a wall maze.
func (r *Run) Scorer() *referee.Scorer {
	if r.scorer == nil {
		r.scorer = referee.NewScorer(r.Trace)
	}
	return r.scorer
}

// Finished reports whether the run has its result.
func (r *Run) Finished() bool { return r.task.Done() }

// Stopped reports whether the viewer has cut the run short.
func (r *Run) Stopped() bool { return r.Trace.Len() >= r.stopAt }

// Fatal returns the step of the fall after which there was no way out, or 0.
func (r *Run) Fatal() int {
	if !r.Finished() || r.Result.FatalMove == 0 {
		return 0
	}
	return r.Result.Expanded + r.Result.FatalMove
}

// Falls returns the steps of the one-way falls so far, in order.
func (r *Run) Falls() []int {
	for step, e := range r.Trace.After(r.scanned) {
		if e.OneWay() {
			r.falls = append(r.falls, step)
		}
		r.scanned = step
	}
	return r.falls
}

// LogFile returns what [Run.File] is followed by if it is to have its log.
func (r *Run) LogFile() []byte {
	if r.Recording != nil {
		return r.Recording.LogFile()
	}
	return replay.EncodeLog(r.Trace)
}

// File returns the run as a trace file, without its log. One that is still growing is cut short where it has got to.
func (r *Run) File() ([]byte, error) {
	if !r.Finished() {
		result := r.Result
		_, counts := r.Trace.Seek(r.Trace.Steps())
		result.Moves, result.Bumps, result.Falls, result.Expanded = counts.Moves, counts.Bumps, counts.Falls, counts.Expanded
		result.Outcome, result.Detail = referee.Limited, "it was still running when this was saved"
		return replay.Encode(r.Trace, result)
	}
	if r.Recording == nil {
		r.Recording = record(source.Run{Trace: r.Trace, Result: r.Result}, r.Index)
	}
	return r.Recording.File()
}
