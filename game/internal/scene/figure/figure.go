// Package figure poses and draws the miner and the mouse, whose artwork is in package assets.
package figure

import (
	"image/color"
	"math"

	"lampless/assets"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Outline is the width of the dark line around a figure or a sign, at a size of 1.
const Outline = 0.06

// MinerFromAbove draws what shows of the miner on a map.
func MinerFromAbove(pen *paint.Pen, v *view.View, at geom.Point, size float32) {
	p := pose{size: size, outline: Outline * size}
	p.draw(pen, v, assets.MinerFromAbove, func(_, _ float32) geom.Point { return at })
}

// Mouse draws a mouse in profile, which is how one is recognised, sloping along its heading in the picture.
func Mouse(pen *paint.Pen, v *view.View, foot geom.Point, size float32) {
	heading := pen.Proj.Along(geom.Pt(geom.Sincos(v.Motion.Heading * math.Pi / 4))).Unit()
	if move := pen.Proj.Along(geom.Flat(v.Motion.Event.Delta)).Unit(); geom.Abs(move.X) > 0.01 { // as the caption says, though it has turned since
		heading = move
	} else if move.Y != 0 {
		heading.Y = move.Y
	}
	forward := geom.Pt(float32(geom.Sign(heading.X)), 0.45*heading.Y*v.Proj.Lift).Unit()
	up := forward.Across().Mul(-float32(geom.Sign(heading.X)))
	p := pose{size: size, outline: Outline * size, axes: [2]geom.Point{forward, up}}
	p.draw(pen, v, assets.Mouse, func(x, y float32) geom.Point { return foot.Add(forward.Mul(x * size)).Add(up.Mul(y * size)) })
}

// MouseFromAbove draws a mouse that lies level and points along its heading. Its size is in lattice units.
func MouseFromAbove(pen *paint.Pen, v *view.View, at geom.Spot, size, outline float32) {
	sin, cos := geom.Sincos(v.Motion.Heading * math.Pi / 4)
	p := pose{size: size, outline: outline, axes: [2]geom.Point{pen.Proj.East, pen.Proj.North}}
	p.draw(pen, v, assets.MouseFromAbove, func(x, y float32) geom.Point {
		return pen.Proj.Point(at.By((x*sin+y*cos)*size, (x*cos-y*sin)*size, 0))
	})
}

// Cheese draws the prize at a mouse's goal.
func Cheese(pen *paint.Pen, v *view.View, at geom.Point, size float32) {
	p := pose{size: size, outline: Outline * size, axes: [2]geom.Point{{X: 1}, {Y: 1}}}
	p.draw(pen, v, assets.Cheese, func(x, y float32) geom.Point { return at.By(x*size, y*size) })
}

// pose is how artwork is put in the picture.
type pose struct {
	size, outline float32
	axes          [2]geom.Point // of an oval
}

// inksOf pales a walker that has stopped short.
func inksOf(v *view.View) [assets.Inks]color.NRGBA {
	inks := assets.FixedInks
	inks[assets.Skin], inks[assets.Black] = v.Colors.Walker, v.Colors.Shade
	if v.Moment.Ending >= view.Stuck {
		inks[assets.Skin] = paint.Mix(inks[assets.Skin], v.Colors.Faint, 0.6)
	}
	return inks
}

// draw draws artwork, given where each of its points goes.
func (p *pose) draw(pen *paint.Pen, v *view.View, art []assets.Patch, on func(x, y float32) geom.Point) {
	inks := inksOf(v)
	for _, patch := range art {
		for i := 0; i < len(patch.Parts) && patch.Outlined; i++ {
			p.part(pen, &patch.Parts[i], p.outline, v.Colors.Shade, on)
		}
		for i := range patch.Parts {
			p.part(pen, &patch.Parts[i], 0, inks[patch.Ink], on)
		}
	}
}

// part draws one, larger all round by grow.
func (p *pose) part(pen *paint.Pen, part *assets.Part, grow float32, c color.NRGBA, on func(x, y float32) geom.Point) {
	if part.Fine {
		grow /= 2
	}
	at, first, radius := part.At, on(part.At[0], part.At[1]), part.Size*p.size+grow
	switch part.Form {
	case assets.Line:
		pen.Line(first, on(at[2], at[3]), part.Size*p.size+2*grow, c)
	case assets.Ball:
		pen.Ball(first, radius, c)
	case assets.Oval:
		pen.Oval(first, p.axes[0].Mul(radius), p.axes[1].Mul(at[2]*p.size+grow), c)
	case assets.Triangle:
		g := grow / p.size
		corner := func(i int) geom.Point { return on(at[i]+part.Out[i]*g, at[i+1]+part.Out[i+1]*g) }
		pen.Fill(c, corner(0), corner(2), corner(4))
	}
}
