package testmine

import "lampless/bitmap/world"

// Tuning lists the families on which the prospector's constants were chosen, with seeds from a million up.
var Tuning = []Family{
	{"floors", floors}, {"burrows", burrows}, {"gravel", gravel}, {"rooms", rooms}, {"caverns", caverns},
	{"hills", hills}, {"trees", trees}, {"roots", roots}, {"galleries", galleries},
}

// HeldOut lists the families that had no part in the tuning.
var HeldOut = []Family{{"seams", seams}, {"warehouse", warehouse}, {"sponge", sponge}, {"avenues", avenues}}

// floors stacks mazes of one-cell passages, with a few holes between them.
func floors(s *site) {
	s.mazes(2, 2)
	for z := 2; z < s.size.Z-2; z += 2 {
		// A hole over a wall is a step. Any other is a shaft.
		for steps := s.between(2, 4); steps > 0; {
			p := s.anywhere()
			if p.Z = z; s.open(p.Up(1)) && (!s.open(p.Up(-1)) || s.percent(25)) {
				s.dig(p)
				if !s.open(p.Up(-1)) {
					steps--
				}
			}
		}
	}
}

// avenues stacks mazes of passages two cells wide and high, joined by stairs.
func avenues(s *site) {
	s.mazes(3, 3)
	for z := 1; z+3 < s.size.Z-1; z += 3 {
		for range 3 {
			p, way := s.anywhere(), compass[s.IntN(4)]
			for p.Z = z; p.Z <= z+3; p = p.Add(way).Up(1) {
				s.pave(p, 2)
			}
		}
	}
}

// mazes carves a perfect maze every so many levels, with walls and floors one cell thick.
func (s *site) mazes(pitch, levels int) {
	room := world.Pos{X: pitch - 1, Y: pitch - 1, Z: levels - 1}
	var carve func(p world.Pos)
	carve = func(p world.Pos) {
		s.digBox(p, room)
		for _, i := range s.Perm(4) {
			way := compass[i]
			if next := p.Add(world.Pos{X: way.X * pitch, Y: way.Y * pitch}); s.inside(next) && !s.open(next) {
				s.digBox(p.Add(way), room)
				carve(next)
			}
		}
	}
	for z := 1; z < s.size.Z-1; z += levels {
		carve(world.Pos{X: 1, Y: 1, Z: z})
	}
}

// pave digs a column and makes sure of its floor.
func (s *site) pave(p world.Pos, height int) {
	s.digBox(p, world.Pos{X: 1, Y: 1, Z: height})
	s.fill(p.Up(-1))
}

// burrows are crossing random walks that tend to keep their heading.
func burrows(s *site) {
	dug := []world.Pos{s.centre()}
	keep, slope := s.between(40, 80), s.between(15, 45)
	for wanted := s.volume() * s.between(5, 10) / 100; len(dug) < wanted; {
		p, way := dug[s.IntN(len(dug))], compass[s.IntN(8)]
		for range 60 {
			if !s.percent(keep) {
				way = compass[s.IntN(8)]
			}
			next := p.Add(way)
			if s.percent(slope) {
				next.Z += 2*s.IntN(2) - 1
			}
			if s.inside(next) {
				p, dug = next, append(dug, next)
				s.dig(p)
			}
		}
	}
}

// gravel is noise, from barely connected to loose.
func gravel(s *site) {
	share := s.between(10, 22)
	for p := range box(world.Pos{}, s.size) {
		if s.percent(share) {
			s.dig(p)
		}
	}
}

// rooms are boxes at any level, each joined to the nearest earlier one by a corridor.
func rooms(s *site) {
	middles := []world.Pos{s.centre()}
	for range s.volume() / s.between(400, 900) {
		middle, size := s.anywhere(), world.Pos{X: s.between(3, 9), Y: s.between(3, 9), Z: s.between(1, 3)}
		s.digBox(middle.Sub(world.Pos{X: size.X / 2, Y: size.Y / 2}), size)
		middles = append(middles, middle)
	}
	for i, from := range middles[1:] {
		to := middles[0]
		for _, other := range middles[:i+1] {
			if steepDistance(from, other) < steepDistance(from, to) {
				to = other
			}
		}
		for p := from; p.X != to.X || p.Y != to.Y; s.pave(p, 1) {
			if p.Z += sign(to.Z - p.Z); p.X != to.X {
				p.X += sign(to.X - p.X)
			} else {
				p.Y += sign(to.Y - p.Y)
			}
		}
	}
}

func steepDistance(p, q world.Pos) int {
	d := p.Sub(q)
	return d.X*d.X + d.Y*d.Y + 9*d.Z*d.Z
}

func sign(n int) int { return min(max(n, -1), 1) }

