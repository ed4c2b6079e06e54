package scene

import "image/color"

// From this slack on, so much of a mine is known that it hides its own shadow.
const shadelessSlack = 12

// PaintTerrain paints the terrain that shows within an area, given in pixels,
// over the palette's Ground. Shapes that cross the area's edge are painted
// whole: clipping is the canvas's job.
func (s *Scene) PaintTerrain(canvas Canvas, frame Frame, pixels Rect) {
	p := s.painter(canvas, frame, pixels)
	if s.style == blocks {
		p.paint(s.backdrop(0), false)
	}
	if s.castsShadows() && s.levels.slack < shadelessSlack {
		lowered := frame
		lowered.Origin.Y -= s.levels.ground * s.proj.lift * frame.Scale
		ground := s.painter(canvas, lowered, pixels)
		s.shadowBatches(ground.area, func(b *batch) { ground.paint(b, false) })
	}
	s.batchesOf(passesIn(frame), p.area, func(b *batch, level int) { p.paint(b, level >= 0) })
}

// passesIn returns the passes that are not too fine to show in a frame.
func passesIn(frame Frame) passSet {
	if frame.unit()*rimWidth < 0.6 {
		return allPasses &^ (1<<trim | 1<<arrows)
	}
	return allPasses
}

// painter puts batches on a canvas.
type painter struct {
	*Scene
	canvas   Canvas
	frame    Frame
	area     Rect // in the batches' units
	thinning uint8
	zoom     zoom
	light    func(*shape) color.NRGBA
}

func (s *Scene) painter(canvas Canvas, frame Frame, pixels Rect) painter {
	return painter{s, canvas, frame, Rect{frame.Scene(pixels.Min), frame.Scene(pixels.Max)}, s.thinning(frame.unit()), s.zoomAt(frame.unit()), s.light}
}

// paint paints what shows of a batch: in its own colours, or lit as its levels are.
func (p *painter) paint(b *batch, lit bool) {
	area, frame := p.area, p.frame // copied once, and not for each shape
	if !b.bounds.overlaps(area) {
		return
	}
	for i := range b.groups {
		if !b.groups[i].overlaps(area) {
			continue
		}
		shapes := b.group(i)
		for j := range shapes {
			shape := &shapes[j]
			if !shape.bounds.overlaps(area) {
				continue
			}
			c := shape.color
			if lit {
				if c = p.light(shape); c.A == 0 {
					continue
				}
			}
			if shape.role == writing {
				if text, shows := b.labels[shape.first].text(p.frame, p.thinning, p.zoom, c); shows {
					p.canvas.Write(text)
				}
				continue
			}
			corners := b.polygon(shape)
			for k, corner := range corners {
				p.pixels[k] = frame.Pixel(corner)
			}
			p.canvas.Fill(p.pixels[:len(corners)], c)
		}
	}
}
