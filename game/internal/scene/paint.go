package scene

// PaintTerrain paints the terrain that shows within an area, given in pixels,
// over the palette's Ground. Shapes that cross the area's edge are painted
// whole: clipping is the canvas's job.
func (s *Scene) PaintTerrain(canvas Canvas, frame Frame, pixels Rect) {
	p := s.painter(canvas, frame, pixels)
	if s.style == blocks {
		p.paint(s.backdrop(0), false)
	}
	if s.castsShadows() {
		lowered := frame
		lowered.Origin.Y -= s.levels.ground * s.proj.lift * frame.Scale
		ground := s.painter(canvas, lowered, pixels)
		s.shadowBatches(ground.area, func(b *batch) { ground.paint(b, false) })
	}
	skipped := passes
	if frame.unit()*rimWidth < 0.6 {
		skipped = trim
	}
	s.batchesBut(skipped, p.area, func(b *batch, level int) { p.paint(b, level >= 0) })
}

// painter puts batches on a canvas.
type painter struct {
	*Scene
	canvas   Canvas
	frame    Frame
	area     Rect // in the batches' units
	thinning uint8
}

func (s *Scene) painter(canvas Canvas, frame Frame, pixels Rect) painter {
	return painter{s, canvas, frame, Rect{frame.Scene(pixels.Min), frame.Scene(pixels.Max)}, s.thinning(frame.unit())}
}

// paint paints what shows of a batch: in its own colours, or lit as its levels are.
func (p *painter) paint(b *batch, lit bool) {
	if !b.bounds.overlaps(p.area) {
		return
	}
	for i, bounds := range b.groups {
		if !bounds.overlaps(p.area) {
			continue
		}
		shapes := b.group(i)
		for j := range shapes {
			shape := &shapes[j]
			if !shape.bounds.overlaps(p.area) {
				continue
			}
			c := shape.color
			if lit {
				if c = p.light(shape); c.A == 0 {
					continue
				}
			}
			if shape.role == writing {
				if text, shows := b.labels[shape.first].text(p.frame, p.thinning, c); shows {
					p.canvas.Write(text)
				}
				continue
			}
			p.pixels = p.pixels[:0]
			for _, corner := range b.polygon(shape) {
				p.pixels = append(p.pixels, p.frame.Pixel(corner))
			}
			p.canvas.Fill(p.pixels, c)
		}
	}
}
