// Package paint draws polygons and lines of text. A [Pen] gathers them
// in a [Batch], which can be kept, and a [Painter] puts what shows of a batch on a [Canvas].
package paint

import (
	"image/color"

	"lampless/game/internal/scene/geom"
)

// Canvas is whatever a scene is painted on.
type Canvas interface {
	// Fill paints a convex polygon, given in pixels, over what is there. It must not keep the slice.
	Fill(polygon []geom.Point, c color.NRGBA)
	// Blend is Fill with a gradient, whose ends are in pixels too.
	Blend(polygon []geom.Point, g Gradient)
	// Write paints a line of text over what is there.
	Write(Text)
}

// Text is a line in the font of package lettering.
type Text struct {
	At    geom.Point // the middle of its baseline, in pixels
	Size  float32    // the font's, in pixels
	Line  string
	Color color.NRGBA
}

// Faded returns a canvas that paints on another with a share of each colour's opacity.
func Faded(c Canvas, opacity float32) Canvas { return faded{c, opacity} }

type faded struct {
	canvas  Canvas
	opacity float32
}

func (f faded) Fill(polygon []geom.Point, c color.NRGBA) { f.canvas.Fill(polygon, Fade(c, f.opacity)) }

func (f faded) Blend(polygon []geom.Point, g Gradient) {
	g.First, g.Last = Fade(g.First, f.opacity), Fade(g.Last, f.opacity)
	f.canvas.Blend(polygon, g)
}

func (f faded) Write(text Text) {
	text.Color = Fade(text.Color, f.opacity)
	f.canvas.Write(text)
}

// Painter puts batches on a canvas. It is kept from frame to frame, so that painting allocates nothing.
type Painter struct {
	Area    geom.Rect // what is to be painted, in the batches' units
	canvas  Canvas
	frame   geom.Frame
	detail  Detail
	corners [24]geom.Point // a rounded rectangle has the most
}

// Begin aims the painter at an area of a canvas, given in pixels. Shapes that cross its edge are painted whole.
func (p *Painter) Begin(canvas Canvas, frame geom.Frame, pixels geom.Rect, detail Detail) {
	p.Area, p.canvas, p.frame, p.detail = frame.Shows(pixels), canvas, frame, detail
}

// Paint paints what shows of a batch, in the colours that light gives its shapes, or in their own if light is nil.
// Of a gradient, light changes only the first colour.
func (p *Painter) Paint(b *Batch, light func(*Shape) color.NRGBA) {
	area, frame := p.Area, p.frame // copied once, and not for each shape
	if !b.bounds.Overlaps(area) {
		return
	}
	for i := range b.groups {
		if !b.groups[i].Overlaps(area) {
			continue
		}
		shapes := b.Shapes[i*groupSize : min((i+1)*groupSize, len(b.Shapes))]
		for j := range shapes {
			shape := &shapes[j]
			if !shape.Bounds.Overlaps(area) {
				continue
			}
			c := shape.Color
			if light != nil {
				if c = light(shape); c.A == 0 {
					continue
				}
			}
			if shape.Role == Writing {
				p.write(&b.labels[shape.first], c)
				continue
			}
			corners := b.polygon(shape)
			for k, corner := range corners {
				p.corners[k] = frame.Pixel(corner)
			}
			if shape.gradient == 0 {
				p.canvas.Fill(p.corners[:len(corners)], c)
				continue
			}
			g := &b.gradients[shape.gradient-1]
			p.canvas.Blend(p.corners[:len(corners)], Gradient{frame.Pixel(g.From), frame.Pixel(g.To), c, g.Last})
		}
	}
}

// Pad is a pen with a batch of its own, for what is drawn afresh in each frame.
type Pad struct {
	Pen
	batch   Batch
	painter Painter
}

// Begin empties the pad.
func (p *Pad) Begin(proj *geom.Projection, shade color.NRGBA) {
	p.batch.Reset()
	p.Pen = Pen{Batch: &p.batch, Proj: proj, Shade: shade}
}

// Paint paints what has been drawn within an area of a canvas, given in pixels.
func (p *Pad) Paint(canvas Canvas, frame geom.Frame, pixels geom.Rect) {
	p.painter.Begin(canvas, frame, pixels, Detail{})
	p.painter.Paint(&p.batch, nil)
}
