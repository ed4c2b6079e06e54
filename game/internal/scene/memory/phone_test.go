package memory

import (
	"image/color"
	"slices"
	"testing"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/referee"
)

// writing is a canvas that keeps only the words.
type writing []paint.Text

func (*writing) Fill([]geom.Point, color.NRGBA)     {}
func (*writing) Blend([]geom.Point, paint.Gradient) {}
func (w *writing) Write(t paint.Text)               { *w = append(*w, t) }

func boundsOf(t paint.Text) geom.Rect {
	return geom.Span(t.At.By(0, -t.Size*lettering.CapHeight), t.At).Grow(t.Size*lettering.Width(t.Line)/2, 0)
}

func TestOnAPhoneTheByteInFocusIsReadBitByBit(t *testing.T) {
	for _, id := range []string{"mouse:16x16:3", "tunnels:20x20x10:7"} {
		p := panelOf(t, id, referee.Default(worldOf(t, id)))
		for _, size := range []geom.Point{{X: 380, Y: 200}, {X: 195, Y: 240}, {X: 190, Y: 133}, {X: 280, Y: 300}, {X: 380, Y: 150}} {
			p.request.Area.Max = size
			p.at(30)
			var words writing
			p.Paint(&words, 1)
			bits := slices.DeleteFunc(slices.Clone(words), func(w paint.Text) bool { return w.Size < 14 || w.Line != "0" && w.Line != "1" })
			if len(bits) != 8 {
				t.Errorf("%s in %v: the large bits are %v", id, size, bits)
			}
		}
	}
}

func TestInARaceOnAPhoneAMinesWordsAreWholeAndApart(t *testing.T) {
	const id = "tunnels:20x20x10:7"
	p := panelOf(t, id, referee.Default(worldOf(t, id)))
	p.request.Area.Max = geom.Pt(195, 240)
	p.at(6)
	var words writing
	p.Paint(&words, 1)
	for _, name := range append(stateNames[:], "f") {
		if !slices.ContainsFunc(words, func(w paint.Text) bool { return w.Line == name && w.Size >= leastHex }) {
			t.Errorf("%q cannot be read", name)
		}
	}
	for i, a := range words {
		touches := func(b paint.Text) bool { return len(a.Line) > 1 && boundsOf(a).Grow(-0.1, 0).Overlaps(boundsOf(b)) }
		if j := slices.IndexFunc(words[:i], touches); j >= 0 || !p.request.Area.Holds(boundsOf(a)) {
			t.Errorf("%q is cut off, or on another word", a.Line)
		}
	}
}
