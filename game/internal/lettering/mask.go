package lettering

import (
	"encoding/binary"
	"image"
	"math"
)

// An outline is a series of operations, each a byte followed by its points.
// A point is two signed varints, the step from the last point. Y grows downwards.
const (
	moveTo = iota
	lineTo
	curveTo // the control point of a quadratic curve, then its end
	bendAt  // the control point of a curve that ends halfway to the next one's
	levelTo // a line whose point has only an x
	plumbTo // and one with only a y
)

const curvePieces = 6

type point struct{ x, y float64 }

func (p point) towards(q point, t float64) point { return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

// edges returns a glyph's outline as straight lines, in pixels.
func (g glyph) edges(size float64) (edges [][2]point) {
	var at, last point // of the pen, and of the outline
	rest := g.outline
	number := func() float64 {
		n, length := binary.Varint(rest)
		rest = rest[length:]
		return float64(n) * size / unitsPerEm
	}
	curve := func(control, to point, pieces float64) {
		for from, i := at, 1.0; i <= pieces; i++ {
			next := from.towards(control, i/pieces).towards(control.towards(to, i/pieces), i/pieces)
			edges, at = append(edges, [2]point{at, next}), next
		}
	}
	for op := byte(moveTo); len(rest) > 0; {
		bent, bend := op == bendAt, last
		op, rest = rest[0], rest[1:]
		if op != plumbTo {
			last.x += number()
		}
		if op != levelTo {
			last.y += number()
		}
		if bent {
			curve(bend, bend.towards(last, 0.5), curvePieces)
		}
		switch control := last; op {
		case moveTo:
			at = last
		case bendAt:
		case curveTo:
			last = point{last.x + number(), last.y + number()}
			curve(control, last, curvePieces)
		default:
			curve(last, last, 1)
		}
	}
	return edges
}

// Mask returns how much of each pixel a character covers, at a size in pixels.
// The origin of its bounds is on the baseline, where the character begins.
//
// Each pixel is crossed by a few level lines. Where an edge meets one, all that
// lies to its right is covered, or uncovered if the edge runs the other way. Those
// changes are noted where they begin, and then summed along each row.
func Mask(r rune, size float32) *image.Alpha {
	const lines = 8
	edges := glyphOf(r).edges(float64(size))
	var bounds image.Rectangle
	for _, e := range edges {
		x, y := int(math.Floor(e[0].x)), int(math.Floor(e[0].y))
		bounds = bounds.Union(image.Rect(x, y, x+2, y+1))
	}
	mask := image.NewAlpha(bounds)
	changes := make([]float64, len(mask.Pix))
	for _, e := range edges {
		high, low, weight := e[0], e[1], 1.0/lines
		if high.y > low.y {
			high, low, weight = low, high, -weight
		}
		for line := math.Ceil(high.y*lines - 0.5); line+0.5 < low.y*lines; line++ {
			y := (line + 0.5) / lines
			x := max(high.towards(low, (y-high.y)/(low.y-high.y)).x, float64(bounds.Min.X))
			column := min(math.Floor(x), float64(bounds.Max.X-2))
			i := mask.PixOffset(int(column), int(math.Floor(y)))
			changes[i] += weight * (1 - (x - column))
			changes[i+1] += weight * (x - column)
		}
	}
	var covered float64
	for i, change := range changes {
		covered += change
		mask.Pix[i] = uint8(255*min(math.Abs(covered), 1) + 0.5)
	}
	return mask
}
