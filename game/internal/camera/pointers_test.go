package camera

import (
	"testing"

	"lampless/game/internal/scene/geom"
)

func TestATapADragAndAPinchAreToldApart(t *testing.T) {
	var p Pointers
	at := func(x float32) geom.Point { return geom.Point{X: x} }
	p.Press(1, at(0))
	if _, moved := p.Move(1, at(tapSlop)); moved || !p.Release(1) {
		t.Error("a slip was not a tap")
	}
	p.Press(1, at(0))
	if drag, _ := p.Move(1, at(20)); drag != (Drag{By: at(20)}) {
		t.Errorf("one finger: %+v", drag)
	}
	p.Press(2, at(60))
	if drag, _ := p.Move(2, at(100)); drag != (Drag{Pinch: 2, About: at(20)}) {
		t.Errorf("two fingers: %+v", drag)
	}
	if p.Release(1) || p.Release(2) || p.Release(3) {
		t.Error("it ended in a tap")
	}
}
