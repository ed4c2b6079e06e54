package calls

import (
	"fmt"

	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// Results is a script's run beside its rival's.
type Results struct {
	Result  Score  `json:"result"`
	Rival   Score  `json:"rival"`
	Verdict string `json:"verdict"`
	// Mistake is nil if the run passes the check of `lampless grade`.
	Mistake *grade.Verdict `json:"mistake,omitempty"`
}

// Score is a result with what a table shows of it.
type Score struct {
	referee.Result
	ToGoal int    `json:"toGoal"`
	Label  string `json:"label"`
}

// report runs the rival in the same world, checks the finished run as that solver, and words both.
func (s *session) report() Results {
	own := s.result
	rival := referee.Run(s.trace.World(), s.rival, referee.Options{Maze: own.Maze, Estimate: own.Estimate})
	score := func(r referee.Result) Score { return Score{r, r.MovesToGoal(), words.Label(r)} }
	results := Results{Result: score(own), Rival: score(rival), Verdict: blindVerdict(own, rival)}
	if s.rival.Mapped {
		results.Verdict = searchVerdict(own, rival)
	}
	if v := (grade.Rubric{As: s.rival}).Check(s.trace, own); !v.Passed() {
		results.Mistake = &v
	}
	return results
}

func blindVerdict(own, rival referee.Result) string {
	switch {
	case own.Outcome == referee.Failed:
		own.Detail = "" // which the panel shows with its line
	case own.Outcome == referee.GaveUp && own.Moves == 0:
		return "It ended without calling move."
	case own.Outcome == referee.Solved && rival.Outcome == referee.Solved:
		return words.Ending(own) + fmt.Sprintf(" The built-in %s takes %s.", rival.Solver, words.Count(rival.MovesToGoal(), "move"))
	}
	return words.Ending(own)
}

func searchVerdict(own, rival referee.Result) string {
	effort := words.Count(own.Expanded, "expansion")
	switch own.Outcome {
	case referee.Solved:
		return words.Ending(own) + fmt.Sprintf(" It made %s, and the built-in %s makes %s.", effort, rival.Solver, words.Number(rival.Expanded))
	case referee.NoWayOut:
		return "It returned no route after " + effort + ", and there is none."
	case referee.GaveUp:
		return "It returned no route after " + effort + ", though there is one."
	}
	return words.Label(own) + " after " + effort + "."
}
