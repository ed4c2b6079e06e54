package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// Once much of a mine is known, its colours can no longer follow the walker: see [survey.Levels].
// The terrain is then dimmed as a whole, and each frame paints the few levels around the walker over it.
const (
	lampSlack            = 3    // the slack from which the lamp is lit
	lampRadius           = 13   // in cells
	hurriedRadius        = 9    // in a fast run, which lights half the area
	lampFringe           = 3    // of which the outer ones fade
	lampBelow, lampAbove = 2, 1 // the levels that it lights
	unlitRecede          = 0.55
)

func (s *Scene) lampLit() bool {
	return s.style == blocks && s.levels.slack >= lampSlack && !s.isPlan()
}

// lampLevels returns the lowest and the highest level that a lit lamp lights.
func (s *Scene) lampLevels() (low, high int) {
	walker := s.motion.place().Z
	return max(walker-lampBelow, 0), min(walker+lampAbove, s.topLevel())
}

// lampLights reports whether a lattice point is within reach of a lit lamp.
func (s *Scene) lampLights(p world.Pos) bool {
	low, high := s.lampLevels()
	return low <= p.Z && p.Z <= high && flat(p.Sub(s.motion.place())).Len() < lampRadius
}

// shownLook returns how a level looks at the walker's feet.
func (s *Scene) shownLook(z int) levelLook {
	if low, high := s.lampLevels(); s.lampLit() && low <= z && z <= high {
		return s.mineLook(z, s.motion.place().Z, 0)
	}
	return s.levels.looks[z]
}

// paintLamplight paints a dark pool around the walker, and in it the ground near its own level: in a hurry, less of it, and the floors alone.
func (p painter) paintLamplight(hurried bool) {
	at, walker, radius, shown := p.motion.steady(), p.motion.place(), float32(lampRadius), passesIn(p.frame)
	if hurried {
		radius, shown = hurriedRadius, 1<<floors|1<<raised
	}
	p.overlay.reset()
	pool := p.pen(&p.overlay)
	for _, share := range [...]float32{1.12, 1.02, 0.92} {
		pool.disc(at, share*radius, fade(p.colors.Ground, 0.22))
	}
	p.paint(&p.overlay, false)

	var look levelLook
	p.light = func(shape *shape) color.NRGBA {
		rim := radius - flat(shape.at().Sub(walker)).Len()
		if rim <= 0 {
			return color.NRGBA{}
		}
		return fade(p.lightAs(shape, &look), clamp01(rim/lampFringe))
	}
	p.area = p.proj.outline(at, radius, radius).grow(0, lampBelow*blockRise)
	var near []*[passes]batch
	for z, high := p.lampLevels(); z <= high; z++ {
		look = p.shownLook(z)
		near = p.levelBatches(near, z, shown, p.area, func(b *batch, _ int) { p.paint(b, true) })
	}
}
