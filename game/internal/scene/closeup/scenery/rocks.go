package scenery

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
	"lampless/solver/trace"
)

// drawPile draws a column's rock, and the opening that is left in it. What has just been hit is red, and rises into place.
func (s *Scenery) drawPile(c *litColumn) {
	pile, ground := PileOf(s.view, c.Column), float32(c.Low)-sunk
	c.sky = paint.Mix(c.sky, c.shade, 0.1+0.1*noise(c.At.X, c.At.Y, 5)) // so that neighbours stand apart
	l, hit, risen := s.strike(c)
	plain := c.light
	plain.shade = paint.Mix(plain.shade, l.shade, 0.6)
	plain.sky = paint.Mix(plain.sky, l.sky, 0.55)
	grow := func(part bool) float32 { // the share of a part that has risen
		if part {
			return risen
		}
		return 1
	}
	if pile.Solid {
		height := (pile.Top - ground) * (1 - (1-grow(hit >= c.Low && (hit < pile.Level || !pile.Open)))*min(1.3/(pile.Top-ground), 1))
		head, sides := &l, &l // of which only the part that was hit is red
		if struck := l != c.light; struck && hit < pile.Level && !pile.Open {
			head = &plain
		} else if struck && hit > pile.Level {
			sides = &plain
		}
		s.twoToneStone(head, sides, c.At, middle(c.Column, ground), 0.63, height)
		if noise(c.At.X, c.At.Y, 9) > 0.5 && !s.view.Shape.Storeys && !pile.Open {
			s.drawOre(c, middle(c.Column, ground+0.62*height))
		}
	}
	if pile.Rubble && !pile.Solid {
		s.stone(&l, c.At, middle(c.Column, ground), 0.56*grow(hit < c.Low), 0.34)
	}
	if pile.Rubble {
		s.drawRubble(c, &l, grow(hit < c.Low))
	}
	if pile.Open {
		s.drawUntried(c, pile)
	}
	if pile.Roof > 0 && hit > pile.Level {
		pile.Roof = 1.25
	}
	if pile.Roof > 0 {
		s.hang(&l, c.At, middle(c.Column, float32(pile.Level)+RoofGap), pile.Roof*grow(hit > pile.Level))
	}
}

// strike returns the light on a column's rock and, if the walker has just hit it, the level of the hit and how far that rock has risen.
func (s *Scenery) strike(c *litColumn) (l light, level int, risen float32) {
	m, l := &s.view.Motion, c.light
	hit := m.Event.Target()
	if m.Event.Kind != trace.Bump || hit.X != c.At.X || hit.Y != c.At.Y {
		return l, 0, 1
	}
	l.shade, l.sky, l.lamplit = s.colors.Hit[0], s.colors.Hit[1], paint.Mix(s.colors.Hit[1], s.colors.Lamplit, 0.5)
	if since, _ := s.view.Trace.KnownSince(hit); since < s.view.Moment.Step {
		return l, hit.Z, 1
	}
	t := geom.Clamp01(1.5*m.Phase) - 1
	return l, hit.Z, 1 + t*t*(2.4*t+1.4) // which overshoots a little
}

// hang draws a rock overhead, which tapers to a tip at a spot. A size of 1 is a cell's.
func (s *Scenery) hang(l *light, seed world.Pos, tip geom.Spot, size float32) {
	root := tip.By(0, 0, 0.9*size)
	top, point := s.pen.Proj.Point(root), s.pen.Proj.Point(tip).By(0.1*size*noise(seed.X, seed.Y, 60), 0.1*size)
	for i := float32(-1); i <= 1; i++ {
		c := l.rock(geom.Spot{X: 0.55 * i, Y: 0.55 * i, H: 0.1 - 0.15*i*i})
		s.pen.Blend(c, paint.Mix(c, l.shade, 0.5), geom.Pt(0, -1), point, top.By((0.35*i-0.18)*size, 0), top.By((0.35*i+0.18)*size, 0))
	}
	s.stone(l, seed, root.By(0, 0, 0.1*size), 0.4*size, 0.4*size)
}

// drawRubble scatters stones along the near sides of a column's ground.
func (s *Scenery) drawRubble(c *litColumn, l *light, risen float32) {
	x, y := float32(s.pen.Proj.NearX), float32(s.pen.Proj.NearY)
	centre := middle(c.Column, float32(c.Low)-sunk)
	for i, at := range [...]geom.Point{{X: 0.46 * x, Y: -0.1 * y}, {X: 0.1 * x, Y: 0.46 * y}} {
		seed := cell(c.Column, i)
		s.pebble(l, seed, centre.By(at.X, at.Y, 0), (0.2+0.06*noise(seed.X, seed.Y, seed.Z))*risen)
	}
}

// Chips shrink to nothing at this distance, where they would be specks in the dark.
const chipReach = 6

