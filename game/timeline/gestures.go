package timeline

import (
	"lampless/game/internal/app"
	"lampless/game/internal/scene"
)

// gestures are the commands of raw pointers. They act on the picture as it is, even while another maze is on its way.
var gestures = map[Verb]func(*Session, Command) error{
	Press: func(s *Session, c Command) error {
		s.pointers.Press(c.N, c.point())
		return nil
	},
	Move: func(s *Session, c Command) error {
		a := s.app
		if !s.pointers.IsDown(c.N) {
			a.Mode.Hover(c.point())
		} else if drag, moved := s.pointers.Move(c.N, c.point()); moved && drag.Pinch != 0 {
			zoomAt(a, drag.Pinch, drag.About)
		} else if moved {
			a.Camera.Pan(a.Main(), drag.By)
			a.Camera.Jump()
		}
		return nil
	},
	Release: func(s *Session, c Command) error {
		// An edit made while loading would be lost as soon as the new maze came.
		if tapped := s.pointers.Release(c.N); !tapped || s.loading != nil {
			return nil
		}
		return s.app.Mode.Tap(c.point())
	},
	Leave: func(s *Session, c Command) error {
		if s.pointers.Release(c.N); !s.app.Cursor.Pinned {
			s.app.Cursor.Hide()
		}
		return nil
	},
	Wheel: func(s *Session, c Command) error {
		zoomAt(s.app, c.By, c.point())
		return nil
	},
}

func zoomAt(a *app.App, factor float64, pixel scene.Point) {
	under, _ := a.Under(pixel)
	a.Camera.Magnify(a.Main(), factor, pixel.Sub(under.Room().Centre()))
	a.Camera.Jump()
}
