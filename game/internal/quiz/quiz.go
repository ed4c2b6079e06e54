// Package quiz asks what a classic solver does next, and judges the answer by the solver's rule,
// so that every choice among equals is right. All that it knows, it reads from the trace.
package quiz

import (
	"errors"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/trace"
	"lampless/solver/words"
)

// MaxSteps is how far into a run questions go. Making one takes time in proportion to its step.
const MaxSteps = 10_000

// Question is about the step after Step.
type Question struct {
	Step   int
	Prompt string
	// Options are in an order that tells nothing of the answer.
	Options []Option
	Form    Form

	solver string
	taken  Option
	// why says what makes an option right, or else wrong.
	why func(o Option, right bool) string
	// whyNoOption says why a place is not among the options.
	whyNoOption func(world.Pos) string
}

// Form is what the options of a question are.
type Form int

// The forms.
const (
	Frontier   Form = iota // the places that wait in a search
	Neighbours             // the cells round a mouse, or a walker in a 3D grid
	Ways                   // the eight columns round a walker, each named by its cell on the walker's level
)

// Option is one answer.
type Option struct {
	At   world.Pos
	Name string
	// Facts is what the picture shows of it.
	Facts string

	rank float64 // the solver takes one of the lowest
}

// moment is a solver's run at a step that is not its last.
type moment struct {
	*trace.Trace
	solver string
	step   int
}

func (m moment) next() trace.Event { return m.EventAt(m.step + 1) }

func (m moment) note(p world.Pos) trace.CellNote { return m.Notes().CellNoteAt(p, m.step) }

func (m moment) name(p world.Pos) string { return words.Place(m.World(), p) }

// rule makes a solver's questions.
type rule func(moment) *Question

// rules has the blind solvers that can be predicted. Every search with a map can be.
var rules = map[world.Kind]map[string]rule{
	world.KindWalls:  {"flood": downhill, "lrta": downhill, "left-wall": leftWall, "dfs": mouseDFS},
	world.KindLevels: {"dfs": mouseDFS},
	world.KindMine:   {"nearest": nearest, "dfs": walkerDFS},
}

func ruleOf(name string, kind world.Kind) rule {
	if s, found := solver.SearchNamed(name); found {
		return orderOf(s).ask
	}
	return rules[kind][name]
}

// Check returns why a built-in solver cannot be predicted, or nil if it can.
func Check(solver string, kind world.Kind) error {
	switch {
	case ruleOf(solver, kind) != nil:
		return nil
	case solver == "random":
		return errors.New("random moves by chance, so nobody can predict it")
	}
	return fmt.Errorf("%s cannot be predicted, since it goes by more than the picture shows", solver)
}

// ShowsWalls reports whether a solver's questions need the true walls in the picture.
// These mice stop looking at the first side that will do, and so what they have seen is the answer.
func ShowsWalls(solver string, kind world.Kind) bool {
	return kind != world.KindMine && (solver == "left-wall" || solver == "dfs")
}

// Ask returns the question at a step of a built-in solver's run, or nil if there is none: the
// solver cannot be predicted, the next step is not recorded or is past [MaxSteps], or a search has ended.
func Ask(solver string, t *trace.Trace, step int) *Question {
	ask := ruleOf(solver, t.World().Kind())
	if ask == nil || step < 0 || step >= min(t.Steps(), MaxSteps) || t.Notes().Ended(step) {
		return nil
	}
	m := moment{t, solver, step}
	q := ask(m)
	if q == nil {
		return nil
	}
	q.Step, q.solver = step, solver
	q.taken = q.Options[q.Index(q.Form.answer(m.next()))]
	return q
}

// answer returns the option that an event stands for.
func (f Form) answer(e trace.Event) world.Pos {
	if f == Ways {
		return e.Target().Up(-e.Delta.Z)
	}
	return e.At
}

// Index returns which of the options is at a place, or -1.
func (q *Question) Index(at world.Pos) int {
	return slices.IndexFunc(q.Options, func(o Option) bool { return o.At == at })
}

// Verdict is what an answer was.
type Verdict int

// The verdicts.
const (
	NotAnOption Verdict = iota // costs nothing, since it may be a slip of the finger
	Wrong
	Right
)

// Judge returns the verdict on an answer, and the reason for it.
func (q *Question) Judge(at world.Pos) (Verdict, string) {
	i := q.Index(at)
	if i < 0 {
		return NotAnOption, q.whyNoOption(at) + "."
	}
	switch o := q.Options[i]; {
	case o.rank > q.taken.rank:
		return Wrong, "No: " + q.why(o, false) + "."
	case o.At != q.taken.At:
		return Right, fmt.Sprintf("Right: %s. Among equals, %s chose %s.", q.why(o, true), q.solver, q.taken.Name)
	default:
		return Right, "Right: " + q.why(o, true) + "."
	}
}
