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
}{{"red", color.RGBA{0xd9, 0x2d, 0x20, 0xff}}, {"dark blue", color.RGBA{0x17, 0x33, 0xa8, 0xff}}}

// TintedAt returns a copy of an explorer's run in which such places are coloured at one step.
func TintedAt(t *trace.Trace, step int, places []world.Pos) *trace.Trace {
	tinted, next := trace.New(t.World()), 0
	tinted.SetSense(t.Sense())
	tinted.Notes().Rank(t.Notes().Ranked())
	t.Notes().Retell(func(reached int) {
		if reached == step+1 {
			Tint(tinted, places)
		}
		for ; next < t.Len() && (tinted.Steps() < reached || !t.Event(next).IsStep()); next++ {
			tinted.Record(t.Event(next))
		}
	}, tinted.Notes())
	if step == t.Steps() {
		Tint(tinted, places)
	}
	return tinted
}

// Tint colours such places from a trace's last step on.
func Tint(t *trace.Trace, places []world.Pos) {
	for i, at := range places {
		note := t.Notes().CellNoteAt(at, t.Steps())
		note.Tint = Tints[i].Color
		t.Notes().SetCellNote(at, note)
	}
}