// caverns are large, overlapping, flattened balls.
func caverns(s *site) {
	for range s.volume() / s.between(300, 700) {
		middle, r := s.anywhere(), s.between(3, 7)
		for d := range box(world.Pos{X: -r, Y: -r, Z: -r}, world.Pos{X: 2*r + 1, Y: 2*r + 1, Z: 2*r + 1}) {
			if d.X*d.X+d.Y*d.Y+5*d.Z*d.Z <= r*r {
				s.dig(middle.Add(d))
			}
		}
	}
}

// hills is one hall over rolling ground, with columns.
func hills(s *site) {
	height, columns := s.relief(), s.between(0, 25)
	for p := range box(world.Pos{}, world.Pos{X: s.size.X, Y: s.size.Y, Z: 1}) {
		if !s.percent(columns) {
			s.digBox(p.Up(height(p)), world.Pos{X: 1, Y: 1, Z: s.size.Z})
		}
	}
}

// relief returns a random, gently sloping height for each column.
func (s *site) relief() func(world.Pos) int {
	const span = 10
	across := s.size.X/span + 2
	knots := make([]int, across*(s.size.Y/span+2))
	for i := range knots {
		knots[i] = s.between(1, min(s.size.Z-2, 9))
	}
	return func(p world.Pos) int {
		i, u, v := p.Y/span*across+p.X/span, p.X%span, p.Y%span
		return ((knots[i]*(span-u)+knots[i+1]*u)*(span-v) + (knots[i+across]*(span-u)+knots[i+across+1]*u)*v) / (span * span)
	}
}

// trees are thin passages in any direction that branch and never touch.
func trees(s *site) { s.branch(8, s.between(0, 60), s.between(20, 66)) }

// roots are trees whose passages run square, mostly straight and mostly level.
func roots(s *site) { s.branch(4, s.between(50, 85), s.between(8, 30)) }

func (s *site) branch(ways, keep, slope int) {
	dug := []world.Pos{s.centre()}
	s.dig(s.centre())
	p, way := s.centre(), compass[0]
	wanted, patience := s.volume()*s.between(2, 6)/100, s.between(70, 95)
	for try := 0; len(dug) < wanted && try < 20*s.volume(); try++ {
		if !s.percent(keep) {
			way = compass[s.IntN(ways)]
		}
		next := p.Add(way)
		if s.percent(slope) {
			next.Z += 2*s.IntN(2) - 1
		}
		crowded := !s.inside(next) || s.open(next) || s.open(next.Up(1)) || s.open(next.Up(-1))
		for q := range box(next.Sub(world.Pos{X: 1, Y: 1, Z: 1}), world.Pos{X: 3, Y: 3, Z: 3}) {
			// A square passage cannot turn without touching itself at the corner.
			d := q.Sub(p)
			corner := ways == 4 && d.X*d.X+d.Y*d.Y == 1
			crowded = crowded || s.open(q) && q != p && !corner
		}
		if !crowded {
			p, dug = next, append(dug, next)
			s.dig(p)
		} else if !s.percent(patience) {
			p = dug[s.IntN(len(dug))]
		}
	}
}

// galleries are long straight drifts and inclines that start from one another.
func galleries(s *site) {
	dug, height := []world.Pos{s.centre()}, s.between(1, 2)
	for wanted := s.volume() * s.between(4, 8) / 100; len(dug) < wanted; {
		p, way := dug[s.IntN(len(dug))], compass[s.IntN(4)]
		if s.percent(25) {
			way.Z = 2*s.IntN(2) - 1
		}
		for n := s.between(5, 25); n > 0 && s.inside(p); n, p = n-1, p.Add(way) {
			s.pave(p, height)
			dug = append(dug, p)
		}
	}
}

// seams are thin, patchy sheets that follow the folds of the rock and now and then meet.
func seams(s *site) {
	for lift := 0; lift < s.size.Z-6; lift += 3 {
		height, patches := s.relief(), s.relief()
		for p := range box(world.Pos{}, world.Pos{X: s.size.X, Y: s.size.Y, Z: 1}) {
			if patches(p) > 3 {
				s.dig(p.Up(height(p) + lift))
			}
		}
	}
}

// warehouse is flat, open storeys strewn with crates, some under a hatch.
func warehouse(s *site) {
	for z := 1; z < s.size.Z-2; z += 3 {
		s.digBox(world.Pos{Z: z}, world.Pos{X: s.size.X, Y: s.size.Y, Z: 2})
		for range s.size.X * s.size.Y / 12 {
			p := s.anywhere()
			p.Z = z
			s.fill(p)
			if s.percent(6) {
				s.dig(p.Up(2))
				s.pave(p.Add(compass[s.IntN(4)]).Up(2), 1)
			}
		}
	}
}

// sponge is noise in small clumps.
func sponge(s *site) {
	for range s.volume() / s.between(20, 35) {
		s.digBox(s.anywhere(), world.Pos{X: s.between(1, 3), Y: s.between(1, 3), Z: s.between(1, 2)})
	}
}
