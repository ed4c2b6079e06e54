package timeline

import (
	"lampless/game/internal/app"
	"lampless/game/internal/camera"
	"lampless/game/internal/scene"
)

// gestures are the commands of raw pointers. They act on the picture as it is, even while another maze is on its way.
var gestures = map[Verb]func(*Session, Command) error{
	Press: press,
	Move:  move,
	Release: func(s *Session, c Command) error {
		// An edit made while loading would be lost as soon as the new maze came.
		if !lift(s, c.N) || s.loading != nil {
			return nil
		}
		return s.app.Mode.Tap(c.point())
	},
	Leave: func(s *Session, c Command) error {
		if lift(s, c.N); !s.app.Cursor.Pinned {
			s.app.Cursor.Hide()
		}
		return nil
	},
	Wheel: func(s *Session, c Command) error {
		zoomAt(s.app, c.By, c.point())
		return nil
	},
}

// press decides what a drag does. The finger that is left after a pinch pans.
func press(s *Session, c Command) error {
	a, other := s.app, c.On != nil && *c.On
	switch grabbed := !s.pointers.AnyDown() && a.Mode.Grab(c.point()); {
	case grabbed && !other:
		s.pointers.Purpose = camera.Paints
	case !grabbed && !s.pointers.AnyDown() && a.Camera.ZoomedIn(a.Main()) == other:
		s.pointers.Purpose = camera.Orbits
	default:
		s.pointers.Purpose = camera.Pans
	}
	s.pointers.Press(c.N, c.point())
	return nil
}

func move(s *Session, c Command) error {
	a := s.app
	if !s.pointers.IsDown(c.N) {
		a.Mode.Hover(c.point())
		return nil
	}
	switch drag, moved := s.pointers.Move(c.N, c.point()); {
	case !moved:
	case drag.Pinch != 0:
		zoomAt(a, drag.Pinch, drag.About)
	case s.pointers.Purpose == camera.Paints:
		if s.loading == nil { // as for a tap
			return a.Mode.Drag(c.point())
		}
	case s.pointers.Purpose == camera.Orbits:
		// Not Main, which would build the scene again for each of the moves that come within one frame.
		a.Camera.Drag(a.Panes.Viewports[0], drag.By)
	default:
		a.Camera.Pan(a.Main(), drag.By)
		a.Camera.Jump()
	}
	return nil
}

func lift(s *Session, pointer int) (tapped bool) {
	if tapped = s.pointers.Release(pointer); !s.pointers.AnyDown() {
		s.app.Camera.Release()
	}
	return tapped
}

func zoomAt(a *app.App, factor float64, pixel scene.Point) {
	under, _ := a.Under(pixel)
	a.Camera.Magnify(a.Main(), factor, pixel.Sub(under.Room().Centre()))
	a.Camera.Jump()
}
