package scene

import (
	"math"

	"lampless/bitmap/world"
)

// style is how a kind of world is drawn.
type style int

const (
	blocks style = iota // a mine: a block under every resting place
	tower               // storeys of thin walls
	board               // a wall maze: one such storey
)

func styleOf(w world.World) style {
	mine, isMine := w.(*world.Mine)
	switch {
	case !isMine:
		return board
	case mine.Storeys() != nil:
		return tower
	}
	return blocks
}

// spot is a place in the world: x and y in lattice units, and h a height in scene units.
type spot struct{ x, y, h float32 }

func (s spot) by(x, y, h float32) spot { return spot{s.x + x, s.y + y, s.h + h} }

func (s spot) towards(to spot, t float32) spot {
	return s.by((to.x-s.x)*t, (to.y-s.y)*t, (to.h-s.h)*t)
}

// projection is the one map from the world to the picture:
//
//	point = (x − cx)·east + (y − cy)·north − (0, h·lift)
//
// Unturned, east runs to the lower right and north to the upper right, and a
// lattice square is 2 units across its diagonal. There is no depth buffer: things are painted
// level by level, and within a level from far to near along both axes.
type projection struct {
	east, north  Point
	lift         float32 // 0 when seen from straight above
	cx, cy       float32
	nearX, nearY int       // the direction along each axis that comes towards the viewer
	heights      []float32 // of each level's floor
}

const blockRise = 0.8

func newProjection(s style, extent world.Pos, look Look) projection {
	// The ground is squashed by the sine of the angle that it is seen from.
	squash := [...]float32{blocks: 0.6, tower: 0.46, board: 0.62}[s]
	// Seen along its diagonal, a mine's level diagonals would look upright, and a tower's ladders would stand behind each other.
	corner := [...]float32{blocks: 0.36, tower: 0.415, board: 0.5}[s]
	if look.TopDown {
		look.Angle, look.Tilt = 0, 1
	}
	sin, cos := quarterTurns(look.Angle + corner*(1-look.Tilt))
	usual := float32(math.Acos(float64(squash)) * 2 / math.Pi) // from straight down
	lift, tilted := quarterTurns(usual * (1 - look.Tilt))
	usualLift, _ := quarterTurns(usual)
	p := projection{
		east: Point{cos, sin * tilted}.Mul(math.Sqrt2), north: Point{sin, -cos * tilted}.Mul(math.Sqrt2), lift: lift / usualLift,
		cx: float32(extent.X-1) / 2, cy: float32(extent.Y-1) / 2, heights: make([]float32, extent.Z),
	}
	p.nearX, p.nearY = sign(p.east.Y), sign(p.north.Y)

	rise := blockRise + 1.5*look.Spread
	if s == tower {
		// Spread out, a storey just clears the one below, which is two levels down.
		// They part once a shift along the line of sight has crossed either side.
		// Other angles keep the distance of the nearest usual ones, so that an orbit does not pump the tower.
		sin, cos := quarterTurns(corner)
		deep := func(x, y int) float32 { return math.Sqrt2 * squash * min(float32(x-1)/sin, float32(y-1)/cos) }
		sideways, _ := quarterTurns(look.Angle)
		sideways *= sideways
		rise = 1 + look.Spread*((deep(extent.X, extent.Y)*(1-sideways)+deep(extent.Y, extent.X)*sideways)/2-0.3)
	}
	for z := range p.heights {
		p.heights[z] = float32(z) * rise
	}
	if s == tower { // nothing lies beyond the ground slab and the roof, so they stay close
		p.heights[0], p.heights[extent.Z-1] = p.heights[1]-2, p.heights[extent.Z-2]+2
	}
	return p
}

// quarterTurns returns the sine and cosine of an angle, exactly if it is whole.
func quarterTurns(angle float32) (sin, cos float32) {
	whole := round(angle)
	sin, cos = sincos((angle - float32(whole)) * math.Pi / 2)
	for range whole & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}

func sign(x float32) int {
	if x < 0 {
		return -1
	}
	return 1
}

func (p *projection) point(s spot) Point {
	x, y := s.x-p.cx, s.y-p.cy
	return Point{x*p.east.X + y*p.north.X, x*p.east.Y + y*p.north.Y - s.h*p.lift}
}

// along returns how far a level shift, in lattice units, moves a point of the picture.
func (p *projection) along(shift Point) Point { return p.east.Mul(shift.X).Add(p.north.Mul(shift.Y)) }

// under is the inverse of point, for a known height.
func (p *projection) under(at Point, h float32) spot {
	at.Y += h * p.lift
	det := p.east.X*p.north.Y - p.east.Y*p.north.X
	return spot{p.cx + (at.X*p.north.Y-at.Y*p.north.X)/det, p.cy + (at.Y*p.east.X-at.X*p.east.Y)/det, h}
}

// footprint returns the bounds, in x and y, of what lies under an area of the picture at a height.
func (p *projection) footprint(area Rect, h float32) Rect {
	at := func(x, y float32) Point {
		s := p.under(Point{x, y}, h)
		return Point{s.x, s.y}
	}
	first := at(area.Min.X, area.Min.Y)
	return Rect{first, first}.include(at(area.Max.X, area.Min.Y)).include(at(area.Min.X, area.Max.Y)).include(at(area.Max.X, area.Max.Y))
}

// floor returns the middle of a lattice point's floor.
func (p *projection) floor(at world.Pos) spot {
	return spot{float32(at.X), float32(at.Y), p.heights[min(max(at.Z, 0), len(p.heights)-1)]}
}

// rise returns the height from a level's floor to the next one's.
func (p *projection) rise(z int) float32 {
	return p.floor(world.Pos{Z: z + 1}).h - p.floor(world.Pos{Z: z}).h
}

// nearness grows towards the viewer.
func (p *projection) nearness(s spot) float32 { return s.x*p.east.Y + s.y*p.north.Y }

// outline returns the bounds of a level rectangle with the given half sides.
func (p *projection) outline(centre spot, halfX, halfY float32) Rect {
	at := p.point(centre)
	return Rect{at, at}.grow(halfX*abs(p.east.X)+halfY*abs(p.north.X), halfX*abs(p.east.Y)+halfY*abs(p.north.Y))
}
