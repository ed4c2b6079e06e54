package scene

import (
	"image/color"
	"math"
)

// Canvas is whatever a scene is painted on.
type Canvas interface {
	// Fill paints a convex polygon, given in pixels, over what is there. It must not keep the slice.
	Fill(polygon []Point, c color.NRGBA)
	// Write paints a line of text over what is there.
	Write(Text)
}

// Text is a line in the font of package lettering.
type Text struct {
	At    Point   // the middle of its baseline, in pixels
	Size  float32 // the font's, in pixels
	Line  string
	Color color.NRGBA
}

// Point is a place in the flat picture. Y grows downwards.
type Point struct{ X, Y float32 }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Len returns p's distance from the origin.
func (p Point) Len() float32 { return sqrt(p.X*p.X + p.Y*p.Y) }

// Towards returns the point a fraction t of the way to q.
func (p Point) Towards(q Point, t float32) Point { return p.Add(q.Sub(p).Mul(t)) }

// unit returns the direction of p, or p if it has none.
func (p Point) unit() Point {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return p
}

// across returns p turned by a right angle.
func (p Point) across() Point { return Point{-p.Y, p.X} }

func (p Point) dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

func (p Point) by(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Size returns the width and the height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.Min.Towards(r.Max, 0.5) }

// Contains reports whether p lies within r.
func (r Rect) Contains(p Point) bool { return r.overlaps(Rect{p, p}) }

func (r Rect) overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

func (r Rect) holds(s Rect) bool { return r.Contains(s.Min) && r.Contains(s.Max) }

// nearest returns the point of r that is closest to p.
func (r Rect) nearest(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// around returns the rectangle with a centre and half sides.
func around(centre Point, x, y float32) Rect { return Rect{centre.by(-x, -y), centre.by(x, y)} }

// Union returns the smallest rectangle around both.
func (r Rect) Union(s Rect) Rect { return r.include(s.Min).include(s.Max) }

// include is spelt out because min and max on floats are calls in WebAssembly.
func (r Rect) include(p Point) Rect {
	if p.X < r.Min.X {
		r.Min.X = p.X
	} else if p.X > r.Max.X {
		r.Max.X = p.X
	}
	if p.Y < r.Min.Y {
		r.Min.Y = p.Y
	} else if p.Y > r.Max.Y {
		r.Max.Y = p.Y
	}
	return r
}

func (r Rect) grow(x, y float32) Rect { return Rect{r.Min.by(-x, -y), r.Max.by(x, y)} }

// Frame places a scene on a canvas: pixel = scene point × Scale + Origin.
type Frame struct {
	Scale  float32
	Origin Point
	// Density is the canvas's pixels to one that the viewer would count: 2 on a sharp screen.
	Density float32
}

// Pixel returns where a scene point is painted.
func (f Frame) Pixel(p Point) Point { return p.Mul(f.Scale).Add(f.Origin) }

// Scene is the inverse of Pixel.
func (f Frame) Scene(pixel Point) Point { return pixel.Sub(f.Origin).Mul(1 / f.Scale) }

// Denser returns the frame of the same picture on a canvas with k times the pixels each way.
func (f Frame) Denser(k float32) Frame { return Frame{f.Scale * k, f.Origin.Mul(k), f.Density * k} }

// unit is how many of the viewer's pixels one scene unit takes.
func (f Frame) unit() float32 { return f.Scale / f.Density }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func sincos(radians float32) (sin, cos float32) {
	s, c := math.Sincos(float64(radians))
	return float32(s), float32(c)
}

func round(x float32) int { return int(math.Round(float64(x))) }

// clamp01 is spelt out for the same reason as include, and makes NaN 0.
func clamp01(x float32) float32 {
	if x > 1 {
		return 1
	} else if x > 0 {
		return x
	}
	return 0
}

func abs[T int | float32](x T) T {
	if x < 0 {
		return -x
	}
	return x
}
