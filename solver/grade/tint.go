package grade

import (
	"cmp"
	"image/color"

	"lampless/bitmap/world"
	"lampless/solver/trace"
)

// Tints are for the places that a verdict names: the wrong one, and the one that it passed over.
// Readers who confuse red and green can tell them apart, and neither is like the amber of the way from the start.
var Tints = [...]struct {
	Name  string
	Color color.RGBA
}{{"red", trace.Blame[0]}, {"dark blue", trace.Blame[1]}}

// KnownAt returns an explorer's run as far as a step and one more, to be drawn at that step. In place of
// the solver's notes, which would hide the known map, it has the costs of mud, a cheapest route for its plan, and such places coloured.
func KnownAt(t *trace.Trace, step int, places []world.Pos) *trace.Trace {
	known, next := trace.New(t.World()), 0
	known.SetSense(t.Sense())
	copyTo := func(step int) {
		for ; next < t.Len() && (known.Steps() < step || !t.Event(next).IsStep()); next++ {
			known.Record(t.Event(next))
		}
	}
	copyTo(step)
	for i := range next {
		if e := t.Event(i); e.Kind == trace.See && world.Cost(t.World(), e.At) > 1 {
			known.Notes().Number(e.At, world.Cost(t.World(), e.At))
		}
	}
	if looksFirst(t) {
		if route, _ := newJourney(known).onward(); route != nil {
			known.Notes().Plan(route[1:])
		}
	}
	Tint(known, places)
	copyTo(step + 1) // or the picture would announce an outcome
	return known
}

// Tint colours such places from a trace's last step on.
func Tint(t *trace.Trace, places []world.Pos) {
	for i, at := range places {
		note := t.Notes().CellNoteAt(at, t.Steps())
		note.Tint = Tints[i].Color
		t.Notes().SetCellNote(at, note)
	}
}

// TintIn colours a flaw's places in its finished run, at the step that made it, or else at the last.
func (f Flaw) TintIn(t *trace.Trace) {
	for i, at := range f.Places {
		t.Notes().TintAt(at, cmp.Or(f.Step, t.Steps()), Tints[i].Color)
	}
}
