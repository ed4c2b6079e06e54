// Package geom is the geometry of a picture: points and rectangles in the plane, the projection
// of the world onto that plane, and the frame that turns the plane into pixels.
package geom

import "lampless/bitmap/world"

// Point is a place in the flat picture. Y grows downwards.
type Point struct{ X, Y float32 }

// Pt returns the point (x, y).
func Pt(x, y float32) Point { return Point{x, y} }

// Flat returns the level part of a lattice point or a move.
func Flat(p world.Pos) Point { return Point{float32(p.X), float32(p.Y)} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Len returns p's distance from the origin.
func (p Point) Len() float32 { return Sqrt(p.X*p.X + p.Y*p.Y) }

// Towards returns the point a fraction t of the way to q.
func (p Point) Towards(q Point, t float32) Point { return p.Add(q.Sub(p).Mul(t)) }

// Unit returns the direction of p, or p if it has none.
func (p Point) Unit() Point {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return p
}

// Across returns p turned by a right angle.
func (p Point) Across() Point { return Point{-p.Y, p.X} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }

// By returns p moved by x and y.
func (p Point) By(x, y float32) Point { return Point{p.X + x, p.Y + y} }

// Rect returns the rectangle that holds only p.
func (p Point) Rect() Rect { return Rect{p, p} }

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Around returns the rectangle with a centre and half sides.
func Around(centre Point, x, y float32) Rect { return Rect{centre.By(-x, -y), centre.By(x, y)} }

// Span returns the rectangle with two opposite corners.
func Span(a, b Point) Rect { return a.Rect().Include(b) }

// Size returns the width and the height.
func (r Rect) Size() Point { return r.Max.Sub(r.Min) }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.Min.Towards(r.Max, 0.5) }

// Contains reports whether p lies within r.
func (r Rect) Contains(p Point) bool { return r.Overlaps(Rect{p, p}) }

// Overlaps reports whether r and s touch.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Holds reports whether all of s lies within r.
func (r Rect) Holds(s Rect) bool { return r.Contains(s.Min) && r.Contains(s.Max) }

// Nearest returns the point of r that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// Union returns the smallest rectangle around both.
func (r Rect) Union(s Rect) Rect { return r.Include(s.Min).Include(s.Max) }

// Include stretches r to a point. It is spelt out because min and max on floats are calls in WebAssembly.
func (r Rect) Include(p Point) Rect {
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

// Mul returns r scaled by k about the origin.
func (r Rect) Mul(k float32) Rect { return Rect{r.Min.Mul(k), r.Max.Mul(k)} }

// Grow moves each side outwards.
func (r Rect) Grow(x, y float32) Rect { return Rect{r.Min.By(-x, -y), r.Max.By(x, y)} }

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

// Shows returns the part of the scene that lies in an area of pixels.
func (f Frame) Shows(pixels Rect) Rect { return Rect{f.Scene(pixels.Min), f.Scene(pixels.Max)} }

// Pixels is the inverse of Shows.
func (f Frame) Pixels(r Rect) Rect { return Rect{f.Pixel(r.Min), f.Pixel(r.Max)} }

// Denser returns the frame of the same picture on a canvas with k times the pixels each way.
func (f Frame) Denser(k float32) Frame { return Frame{f.Scale * k, f.Origin.Mul(k), f.Density * k} }

// Unit is how many of the viewer's pixels one scene unit takes.
func (f Frame) Unit() float32 { return f.Scale / f.Density }
