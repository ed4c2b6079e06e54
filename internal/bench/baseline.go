package bench

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"lampless/bitmap/world"
	"lampless/internal/output"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// regressionsShown is how many regressions are listed.
const regressionsShown = 20

// regression is a run that was worse than the baseline's in the same maze.
type regression struct {
	run, baseline *Attempt
	severity      severity
	// ratio is the largest of its figures over the baseline's.
	ratio float64
	how   []string
}

// severity orders regressions, the least grave first.
type severity int

const (
	slower severity = iota
	newFault
	newFailure
)

// regressionsFrom compares a trial's attempts with one of them, which may be nil.
func (t *Trial) regressionsFrom(baseline *Attempt) (found []regression) {
	if baseline == nil || baseline.Outcome != referee.Solved {
		return nil
	}
	for _, a := range t.Attempts {
		if r := compare(a, baseline); r.how != nil {
			found = append(found, r)
		}
	}
	return found
}

func compare(run, baseline *Attempt) regression {
	r := regression{run: run, baseline: baseline}
	switch {
	case run.Outcome != referee.Solved:
		r.severity, r.how = newFailure, []string{trouble(run.Result)}
		return r
	case run.Broken() && !baseline.Broken() || run.Faulty() && !baseline.Faulty() || run.Flawed() && !baseline.Flawed():
		r.severity, r.how = newFault, []string{trouble(run.Result)}
	}
	switch {
	case run.Kind != world.KindWalls:
		r.measure("moves", "%.0f", float64(run.Moves), float64(baseline.Moves))
	case run.Cost != nil:
		r.measure("cost", "%.10g", run.ArrivalCost.Rounded(), baseline.ArrivalCost.Rounded())
	default:
		if run.Times != nil {
			r.measure("best run", "%.3f s", run.BestTime, baseline.BestTime)
		}
		r.measure("mms score", "%g", run.Score, baseline.Score)
	}
	return r
}

// measure notes a figure, of which less is better, if it is worse.
func (r *regression) measure(name, format string, now, before float64) {
	if now > before && before > 0 {
		r.ratio = max(r.ratio, now/before)
		r.how = append(r.how, fmt.Sprintf("%s "+format+" against "+format+" (%+.1f%%)", name, now, before, 100*(now/before-1)))
	}
}

// trouble says in one line what went wrong in a run.
func trouble(r referee.Result) string {
	return strings.Join(append([]string{words.Verdict(r)}, words.Diagnoses(r)...), "; ")
}

// printRegressions lists the runs that were worse than the baseline's, worst first.
func printRegressions(out io.Writer, all []regression, baseline string) {
	if len(all) == 0 {
		fmt.Fprintf(out, "\nNo run was worse than that of %s.\n", baseline)
		return
	}
	slices.SortStableFunc(all, func(a, b regression) int {
		return cmp.Or(cmp.Compare(b.severity, a.severity), cmp.Compare(b.ratio, a.ratio))
	})
	fmt.Fprintf(out, "\nWorse than %s in %s, worst first:\n", baseline, words.Count(len(all), "run"))
	for _, r := range all[:min(len(all), regressionsShown)] {
		fmt.Fprintf(out, "  %s, %s: %s\n", r.run.Maze, r.run.Solver, strings.Join(r.how, "; "))
	}
	if more := len(all) - regressionsShown; more > 0 {
		fmt.Fprintf(out, "  and %d more; --csv has every run\n", more)
	}
	if worst := all[0]; worst.run.tracePath == "" {
		fmt.Fprintln(out, "--traces DIR saves these runs, to be watched as races.")
	} else {
		fmt.Fprintf(out, "To watch the worst as a race, drop its two traces on the app, or run:\n  lampless %s %s\n",
			shellWord(worst.baseline.tracePath), shellWord(worst.run.tracePath))
	}
}

// shellWord quotes a path, if a shell would make anything else of it.
func shellWord(path string) string {
	if !strings.ContainsFunc(strings.ReplaceAll(path, "/", ""), output.NotPlain) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
