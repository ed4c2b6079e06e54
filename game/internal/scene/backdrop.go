package scene

import "lampless/bitmap/world"

// castsShadows reports whether floors throw shadows on the ground, which tell how high they are.
func (s *Scene) castsShadows() bool { return s.style == blocks && !s.look.TopDown }

func (s *Scene) groundHeight() float32 { return -blockRise }

// backdrop returns what shows of a level before anything is known: the outline of the maze's extent.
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
	plate, width := s.colors.Plate, 0.04+(halfX+halfY)/700
	if s.castsShadows() {
		centre.h = s.groundHeight()
	} else if s.style == tower {
		plate = fade(plate, 0.15+0.35*s.look.Spread)
	}
	p.tile(centre, halfX, halfY, plate)
	a, b, c, d := p.corners(centre, halfX, halfY)
	for _, line := range [][2]Point{{a, b}, {b, c}, {c, d}, {d, a}} {
		p.line(line[0], line[1], width, s.colors.Outline)
	}
	if s.castsShadows() {
		s.backWalls(&p, a, b, d, width)
	}
	if z <= 1 && !s.look.TopDown {
		s.northArrow(&p, centre, halfX, halfY)
	}
	return p.batch
}

// backWalls outlines the two far sides of a mine, with a scale of the levels' hues up each end.
func (s *Scene) backWalls(p *pen, far, left, right Point, width float32) {
	up := Point{0, s.groundHeight() - s.proj.heights[s.extent.Z-1]}
	p.line(far, far.Add(up), width, fade(s.colors.Outline, 0.6))
	for _, end := range []Point{left, right} {
		p.fill(fade(s.colors.Plate, 0.3), far, end, end.Add(up), far.Add(up))
		p.line(far.Add(up), end.Add(up), width, fade(s.colors.Outline, 0.6))
		for z, h := range s.proj.heights {
			at := end.by(0, s.groundHeight()-h)
			p.line(at.by(0, blockRise), at.by(0, blockRise-s.proj.rise(max(z-1, 0))*0.6), 2.5*width, fade(s.floorColor(z), 0.8))
		}
	}
}

// northArrow lies beside whichever north–south edge is nearer the viewer.
func (s *Scene) northArrow(p *pen, centre spot, halfX, halfY float32) {
	size := 0.45 + (halfX+halfY)/70
	at := centre.by(float32(s.proj.nearX)*(halfX+2.4*size), 0, 0)
	on := func(x, y float32) Point { return p.point(at.by(x*size, y*size, 0)) }
	p.line(on(0, -1.4), on(0, 0.4), 0.13*size, s.colors.Faint)
	p.fill(s.colors.Faint, on(-0.35, 0.3), on(0.35, 0.3), on(0, 1.3))
	p.text(mark, on(0, 2.3), size, "N", s.colors.Faint)
}
