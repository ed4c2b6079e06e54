package bench

import (
	"io"
	"slices"
)

// Judge decides whether a bench has passed.
type Judge struct {
	// Baseline is that of the [Options].
	Baseline string
	// Strict also fails a run that has a fault.
	Strict bool

	failed bool
	worse  []regression
}

// Add takes in a trial.
func (j *Judge) Add(t *Trial) {
	j.worse = append(j.worse, t.regressions...)
	j.failed = j.failed || slices.ContainsFunc(t.Attempts, j.fails) ||
		slices.ContainsFunc(t.regressions, func(r regression) bool { return r.severity == newFailure })
}

func (j *Judge) fails(a *Attempt) bool {
	return a.unstarted || j.Baseline == "" && missed(a.Result) || j.Strict && a.Faulty() && a.Solver != j.Baseline
}

// Passed gives the verdict on the trials so far.
func (j *Judge) Passed() bool { return !j.failed }

// Print tells how the entrants compare with the baseline, if there is one.
func (j *Judge) Print(out io.Writer) {
	if j.Baseline != "" {
		printRegressions(out, j.worse, j.Baseline)
	}
}
