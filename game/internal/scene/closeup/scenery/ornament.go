package scenery

import (
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// hasCrystals picks a few of the columns that no probe can reach. They tell nothing of what is there.
func hasCrystals(c *nearby.Column) bool {
	return c.Kind == nearby.Dark && noise(c.At.X, c.At.Y, 12) > 0.8
}

// drawCrystals gives the dark something to glimmer with, and the eye something to tell the camera's movement by.
func (s *Scenery) drawCrystals(c *litColumn) {
	if !hasCrystals(c.Column) {
		return
	}
	x, y := c.At.X, c.At.Y
	foot := s.pen.Proj.Point(middle(c.Column, float32(c.Low)-sunk).By(0.3*noise(x, y, 13), 0.3*noise(x, y, 14), 0))
	bright := s.dim(c.light, paint.Mix(s.colors.Crystal[0], s.colors.Crystal[1], 0.5+0.5*noise(x, y, 15)))
	deep := paint.Mix(bright, s.dim(c.light, s.colors.Unknown[1]), 0.75)
	s.pen.Glow(foot, 0.85, 0.55, paint.Fade(bright, 0.3))
	for i, lean := range [...]float32{-0.75, 0.7, -0.08} {
		up := geom.Pt(lean+0.15*noise(x, y, 16+i), -1).Unit()
		length := (0.5 - 0.28*geom.Abs(lean)) * (1 + 0.3*noise(x, y, 19))
		root, side := foot.By(0.1*lean, 0), up.Across().Mul(0.2*length)
		neck, tip := root.Add(up.Mul(0.72*length)), root.Add(up.Mul(length))
		s.pen.Blend(deep, paint.Mix(deep, bright, 0.55), up, root, root.Sub(side.Mul(0.6)), neck.Sub(side), tip)
		s.pen.Blend(deep, bright, up, root, root.Add(side.Mul(0.6)), neck.Add(side), tip)
	}
}

func hasSilhouette(c *nearby.Column) bool {
	return c.Kind == nearby.Dark && c.Depth > 1 && noise(c.At.X, c.At.Y, 12) < 0.2*float32(c.Depth)-0.75
}

// drawSilhouette raises the cave's dim walls, well away from known ground. They are never lit as known rock is.
func (s *Scenery) drawSilhouette(c *litColumn) {
	if !hasSilhouette(c.Column) || s.view.Shape.Storeys { // whose blocks would be taken for its walls
		return
	}
	x, y, l := c.At.X, c.At.Y, c.light
	l.shade, l.sky = s.dim(l, paint.Mix(s.colors.Unknown[0], s.colors.Roof, 0.3)), s.dim(l, paint.Mix(s.colors.Unknown[1], s.colors.Unknown[0], 0.35))
	l.lamplit = paint.Mix(l.sky, s.colors.Glow, 0.6)
	// They sink as the walker nears, so that it never seems to walk through one.
	size := geom.Smooth((min(c.distance, float32(c.Depth)+2.5)-2.6)/3.4) * (1 + 0.3*noise(x, y, 15))
	s.stone(&l, c.At, middle(c.Column, float32(c.Low)-sunk).By(0.25*noise(x, y, 13), 0.25*noise(x, y, 14), 0), 0.7*geom.Sqrt(size), 1.7*size)
}
