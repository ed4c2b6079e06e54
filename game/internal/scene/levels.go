package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// levels is all that the walker's height does to the terrain: each level's colour, the
// order of painting, and where shadows fall. These apply when a shape is painted, so a change rebuilds no chunk.
type levels struct {
	arrangement
	looks []levelLook // by level
	order []int
	// Above this level, the floors that a search with a map has not reached are glass, so that it can be seen at work.
	searchRoof int
	ground     float32 // the height of the plate under a mine
}

// arrangement is what levels is worked out from. A change damages the terrain.
type arrangement struct {
	middle int // the level that colours are centred on, or -1 if they are spread over the whole height
	slack  int // how far the walker may be from it
	front  int // the level that a plan shows on top, or -1 in a view that has none
	lowest int // the plate lies under this level
}

// levelLook is how one level is painted. Those far below the walker sink into the
// Ground's colour. Those far above would hide it, so they turn to glass.
type levelLook struct {
	color   color.NRGBA
	recede  float32 // how far its colours move towards the Ground's
	glass   float32 // how far its floors are reduced to a pale film and an outline
	plain   float32 // how far its rims of rock become mere outlines
	opacity float32
}

func (s *Scene) arrangeLevels() {
	next, before := s.arrangement(), s.levels
	if next == before.arrangement && before.looks != nil {
		return
	}
	s.levels = levels{arrangement: next, searchRoof: s.extent.Z, ground: s.proj.heights[next.lowest] - blockRise}
	if s.look.Unknown == Plain && !s.look.Editing && !s.look.TopDown {
		s.levels.searchRoof = s.world.Start().Z + 1
	}
	lookOf := s.storeyLook
	if s.style == blocks {
		lookOf = func(z int) levelLook {
			look := s.mineLook(z, next.middle, next.slack)
			if s.lampLit() {
				look.recede = max(look.recede, unlitRecede)
			}
			return look
		}
	}
	for z := range s.extent.Z {
		s.levels.looks = append(s.levels.looks, lookOf(z))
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
	if before.looks != nil && onTop && next.middle == before.middle && next.slack == before.slack {
		s.damageLevel(before.front)
		s.damageLevel(next.front)
		return
	}
	clear(s.terrain.backdrops)
	s.damage.all = true
}

func (s *Scene) arrangement() arrangement {
	a, walker := arrangement{middle: -1, slack: 1, front: -1}, s.motion.place().Z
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
		} else if reached := s.survey.Levels(s.moment.Step); exploring {
			a.middle, a.slack = min(reached.Middle, s.cutLevel()), reached.Slack
			if !s.fromAbove() { // close under what is known, so that its shadow is in the picture
				a.lowest = min(max(reached.Lowest-1, 0)&^1, a.middle)
			}
		}
		if s.isPlan() {
			a.front = min(walker, s.cutLevel())
		}
	}
	return a
}

func (s *Scene) storeyLook(z int) levelLook {
	l, look := &s.levels, levelLook{color: s.storeyColor(z), opacity: 1}
	if l.middle >= 0 && abs(z-l.middle) > 1 {
		look.recede = 0.22 * (1 - s.look.Tilt)
	}
	if l.front >= 0 && z != l.front { // the other storeys thin out on the way to a plan
		look.opacity = smooth((0.95 - s.look.Tilt) / 0.6)
	}
	return look
}

func (s *Scene) mineLook(z, middle, slack int) levelLook {
	// No level that the walker may be on recedes, nor the next. The colours run out one level farther, or twice as far in a plan.
	near := float32(slack + 1)
	look, above, ramp := levelLook{opacity: 1}, float32(z-middle), (near+1)*(1+s.look.Tilt)
	if middle < 0 {
		look.color = s.colors.depth(0.05 + 0.85*float32(z)/float32(s.extent.Z))
	} else {
		look.color = s.colors.depth(clamp01(0.5 + above/(2*ramp)))
		look.plain = clamp01(0.4 * (abs(above) + 1 - near))
		if far := max(abs(above)-near, 0); above < 0 {
			// The dimming never runs out, so that of two far levels the lower is still the darker.
			look.recede = 0.95 * far / (far + 10) * (1 - s.look.Tilt/2)
		} else {
			look.glass = far * far / (far*far + 1.2) * (1 - s.look.Tilt)
		}
	}
	if z%2 == 0 && (middle < 0 || near > 6 || abs(above) > ramp+1) { // where the ramp does not tell neighbours apart
		look.color = mix(look.color, s.colors.Shade, 0.16)
	}
	return look
}

// damageLevel damages all that shows of a level, seen from above.
func (s *Scene) damageLevel(z int) {
	for y := 0; y < s.extent.Y; y += chunkSide {
		for x := 0; x < s.extent.X; x += chunkSide {
			if origin := (world.Pos{X: x, Y: y, Z: z}); !s.drawsOnlyKnown() || s.trace.KnowsNear(origin, s.moment.Step) {
				s.damage.add(s.chunkOutline(origin))
			}
		}
	}
}

// throughGlass is how much of a shape's opacity is lost in a level that is all glass.
var throughGlass = [...]float32{mark: 0.85, top: 0.88, side: 1.04, edge: 0.64, writing: 1.25}

// light returns the colour that a shape of the terrain is painted in.
func (s *Scene) light(shape *shape) color.NRGBA {
	return s.lightAs(shape, &s.levels.looks[shape.tag[2]])
}

func (s *Scene) lightAs(shape *shape, look *levelLook) color.NRGBA {
	c, glass, opacity := shape.color, look.glass, look.opacity
	if int(shape.tag[2]) > s.cutaway.level && s.cutaway.bounds.holds(shape.bounds) {
		opacity *= s.uncut(shape)
	}
	if Sight(shape.sight) == Plain && int(shape.tag[2]) > s.levels.searchRoof {
		glass = 0.85
	}
	if shape.tint > 0 {
		c = mix(c, look.color, float32(shape.tint)/255)
		if shape.role == edge && look.plain > 0 {
			c = mix(c, mix(look.color, s.edgeInk(), edgeContrast+0.25*look.glass), look.plain)
		}
		c = s.seen(c, Sight(shape.sight))
	}
	if look.recede > 0 {
		c = mix(c, s.colors.Ground, look.recede)
	}
	if opacity *= 1 - glass*throughGlass[shape.role]; opacity <= 0 {
		c.A = 0
	} else if opacity < 1 {
		c = fade(c, opacity)
	}
	return c
}
