// Package grade judges a recorded run against the solver that it is meant to be, and words its first wrong step.
// The page and `lampless grade` both ask it, so they agree. The wording may improve, so do not parse it.
package grade

import (
	"cmp"
	"fmt"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Rubric is what a run is marked against.
type Rubric struct {
	// As is a built-in solver. If it has the map, the run must be a textbook form of that search,
	// under any order among equals. If it is blind, the run must escape, and its moves are set beside those of As.
	As referee.Solver
	// Within, unless 0, fails a blind run that takes more than so many times the moves of As.
	Within float64
}

// Verdict is the mark of one run.
type Verdict struct {
	// Fault is the first thing that was wrong, as a clause to the student, or "" if the run passes.
	Fault string `json:"fault"`
	// Hint is a sentence on the likely cause, or "".
	Hint string `json:"hint"`
	// Step is the wrong step, and Line the line of the source that made it. Either is 0 if none is to blame.
	Step int `json:"step"`
	Line int `json:"line"`
	// Places are those that Fault names: the wrong one, and then any that should have come before it.
	Places []world.Pos `json:"-"`
	// Moves is what a blind run took to escape, and Par what As takes. Both are 0 unless both escaped.
	Moves, Par int `json:"-"`
}

// Passed reports whether nothing was wrong.
func (v Verdict) Passed() bool { return v.Fault == "" }

// String returns the fault with its step and line, as in "step 7, line 12: you took …", or "passed".
func (v Verdict) String() string {
	switch {
	case v.Passed():
		return "passed"
	case v.Line > 0:
		return fmt.Sprintf("step %d, line %d: %s", v.Step, v.Line, v.Fault)
	case v.Step > 0:
		return fmt.Sprintf("step %d: %s", v.Step, v.Fault)
	}
	return v.Fault
}

// CanCheck returns why no run can be marked as that of a built-in solver, or nil.
func CanCheck(name string) error {
	if s, _ := solver.SearchNamed(name); s.Deepens {
		return fmt.Errorf("%s cannot be marked, since its right forms expand different places", name)
	}
	return nil
}

// Check marks a finished run by its trace and its result.
func (r Rubric) Check(t *trace.Trace, result referee.Result) Verdict {
	s, mapped := solver.SearchNamed(r.As.Name)
	if !mapped {
		return r.checkBlind(t.World(), result)
	}
	v := checkSearch(s, t, result)
	if v.Step > 0 {
		v.Line = t.Notes().LineAt(v.Step - 1)
	}
	if !v.Passed() {
		v.Hint = cmp.Or(mistakenFor(s, t, result), v.Hint)
	}
	return v
}

func (r Rubric) checkBlind(w world.World, result referee.Result) Verdict {
	switch {
	case result.Expanded > 0:
		return Verdict{Fault: "you searched the map, and " + r.As.Name + " has none", Step: 1}
	case breakdown(result) != "":
		return Verdict{Fault: breakdown(result)}
	case result.FatalMove > 0:
		return Verdict{Fault: "you fell where no exit can be reached", Step: result.FatalMove}
	case result.Outcome == referee.NoWayOut:
		return Verdict{}
	case result.Outcome != referee.Solved:
		return Verdict{Fault: "you stopped after " + words.Count(result.Moves, "move") + ", though there is a way"}
	}
	par := referee.Run(w, r.As, referee.Options{})
	if par.Outcome != referee.Solved {
		return Verdict{}
	}
	v := Verdict{Moves: result.MovesToGoal(), Par: par.MovesToGoal()}
	if r.Within > 0 && float64(v.Moves) > r.Within*float64(v.Par) {
		v.Fault = fmt.Sprintf("you took %s, which is more than %v times the %s of %s", words.Count(v.Moves, "move"), r.Within, words.Number(v.Par), r.As.Name)
	}
	return v
}

// breakdown says why a run crashed or was cut short, or returns "" if it was not.
func breakdown(result referee.Result) string {
	if result.Outcome == referee.Failed || result.Outcome == referee.Limited || result.EndedBadly {
		return cmp.Or(result.Detail, words.Phrase(result.Outcome))
	}
	return ""
}

// MoveLimit is what ends a student's solver that moves for ever. It leaves room to try
// every move from every cell, and keeps the trace within its own limit.
func MoveLimit(w world.World) int { return min(max(24*world.Cells(w), 20_000), 1_000_000) }
