package timeline

import (
	"slices"

	"lampless/game/internal/scene"
)

// tapSlop is how far, in pixels, a pointer may stray and still tap.
const tapSlop = 7

// pointers are the fingers, pens and mice that are down. One drags, two pinch,
// and one that comes up where it went down taps.
type pointers struct {
	down    []pointer
	start   scene.Point
	dragged bool
}

type pointer struct {
	id int
	at scene.Point
}

func (s *Session) point(c Command) error {
	p, at := &s.pointers, scene.Point{X: float32(c.X), Y: float32(c.Y)}
	i := slices.IndexFunc(p.down, func(other pointer) bool { return other.id == c.N })
	if i >= 0 && c.Do != Move && c.Do != Wheel {
		p.down = slices.Delete(p.down, i, i+1)
	}
	switch {
	case c.Do == Wheel:
		s.zoomAt(c.By, at)
	case c.Do == Press:
		p.down = append(p.down, pointer{c.N, at})
		p.start, p.dragged = at, len(p.down) > 1
	case c.Do == Move && i >= 0:
		s.drag(i, at)
	case c.Do == Move:
		s.hover(at)
	case c.Do == Release && i >= 0 && !p.dragged:
		return s.tap(at)
	case c.Do == Leave && !s.cursor.pinned:
		s.cursor.shown = false
	}
	return nil
}

func (s *Session) drag(i int, to scene.Point) {
	p := &s.pointers
	if p.dragged = p.dragged || to.Sub(p.start).Len() > tapSlop; !p.dragged {
		return
	}
	from := p.down[i].at
	p.down[i].at = to
	if len(p.down) == 1 {
		s.pan(to.Sub(from))
	} else if i < 2 {
		// The other finger stays on its spot of the maze, so the two together both zoom and pan.
		other := p.down[1-i].at
		s.zoomAt(float64(max(to.Sub(other).Len(), 1)/max(from.Sub(other).Len(), 1)), other)
	}
	s.camera.jump = true
}

func (s *Session) zoomAt(factor float64, at scene.Point) {
	_, viewport := s.viewportAt(at)
	s.zoom(factor, at.Sub(viewport.Room().Centre()))
	s.camera.jump = true
}

// viewportAt returns the viewport under a pixel, and the index of the run that it shows.
func (s *Session) viewportAt(at scene.Point) (run int, viewport scene.Viewport) {
	s.compose(0)
	i := max(slices.IndexFunc(s.viewports, func(v scene.Viewport) bool { return v.Area.Contains(at) }), 0)
	return i % len(s.runs), s.viewports[i]
}

func (s *Session) tap(at scene.Point) error {
	if s.mode == Playing && s.solving() {
		_, viewport := s.viewportAt(at)
		if towards := viewport.Frame.Scene(at).Sub(viewport.Scene.Focus()); towards.Len() > 0.3 {
			s.walk(viewport.Scene.Direction(towards), 0)
		}
		return nil
	}
	before := s.cursor
	s.cursor.pinned = false
	s.hover(at)
	if s.mode == Editing && s.cursor.shown {
		return s.act()
	}
	s.cursor.pinned = s.cursor.shown && !(before.pinned && before.at == s.cursor.at)
	return nil
}