// drawChips leaves a few on a floor for each rock that was hit over it or deep under it, where a stone would hide the floor or be hidden.
func (s *Scenery) drawChips(c *litColumn) {
	l, hit, risen := s.strike(c)
	if struck := s.view.Motion.Event; struck.Kind == trace.Bump && struck.Target() == cell(c.Column, hit) { // for one step it shows in full
		if hit > c.At.Z {
			s.hang(&l, c.At, middle(c.Column, float32(hit)-1+RoofGap), 1.25*risen)
		} else {
			s.stone(&l, c.At, middle(c.Column, float32(hit)), 0.62*risen, 0.95)
		}
	}
	near := geom.Clamp01(chipReach - c.distance)
	for z := c.Low - 1; z <= c.High+1 && near > 0; z++ {
		if p := cell(c.Column, z); z != c.At.Z-1 && s.view.Rock(p) == view.Known {
			for i, size := range [...]float32{0.085 * near, 0.055 * near} { // on the far half, which a wall before the floor leaves in sight
				y, x := geom.Sincos(0.8*noise(p.X, p.Y, z) + 2*float32(i) - 1)
				s.pebble(&l, p, middle(c.Column, float32(c.At.Z)).By(-0.25*(x+y)*float32(s.pen.Proj.NearX), -0.25*(x-y)*float32(s.pen.Proj.NearY), 0), size)
			}
		}
	}
}

// stone draws one that stands on a spot, and darkens towards its foot. The seed chooses its shape. Only its sides stretch, so a crag has a boulder's head.
func (s *Scenery) stone(l *light, seed world.Pos, foot geom.Spot, radius, height float32) {
	s.twoToneStone(l, l, seed, foot, radius, height)
}

func (s *Scenery) twoToneStone(top, below *light, seed world.Pos, foot geom.Spot, radius, height float32) {
	shape, proj := &s.shapes[int((noise(seed.X, seed.Y, 7)+1)*variants/2)], s.pen.Proj
	origin, east, north, head := proj.Point(foot), proj.East.Mul(radius), proj.North.Mul(radius), min(height, 1.4)
	sides := len(shape.corners) / 3
	var points [3 * mostSides]geom.Point
	for i, corner := range shape.corners {
		h := height - head*(1-corner.H)
		if i < sides {
			h = 0
		}
		points[i] = geom.Pt(origin.X+corner.X*east.X+corner.Y*north.X, origin.Y+corner.X*east.Y+corner.Y*north.Y-h*proj.Lift)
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
		if c := top.rock(f.normal); i < sides && top == below {
			s.pen.Blend(c, paint.Mix(c, top.shade, 0.72), geom.Pt(0, 1), polygon[:4]...)
		} else if i < sides {
			s.pen.Blend(c, below.rock(f.normal), geom.Pt(0, 1), polygon[:4]...)
		} else {
			s.pen.Fill(c, polygon[:len(f.corners)]...)
		}
	}
}

// pebble is a stone too small to need more than three faces, or one where no lamplight parts them.
func (s *Scenery) pebble(l *light, seed world.Pos, foot geom.Spot, size float32) {
	at, lean := s.pen.Proj.Point(foot), 0.3*noise(seed.X, seed.Y, seed.Z)
	on := func(x, y float32) geom.Point { return at.By((x+lean*y)*size, y*size) }
	left, front, right, ridge := on(-1.15, 0.1), on(0.1+lean, 0.7), on(1.15, 0), on(0.05, -0.45)
	backLeft, backRight := on(-0.7, -0.85), on(0.6, -1)
	if l.warm == 0 {
		s.pen.Fill(l.rock(geom.Spot{H: 0.3}), left, front, right, backRight, backLeft)
		return
	}
	near := geom.Spot{X: float32(s.pen.Proj.NearX), Y: float32(s.pen.Proj.NearY)}
	s.pen.Fill(l.rock(geom.Spot{Y: 0.9 * near.Y}), left, front, ridge, backLeft)
	s.pen.Fill(l.rock(geom.Spot{X: 0.9 * near.X}), front, right, backRight, ridge)
	s.pen.Fill(l.rock(geom.Spot{H: 0.7}), ridge, backRight, on(-0.1, -1.25), backLeft)
}

// drawOre sets a few glints in a boulder.
func (s *Scenery) drawOre(c *litColumn, at geom.Spot) {
	centre, gold := s.pen.Proj.Point(at).By(0.2*noise(c.At.X, c.At.Y, 11), 0.22), s.pick(c.light, s.colors.Ore)
	for i, size := range [...]float32{0.1, 0.065, 0.05} {
		glint := centre.By(0.17*float32((i+1)%3-1), 0.13*noise(c.At.X, c.At.Y, i))
		s.pen.Fill(gold, glint.By(-size, 0), glint.By(0, -1.2*size), glint.By(size, 0), glint.By(0, size))
		s.pen.Fill(paint.Mix(gold, c.shade, 0.35), glint.By(0, -1.2*size), glint.By(size, 0), glint.By(0, size))
	}
}
