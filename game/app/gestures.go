package app

import (
	"lampless/game/control"
	"lampless/game/internal/camera"
	"lampless/game/internal/scene/geom"
)

// gesture follows a raw pointer. It acts on the picture as it is, even while another maze is on its way.
func (s *Session) gesture(c control.Command) error {
	switch c := c.(type) {
	case control.Press:
		press(s, c.Pointer, pixel(c.X, c.Y), c.Shift)
	case control.Move:
		return move(s, c.Pointer, pixel(c.X, c.Y))
	case control.Release:
		// An edit made while loading would be lost as soon as the new maze came.
		if lift(s, c.Pointer) && s.loading == nil {
			return tapAt(s.app, pixel(c.X, c.Y))
		}
	case control.Leave:
		if lift(s, c.Pointer); !s.app.cursor.Pinned {
			s.app.cursor.Hide()
		}
	case control.Wheel:
		zoomAt(s.app, c.Factor, pixel(c.X, c.Y))
	}
	return nil
}

// tapAt is the mode's, unless it is on a memory or asks for the map by its inset.
func tapAt(a *application, at geom.Point) error {
	if target, run, found := a.panes.MemoryAt(at); found {
		return tapMemory(a, target, run)
	}
	if v, _ := a.under(at); onInset(v, at) {
		showClose(a, false)
		return nil
	}
	return a.mode.tap(at)
}

// press decides what a drag does. The finger that is left after a pinch pans.
func press(s *Session, pointer int, at geom.Point, shift bool) {
	a := s.app
	_, _, onMemory := a.panes.MemoryAt(at)
	switch grabbed := !s.pointers.AnyDown() && !onMemory && a.mode.grab(at); {
	case grabbed && !shift:
		s.pointers.Purpose = camera.Paints
	case !grabbed && !s.pointers.AnyDown() && a.camera.ZoomedIn(a.main()) == shift:
		s.pointers.Purpose = camera.Orbits
	default:
		s.pointers.Purpose = camera.Pans
	}
	s.pointers.Press(pointer, at)
}

func move(s *Session, pointer int, at geom.Point) error {
	a := s.app
	if !s.pointers.IsDown(pointer) {
		if !hoverMemory(a, at) {
			a.mode.hover(at)
		}
		return nil
	}
	switch drag, moved := s.pointers.Move(pointer, at); {
	case !moved:
	case drag.Pinch != 0:
		zoomAt(a, drag.Pinch, drag.About)
	case s.pointers.Purpose == camera.Paints:
		if s.loading == nil { // as for a tap
			return a.mode.drag(at)
		}
	case s.pointers.Purpose == camera.Orbits:
		// Not main, which would build the scene again for each of the moves that come within one frame.
		a.camera.Drag(a.panes.Viewports[0], drag.By)
	default:
		if v := a.main(); v.Close.Share == 0 {
			a.camera.Pan(v, drag.By)
			a.camera.Jump()
		}
	}
	return nil
}

func lift(s *Session, pointer int) (tapped bool) {
	if tapped = s.pointers.Release(pointer); !s.pointers.AnyDown() {
		s.app.camera.Release()
	}
	return tapped
}

func zoomAt(a *application, factor float64, pixel geom.Point) {
	under, _ := a.under(pixel)
	if a.camera.Magnify(a.main(), factor, pixel.Sub(under.MapRoom().Centre())) {
		a.camera.Jump()
	}
}
