package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// Verdict is the marks of one run.
type Verdict struct {
	// Route is the mark for a legal route, or for showing that there is none. A blind solver gets it for escaping.
	Route bool `json:"route"`
	// Best is the mark for a route that is as good as the search promises, or for a blind run that is within the rubric's moves.
	Best bool `json:"best"`
	// Order is the mark for the right expansions, by a fit estimate, and for stopping at the right time.
	// An explorer gets it unless it plainly plans afresh. It is false unless the rubric marks it.
	Order bool `json:"order"`
	// Telling is set if an explorer's run shows whether it mends; see [Rubric.Unjudged].
	Telling bool `json:"telling,omitempty"`
	// Flaw is the first thing that was wrong. It is empty if the run has every mark.
	Flaw
	Expanded int `json:"expanded"`
	// Uncounted is set if an explorer planned by calls that are no expansions, so that Expanded is no measure of its work.
	Uncounted bool `json:"uncounted,omitempty"`
	// Heuristic is nil unless the search used one of its own.
	Heuristic *Heuristic `json:"heuristic,omitempty"`
	// Moves is what a blind run took to escape, and Par what As takes. Both are 0 unless both escaped.
	Moves, Par int `json:"-"`
	// ParExpanded is the expansions of As, if that is an explorer.
	ParExpanded int `json:"-"`
}

// Flaw is something that was wrong with a run.
type Flaw struct {
	// Mistake is its kind. Others are any that would have led to the same run.
	Mistake Mistake   `json:"mistake"`
	Others  []Mistake `json:"others,omitempty"`
	// Fault says what happened, as a clause to the student.
	Fault string `json:"fault"`
	// Hint is some sentences on the likely cause, or "".
	Hint string `json:"hint"`
	// Step is the wrong step, and Line the line of the source that made it. Either is 0 if none is to blame.
	Step int `json:"step"`
	Line int `json:"line"`
	// Places are one or two that Fault names, the wrong one first.
	Places []world.Pos `json:"-"`
}

func (f Flaw) found() bool { return f.Fault != "" }

// hinting adds sentences to the hint.
func (f Flaw) hinting(sentences ...string) Flaw {
	f.Hint = strings.TrimSpace(f.Hint + " " + strings.Join(sentences, " "))
	return f
}

// also mentions a later flaw in the hint, or returns that one if this is none.
func (f Flaw) also(later Flaw) Flaw {
	if !f.found() {
		return later
	} else if !later.found() {
		return f
	}
	return f.hinting("Also, " + strings.TrimSuffix(later.Fault, ".") + ".")
}

// narrowedTo gives the flaw a more exact kind, and keeps the wider one among the others.
func (f Flaw) narrowedTo(m Mistake) Flaw {
	f.Mistake, m = m, f.Mistake
	return f.orElse(m)
}

// orElse adds a mistake to the others.
func (f Flaw) orElse(m Mistake) Flaw {
	if m != f.Mistake && !slices.Contains(f.Others, m) {
		f.Others = append(slices.Clip(f.Others), m)
	}
	return f
}

// Passed reports whether nothing was wrong.
func (v Verdict) Passed() bool { return !v.found() }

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

// Lessons chooses which of one program's verdicts to show, and returns their indices: one for each of its mistakes.
//
// A small maze may not tell two mistakes apart. So the first lesson is the mistake that would explain
// the most failed runs, the second explains the most of the rest, and so on. Each is shown by its plainest run.
// But [WrongKind] comes before all, and is shown by its first run, since no trap has anything to do with it.
func Lessons(verdicts []Verdict) (lessons []int) {
	explained := make([]bool, len(verdicts))
	explains := func(m Mistake, i int) bool {
		return !explained[i] && (verdicts[i].Mistake == m || slices.Contains(verdicts[i].Others, m))
	}
	for {
		lesson, most := -1, 0
		for _, kind := range mistakes {
			count, shown := 0, -1
			for i, v := range verdicts {
				if !explains(kind.name, i) {
					continue
				}
				if count++; v.Mistake == kind.name && (shown < 0 || kind.name != WrongKind && v.plainerThan(verdicts[shown])) {
					shown = i
				}
			}
			if kind.name == WrongKind {
				count = len(verdicts) + 1
			}
			if shown >= 0 && count > most {
				lesson, most = shown, count
			}
		}
		if lesson < 0 {
			return lessons
		}
		lessons = append(lessons, lesson)
		for i := range verdicts {
			explained[i] = explained[i] || explains(verdicts[lesson].Mistake, i)
		}
	}
}

// plainerThan prefers the verdict that leaves less doubt, and then the one with less of a run to read before its fault.
func (v Verdict) plainerThan(other Verdict) bool {
	length := func(v Verdict) int { return cmp.Or(v.Step, v.Expanded+v.Moves) }
	return cmp.Or(len(v.Others)-len(other.Others), length(v)-length(other)) < 0
}
