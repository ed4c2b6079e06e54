package scene

import (
	"image/color"

	"lampless/bitmap/world"
)

// role says how a shape takes part in picking, and what is left of it in glass.
type role uint8

const (
	mark    role = iota // painted as it is, unless it covers the walker
	top                 // a solid's upper face, which can be picked
	side                // a solid's side, likewise
	edge                // the outline of a floor, which is left when the floor is cut away
	writing             // not a polygon, but one of the batch's labels
)

// shape is a flat-coloured convex polygon, tagged with the lattice point that it shows.
type shape struct {
	bounds Rect
	first  uint32 // of its corners in the batch's points, or the index of its label
	count  uint8
	role   role
	tag    [3]int16
	color  color.NRGBA
	// A level's colour changes as the walker climbs, so it is mixed in only when the
	// shape is painted: tint is its share, of 255, and sight is applied to the result.
	tint, sight uint8
}

func (s *shape) at() world.Pos {
	return world.Pos{X: int(s.tag[0]), Y: int(s.tag[1]), Z: int(s.tag[2])}
}

// batch is shapes in the order of painting.
type batch struct {
	shapes []shape
	points []Point
	labels []label
	groups []Rect // the bounds of each groupSize shapes, which lie close together
	bounds Rect
}

const (
	groupSize   = 12
	mostCorners = 24 // a rounded rectangle's
)

func (b *batch) reset() {
	*b = batch{shapes: b.shapes[:0], points: b.points[:0], labels: b.labels[:0], groups: b.groups[:0]}
}

// group returns the shapes within groups[i].
func (b *batch) group(i int) []shape {
	return b.shapes[i*groupSize : min((i+1)*groupSize, len(b.shapes))]
}

func (b *batch) polygon(s *shape) []Point { return b.points[s.first : s.first+uint32(s.count)] }

// close makes a shape of the points added since first.
func (b *batch) close(first int, s shape) {
	s.first, s.count = uint32(first), uint8(len(b.points)-first)
	s.bounds = Rect{b.points[first], b.points[first]}
	for _, p := range b.points[first+1:] {
		s.bounds = s.bounds.include(p)
	}
	b.add(s)
}

func (b *batch) add(s shape) {
	if len(b.shapes) == 0 {
		b.bounds = s.bounds
	}
	if len(b.shapes)%groupSize == 0 {
		b.groups = append(b.groups, s.bounds)
	}
	group := &b.groups[len(b.groups)-1]
	*group, b.bounds = group.Union(s.bounds), b.bounds.Union(s.bounds)
	b.shapes = append(b.shapes, s)
}

func (b *batch) copyFrom(other *batch) {
	b.shapes, b.points = append(b.shapes[:0], other.shapes...), append(b.points[:0], other.points...)
	b.labels, b.groups, b.bounds = append(b.labels[:0], other.labels...), append(b.groups[:0], other.groups...), other.bounds
}

// covers reports whether p lies in a shape: on the same side of all its edges.
func (b *batch) covers(s *shape, p Point) bool {
	if !s.bounds.Contains(p) {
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
