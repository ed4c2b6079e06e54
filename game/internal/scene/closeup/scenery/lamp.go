package scenery

import (
	"image/color"
	"math"

	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// light is how one column is lit.
type light struct {
	distance float32 // from the walker, in cells
	warm     float32 // 1 at the walker, and 0 where the ground is only remembered
	seen     float32 // falls to 0 at the rim of the ground
	opacity  float32
	towards  geom.Spot // the walker's head, as a unit vector
	// The colours of rock: in shade, facing the sky, and facing the walker.
	shade, sky, lamplit color.NRGBA
}

// lightAt dims with the distance through the rock and, a little, with the walk round it, so that a passage behind a wall is not lit as this one is.
func (s *Scenery) lightAt(c *nearby.Column) light {
	way := s.walker.By(-float32(c.At.X), -float32(c.At.Y), -float32(c.At.Z))
	straight := geom.Sqrt(way.X*way.X + way.Y*way.Y + 0.5*way.H*way.H)
	l := light{distance: straight + 0.35*max(c.Walk-straight-1, 0), towards: unit(way.By(0, 0, 0.8)), seen: seenAt(straight), opacity: 1}
	if l.warm = warmthAt(l.distance); c.Overhead {
		l.opacity = 0.5
	}
	colors := s.colors
	l.shade = s.dim(l, paint.Mix(colors.RememberedRock[0], colors.Rock[0], l.warm))
	l.sky = s.dim(l, paint.Mix(colors.RememberedRock[1], colors.Rock[1], l.warm))
	l.lamplit = s.dim(l, paint.Mix(colors.RememberedRock[1], colors.Lamplit, l.warm))
	return l
}

// glow is the oval of light on the unknown round the walker, in the picture.
type glow struct{ centre, half geom.Point }

func glowAt(proj *geom.Projection, walker geom.Spot) glow {
	const radius = 6.2
	depth := proj.Along(geom.Pt(proj.East.Y, proj.North.Y).Unit()).Y / math.Sqrt2
	return glow{proj.Point(walker), geom.Pt(radius, radius*depth)}
}

// at is 1 at the centre, and 0 from the rim on.
func (g *glow) at(p geom.Point) float32 {
	return geom.Clamp01(1 - geom.Pt((p.X-g.centre.X)/g.half.X, (p.Y-g.centre.Y)/g.half.Y).Len())
}

func warmthAt(distance float32) float32 { return 1 - geom.Smooth((distance-0.8)/5.2) }

func seenAt(distance float32) float32 { return 1 - geom.Smooth((distance-3)/(nearby.Radius-3)) }

// dim fades a colour into the dark.
func (s *Scenery) dim(l light, c color.NRGBA) color.NRGBA {
	return paint.Fade(paint.Mix(c, s.view.Colors.Ground, 1-l.seen), l.opacity)
}

// pick returns a pair's colour between the remembered and the lit.
func (s *Scenery) pick(l light, pair [2]color.NRGBA) color.NRGBA {
	return s.dim(l, paint.Mix(pair[0], pair[1], geom.Clamp01(2*l.warm)))
}

// rock returns the colour of a face of rock. The sky's share is fixed, so that rock has its form even far from the walker.
func (l *light) rock(normal geom.Spot) color.NRGBA {
	sky := geom.Clamp01(0.3 - 0.24*normal.X - 0.22*normal.Y + 0.75*normal.H)
	facing := geom.Clamp01(0.1 + normal.X*l.towards.X + normal.Y*l.towards.Y + normal.H*l.towards.H)
	return paint.Mix(paint.Mix(l.shade, l.sky, sky), l.lamplit, 0.75*l.warm*facing)
}

func unit(v geom.Spot) geom.Spot {
	k := 1 / (geom.Sqrt(v.X*v.X+v.Y*v.Y+v.H*v.H) + 1e-6)
	return geom.Spot{X: k * v.X, Y: k * v.Y, H: k * v.H}
}

// noise is a number from -1 to 1 that its arguments alone decide, so that a rock keeps its shape.
func noise(a, b, c int) float32 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b ^ uint32(c)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32(h>>16)/(1<<15) - 1
}
