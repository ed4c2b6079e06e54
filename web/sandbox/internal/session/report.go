package session

import (
	"fmt"

	"lampless/solver/referee"
	"lampless/solver/words"
)

// Results is a script's run beside its rival's, as web/solver/sandbox/messages.ts has it.
type Results struct {
	Result  Score  `json:"result"`
	Rival   Score  `json:"rival"`
	Verdict string `json:"verdict"`
}

// Score is a result with what a table shows of it.
type Score struct {
	referee.Result
	ToGoal int    `json:"toGoal"`
	Label  string `json:"label"`
}

// Report words the results.
func Report(own, rival referee.Result) Results {
	verdict := words.Ending(own)
	switch {
	case own.Outcome == referee.Failed: // whose cause the panel shows with its line
		own := own
		own.Detail = ""
		verdict = words.Ending(own)
	case own.Outcome == referee.GaveUp && own.Moves == 0:
		verdict = "It ended without calling move."
	case own.Outcome == referee.Solved && rival.Outcome == referee.Solved:
		verdict += fmt.Sprintf(" The built-in %s takes %s.", rival.Solver, words.Count(rival.MovesToGoal(), "move"))
	}
	score := func(r referee.Result) Score { return Score{r, r.MovesToGoal(), words.Label(r)} }
	return Results{score(own), score(rival), verdict}
}
