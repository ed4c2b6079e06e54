package words

import (
	"fmt"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// outcomes has each outcome as a label, as a phrase, and as a sentence that takes the number of moves.
var outcomes = map[referee.Outcome]struct{ label, phrase, sentence string }{
	referee.Solved:   {"Solved", "solved", "Reached the goal in %s"},
	referee.NoWayOut: {"No way", "no way out", "There is no way out. It stopped after %s"},
	referee.GaveUp:   {"Gave up", "gave up, though there is a way", "Gave up after %s, though there is a way"},
	referee.Limited:  {"Cut short", "cut short", "Cut short after %s"},
	referee.Failed:   {"Failed", "failed", "Failed after %s"},
}

// gotOut reports whether a run was solved by leaving its world, rather than by reaching a goal within it.
func gotOut(r referee.Result) bool { return r.Outcome == referee.Solved && r.Kind == world.KindMine }

// Label tells how a run ended in a word or two, for a table.
func Label(r referee.Result) string {
	switch {
	case r.EndedBadly:
		return "Crashed"
	case gotOut(r):
		return "Out"
	case r.Outcome == referee.NoWayOut && r.FatalMove > 0:
		return "Trapped"
	}
	return outcomes[r.Outcome].label
}

// Phrase tells an outcome in lower case, as in "no way out".
func Phrase(o referee.Outcome) string { return outcomes[o].phrase }

// Verdict is [Phrase], with any fault of a run that solved its maze.
func Verdict(r referee.Result) string {
	var faults []string
	if r.WallHits() > 0 {
		faults = append(faults, "had "+Count(r.WallHits(), "wall hit"))
	}
	if r.EndedBadly {
		faults = append(faults, "ended badly")
	}
	if r.Found(referee.TooFewRuns) {
		faults = append(faults, "made too few runs")
	}
	if r.Outcome != referee.Solved || faults == nil {
		return Phrase(r.Outcome)
	}
	return Phrase(r.Outcome) + ", but " + List(faults)
}

// Diagnoses tells what went wrong in a run, a line for each thing: its findings with their steps, and how it ended.
func Diagnoses(r referee.Result) (lines []string) {
	detail := r.Detail
	for _, f := range r.Findings {
		if lines = append(lines, finding(f)); f.Text == detail {
			detail = ""
		}
	}
	if detail != "" {
		lines = append(lines, detail)
	}
	if r.FatalMove > 0 {
		lines = append(lines, fmt.Sprintf("move %d was the fatal fall: no exit can be reached from where it landed", r.FatalMove))
	}
	return lines
}

func finding(f referee.Finding) string { return fmt.Sprintf("at step %d %s", f.Step, f.Text) }

// Timing tells a mouse's best run beside the fastest, or returns "" if it was not timed.
func Timing(r referee.Result) string {
	switch {
	case r.Times == nil || r.Fastest < 0:
		return ""
	case r.BestTime < 0:
		return "No timed run. The fastest takes " + Seconds(r.Fastest) + "."
	case r.BestTime <= r.Fastest:
		return "Best run " + Seconds(r.BestTime) + ", which is the fastest there is."
	}
	return "Best run " + Seconds(r.BestTime) + "; the fastest is " + Seconds(r.Fastest) + "."
}

// Ending tells how a run ended, in a sentence or two.
func Ending(r referee.Result) string {
	moves := Count(r.Moves, "move")
	switch {
	case gotOut(r):
		return fmt.Sprintf("Out in %s. With a map it takes %s.", moves, Number(r.Shortest))
	case r.Outcome == referee.Solved && r.Cheapest != nil:
		return arrival(r) + cost(r)
	case r.Outcome == referee.Solved:
		return arrival(r) + route(r) + findings(r)
	case r.Outcome == referee.NoWayOut && r.FatalMove > 0:
		return "Trapped after " + moves + "." + fatalFall(r)
	}
	return fmt.Sprintf(outcomes[r.Outcome].sentence, moves) + detail(r) + "." + fatalFall(r) + findings(r)
}

func findings(r referee.Result) (text string) {
	for _, f := range r.Findings {
		if f.Text != r.Detail {
			text += " A" + finding(f)[1:] + "."
		}
	}
	return text
}

func arrival(r referee.Result) string {
	text := fmt.Sprintf(outcomes[referee.Solved].sentence, Count(r.Arrival, "move"))
	if r.Moves > r.Arrival {
		text += ", and went on to move " + Number(r.Moves)
	}
	return text + detail(r) + "."
}

func route(r referee.Result) string {
	switch {
	case r.Route == nil || *r.Route < 0:
		return ""
	case *r.Route == r.Shortest:
		return fmt.Sprintf(" It found the shortest route, of %s.", Number(r.Shortest))
	}
	return fmt.Sprintf(" It found a route of %s; the shortest is %s.", Number(*r.Route), Number(r.Shortest))
}

func cost(r referee.Result) string {
	if r.ArrivalCost == *r.Cheapest {
		return fmt.Sprintf(" It got there by the cheapest route, which costs %s.", Cost(r.ArrivalCost))
	}
	return fmt.Sprintf(" Getting there cost %s; the cheapest route costs %s.", Cost(r.ArrivalCost), Cost(*r.Cheapest))
}

func fatalFall(r referee.Result) string {
	if r.FatalMove == 0 {
		return ""
	}
	return " Move " + Number(r.FatalMove) + " was the fatal fall."
}

func detail(r referee.Result) string {
	if r.Detail == "" {
		return ""
	}
	return " (" + strings.TrimSuffix(r.Detail, ".") + ")"
}
