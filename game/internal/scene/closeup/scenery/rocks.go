package scenery

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// Each cell that is hit adds a stone to its column:
//
//	    /\      a level up: a second boulder, on a shadowy stem until the cell under it is known
//	   /__\
//	  |    |    level: a boulder
//	 .^----^.   a level down: rubble, flush with the floor
//
// A column that would hide a floor is pressed down, and keeps all its stones. Each stone
// raises those above it a little, so that one behind a ledge still changes the skyline.

// Squash returns the share of its true height that a column's rock is drawn at.
func Squash(v *view.View, c *nearby.Column) float32 {
	top := c.High + 1
	for top >= c.Low && v.Rock(cell(c, top)) != view.Known {
		top--
	}
	height := float32(top + 1 - c.Low)
	if height == 0 {
		return 1
	}
	return min(max(c.Headroom-float32(c.Low), 0.3+0.16*height)/height, 1)
}

func (s *Scenery) drawRocks(c *litColumn) {
	base, squash := float32(c.Low), Squash(s.view, c.Column)
	stem, raised := c.Low, float32(0)
	for z := c.Low - 1; z <= c.High+1; z++ {
		p := cell(c.Column, z)
		if s.view.Rock(p) != view.Known {
			continue
		}
		l, risen := s.strike(c, p)
		if z < c.Low {
			s.drawRubble(c, &l, risen)
			raised += 0.08 * risen
			continue
		}
		if stem < z {
			shadow := c.light
			shadow.shade, shadow.sky, shadow.warm = paint.Mix(c.shade, s.dim(c.light, s.colors.Unknown[0]), 0.5), paint.Mix(c.sky, s.dim(c.light, s.colors.Unknown[1]), 0.6), 0.3*l.warm
			s.stone(&shadow, p.Up(-1), middle(c.Column, base+float32(stem-c.Low)*squash-sunk), 0.4, (float32(z-stem)*squash+sunk+0.1)*risen)
		}
		l.sky = paint.Mix(l.sky, l.shade, 0.12+0.12*noise(p.X, p.Y, 5)) // so that neighbours stand apart
		level := float32(z - c.Low)
		foot := middle(c.Column, base+(level*squash-0.3*squash)*risen-sunk*(1-risen))
		s.stone(&l, p, foot, max(0.59-0.07*level, 0.48)*(0.6+0.4*risen), (1.3+raised)*squash*risen)
		if noise(p.X, p.Y, p.Z+9) > 0.55 && !s.view.Shape.Storeys {
			s.drawOre(c, p, foot.By(0, 0, 0.85*squash*risen))
		}
		stem, raised = z+1, raised+0.04*risen
	}
}

// strike returns the light on the rock at p, and how far it has risen into place. Rock that has just been
// hit is red, and so in part is the rest of its column, which may be all that shows.
func (s *Scenery) strike(c *litColumn, p world.Pos) (l light, risen float32) {
	m, l := &s.view.Motion, c.light
	hit := m.Event.Target()
	if m.Event.Kind != trace.Bump || hit.X != p.X || hit.Y != p.Y {
		return l, 1
	}
	red := float32(0.62)
	if hit == p {
		red = 1
	}
	l.shade, l.sky, l.lamplit = paint.Mix(l.shade, s.colors.Hit[0], red), paint.Mix(l.sky, s.colors.Hit[1], red), paint.Mix(l.lamplit, s.colors.Hit[1], red)
	if since, _ := s.view.Trace.KnownSince(p); hit != p || since < s.view.Moment.Step {
		return l, 1
	}
	t := geom.Clamp01(1.5*m.Phase) - 1
	return l, 1 + t*t*(2.4*t+1.4) // which overshoots a little
}

// drawRubble scatters stones over a column's ground. The outer ones show round the foot of a boulder.
func (s *Scenery) drawRubble(c *litColumn, l *light, risen float32) {
	p := cell(c.Column, c.Low-1)
	centre := middle(c.Column, float32(c.Low)-sunk-0.05)
	if hit := s.view.Motion.Event; hit.Kind != trace.Bump || hit.Target() != p { // it lies below the light
		l.sky, l.lamplit = paint.Mix(l.sky, l.shade, 0.35), paint.Mix(l.lamplit, l.shade, 0.45)
	}
	if s.view.Rock(p.Up(1)) != view.Known {
		s.stone(l, p, centre, 0.42*risen, 0.3*risen)
	}
	near := s.pen.Proj
	for i, corner := range [...]world.Pos{{X: near.NearX, Y: -near.NearY}, {X: -near.NearX, Y: near.NearY}, {X: near.NearX, Y: near.NearY}} {
		seed := world.Pos{X: 2*p.X + corner.X, Y: 2*p.Y + corner.Y, Z: p.Z + i}
		s.pebble(l, seed, centre.By(0.37*float32(corner.X), 0.37*float32(corner.Y), 0), (0.25+0.04*noise(seed.X, seed.Y, p.Z))*risen)
	}
}

