package desktop

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lampless/game/control"
)

func (w *window) widgetAt(p image.Point) *widget {
	for _, found := range slices.Backward(w.widgets) {
		if p.In(found.area) {
			return &found
		}
	}
	return nil
}

// followPointer hands the pointer and the wheel to the widget under them, or else to the picture.
func (w *window) followPointer() {
	in := &w.input
	x, y := ebiten.CursorPositionF()
	x, y = x/w.game.Density(), y/w.game.Density()
	at, before := image.Pt(int(x), int(y)), in.pointer
	in.pointer = at
	over := w.widgetAt(at)
	onPicture := over == nil && at.In(w.picture())

	switch {
	case at == before:
	case in.held != nil && in.held.drag != nil:
		in.held.drag(at)
	case in.inPicture || onPicture:
		w.do(control.Move{X: x, Y: y})
	case over != nil && over.hover != nil:
		over.hover()
	default:
		w.do(control.Leave{})
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		if in.held, in.inPicture = over, onPicture; onPicture {
			w.do(control.Press{X: x, Y: y, Shift: ebiten.IsKeyPressed(ebiten.KeyShift)})
		} else if over != nil && over.drag != nil {
			over.drag(at)
		}
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		if in.inPicture {
			w.do(control.Release{X: x, Y: y})
		} else if in.held != nil && in.held.click != nil && at.In(in.held.area) {
			in.held.click()
		}
		in.held, in.inPicture = nil, false
		w.game.Repaint()
	}
	if _, notches := ebiten.Wheel(); notches != 0 && onPicture {
		w.do(control.Wheel{X: x, Y: y, Factor: math.Pow(1.15, min(max(notches, -5), 5))})
	} else if notches != 0 {
		w.scroll -= int(40 * notches)
		w.game.Repaint()
	}
}
