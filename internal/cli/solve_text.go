package cli

import (
	"fmt"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// runsShown is how many of a mouse's timed runs get a line each.
const runsShown = 10

// resultText is a result as it is told to a person, in labelled rows.
type resultText struct {
	referee.Result
	strings.Builder
}

func describe(w world.World, r referee.Result) string {
	t := resultText{Result: r}
	t.outcome(w)
	t.effort(w)
	t.runs()
	if r.Shortest >= 0 {
		t.row("shortest", "%s with a map", words.Count(r.Shortest, "move"))
	} else {
		t.row("shortest", "there is no route")
	}
	if r.Cheapest != nil && *r.Cheapest >= 0 {
		t.row("cheapest", "%v with a map", *r.Cheapest)
	}
	if r.Times != nil && r.Fastest >= 0 {
		t.row("fastest", "%s with a map", words.Seconds(r.Fastest))
	}
	if r.Path != nil {
		t.row("path", "%s", pathText(r.Path))
	}
	return t.String()
}

func (t *resultText) row(label, format string, args ...any) {
	t.WriteString(labelled(label, fmt.Sprintf(format, args...)))
}

func labelled(label, text string) string { return fmt.Sprintf("%-10s%s\n", label, text) }

func (t *resultText) outcome(w world.World) {
	t.row("maze", "%s (%s, %s)", t.Maze, words.For(w).World, words.Join(t.Size, "x"))
	t.row("solver", "%s", t.Solver)
	if t.Estimate != "" {
		t.row("estimate", "%s", t.Estimate)
	}
	if t.Sense > 0 {
		t.row("sense", "%s", words.Count(t.Sense, "cell"))
	}
	t.row("outcome", "%s", words.Verdict(t.Result))
	for _, line := range words.Diagnoses(t.Result) {
		t.row("", "%s", line)
	}
}

func (t *resultText) effort(w world.World) {
	details := words.Count(t.Bumps, "bump")
	if w.Shape().Gravity {
		details += ", " + words.Count(t.OneWay, "one-way fall")
	} else if t.Turns != nil {
		details = words.Count(t.Bumps, "wall hit") + ", " + words.Count(*t.Turns, "turn")
	}
	t.row("moves", "%d (%s)", t.Moves, details)
	if t.Outcome == referee.Solved && t.MovesToGoal() < t.Moves {
		t.row("arrival", "move %d", t.MovesToGoal())
	}
	switch {
	case t.Cost == nil:
	case t.Outcome == referee.Solved && t.ArrivalCost < *t.Cost:
		t.row("cost", "%v, of which %v to arrive", *t.Cost, t.ArrivalCost)
	default:
		t.row("cost", "%v", *t.Cost)
	}
	if t.Expanded > 0 {
		t.row("expanded", "%s", words.Count(t.Expanded, "cell"))
	}
	if t.Route != nil && *t.Route >= 0 {
		t.row("route", "%s, the best it has seen", words.Count(*t.Route, "move"))
	}
}

// runs tells a mouse's score and runs. Those of a search are of no interest, unless it was timed.
func (t *resultText) runs() {
	if t.Expanded > 0 && t.Times == nil {
		return
	}
	if t.Score > 0 {
		t.row("score", "%g by the rules of mms; lower is better", t.Score)
	}
	for i, run := range t.Runs[:min(len(t.Runs), runsShown)] {
		text := fmt.Sprintf("moves %d to %d, %s", min(run.From+1, run.To), run.To, words.Count(run.Turns, "turn"))
		if run.Bumps > 0 {
			text += ", " + words.Count(run.Bumps, "wall hit")
		}
		if t.Times != nil {
			text = words.Seconds(run.Time) + ": " + text
		}
		t.row(fmt.Sprint("run ", i+1), "%s", text)
	}
	if more := len(t.Runs) - runsShown; more > 0 {
		t.row("", "and %d more, which --json lists", more)
	}
	if t.Times != nil && t.BestTime >= 0 {
		t.row("time", "%s for its best run, of %s in all", words.Seconds(t.BestTime), words.Seconds(t.TotalTime))
	}
}

func pathText(path [][]int) string {
	places := make([]string, len(path))
	for i, place := range path {
		places[i] = words.Join(place, ",")
	}
	return strings.Join(places, " ")
}
