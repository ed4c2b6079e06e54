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

// paintLamplight paints a dark pool around the walker, and in it the ground near its own level: in a hurry, the floors alone.
func (p painter) paintLamplight(hurried bool) {
	at := p.motion.steady()
	p.overlay.reset()
	pool := p.pen(&p.overlay)
	for _, share := range [...]float32{1.12, 1.02, 0.92} {
		pool.disc(at, share*lampRadius, fade(p.colors.Ground, 0.22))
	}
	p.paint(&p.overlay, false)

	var look levelLook
	p.light = func(shape *shape) color.NRGBA {
		if !p.lampLights(shape.at()) {
			return color.NRGBA{}
		}
		rim := lampRadius - flat(shape.at().Sub(p.motion.place())).Len()
		return fade(p.lightAs(shape, &look), clamp01(rim/lampFringe))
	}
	p.area = p.proj.outline(at, lampRadius, lampRadius).grow(0, lampBelow*blockRise)
	shown := passesIn(p.frame)
	if hurried {
		shown = 1<<floors | 1<<raised
	}
	var near []*[passes]batch
	for z, high := p.lampLevels(); z <= high; z++ {
		look = p.shownLook(z)
		near = p.levelBatches(near, z, shown, p.area, func(b *batch, _ int) { p.paint(b, true) })
	}
}
