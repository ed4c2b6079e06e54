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

// Tint colours such places from a trace's last step on.
func Tint(t *trace.Trace, places []world.Pos) {
	for i, at := range places {
		note := t.Notes().CellNoteAt(at, t.Steps())
		note.Tint = Tints[i].Color
		t.Notes().SetCellNote(at, note)
	}
}
