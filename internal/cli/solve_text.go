package cli

import (
	"fmt"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/internal/solver/words"
	"lampless/solver/referee"
)

// runsShown is how many of a mouse's timed runs get a line each.
const runsShown = 10

// account is a result as it is told to a person, in labelled rows.
type account struct {
	referee.Result
	strings.Builder
}

func describe(r referee.Result) string {
	a := account{Result: r}
	a.outcome()
	a.effort()
	a.runs()
	if r.Shortest >= 0 {
		a.row("shortest", "%s with a map", words.Count(r.Shortest, "move"))
	} else {
		a.row("shortest", "there is no route")
	}
	if r.Cheapest != nil && *r.Cheapest >= 0 {
		a.row("cheapest", "%d with a map", *r.Cheapest)
	}
	if r.Times != nil && r.Fastest >= 0 {
		a.row("fastest", "%s with a map", words.Seconds(r.Fastest))
	}
	if r.Path != nil {
		a.row("path", "%s", pathText(r.Path))
	}
	return a.String()
}

func (a *account) row(label, format string, args ...any) {
	fmt.Fprintf(a, "%-10s%s\n", label, fmt.Sprintf(format, args...))
}

func (a *account) outcome() {
	kind := "wall maze"
	if a.Kind == world.KindMine {
		kind = "mine"
	}
	a.row("maze", "%s (%s, %s)", a.Maze, kind, sizeText(a.Size))
	a.row("solver", "%s", a.Solver)
	a.row("outcome", "%s", words.Verdict(a.Result))
	for _, line := range words.Diagnoses(a.Result) {
		a.row("", "%s", line)
	}
}

func (a *account) effort() {
	slips := words.Count(a.Bumps, "bump") + ", " + words.Count(a.OneWay, "one-way fall")
	if a.Turns != nil {
		slips = words.Count(a.Bumps, "wall hit") + ", " + words.Count(*a.Turns, "turn")
	}
	a.row("moves", "%d (%s)", a.Moves, slips)
	if a.Outcome == referee.Solved && a.MovesToGoal() < a.Moves {
		a.row("arrival", "move %d", a.MovesToGoal())
	}
	switch {
	case a.Cost == nil:
	case a.Outcome == referee.Solved && a.ArrivalCost < *a.Cost:
		a.row("cost", "%d, of which %d to arrive", *a.Cost, a.ArrivalCost)
	default:
		a.row("cost", "%d", *a.Cost)
	}
	if a.Expanded > 0 {
		a.row("expanded", "%s", words.Count(a.Expanded, "cell"))
	}
	if a.Route != nil && *a.Route >= 0 {
		a.row("route", "%s, the best it has seen", words.Count(*a.Route, "move"))
	}
	if a.Score > 0 && a.raced() {
		a.row("score", "%g by the rules of mms; lower is better", a.Score)
	}
}

// raced reports whether a mouse's score and runs are of interest. Those of a search are not, unless it was timed.
func (a *account) raced() bool { return a.Expanded == 0 || a.Times != nil }

func (a *account) runs() {
	if !a.raced() {
		return
	}
	for i, run := range a.Runs[:min(len(a.Runs), runsShown)] {
		text := fmt.Sprintf("moves %d to %d, %s", min(run.From+1, run.To), run.To, words.Count(run.Turns, "turn"))
		if run.Bumps > 0 {
			text += ", " + words.Count(run.Bumps, "wall hit")
		}
		if a.Times != nil {
			text = words.Seconds(run.Time) + ": " + text
		}
		a.row(fmt.Sprint("run ", i+1), "%s", text)
	}
	if more := len(a.Runs) - runsShown; more > 0 {
		a.row("", "and %d more, which --json lists", more)
	}
	if a.Times != nil && a.BestTime >= 0 {
		a.row("time", "%s for its best run, of %s in all", words.Seconds(a.BestTime), words.Seconds(a.TotalTime))
	}
}

func joinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}

func sizeText(size []int) string { return joinNumbers(size, "x") }

func pathText(path [][]int) string {
	places := make([]string, len(path))
	for i, place := range path {
		places[i] = joinNumbers(place, ",")
	}
	return strings.Join(places, " ")
}
