package geom

import (
	"math"

	"lampless/bitmap/world"
)

// Spot is a place in the world: X and Y in lattice units, and H a height in scene units.
type Spot struct{ X, Y, H float32 }

// By returns s moved along each axis.
func (s Spot) By(x, y, h float32) Spot { return Spot{s.X + x, s.Y + y, s.H + h} }

// AtHeight returns the spot straight above or below s.
func (s Spot) AtHeight(h float32) Spot { return Spot{s.X, s.Y, h} }

// Towards returns the spot a fraction t of the way to another.
func (s Spot) Towards(to Spot, t float32) Spot {
	return s.By((to.X-s.X)*t, (to.Y-s.Y)*t, (to.H-s.H)*t)
}

// Projection is the one map from the world to the picture:
//
//	point = (x − Centre.X)·East + (y − Centre.Y)·North − (0, h·Lift)
//
// Unturned, east runs to the lower right and north to the upper right, and a
// lattice square is 2 units across its diagonal. There is no depth buffer: things are painted
// level by level, and within a level from far to near along both axes.
type Projection struct {
	East, North  Point
	Lift         float32   // 0 when seen from straight above
	Centre       Point     // of the lattice
	NearX, NearY int       // the direction along each axis that comes towards the viewer
	Heights      []float32 // of each level's floor
}

// NewProjection looks at a lattice from an angle, in quarter turns from north up. At a tilt of 0 the ground
// is squashed by the sine of the angle that it is seen from, and at 1 it is seen from straight above.
func NewProjection(extent world.Pos, heights []float32, angle, tilt, squash float32) Projection {
	sin, cos := QuarterTurns(angle)
	usual := float32(math.Acos(float64(squash)) * 2 / math.Pi) // from straight down
	lift, tilted := QuarterTurns(usual * (1 - tilt))
	usualLift, _ := QuarterTurns(usual)
	east, north := Point{cos, sin * tilted}.Mul(math.Sqrt2), Point{sin, -cos * tilted}.Mul(math.Sqrt2)
	return Projection{east, north, lift / usualLift, Flat(extent).By(-1, -1).Mul(0.5), Sign(east.Y), Sign(north.Y), heights}
}

// Point returns where a spot lies in the picture.
func (p *Projection) Point(s Spot) Point {
	x, y := s.X-p.Centre.X, s.Y-p.Centre.Y
	return Point{x*p.East.X + y*p.North.X, x*p.East.Y + y*p.North.Y - s.H*p.Lift}
}

// Along returns how far a level shift, in lattice units, moves a point of the picture.
func (p *Projection) Along(shift Point) Point { return p.East.Mul(shift.X).Add(p.North.Mul(shift.Y)) }

// Under is the inverse of Point, for a known height.
func (p *Projection) Under(at Point, h float32) Spot {
	at.Y += h * p.Lift
	det := p.East.X*p.North.Y - p.East.Y*p.North.X
	return Spot{p.Centre.X + (at.X*p.North.Y-at.Y*p.North.X)/det, p.Centre.Y + (at.Y*p.East.X-at.X*p.East.Y)/det, h}
}

// Footprint returns the bounds, in x and y, of what lies under an area of the picture at a height.
func (p *Projection) Footprint(area Rect, h float32) Rect {
	at := func(x, y float32) Point {
		s := p.Under(Point{x, y}, h)
		return Point{s.X, s.Y}
	}
	first := at(area.Min.X, area.Min.Y)
	return Rect{first, first}.Include(at(area.Max.X, area.Min.Y)).Include(at(area.Min.X, area.Max.Y)).Include(at(area.Max.X, area.Max.Y))
}

// Floor returns the middle of a lattice point's floor.
func (p *Projection) Floor(at world.Pos) Spot {
	return Spot{float32(at.X), float32(at.Y), p.Heights[min(max(at.Z, 0), len(p.Heights)-1)]}
}

// Rise returns the height from a level's floor to the next one's.
func (p *Projection) Rise(z int) float32 {
	return p.Floor(world.Pos{Z: z + 1}).H - p.Floor(world.Pos{Z: z}).H
}

// Nearness grows towards the viewer.
func (p *Projection) Nearness(s Spot) float32 { return s.X*p.East.Y + s.Y*p.North.Y }

// Outline returns the bounds of a level rectangle with the given half sides.
func (p *Projection) Outline(centre Spot, halfX, halfY float32) Rect {
	at := p.Point(centre)
	return Rect{at, at}.Grow(halfX*Abs(p.East.X)+halfY*Abs(p.North.X), halfX*Abs(p.East.Y)+halfY*Abs(p.North.Y))
}

// Corners returns those of a level rectangle: the farthest, the one along x from it, the nearest, the last.
func (p *Projection) Corners(s Spot, halfX, halfY float32) (a, b, c, d Point) {
	at, x, y := p.Point(s), p.East.Mul(halfX*float32(p.NearX)), p.North.Mul(halfY*float32(p.NearY))
	return at.Sub(x).Sub(y), at.Add(x).Sub(y), at.Add(x).Add(y), at.Sub(x).Add(y)
}

// Whole returns the bounds of all the lattice at a height, with a margin in lattice units.
func (p *Projection) Whole(h, margin float32) Rect {
	return p.Outline(p.Middle(h), p.Centre.X+margin, p.Centre.Y+margin)
}

// Middle returns the spot over the centre of the lattice at a height.
func (p *Projection) Middle(h float32) Spot { return Spot{p.Centre.X, p.Centre.Y, h} }
