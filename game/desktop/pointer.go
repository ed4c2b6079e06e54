package desktop

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"lampless/game/control"
)

// followPointer hands the pointer and the wheel to the widget under them, or else to the picture.
func (w *window) followPointer() {
	x, y := ebiten.CursorPositionF()
	w.point(image.Pt(int(x/w.game.Density()), int(y/w.game.Density())))
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		w.pressButton(ebiten.IsKeyPressed(ebiten.KeyShift))
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		w.releaseButton(time.Now())
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		w.wheel(notches)
	}
	shape := ebiten.CursorShapeDefault
	if over := w.ui.WidgetAt(w.input.pointer); over != nil && over.Typed {
		shape = ebiten.CursorShapeText
	}
	if shape != ebiten.CursorShape() {
		ebiten.SetCursorShape(shape)
	}
}

func (w *window) onPicture() bool {
	return w.input.pointer.In(w.layout.picture) && w.ui.WidgetAt(w.input.pointer) == nil
}

// inPicture returns where the pointer is, from the picture's corner.
func (w *window) inPicture() control.Move {
	p := w.input.pointer.Sub(w.layout.picture.Min)
	return control.Move{X: float64(p.X), Y: float64(p.Y)}
}

func (w *window) point(at image.Point) {
	in := &w.input
	if at == in.pointer {
		return
	}
	in.pointer = at
	w.repaint()
	switch {
	case in.held != nil && in.held.Drag != nil:
		in.held.Drag(at)
	case in.inPicture || w.onPicture():
		w.do(w.inPicture())
	default:
		w.do(control.Leave{})
	}
}

func (w *window) pressButton(shift bool) {
	in := &w.input
	if in.held, in.inPicture = w.ui.WidgetAt(in.pointer), w.onPicture(); in.inPicture {
		w.do(control.Press{X: w.inPicture().X, Y: w.inPicture().Y, Shift: shift})
	} else if in.held != nil && in.held.Press != nil {
		in.held.Press(in.pointer, shift)
	}
	w.repaint()
}

func (w *window) releaseButton(now time.Time) {
	const doubleTime, doubleReach = 500 * time.Millisecond, 4
	in := &w.input
	again := now.Sub(in.clickedAt) < doubleTime && in.pointer.In(in.clicked)
	in.clicked, in.clickedAt = image.Rectangle{in.pointer, in.pointer}.Inset(-doubleReach), now
	switch held := in.held; {
	case in.inPicture:
		w.do(control.Release(w.inPicture()))
	case held == nil || !in.pointer.In(held.Area):
	case again && held.DoubleClick != nil:
		in.clickedAt = time.Time{}
		held.DoubleClick()
	case held.Click != nil:
		held.Click()
	}
	in.held, in.inPicture = nil, false
	w.repaint()
}

func (w *window) wheel(notches float64) {
	if at := w.inPicture(); w.onPicture() {
		w.do(control.Wheel{X: at.X, Y: at.Y, Factor: math.Pow(1.15, min(max(notches, -5), 5))})
		return
	}
	w.ui.Wheel(w.input.pointer, int(-48*notches))
	w.repaint()
}
