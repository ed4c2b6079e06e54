package present

import (
	"slices"

	"lampless/internal/solver/words"
)

// timed reports whether the run has ended with a timed run.
func (s Standing) timed() bool {
	return s.Result != nil && s.Result.Times != nil && s.Result.BestTime >= 0
}

func bestRun(s Standing) string {
	if !s.Over || !s.timed() {
		return none
	}
	return words.Seconds(s.Result.BestTime)
}

// ClockBoard is [Scoreboard] for a race by the clock, so many seconds after the start. A mouse is placed as it arrives.
func ClockBoard(all []Standing, seconds float64) [][]string {
	rows := [][]string{{"Solver", "Time", "Result"}}
	for _, s := range all {
		switch {
		case !s.Over:
			rows = append(rows, []string{s.Name, words.Seconds(seconds), "…"})
		case s.timed():
			ahead := slices.DeleteFunc(slices.Clone(all), func(other Standing) bool { return !other.timed() || other.Result.BestTime >= s.Result.BestTime })
			rows = append(rows, []string{s.Name, bestRun(s), places[len(ahead)]})
		case s.solved():
			rows = append(rows, []string{s.Name, none, "Not timed"})
		default:
			rows = append(rows, []string{s.Name, none, words.Label(*s.Result)})
		}
	}
	return rows
}
