package present

import (
	"cmp"
	"slices"
	"strings"

	"lampless/game/internal/maze"
	"lampless/solver/rank"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// timed reports whether the run has ended with a timed run.
func (s Standing) timed() bool {
	return s.Result != nil && s.Result.Times != nil && s.Result.BestTime >= 0
}

// timedMice reports whether a race is one of mice with best runs to compare.
func timedMice(m *maze.Maze, all []Standing) bool {
	return !searching(all) && !m.World.Shape().Blocks && slices.ContainsFunc(all, Standing.timed)
}

// byRank orders such mice as bench does. A run that has no result yet comes last.
func byRank(a, b Standing) int {
	tally := func(s Standing) rank.Tally { return rank.Of(*cmp.Or(s.Result, new(referee.Result))) }
	return rank.Compare(tally(a), tally(b))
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
			ahead := slices.DeleteFunc(slices.Clone(all), func(other Standing) bool { return !other.timed() || byRank(other, s) >= 0 })
			rows = append(rows, []string{s.Name, bestRun(s), places[len(ahead)]})
		case s.solved():
			rows = append(rows, []string{s.Name, none, "Not timed"})
		default:
			rows = append(rows, []string{s.Name, none, words.Label(*s.Result)})
		}
	}
	return rows
}

// ClockNote is [ScoresNote] for a race by the clock. It names no step, since those of the timeline are the clock's.
func ClockNote(all []Standing) (text string) {
	for _, s := range all {
		if s.Result != nil && caveat(*s.Result) != "" {
			text += " " + s.Name + ": " + caveat(*s.Result) + "."
		}
	}
	return strings.TrimSpace(text)
}

// ClockEnding tells how a lone run ended by the clock.
func ClockEnding(r referee.Result) string {
	timing, caveat := words.Timing(r), caveat(r)
	switch {
	case r.Runs == nil:
		return "This run cannot be timed: " + caveat + "."
	case timing == "":
		return words.Ending(r)
	case caveat != "":
		return timing + " It " + caveat + "."
	}
	return timing
}

// caveat tells what a mouse's best run alone would hide, or why there is none.
func caveat(r referee.Result) string {
	switch {
	case r.Runs == nil:
		return "its trace file is too old to say where each command to move ended"
	case r.Outcome == referee.Solved && r.Faulty():
		return words.Verdict(r)
	}
	return ""
}
