package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// levels is all that the walker's height does to the terrain: each level's colour, the
// order of painting, and where shadows fall. These apply when a shape is painted, so a change rebuilds no chunk.
type levels struct {
	arrangement
	looks  []levelLook // by level
	order  []int
	ground float32 // the height of the plate under a mine
}

// arrangement is what levels is worked out from. A change damages the terrain.
type arrangement struct {
	middle int // the level that colours are centred on, or -1 if they are spread over the whole height
	front  int // the level that a plan shows on top, or -1 in a view that has none
	lowest int // the plate lies under this level
}

type levelLook struct {
	color   color.NRGBA
	recede  float32 // how far its colours move towards the Ground's
	opacity float32
}

const (
	rampLevels = 4 // the colours run from the middle one to either end over so many levels
	nearLevels = 2 // so many levels on either side of the middle do not recede
)

func (s *Scene) arrangeLevels() {
	next, before := s.arrangement(), s.levels
	if next == before.arrangement && before.looks != nil {
		return
	}
	s.levels = levels{arrangement: next, ground: s.proj.heights[next.lowest] - blockRise}
	for z := range s.extent.Z {
		s.levels.looks = append(s.levels.looks, s.levelLook(z))
	}
	onTop := s.style == blocks && s.isPlan()
	for z := s.bottomLevel(); z <= s.topLevel(); z++ {
		if s.levels.looks[z].opacity > 0 && !(onTop && z == next.front) {
			s.levels.order = append(s.levels.order, z)
		}
	}
	if onTop {
		s.levels.order = append(s.levels.order, next.front)
	}
	if before.looks != nil && onTop && next.middle == before.middle {
		s.damageLevel(before.front)
		s.damageLevel(next.front)
		return
	}
	clear(s.terrain.backdrops)
	s.damage.all = true
}

func (s *Scene) arrangement() arrangement {
	a, walker := arrangement{middle: -1, front: -1}, s.motion.place().Z
	exploring := s.look.Unknown == Unseen
	switch {
	case s.look.TopDown && s.style == blocks:
		a.middle = s.cutLevel()
	case s.look.TopDown:
	case s.style == tower:
		storey := min(walker|1, s.extent.Z-2)
		if exploring && !s.Large() {
			a.middle = storey
		}
		if s.look.Tilt > 0 && s.look.Hidden > 0 {
			a.front = max(s.cutLevel()-1, 0) | 1
		} else if s.look.Tilt > 0 {
			a.front = storey
		}
	case s.style == blocks:
		if s.look.Editing {
			walker, a.middle = s.cutLevel(), s.cutLevel()
		} else if reached := s.survey.Levels(s.moment.Step); exploring || !s.Large() && !s.trace.Mapped() {
			a.middle = min(reached.Middle, s.cutLevel())
			if exploring && !s.fromAbove() { // close under what is known, so that its shadow is in the picture
				a.lowest = max(reached.Lowest-1, 0) &^ 1
			}
		}
		if s.isPlan() {
			a.front = min(walker, s.cutLevel())
		}
	}
	return a
}

func (s *Scene) levelLook(z int) levelLook {
	l, look := &s.levels, levelLook{opacity: 1}
	if s.style != blocks {
		look.color = s.storeyColor(z)
		if l.middle >= 0 && abs(z-l.middle) > 1 && !s.isPlan() {
			look.recede = 0.3
		}
		if l.front >= 0 && z != l.front { // the other storeys thin out on the way to a plan
			look.opacity = smooth((0.95 - s.look.Tilt) / 0.6)
		}
		return look
	}
	above := float32(z - l.middle)
	if l.middle < 0 {
		look.color = s.colors.depth(0.1 + 0.8*float32(z)/float32(s.extent.Z))
	} else {
		look.color = s.colors.depth(clamp01(0.5 + above/(2*rampLevels)))
		look.recede = min(0.11*max(abs(above)-nearLevels, 0), 0.62)
		if above < 0 != s.look.Light { // these are on their way to the Ground's lightness already
			look.recede *= 0.7
		}
	}
	if z%2 == 0 && (l.middle < 0 || abs(above) > 2*rampLevels) { // where the ramp is too slow to tell neighbours apart
		look.color = mix(look.color, s.colors.Shade, 0.16)
	}
	return look
}

// damageLevel damages all that shows of a level, seen from above.
func (s *Scene) damageLevel(z int) {
	const half = (chunkSide - 1) / 2.0
	for y := 0; y < s.extent.Y; y += chunkSide {
		for x := 0; x < s.extent.X; x += chunkSide {
			if origin := (world.Pos{X: x, Y: y, Z: z}); !s.drawsOnlyKnown() || s.trace.KnowsNear(origin, s.moment.Step) {
				s.damage.add(s.proj.outline(s.proj.floor(origin).by(half, half, 0), half+overhang, half+overhang))
			}
		}
	}
}

// light returns the colour that a shape of the terrain is painted in.
func (s *Scene) light(shape *shape) color.NRGBA {
	c, look := shape.color, &s.levels.looks[shape.tag[2]]
	if shape.tint > 0 {
		c = s.seen(mix(c, look.color, float32(shape.tint)/255), Sight(shape.sight))
	}
	recede, opacity := look.recede, look.opacity
	if s.cutaway.bounds.holds(shape.bounds) {
		recede, opacity = s.cutAway(shape, recede, opacity)
	}
	if recede > 0 {
		c = mix(c, s.colors.Ground, recede)
	}
	if opacity < 1 {
		c = fade(c, opacity)
	}
	return c
}
