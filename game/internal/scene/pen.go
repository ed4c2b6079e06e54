package scene

import (
	"image/color"
	"math"

	"lampless/bitmap/world"
)

// pen draws into a batch. Methods that take a spot draw in the world; those
// that take a Point draw flat on the picture, facing the viewer.
type pen struct {
	*batch
	*projection
	shade color.NRGBA
	like  shape // the tag and the role of what is drawn next
}

func (p *pen) tag(at world.Pos) { p.like.tag = [3]int16{int16(at.X), int16(at.Y), int16(at.Z)} }

func (p *pen) end(first int, r role, c color.NRGBA) {
	p.like.role, p.like.color = r, c
	p.close(first, p.like)
}

func (p *pen) fillAs(r role, c color.NRGBA, corners ...Point) {
	first := len(p.points)
	p.points = append(p.points, corners...)
	p.end(first, r, c)
}

func (p *pen) fill(c color.NRGBA, corners ...Point) { p.fillAs(mark, c, corners...) }

// corners returns those of a level rectangle: the farthest, the one along x from it, the nearest, the last.
func (p *pen) corners(s spot, halfX, halfY float32) (a, b, c, d Point) {
	at, x, y := p.point(s), p.east.Mul(halfX*float32(p.nearX)), p.north.Mul(halfY*float32(p.nearY))
	return at.Sub(x).Sub(y), at.Add(x).Sub(y), at.Add(x).Add(y), at.Sub(x).Add(y)
}

// tile fills a level rectangle.
func (p *pen) tile(s spot, halfX, halfY float32, col color.NRGBA) {
	a, b, c, d := p.corners(s, halfX, halfY)
	p.fill(col, a, b, c, d)
}

// rim outlines a level rectangle from the inside.
func (p *pen) rim(s spot, halfX, halfY, width float32, c color.NRGBA) {
	w := width / 2
	for _, k := range [2]float32{-1, 1} {
		p.tile(s.by(k*(halfX-w), 0, 0), w, halfY, c)
		p.tile(s.by(0, k*(halfY-w), 0), halfX-width, w, c)
	}
}

// solid is a box that hangs down from its top face.
type solid struct {
	top          spot
	halfX, halfY float32
	depth        float32
	color        color.NRGBA
	// The faces that a neighbour covers.
	hideX, hideY bool
}

// box draws a solid, lit from the left.
func (p *pen) box(s solid) {
	a, b, c, d := p.corners(s.top, s.halfX, s.halfY)
	down := Point{0, s.depth * p.lift}
	if down.Y > 0 && !s.hideX {
		p.fillAs(side, mix(s.color, p.shade, 0.42+0.12*p.east.X*float32(p.nearX)), b, c, c.Add(down), b.Add(down))
	}
	if down.Y > 0 && !s.hideY {
		p.fillAs(side, mix(s.color, p.shade, 0.42+0.12*p.north.X*float32(p.nearY)), d, c, c.Add(down), d.Add(down))
	}
	p.fillAs(top, s.color, a, b, c, d)
}

// line draws a stroke with square ends.
func (p *pen) line(from, to Point, width float32, c color.NRGBA) {
	along := Point{width / 2, 0}
	if length := to.Sub(from).Len(); length > 0 {
		along = to.Sub(from).Mul(width / 2 / length)
	}
	across := along.across()
	from, to = from.Sub(along.Mul(0.7)), to.Add(along.Mul(0.7))
	p.fill(c, from.Add(across), to.Add(across), to.Sub(across), from.Sub(across))
}

// dashes draws a broken line with about one dash to a period.
func (p *pen) dashes(from, to Point, period, width float32, c color.NRGBA) {
	n := float32(min(max(round(to.Sub(from).Len()/period), 1), 200))
	for i := float32(0); i < n; i++ {
		p.line(from.Towards(to, (i+0.3)/n), from.Towards(to, (i+0.7)/n), width, c)
	}
}

// chevron draws a V with its tip at a point. A negative height turns it over.
func (p *pen) chevron(tip Point, halfWidth, height, width float32, c color.NRGBA) {
	p.line(tip.by(-halfWidth, -height), tip, width, c)
	p.line(tip.by(halfWidth, -height), tip, width, c)
}

func (p *pen) cross(at Point, radius, width float32, c color.NRGBA) {
	p.line(at.by(-radius, -radius), at.by(radius, radius), width, c)
	p.line(at.by(-radius, radius), at.by(radius, -radius), width, c)
}

var unitCircle = func() (circle [20]Point) {
	for i := range circle {
		circle[i].Y, circle[i].X = sincos(float32(i) * 2 * math.Pi / float32(len(circle)))
	}
	return circle
}()

// oval fills the image of the unit circle under two axes.
func (p *pen) oval(centre, a, b Point, c color.NRGBA) {
	first := len(p.points)
	for _, u := range unitCircle {
		p.points = append(p.points, centre.Add(a.Mul(u.X)).Add(b.Mul(u.Y)))
	}
	p.end(first, mark, c)
}

// ball fills a circle that faces the viewer, and disc one that lies level.
func (p *pen) ball(centre Point, radius float32, c color.NRGBA) {
	p.oval(centre, Point{radius, 0}, Point{0, radius}, c)
}

func (p *pen) disc(s spot, radius float32, c color.NRGBA) {
	p.oval(p.point(s), p.east.Mul(radius), p.north.Mul(radius), c)
}

// arrow draws one with its tip at to. grow widens it all round, for an outline.
func (p *pen) arrow(from, to Point, width, grow float32, c color.NRGBA) {
	along := to.Sub(from).unit()
	head := min(2.3*width, 0.75*to.Sub(from).Len())
	neck, across := to.Sub(along.Mul(head+grow)), along.across().Mul(1.45*width+2*grow)
	p.line(from, neck, width+2*grow, c)
	p.fill(c, neck.Add(across), to.Add(along.Mul(2*grow)), neck.Sub(across))
}

// triangle draws one that points down, or up if its size is negative.
func (p *pen) triangle(centre Point, size float32, c color.NRGBA) {
	p.fill(c, centre.by(-size, -0.6*size), centre.by(size, -0.6*size), centre.by(0, 0.8*size))
}

// star draws one of eight uneven points.
func (p *pen) star(centre Point, radius float32, c color.NRGBA) {
	for i := range 8 {
		sin, cos := sincos(float32(i)*math.Pi/4 + 0.3)
		ray := Point{cos, sin}.Mul(radius * (1 - 0.25*float32(i%2)))
		base := ray.across().Mul(0.36)
		p.fill(c, centre.Add(base), centre.Add(ray), centre.Sub(base))
	}
}

func (p *pen) rect(r Rect, c color.NRGBA) {
	p.fill(c, r.Min, Point{r.Max.X, r.Min.Y}, r.Max, Point{r.Min.X, r.Max.Y})
}

// roundRect fills a rectangle with round corners.
func (p *pen) roundRect(r Rect, radius float32, c color.NRGBA) {
	const quarter = len(unitCircle) / 4
	first, in := len(p.points), r.grow(-radius, -radius)
	for i, centre := range [4]Point{in.Max, {in.Min.X, in.Max.Y}, in.Min, {in.Max.X, in.Min.Y}} {
		for j := range quarter + 1 {
			p.points = append(p.points, centre.Add(unitCircle[(i*quarter+j)%len(unitCircle)].Mul(radius)))
		}
	}
	p.end(first, mark, c)
}
