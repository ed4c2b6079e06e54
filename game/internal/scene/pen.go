package scene

import (
	"image/color"
	"math"
	"unicode/utf8"

	"lampless/assets"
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
func (p *pen) line(from, to Point, width float32, c color.NRGBA) { p.lineAs(mark, from, to, width, c) }

func (p *pen) lineAs(r role, from, to Point, width float32, c color.NRGBA) {
	along := Point{width / 2, 0}
	if length := to.Sub(from).Len(); length > 0 {
		along = to.Sub(from).Mul(width / 2 / length)
	}
	across := Point{-along.Y, along.X}
	from, to = from.Sub(along.Mul(0.7)), to.Add(along.Mul(0.7))
	p.fillAs(r, c, from.Add(across), to.Add(across), to.Sub(across), from.Sub(across))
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

func (p *pen) ring(s spot, radius, width float32, c color.NRGBA) {
	at := func(u Point, r float32) Point { return p.point(s.by(u.X*r, u.Y*r, 0)) }
	from := unitCircle[len(unitCircle)-1]
	for _, to := range unitCircle {
		p.fill(c, at(from, radius), at(to, radius), at(to, radius-width), at(from, radius-width))
		from = to
	}
}

// textAdvance is the width of a character, as a share of a capital's height.
const textAdvance = 5.8 / 6

// text writes a line centred on a point, with capitals of the given height.
func (p *pen) text(r role, centre Point, height float32, text string, c color.NRGBA) {
	unit, advance := height/6, height*textAdvance
	origin := centre.by(-float32(utf8.RuneCountInString(text)-1)*advance/2-2*unit, 5*unit)
	for _, character := range text {
		strokes := assets.Glyph(character)
		at := func(i int) Point { return origin.by(float32(strokes[i]-'0')*unit, -float32(strokes[i+1]-'0')*unit) }
		for i := 0; i+3 < len(strokes); i += 2 {
			if strokes[i+2] == ' ' {
				i++
				continue
			}
			p.lineAs(r, at(i), at(i+2), unit, c)
		}
		origin.X += advance
	}
}
