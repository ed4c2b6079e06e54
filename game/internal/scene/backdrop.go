package scene

import "lampless/bitmap/world"

// castsShadows reports whether floors throw shadows on the ground, which tell how high they are.
func (s *Scene) castsShadows() bool { return s.style == blocks && !s.fromAbove() }

// backdrop returns what shows of a level before anything is known: the outline of
// the maze's extent. In a mine or a tower that is where the way out is, so it is dashed in the exit's colour.
func (s *Scene) backdrop(z int) *batch {
	if s.terrain.backdrops[z] != nil {
		return s.terrain.backdrops[z]
	}
	s.terrain.backdrops[z] = new(batch)
	p := s.pen(s.terrain.backdrops[z])
	if s.style == tower && z%2 == 0 {
		return p.batch
	}
	edge, _ := s.half(world.Pos{})
	centre, halfX, halfY := spot{s.proj.cx, s.proj.cy, s.proj.heights[z]}, s.proj.cx+edge, s.proj.cy+edge
	plate, width, opacity := s.colors.Plate, min(0.07+(halfX+halfY)/700, 0.16), s.levels.looks[z].opacity
	if s.style == blocks {
		centre.h = s.levels.ground
	} else if s.style == tower && !s.fromAbove() {
		plate = fade(plate, (0.15+0.35*s.look.Spread)*opacity)
	}
	a, b, c, d := p.corners(centre, halfX, halfY)
	if s.castsShadows() {
		s.backWalls(&p, a, b, c, d, width)
	}
	p.fill(plate, a, b, c, d)
	if s.style == blocks {
		s.rulePlate(&p, centre.h, width/2)
	}
	for _, line := range [][2]Point{{a, b}, {b, c}, {c, d}, {d, a}} {
		if s.style == board {
			p.line(line[0], line[1], width, s.colors.Outline)
		} else {
			p.dashes(line[0], line[1], 1.3, width, fade(s.colors.Exit, 0.6*opacity))
		}
	}
	if z <= 1 && s.look.Tilt < axesTilt && !s.look.TopDown {
		s.northArrow(&p, centre, halfX, halfY)
	}
	return p.batch
}

// rulePlate rules the plate under a mine, so that it reads as level ground when its edges are out of the picture.
func (s *Scene) rulePlate(p *pen, h, width float32) {
	const every = 4
	c, right, top := fade(s.colors.Outline, 0.3), float32(s.extent.X)-0.5, float32(s.extent.Y)-0.5
	for x := float32(every) - 0.5; x < right; x += every {
		p.line(p.point(spot{x, -0.5, h}), p.point(spot{x, top, h}), width, c)
	}
	for y := float32(every) - 0.5; y < top; y += every {
		p.line(p.point(spot{-0.5, y, h}), p.point(spot{right, y, h}), width, c)
	}
}

// backWalls outlines the two far sides of a mine from its bottom to its roof, given the corners of the plate.
func (s *Scene) backWalls(p *pen, far, left, near, right Point, width float32) {
	up := Point{0, (s.levels.ground - s.proj.heights[s.extent.Z-1]) * s.proj.lift}
	down := Point{0, (s.levels.ground + blockRise) * s.proj.lift}
	c := fade(s.colors.Outline, 0.6)
	p.line(far, far.Add(up), width/2, c)
	p.line(near, near.Add(down), width/2, c)
	for _, end := range []Point{left, right} {
		p.fill(fade(s.colors.Plate, 0.3), far, end, end.Add(up), far.Add(up))
		p.line(far.Add(up), end.Add(up), width/2, c)
		p.line(end.Add(up), end.Add(down), width/2, c)
		p.line(end.Add(down), near.Add(down), width/2, c)
	}
}

// northArrow lies beside whichever north–south edge is nearer the viewer.
func (s *Scene) northArrow(p *pen, centre spot, halfX, halfY float32) {
	size := 0.45 + (halfX+halfY)/70
	at := centre.by(float32(s.proj.nearX)*(halfX+2.4*size), 0, 0)
	on := func(x, y float32) Point { return p.point(at.by(x*size, y*size, 0)) }
	p.line(on(0, -1.4), on(0, 0.4), 0.13*size, s.colors.Faint)
	p.fill(s.colors.Faint, on(-0.35, 0.3), on(0.35, 0.3), on(0, 1.3))
	p.write(on(0, 2.3), 1.3*size, "N", s.colors.Faint)
}
