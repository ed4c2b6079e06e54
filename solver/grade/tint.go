package grade

import (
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

// Tinted returns a copy of a run, less its log, with a flaw's places coloured just before its step and at it, or else at the last.
func Tinted(t *trace.Trace, f Flaw) *trace.Trace {
	first, last := f.Step-1, f.Step
	if f.Step == 0 {
		first, last = t.Steps(), t.Steps()
	}
	copied, next := trace.New(t.World()), 0
	copied.SetSense(t.Sense())
	copied.CopyEstimates(t)
	copied.Notes().SetSource(t.Notes().Source())
	copied.Notes().Rank(t.Notes().Ranked())
	// A step is coloured as it is left, since its own notes would replace the tints.
	reach := func(step int) {
		if done := step - 1; first <= done && done <= last {
			Tint(copied, f.Places)
		}
		for ; next < t.Len() && (copied.Steps() < step || !t.Event(next).IsStep()); next++ {
			copied.Record(t.Event(next))
		}
		if step == last+1 && step <= t.Steps() {
			for _, at := range f.Places {
				copied.Notes().SetCellNote(at, t.Notes().CellNoteAt(at, step))
			}
		}
	}
	t.Notes().Retell(reach, copied.Notes())
	reach(t.Steps() + 1)
	return copied
}