// drawChips leaves a few on a floor for each rock that was hit over it or deep under it, where a stone would hide the floor or be hidden.
func (s *Scenery) drawChips(c *litColumn) {
	for z := c.Low - 1; z <= c.High+1; z++ {
		p := cell(c.Column, z)
		if z == c.At.Z-1 || s.view.Rock(p) != view.Known {
			continue
		}
		l, risen := s.strike(c, p)
		for i := range 2 {
			// On the far half, which a wall before the floor leaves in sight.
			y, x := geom.Sincos(1.7*noise(p.X, p.Y, z) + 0.6*float32(i))
			at := middle(c.Column, float32(c.At.Z)).By(-0.24*(x+y)*float32(s.pen.Proj.NearX), -0.24*(x-y)*float32(s.pen.Proj.NearY), 0)
			s.pebble(&l, p.Up(i), at, (0.1-0.03*float32(i))*risen)
		}
	}
}

// stone draws one that stands on a spot. The seed chooses its shape.
func (s *Scenery) stone(l *light, seed world.Pos, foot geom.Spot, radius, height float32) {
	shape, proj := &s.shapes[int((noise(seed.X, seed.Y, seed.Z)+1)*variants/2)], s.pen.Proj
	origin, east, north, up := proj.Point(foot), proj.East.Mul(radius), proj.North.Mul(radius), height*proj.Lift
	var points [3 * mostSides]geom.Point
	for i, corner := range shape.corners {
		points[i] = geom.Pt(origin.X+corner.X*east.X+corner.Y*north.X, origin.Y+corner.X*east.Y+corner.Y*north.Y-corner.H*up)
	}
	var polygon [mostSides]geom.Point
	for i := range shape.faces {
		f := &shape.faces[i]
		if a := points[f.corners[0]]; points[f.corners[1]].Sub(a).Across().Dot(points[f.corners[2]].Sub(a)) >= 0 {
			continue // it faces away
		}
		for j, corner := range f.corners {
			polygon[j] = points[corner]
		}
		s.pen.Fill(l.rock(f.normal), polygon[:len(f.corners)]...)
	}
}

// pebble is a stone too small to need more than three faces.
func (s *Scenery) pebble(l *light, seed world.Pos, foot geom.Spot, size float32) {
	at, lean := s.pen.Proj.Point(foot), 0.3*noise(seed.X, seed.Y, seed.Z)
	on := func(x, y float32) geom.Point { return at.By((x+lean*y)*size, y*size) }
	left, front, right, ridge := on(-1.15, 0.1), on(0.1+lean, 0.7), on(1.15, 0), on(0.05, -0.45)
	backLeft, backRight := on(-0.7, -0.85), on(0.6, -1)
	near := geom.Spot{X: float32(s.pen.Proj.NearX), Y: float32(s.pen.Proj.NearY)}
	s.pen.Fill(l.rock(geom.Spot{Y: 0.9 * near.Y, H: 0.3}), left, front, ridge, backLeft)
	s.pen.Fill(l.rock(geom.Spot{X: 0.9 * near.X, H: 0.3}), front, right, backRight, ridge)
	s.pen.Fill(l.rock(geom.Spot{H: 1}), ridge, backRight, on(-0.1, -1.25), backLeft)
}

// drawOre sets a few glints in a boulder.
func (s *Scenery) drawOre(c *litColumn, p world.Pos, at geom.Spot) {
	centre, gold := s.pen.Proj.Point(at).By(0.2*noise(p.X, p.Y, 11), 0.12), s.blend(c.light, s.colors.Ore)
	for i, size := range [...]float32{0.1, 0.065, 0.05} {
		glint := centre.By(0.17*float32((i+1)%3-1), 0.13*noise(p.X, p.Y, i))
		s.pen.Fill(gold, glint.By(-size, 0), glint.By(0, -1.2*size), glint.By(size, 0), glint.By(0, size))
		s.pen.Fill(paint.Mix(gold, c.shade, 0.35), glint.By(0, -1.2*size), glint.By(size, 0), glint.By(0, size))
	}
}
