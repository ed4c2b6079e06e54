package bench

import (
	"fmt"
	"io"
	"slices"

	"lampless/solver/rank"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// Judge decides whether a bench has passed. A run that is [referee.Result.Broken] always fails it, as does a program
// that never ends in a maze with no way out. So does a run that misses a way out, unless the baseline missed that
// too and the entrant has solved some other maze.
type Judge struct {
	// Baseline is that of the [Options].
	Baseline string
	// Strict also fails a run that is [referee.Result.Flawed], and an entrant that ranks below the baseline.
	Strict bool

	failed bool
	worse  []regression
	rivals []rival
	// compared counts the mazes that the baseline solved, and uncompared those with a way out that it did not.
	compared, uncompared int
}

// rival is an entrant's runs beside the baseline's in the same mazes.
type rival struct {
	name          string
	own, baseline rank.Tally
	missed        bool
}

// Add takes in a trial.
func (j *Judge) Add(t *Trial) {
	j.worse = append(j.worse, t.regressions...)
	baseline := t.attemptOf(j.Baseline)
	for _, a := range t.Attempts {
		excused := baseline != nil && baseline.Outcome != referee.Solved
		j.failed = j.failed || a.failed() || a.missed() && !excused || j.Strict && a.Flawed() && a != baseline
		if baseline != nil && a != baseline {
			r := j.rival(a.Solver)
			r.own.Add(a.Result)
			r.baseline.Add(baseline.Result)
			r.missed = r.missed || a.missed()
		}
	}
	if baseline != nil && baseline.Outcome == referee.Solved {
		j.compared++
	} else if baseline != nil && baseline.missed() {
		j.uncompared++
	}
}

func (j *Judge) rival(name string) *rival {
	i := slices.IndexFunc(j.rivals, func(r rival) bool { return r.name == name })
	if i < 0 {
		i, j.rivals = len(j.rivals), append(j.rivals, rival{name: name})
	}
	return &j.rivals[i]
}

// Passed gives the verdict on the trials so far. A baseline that has met no other entrant has shown nothing.
func (j *Judge) Passed() bool {
	return !j.failed && (j.Baseline == "" || j.rivals != nil) && !slices.ContainsFunc(j.rivals, func(r rival) bool {
		return r.missed && r.own.Solved == 0 || j.Strict && rank.Compare(r.own, r.baseline) > 0
	})
}

// Print tells how the entrants compare with the baseline, if there is one.
func (j *Judge) Print(out io.Writer) {
	switch {
	case j.Baseline == "":
		return
	case j.rivals == nil:
		fmt.Fprintf(out, "\nNothing was compared, since no other entrant ran in a maze with %s.\n", j.Baseline)
	case j.compared == 0:
		fmt.Fprintf(out, "\nNo runs were compared, since %s solved no maze.\n", j.Baseline)
	default:
		if printRegressions(out, j.worse, j.Baseline); j.uncompared > 0 {
			fmt.Fprintf(out, "That leaves out %s which %s did not solve.\n", words.Count(j.uncompared, "maze"), j.Baseline)
		}
	}
	for _, r := range j.rivals {
		if order, why := rank.Explain(r.own, r.baseline); order > 0 {
			fmt.Fprintf(out, "In total %s is worse than %s, which --strict fails: %s.\n", r.name, j.Baseline, why)
		}
	}
}
