package paint

import (
	"image/color"

	"lampless/game/internal/scene/geom"
)

// Gradient is a colour that changes evenly along a line. Its ends take in all of the polygon that it
// fills, so a canvas that can only colour a polygon's corners gets it right too.
type Gradient struct {
	From, To    geom.Point
	First, Last color.NRGBA
}

// At returns the colour at a point.
func (g *Gradient) At(p geom.Point) color.NRGBA {
	way := g.To.Sub(g.From)
	t := geom.Clamp01(p.Sub(g.From).Dot(way) / way.Dot(way))
	c := Mix(g.First, g.Last, t)
	c.A = uint8(float32(g.First.A) + t*(float32(g.Last.A)-float32(g.First.A)))
	return c
}

// Blend fills a convex polygon with a colour that changes from first to last in the direction of way.
func (p *Pen) Blend(first, last color.NRGBA, way geom.Point, corners ...geom.Point) {
	if p.straight != nil && !p.straight.shows(corners) {
		return
	}
	low, high := corners[0].Dot(way), corners[0].Dot(way)
	for _, corner := range corners[1:] {
		if along := corner.Dot(way); along < low {
			low = along
		} else if along > high {
			high = along
		}
	}
	if first == last || low == high {
		p.Fill(first, corners...)
		return
	}
	perLength := 1 / way.Dot(way)
	from := corners[0].Add(way.Mul((low - corners[0].Dot(way)) * perLength))
	g := Gradient{from, from.Add(way.Mul((high - low) * perLength)), first, last}
	if p.straight != nil {
		p.straight.blend(corners, &g, first)
		return
	}
	p.Fill(first, corners...)
	p.gradients = append(p.gradients, g)
	p.Shapes[len(p.Shapes)-1].gradient = uint16(len(p.gradients))
}

// Glow draws an oval with two half axes that fades from a colour at its centre to nothing at its rim.
func (p *Pen) Glow(centre geom.Point, x, y float32, c color.NRGBA) {
	stride := 1
	if x < 1.2 { // in scene units, so small that half the corners do
		stride = 2
	}
	from := centre.By(x, 0)
	for i := stride; i <= len(geom.UnitCircle); i += stride {
		u := geom.UnitCircle[i%len(geom.UnitCircle)]
		to := centre.By(u.X*x, u.Y*y)
		p.Blend(c, Fade(c, 0), from.Sub(to).Across(), centre, from, to)
		from = to
	}
}
