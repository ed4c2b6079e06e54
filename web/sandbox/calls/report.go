package calls

import (
	"fmt"

	"lampless/solver"
	"lampless/solver/grade"
	"lampless/solver/referee"
	"lampless/solver/words"
)

// Results is a script's run beside its rival's.
type Results struct {
	Result  Score  `json:"result"`
	Rival   Score  `json:"rival"`
	Verdict string `json:"verdict"`
	// Marks are those that `lampless grade` gives it as the solver As. Ordered is set if they include the order.
	Marks   grade.Verdict `json:"marks"`
	As      string        `json:"as"`
	Ordered bool          `json:"ordered"`
}

// Score is a result with what a table shows of it.
type Score struct {
	referee.Result
	ToGoal int    `json:"toGoal"`
	Label  string `json:"label"`
}

// report runs the rival in the same world, checks the finished run as that solver, and words both.
func (s *session) report() Results {
	own, as := s.result, s.rubric.As
	rival := referee.Run(s.trace.World(), as, referee.Options{Maze: own.Maze, Estimate: own.Estimate, Sense: s.rubric.Sense})
	if as.Name == grade.Any {
		rival.Solver = solver.PlainWeight.AStar().Name // which is what runs for it
	}
	score := func(r referee.Result) Score { return Score{r, r.MovesToGoal(), words.Label(r)} }
	results := Results{score(own), score(rival), blindVerdict(own, rival), s.rubric.Check(s.trace, own), as.Name, s.rubric.MarksOrder()}
	if as.Mapped {
		results.Verdict = searchVerdict(own, rival)
	} else if as.Explores && own.Outcome != referee.Failed {
		results.Verdict = words.Ending(own) + " " + results.Marks.Effort(as.Name)
	}
	if results.Marks.Heuristic != nil && own.Outcome == referee.Solved {
		results.Verdict = words.Ending(own) // the heuristic's report compares the expansions
	}
	return results
}

// tint colours the places of a fault and, at the last step if that is free, those at which the heuristic is unsound.
func (s *session) tint(v grade.Verdict) {
	if v.TintIn(s.trace); v.Heuristic != nil && (v.Step > 0 || len(v.Places) == 0) {
		grade.Tint(s.trace, v.Heuristic.Places)
	}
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
