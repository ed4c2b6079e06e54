package paint

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
)

// Role says how a shape takes part in picking, and what is left of it in glass.
type Role uint8

// The roles.
const (
	Mark    Role = iota // painted as it is, unless it covers the walker
	Top                 // a solid's upper face, which can be picked
	Side                // a solid's side, likewise
	Edge                // the outline of a floor, which is left when the floor is cut away
	Writing             // not a polygon, but one of the batch's labels
)

// Shape is a convex polygon, tagged with the lattice point that it shows.
type Shape struct {
	Bounds geom.Rect
	first  uint32 // of its corners in the batch's points, or the index of its label
	count  uint8
	Role   Role
	tag    [3]int16
	Color  color.NRGBA
	// A level's colour changes as the walker climbs, so it is mixed in only when the
	// shape is painted: Tint is its share, of 255, and Sight is applied to the result.
	Tint, Sight uint8
	gradient    uint16 // its index in the batch, plus 1, or 0 for a flat colour
}

// Tag sets the lattice point that the shape shows.
func (s *Shape) Tag(at world.Pos) { s.tag = [3]int16{int16(at.X), int16(at.Y), int16(at.Z)} }

// At returns that point.
func (s *Shape) At() world.Pos { return world.Pos{X: int(s.tag[0]), Y: int(s.tag[1]), Z: s.Level()} }

// Level returns its Z.
func (s *Shape) Level() int { return int(s.tag[2]) }

// Batch is shapes in the order of painting.
type Batch struct {
	Shapes    []Shape
	points    []geom.Point
	labels    []Label
	gradients []Gradient
	groups    []geom.Rect // the bounds of each groupSize shapes, which lie close together
	bounds    geom.Rect
}

const groupSize = 12

// Reset empties the batch, and keeps its memory.
func (b *Batch) Reset() {
	*b = Batch{Shapes: b.Shapes[:0], points: b.points[:0], labels: b.labels[:0], gradients: b.gradients[:0], groups: b.groups[:0]}
}

// Overlaps reports whether any of the batch may lie in an area.
func (b *Batch) Overlaps(area geom.Rect) bool { return len(b.Shapes) > 0 && b.bounds.Overlaps(area) }

func (b *Batch) polygon(s *Shape) []geom.Point { return b.points[s.first : s.first+uint32(s.count)] }

func (b *Batch) add(s Shape) {
	if len(b.Shapes) == 0 {
		b.bounds = s.Bounds
	}
	if len(b.Shapes)%groupSize == 0 {
		b.groups = append(b.groups, s.Bounds)
	}
	group := &b.groups[len(b.groups)-1]
	*group, b.bounds = group.Union(s.Bounds), b.bounds.Union(s.Bounds)
	b.Shapes = append(b.Shapes, s)
}

// CopyFrom makes this a copy of another batch, in the memory that it has.
func (b *Batch) CopyFrom(other *Batch) {
	b.Shapes, b.points = append(b.Shapes[:0], other.Shapes...), append(b.points[:0], other.points...)
	b.gradients = append(b.gradients[:0], other.gradients...)
	b.labels, b.groups, b.bounds = append(b.labels[:0], other.labels...), append(b.groups[:0], other.groups...), other.bounds
}

// Covers reports whether p lies in a shape: on the same side of all its edges.
func (b *Batch) Covers(s *Shape, p geom.Point) bool {
	if !s.Bounds.Contains(p) {
		return false
	}
	corners := b.polygon(s)
	left, right, from := false, false, corners[len(corners)-1]
	for _, to := range corners {
		cross := (to.X-from.X)*(p.Y-from.Y) - (to.Y-from.Y)*(p.X-from.X)
		left, right, from = left || cross < 0, right || cross > 0, to
	}
	return left != right
}
