package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

const (
	lampReach  = 3 // lattice points
	lampSide   = 2*lampReach + 1
	lampRadius = 3.1 // lattice units
)

// lamp is the warm light around the walker, and the window that opens in whatever would cover it.
type lamp struct {
	at     spot
	home   world.Pos
	lit    [lampSide]uint64 // by level about home, one bit a column
	bounds Rect             // only shapes that lie wholly within are changed
}

// moveLamp brings the lamp to the walker.
func (s *Scene) moveLamp() {
	m := s.motion()
	next := lamp{at: m.steady(), home: m.to}
	if m.phase < 0.5 {
		next.home = m.from
	}
	s.focus = s.proj.point(next.at)
	if s.Large() { // where many levels lie under the light, so that it is dear to repaint
		next.at = s.proj.floor(next.home)
	}
	if s.moment.Ending != Stuck {
		s.spreadLight(&next)
	}
	at := s.proj.point(next.at)
	glow := s.proj.outline(next.at, lampRadius, lampRadius).grow(0, wallHeight)
	if s.style == blocks {
		glow = glow.grow(0, 2*s.proj.rise(0))
	}
	next.bounds = glow.union(Rect{at, at}.grow(s.windowRadius()+1.2, s.windowRadius()+1.6))
	if next != s.lamp {
		s.damage.add(s.lamp.bounds)
		s.damage.add(next.bounds)
		s.lamp = next
	}
}

func (l *lamp) bit(p world.Pos) (word int, bit uint64, within bool) {
	d := p.Sub(l.home).Add(world.Pos{X: lampReach, Y: lampReach, Z: lampReach})
	return d.Z, 1 << uint(d.Y*lampSide+d.X), d.In(world.Pos{X: lampSide, Y: lampSide, Z: lampSide})
}

// spreadLight lets light flow over known floors, so that it passes no wall and reaches no other storey.
func (s *Scene) spreadLight(l *lamp) {
	add := func(p world.Pos) bool {
		word, bit, within := l.bit(p)
		if !within || l.lit[word]&bit != 0 {
			return false
		}
		l.lit[word] |= bit
		return true
	}
	add(l.home)
	var buffer [lampSide * lampSide * 2]world.Pos
	queue, climb := append(buffer[:0], l.home), 0
	if s.style == blocks {
		climb = 1
	}
	for head, moves := 0, 0; moves < lampReach; moves++ {
		for end := len(queue); head < end; head++ {
			for _, way := range compass {
				for dz := -climb; dz <= climb; dz++ {
					next := queue[head].Add(way).Up(dz)
					if s.standing(next) == known && add(next) {
						queue = append(queue, next)
					} else if s.style != blocks && s.wall(next) == known {
						add(next)
					}
				}
			}
		}
	}
}

// light returns a shape's colour under the lamp.
func (s *Scene) light(shape *shape) color.NRGBA {
	l, c, p := &s.lamp, shape.color, shape.at()
	at := s.proj.floor(p)
	if word, bit, within := l.bit(p); within && l.lit[word]&bit != 0 && (shape.role == top || shape.role == side) {
		strength := clamp01(1 - Point{at.x - l.at.x, at.y - l.at.y}.Len()/lampRadius)
		warm := mix(s.colors.Lamp, s.colors.Walker, clamp01(2*brightness(c)-1))
		if shape.role == side {
			warm = mix(warm, s.colors.Shade, 0.42)
		}
		// Halfway from blue to amber is mud, so the fringe of the light is made paler instead.
		warmth := smooth(1.35 * strength)
		c = mix(mix(c, warm, 0.92*warmth), s.colors.Walker, warmth*(1-warmth))
	}
	if s.mayCoverWalker(p) {
		away := s.proj.point(at).Sub(s.proj.point(l.at).by(0, -0.6)).Len() / s.windowRadius()
		c = fade(c, 0.12+0.88*clamp01((away-0.55)/0.45))
	}
	return c
}

// mayCoverWalker reports whether a point is above the walker and nearer the viewer.
func (s *Scene) mayCoverWalker(p world.Pos) bool {
	at, walker := s.proj.floor(p), s.lamp.at
	return !s.look.TopDown && at.h > walker.h+0.5 && s.proj.nearness(at) > s.proj.nearness(walker)+0.3
}

// windowRadius is in scene units. A mine's levels lie close, so more must give way there for the walker's own floor to show.
func (s *Scene) windowRadius() float32 {
	if s.style == blocks {
		return 4.8
	}
	return 3.4
}
