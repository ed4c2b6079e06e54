package scene

import (
	"math"

	"lampless/bitmap/world"
)

// Pick returns the lattice point whose solid is uppermost at a point of the picture.
func (s *Scene) Pick(at Point) (p world.Pos, found bool) {
	if s.lampLit() {
		if p, found = s.pick(at, func(shape *shape) bool { return s.lampLights(shape.at()) }); found {
			return p, true
		}
	}
	return s.pick(at, func(shape *shape) bool { return s.light(shape).A > shape.color.A/2 })
}

func (s *Scene) pick(at Point, eligible func(*shape) bool) (p world.Pos, found bool) {
	s.batches(Rect{at, at}, func(b *batch, _ int) {
		for i := range b.shapes {
			if shape := &b.shapes[i]; (shape.role == top || shape.role == side) && b.covers(shape, at) && eligible(shape) {
				p, found = shape.at(), true
			}
		}
	})
	return p, found
}

// PickCell returns the cell that an edit at a point of the picture means: one
// of the highest level shown in a mine, or of the uppermost storey there.
func (s *Scene) PickCell(at Point) (world.Pos, bool) {
	if s.style == blocks {
		if p, found := s.pick(at, func(shape *shape) bool { return shape.at().Z == s.topLevel() && s.world.Rock(shape.at()) }); found {
			return p, true
		}
		on := s.proj.under(at, s.proj.heights[s.topLevel()])
		p := world.Pos{X: round(on.x), Y: round(on.y), Z: s.topLevel()}
		return p, p.In(s.extent)
	}
	on, z, found := s.onStorey(at)
	return s.centreNear(on, z), found
}

// PickBlock is PickCell, except that it prefers a grid's block, which stands over the floor behind it.
func (s *Scene) PickBlock(at Point) (world.Pos, bool) {
	if p, found := s.Pick(at); found && s.block(p) != Unseen {
		return p, true
	}
	return s.PickCell(at)
}

// PickAmong returns the nearest of some resting places that show, if one is within half a cell of a point of the picture, or else what [Scene.Pick] does.
func (s *Scene) PickAmong(at Point, places []world.Pos) (p world.Pos, found bool) {
	reach := s.CellWidth() / 2
	for _, place := range places {
		if distance := s.Place(place).Sub(at).Len(); distance < reach && s.shows(place) {
			p, found, reach = place, true, distance
		}
	}
	if !found {
		return s.Pick(at)
	}
	return p, true
}

// PickWay is PickCell in a tower, except that it prefers the cell of a ladder or a shaft that shows at the point.
// They stand upright, so the floor under that point is another cell's, which hides them only from a higher storey.
func (s *Scene) PickWay(at Point) (p world.Pos, found bool) {
	const halfWidth, handrail = 0.5, 0.9
	p, found = s.PickCell(at)
	cover := p.Z
	within := func(foot, top Point) bool { return abs(at.X-foot.X) <= halfWidth && top.Y <= at.Y && at.Y < foot.Y }
	for k, storey := range s.world.(*world.Mine).Storeys()[:(s.topLevel()+1)/2] {
		z := 2*k + 1
		for _, cell := range storey.Steps {
			foot, landing := cell.Centre().Up(z), s.Place(cell.Centre().Up(min(z+2, s.topLevel()+1)))
			if cover <= z && within(s.Place(foot), landing) || cover <= z+2 && within(landing, landing.by(0, -handrail*s.proj.lift)) {
				p, found = foot, true
			}
		}
		for _, cell := range storey.Shafts {
			if mouth := cell.Centre().Up(z); cover < z && within(s.Place(mouth.Up(-2)), s.Place(mouth)) {
				p, found = mouth, true
			}
		}
	}
	return p, found
}

// PickSide returns the side of a cell that an edit means: the wall that shows
// at a point of the picture, or else the side nearest to the floor there.
func (s *Scene) PickSide(at Point) (world.Pos, bool) {
	if p, found := s.Pick(at); found && !isCentre(p) && !isPost(p) {
		return p, true
	}
	on, z, found := s.onStorey(at)
	p := s.centreNear(on, z)
	if dx, dy := on.x-float32(p.X), on.y-float32(p.Y); abs(dx) > abs(dy) {
		p.X += sign(dx)
	} else {
		p.Y += sign(dy)
	}
	return p, found
}

// onStorey finds the uppermost storey whose floor lies under a point of the picture.
func (s *Scene) onStorey(at Point) (on spot, z int, found bool) {
	const margin = 0.9
	for z := s.topLevel(); z >= s.bottomLevel(); z-- {
		on = s.proj.under(at, s.proj.heights[z])
		if (s.style == board || z%2 == 1) && abs(on.x-s.proj.cx) < s.proj.cx+margin && abs(on.y-s.proj.cy) < s.proj.cy+margin {
			return on, z, true
		}
	}
	return on, 0, false
}

func (s *Scene) centreNear(on spot, z int) world.Pos {
	odd := func(v float32, extent int) int { return min(max(2*round((v-1)/2)+1, 1), extent-2) }
	return world.Pos{X: odd(on.x, s.extent.X), Y: odd(on.y, s.extent.Y), Z: z}
}

// Direction returns the level move that looks most like a direction in the
// picture: one of eight in a mine, and of four in a wall maze.
func (s *Scene) Direction(towards Point) world.Pos {
	if s.style == board {
		on := s.proj.under(towards, 0)
		quarters := math.Atan2(float64(on.x-s.proj.cx), float64(on.y-s.proj.cy)) * 2 / math.Pi
		return world.Heading(0).Turn(2 * int(math.Round(quarters))).Delta()
	}
	likeness := func(way world.Pos) float32 { return s.proj.along(flat(way)).unit().dot(towards) }
	best := compass[0]
	for _, way := range compass[1:] {
		if likeness(way) > likeness(best) {
			best = way
		}
	}
	return best
}

// Place returns where the floor of a lattice point lies in the picture.
func (s *Scene) Place(p world.Pos) Point { return s.proj.point(s.proj.floor(p)) }
