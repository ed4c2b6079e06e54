package grade

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// Explorers lists those that a run can be marked as.
func Explorers() (names []string) {
	for _, s := range referee.Solvers(world.KindLevels) {
		if s.Explores {
			names = append(names, s.Name)
		}
	}
	return names
}

// mustMend reports whether an explorer is to mend its last search, and not make a new one.
func (r Rubric) mustMend() bool { return r.As.Name == "dstar" }

const explorerHint = "An explorer learns by look and problem, plans a route over what it has seen, and goes by step."

// checkExplorer gives Route for arriving, or for stopping once no way is left. With that, it gives Best if every
// move was on a cheapest known route, however ties were broken, and Order unless it must mend and plainly did not.
func (r Rubric) checkExplorer(t *trace.Trace, result referee.Result) Verdict {
	w, ending := t.World(), breakdown(result)
	par := referee.Run(w, r.As, referee.Options{Sense: r.Sense})
	v := Verdict{ParExpanded: par.Expanded}
	if result.Conduct.BadRoute {
		if ending.Mistake = BadStep; result.Moves > 0 {
			ending = ending.orElse(StalePlan).hinting(replanHint)
		}
	}
	if !looksFirst(t) {
		if v.Flaw = ending; t.Len() > 0 && t.Event(0).Kind != trace.Expand {
			v.Flaw = Flaw{Mistake: WrongKind, Fault: "you began as a blind solver does, with wall or move, and not as an explorer", Hint: explorerHint}.also(ending)
		} else if !ending.found() && !w.Goal(w.Start()) {
			v.Flaw = Flaw{Mistake: WrongKind, Fault: "you did not begin with look, problem or step, as an explorer does"}
		}
		v.Route, v.Best, v.Order = v.Passed(), v.Passed(), v.Passed() && r.mustMend()
		return v
	}
	j := newJourney(t)
	v.Flaw, v.Uncounted = j.checkEnding(ending), j.hidesItsSearch()
	if v.Route = v.Passed(); v.Route && result.Outcome == referee.Solved && par.Outcome == referee.Solved {
		v.Moves, v.Par = result.MovesToGoal(), par.MovesToGoal()
	}
	if move := j.firstWrongMove(); move >= 0 {
		v.Flaw = j.explain(move).also(v.Flaw)
	}
	if v.Best = v.Passed(); r.mustMend() {
		afresh, mended := j.checkMending()
		v.Flaw, v.Order, v.Telling = v.also(afresh), v.Route && !afresh.found(), mended || afresh.found()
	}
	return v
}

// checkEnding finds fault with a stop that came too soon, or the likely cause of a breakdown.
func (j journey) checkEnding(broke Flaw) Flaw {
	if !broke.found() {
		return j.checkStop()
	} else if broke.Mistake == Crash && j.world.Goal(j.world.Start()) {
		return broke.narrowedTo(StartOnGoal).hinting("Here the start is itself a goal, so there is no step to take.")
	} else if _, rest := j.onward(); broke.Mistake != BadStep && rest == world.NoRoute {
		return broke.narrowedTo(NoRoute).hinting("What you had seen left no route. When your search finds none, return from solve.")
	}
	return broke
}

// Unjudged reports whether an explorer has Order only by the benefit of the doubt, since none of its runs shows whether it mends.
// One of the traps shows that of any program that makes the usual calls, so a person should read this one.
func (r Rubric) Unjudged(verdicts []Verdict) bool {
	return r.mustMend() && slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.Order && v.Moves > 0 }) &&
		!slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.Telling })
}

// Effort sets an explorer's expansions beside those of the built-in one.
func (v Verdict) Effort(as string) string {
	if v.Uncounted {
		return "Your search cannot be seen or counted, since it does not expand by successors or predecessors."
	}
	return fmt.Sprintf("You made %s, and the built-in %s makes %s.", words.Count(v.Expanded, "expansion"), as, words.Number(v.ParExpanded))
}
