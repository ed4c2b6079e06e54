package paint

import (
	"image/color"
	"math"

	"lampless/game/internal/scene/geom"
)

// Pen draws into a batch, or straight onto a canvas. Methods that take a [geom.Spot] draw in the world; those
// that take a [geom.Point] draw flat on the picture, facing the viewer, and need no projection.
type Pen struct {
	*Batch
	Proj  *geom.Projection
	Shade color.NRGBA // what the sides of a box are darkened with
	Like  Shape       // the tag, the tint and the sight of what is drawn next
	// straight, if not nil, paints each shape at once, which spares finding its bounds and keeping it.
	straight *Painter
}

// Fill fills a convex polygon.
func (p *Pen) Fill(c color.NRGBA, corners ...geom.Point) { p.FillAs(Mark, c, corners...) }

// FillAs is Fill for a polygon with another role.
func (p *Pen) FillAs(r Role, c color.NRGBA, corners ...geom.Point) {
	if p.straight != nil {
		if p.straight.shows(corners) {
			p.straight.fill(corners, c)
		}
		return
	}
	first := len(p.points)
	p.points = append(p.points, corners...)
	p.end(first, r, c)
}

// end makes a shape of the points added since first.
func (p *Pen) end(first int, r Role, c color.NRGBA) {
	if p.straight != nil {
		p.FillAs(r, c, p.points[first:]...)
		p.points = p.points[:first]
		return
	}
	s := p.Like
	s.first, s.count, s.Role, s.Color, s.Bounds = uint32(first), uint8(len(p.points)-first), r, c, p.points[first].Rect()
	for _, corner := range p.points[first+1:] {
		s.Bounds = s.Bounds.Include(corner)
	}
	p.add(s)
}

// Tile fills a level rectangle.
func (p *Pen) Tile(s geom.Spot, halfX, halfY float32, col color.NRGBA) {
	a, b, c, d := p.Proj.Corners(s, halfX, halfY)
	p.Fill(col, a, b, c, d)
}

// Rim outlines a level rectangle from the inside.
func (p *Pen) Rim(s geom.Spot, halfX, halfY, width float32, c color.NRGBA) {
	w := width / 2
	for _, k := range [2]float32{-1, 1} {
		p.Tile(s.By(k*(halfX-w), 0, 0), w, halfY, c)
		p.Tile(s.By(0, k*(halfY-w), 0), halfX-width, w, c)
	}
}

// Solid is a box that hangs down from its top face.
type Solid struct {
	Top          geom.Spot
	HalfX, HalfY float32
	Depth        float32
	Color        color.NRGBA
	HideX, HideY bool // the faces that a neighbour covers
}

// Box draws a solid, lit from the left.
func (p *Pen) Box(s Solid) {
	a, b, c, d := p.Proj.Corners(s.Top, s.HalfX, s.HalfY)
	down := geom.Pt(0, s.Depth*p.Proj.Lift)
	if down.Y > 0 && !s.HideX {
		p.FillAs(Side, Mix(s.Color, p.Shade, 0.42+0.12*p.Proj.East.X*float32(p.Proj.NearX)), b, c, c.Add(down), b.Add(down))
	}
	if down.Y > 0 && !s.HideY {
		p.FillAs(Side, Mix(s.Color, p.Shade, 0.42+0.12*p.Proj.North.X*float32(p.Proj.NearY)), d, c, c.Add(down), d.Add(down))
	}
	p.FillAs(Top, s.Color, a, b, c, d)
}

// Line draws a stroke with square ends.
func (p *Pen) Line(from, to geom.Point, width float32, c color.NRGBA) {
	along := geom.Pt(width/2, 0)
	if length := to.Sub(from).Len(); length > 0 {
		along = to.Sub(from).Mul(width / 2 / length)
	}
	across := along.Across()
	from, to = from.Sub(along.Mul(0.7)), to.Add(along.Mul(0.7))
	p.Fill(c, from.Add(across), to.Add(across), to.Sub(across), from.Sub(across))
}

// Dashes draws a broken line with about one dash to a period.
func (p *Pen) Dashes(from, to geom.Point, period, width float32, c color.NRGBA) {
	n := float32(min(max(geom.Round(to.Sub(from).Len()/period), 1), 200))
	for i := float32(0); i < n; i++ {
		p.Line(from.Towards(to, (i+0.3)/n), from.Towards(to, (i+0.7)/n), width, c)
	}
}

