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

// Label tells how a run ended in a word or two, for a table.
func Label(r referee.Result) string {
	switch {
	case r.Outcome == referee.Solved && r.Kind == world.KindMine:
		return "Out"
	case r.Outcome == referee.NoWayOut && r.FatalMove > 0:
		return "Trapped"
	}
	return outcomes[r.Outcome].label
}

// Phrase tells an outcome in lower case, as in "no way out".
func Phrase(o referee.Outcome) string { return outcomes[o].phrase }

// Ending tells how a run ended, in a sentence or two.
func Ending(r referee.Result) string {
	moves := Count(r.Moves, "move")
	switch {
	case r.Outcome == referee.Solved && r.Kind == world.KindMine:
		return fmt.Sprintf("Out in %s. With a map it takes %s.", moves, Number(r.Shortest))
	case r.Outcome == referee.Solved:
		return arrival(r) + route(r)
	case r.Outcome == referee.NoWayOut && r.FatalMove > 0:
		return "Trapped after " + moves + "." + fatalFall(r)
	}
	return fmt.Sprintf(outcomes[r.Outcome].sentence, moves) + detail(r) + "." + fatalFall(r)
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
