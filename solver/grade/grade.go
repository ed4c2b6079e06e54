// Package grade judges a recorded run against the solver that it is meant to be, and words its first wrong step.
// The page and `lampless grade` both ask it, so they agree. The wording may improve, so do not parse it.
package grade

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
	"lampless/solver/source"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Any names whatever search finds the cheapest route, in any order.
const Any = "any"

// Names lists the searches that a run can be marked as, in the order of a menu.
func Names() (names []string) {
	for _, s := range solver.Searches {
		names = append(names, s.Name)
	}
	return append(names, Any)
}

// Find is [referee.Find] for a [Rubric], and so also knows [Any], which it runs as astar.
func Find(name string, kind world.Kind) (referee.Solver, error) {
	if strings.EqualFold(name, Any) {
		s := referee.AStar(solver.PlainWeight)
		s.Name = Any
		return s, nil
	}
	s, err := referee.Find(name, kind)
	if err != nil && strings.HasSuffix(err.Error(), "astar:W") {
		err = errors.New(err.Error() + ", " + Any)
	}
	return s, err
}

// Rubric is what a run is marked against.
type Rubric struct {
	// As is what [Find] gives. If it has the map, the run must return as good a route as that search promises and, if the rubric
	// [Rubric.MarksOrder], be a textbook form of it. If it is blind, the run must escape, and its moves are set beside those of As.
	// If it explores, each move must be on a cheapest route over what had been seen, and as dstar it must mend its search.
	As referee.Solver
	// Sense is [referee.Options.Sense].
	Sense int
	// Within, unless 0, fails a blind run that takes more than so many times the moves of As.
	Within float64
}

// search returns the search that a run is meant to be, or false if it is to be blind.
func (r Rubric) search() (solver.Search, bool) {
	if r.As.Name == Any {
		return solver.Search{Name: Any, Rank: solver.Rank{G: 1}, Bound: solver.PlainWeight}, true
	}
	return solver.SearchNamed(r.As.Name)
}

// MarksOrder reports whether the order of expansions is marked. The right forms of a search that deepens share no order.
func (r Rubric) MarksOrder() bool {
	s, mapped := r.search()
	return mapped && !s.Deepens && s.Name != Any || r.mustMend()
}

// Options returns those of a run that is to be marked, with a new trace. Their limits end a solver that would go on for ever.
func (r Rubric) Options(m source.Maze, e world.Estimate) referee.Options {
	o := referee.Options{Maze: m.Name, Trace: trace.New(m.World), Estimate: e, Sense: r.Sense, MaxMoves: MoveLimit(m.World)}
	if r.As.Explores { // which may search at every move, and so must be stopped sooner
		o.MaxMoves = min(o.MaxMoves, max(6*world.Cells(m.World), 100))
	}
	if s, mapped := r.search(); mapped && r.MarksOrder() {
		o.WouldEnd = func(c referee.Conduct) bool {
			return newRun(s, o.Trace, referee.Result{Outcome: referee.Limited, Conduct: c}).wouldEnd()
		}
	} else if TrapAbout(m.Name) == "" {
		o.MaxExpansions = 200_000 // a search that deepens goes over its ground many times
	}
	return o
}

// MoveLimit is what ends a student's solver that moves for ever. It leaves room to try
// every move from every cell, and keeps the trace within its own limit.
func MoveLimit(w world.World) int { return min(max(24*world.Cells(w), 20_000), 1_000_000) }

// Check marks a finished run by its trace and by the result that [referee.Run] returned.
func (r Rubric) Check(t *trace.Trace, result referee.Result) Verdict {
	var v Verdict
	if s, mapped := r.search(); mapped {
		v = r.checkSearch(newRun(s, t, result))
	} else if r.As.Explores {
		v = r.checkExplorer(t, result)
	} else {
		return r.checkBlind(t.World(), result)
	}
	if v.Expanded = result.Expanded; v.Step > 0 {
		v.Line = t.Notes().LineAt(v.Step - 1)
		if cell := words.InNotebook(t.Notes().Source(), v.Line); cell != "" {
			v.Fault += " (" + cell + ")"
		}
	}
	return v
}

func (r Rubric) checkSearch(run *run) Verdict {
	if run.result.Sense > 0 {
		return Verdict{Flaw: r.notAnExplorer()}
	}
	v := run.judge(r.MarksOrder())
	if !v.Passed() && mudIsOptional(run.result.Maze) {
		run.world = withoutMud(run.world)
		if dry := run.judge(r.MarksOrder()); dry.Passed() {
			return dry
		}
	}
	return v
}

func (r Rubric) notAnExplorer() Flaw {
	return Flaw{Mistake: WrongKind, Fault: "you looked around as an explorer does, and " + r.As.Name + " cannot", Hint: "An explorer is checked as replan or dstar."}
}

func (r Rubric) checkBlind(w world.World, result referee.Result) (v Verdict) {
	switch {
	case result.Sense > 0:
		v.Flaw = r.notAnExplorer()
	case result.Expanded > 0:
		v.Flaw = Flaw{Mistake: WrongKind, Fault: "you searched the map, and " + r.As.Name + " has none", Step: 1}
	case breakdown(result).found():
		v.Flaw = breakdown(result)
	case result.FatalMove > 0:
		v.Flaw = Flaw{Mistake: FatalFall, Fault: "you fell where no exit can be reached", Step: result.FatalMove}
	case result.Outcome != referee.Solved && result.Outcome != referee.NoWayOut:
		v.Flaw = Flaw{Mistake: GivesUp, Fault: "you stopped after " + words.Count(result.Moves, "move") + ", though there is a way"}
	}
	if v.Route, v.Best = v.Passed(), v.Passed(); !v.Passed() || result.Outcome == referee.NoWayOut {
		return v
	}
	if par := referee.Run(w, r.As, referee.Options{}); par.Outcome == referee.Solved {
		v.Moves, v.Par = result.MovesToGoal(), par.MovesToGoal()
	}
	if r.Within > 0 && float64(v.Moves) > r.Within*float64(v.Par) {
		v.Best, v.Mistake = false, TooManyMoves
		v.Fault = fmt.Sprintf("you took %s, which is more than %v times the %s of %s", words.Count(v.Moves, "move"), r.Within, words.Number(v.Par), r.As.Name)
	}
	return v
}

// breakdown says why a run crashed, broke the rules or was cut short, if it did.
func breakdown(result referee.Result) Flaw {
	f := Flaw{Fault: cmp.Or(result.Detail, words.Phrase(result.Outcome))}
	switch {
	case result.Conduct.BadRoute:
		f.Mistake = BadRoute
	case result.Outcome == referee.Limited || strings.Contains(result.Detail, "stopped at the time limit"): // which a script reports itself
		f.Mistake = Endless
	case result.Outcome == referee.Failed || result.EndedBadly:
		f.Mistake = Crash
	default:
		return Flaw{}
	}
	return f
}