// Chevron draws a V with its tip at a point. A negative height turns it over.
func (p *Pen) Chevron(tip geom.Point, halfWidth, height, width float32, c color.NRGBA) {
	p.Line(tip.By(-halfWidth, -height), tip, width, c)
	p.Line(tip.By(halfWidth, -height), tip, width, c)
}

// Cross draws an X.
func (p *Pen) Cross(at geom.Point, radius, width float32, c color.NRGBA) {
	p.Line(at.By(-radius, -radius), at.By(radius, radius), width, c)
	p.Line(at.By(-radius, radius), at.By(radius, -radius), width, c)
}

// Oval fills the image of the unit circle under two axes.
func (p *Pen) Oval(centre, a, b geom.Point, c color.NRGBA) {
	const smallRadius = 12 // in pixels, within which half the corners do
	first, stride := len(p.points), 1
	if p.straight != nil && (a.Len()+b.Len())*p.straight.frame.Scale < 2*smallRadius {
		stride = 2
	}
	for i := 0; i < len(geom.UnitCircle); i += stride {
		u := geom.UnitCircle[i]
		p.points = append(p.points, centre.Add(a.Mul(u.X)).Add(b.Mul(u.Y)))
	}
	p.end(first, Mark, c)
}

// Ball fills a circle that faces the viewer.
func (p *Pen) Ball(centre geom.Point, radius float32, c color.NRGBA) {
	p.Oval(centre, geom.Pt(radius, 0), geom.Pt(0, radius), c)
}

// Ring outlines a circle that faces the viewer.
func (p *Pen) Ring(centre geom.Point, radius, width float32, c color.NRGBA) {
	for i, from := range geom.UnitCircle {
		to := geom.UnitCircle[(i+1)%len(geom.UnitCircle)]
		p.Line(centre.Add(from.Mul(radius)), centre.Add(to.Mul(radius)), width, c)
	}
}

// Disc fills a circle that lies level.
func (p *Pen) Disc(s geom.Spot, radius float32, c color.NRGBA) {
	p.Oval(p.Proj.Point(s), p.Proj.East.Mul(radius), p.Proj.North.Mul(radius), c)
}

// Arrow draws one with its tip at to. grow widens it all round, for an outline.
func (p *Pen) Arrow(from, to geom.Point, width, grow float32, c color.NRGBA) {
	along := to.Sub(from).Unit()
	head := min(2.3*width, 0.75*to.Sub(from).Len())
	neck, across := to.Sub(along.Mul(head+grow)), along.Across().Mul(1.45*width+2*grow)
	p.Line(from, neck, width+2*grow, c)
	p.Fill(c, neck.Add(across), to.Add(along.Mul(2*grow)), neck.Sub(across))
}

// Triangle draws one that points down, or up if its size is negative.
func (p *Pen) Triangle(centre geom.Point, size float32, c color.NRGBA) {
	p.Fill(c, centre.By(-size, -0.6*size), centre.By(size, -0.6*size), centre.By(0, 0.8*size))
}

// Star draws one of eight uneven points.
func (p *Pen) Star(centre geom.Point, radius float32, c color.NRGBA) {
	for i := range 8 {
		sin, cos := geom.Sincos(float32(i)*math.Pi/4 + 0.3)
		ray := geom.Pt(cos, sin).Mul(radius * (1 - 0.25*float32(i%2)))
		base := ray.Across().Mul(0.36)
		p.Fill(c, centre.Add(base), centre.Add(ray), centre.Sub(base))
	}
}

// Rect fills a rectangle.
func (p *Pen) Rect(r geom.Rect, c color.NRGBA) {
	p.Fill(c, r.Min, geom.Pt(r.Max.X, r.Min.Y), r.Max, geom.Pt(r.Min.X, r.Max.Y))
}

// RoundRect fills a rectangle with round corners.
func (p *Pen) RoundRect(r geom.Rect, radius float32, c color.NRGBA) {
	const quarter = len(geom.UnitCircle) / 4
	first, in := len(p.points), r.Grow(-radius, -radius)
	for i, centre := range [4]geom.Point{in.Max, geom.Pt(in.Min.X, in.Max.Y), in.Min, geom.Pt(in.Max.X, in.Min.Y)} {
		for j := range quarter + 1 {
			p.points = append(p.points, centre.Add(geom.UnitCircle[(i*quarter+j)%len(geom.UnitCircle)].Mul(radius)))
		}
	}
	p.end(first, Mark, c)
}
