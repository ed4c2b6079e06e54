package scene

import "lampless/bitmap/world"

// mostSamples is about how many lattice points are looked at for a sketch.
const mostSamples = 70_000

// PaintSketch paints a likeness of the terrain, over the palette's Ground, in a time that does not depend on
// how much there is: the maze's outline and, in a mine, a plain square for each floor, or for a sample of them.
func (s *Scene) PaintSketch(canvas Canvas, frame Frame, pixels Rect) {
	p := s.painter(canvas, frame, pixels)
	if s.style != blocks {
		for _, z := range s.levels.order {
			p.paint(s.backdrop(z), false)
		}
		return
	}
	p.paint(s.backdrop(0), false)
	if s.samples.stride == 0 {
		s.samples = sampleFloors(s.world)
	}
	half := float32(s.samples.stride) / 2
	east, north := s.proj.east.Mul(half*frame.Scale), s.proj.north.Mul(half*frame.Scale)
	area := p.area.grow(2*half, 2*half)
	for _, z := range s.levels.order {
		for i := range s.samples.levels[z] {
			sample := &s.samples.levels[z][i]
			at := sample.at
			centre := s.proj.point(s.proj.floor(at))
			if !area.Contains(centre) {
				continue
			}
			sight := s.sightOf(sample)
			if sight == Unseen {
				continue
			}
			floor := shape{bounds: Rect{centre, centre}, role: top, tag: [3]int16{int16(at.X), int16(at.Y), int16(z)}, color: s.colors.Ink, tint: 255, sight: uint8(sight)}
			centre = frame.Pixel(centre)
			corners := append(s.pixels[:0], centre.Add(east).Add(north), centre.Sub(east).Add(north), centre.Sub(east).Sub(north), centre.Add(east).Sub(north))
			canvas.Fill(corners, s.light(&floor))
		}
	}
}

// samples are those floors of a mine that lie on a grid.
type samples struct {
	stride int        // of the grid, along x and y
	levels [][]sample // by z
}

// sample keeps when its floor became known, as of so many events, since looking that up is most of a sketch's time.
type sample struct {
	at            world.Pos
	since, events int
	ever          bool
}

func (s *Scene) sightOf(f *sample) Sight {
	if !f.ever && f.events <= s.trace.Len() {
		f.since, f.ever = s.trace.KnownSince(f.at)
		f.events = s.trace.Len() + 1
	}
	if f.ever && f.since <= s.moment.Step {
		return known
	}
	return s.look.Unknown
}

func sampleFloors(w world.World) samples {
	e, stride := w.Extent(), 1
	for e.X*e.Y*e.Z > mostSamples*stride*stride {
		stride++
	}
	levels := make([][]sample, e.Z)
	for z := range levels {
		// Each level's grid is shifted, or the samples would line up in columns.
		for y := z / 2 % stride; y < e.Y; y += stride {
			for x := z % stride; x < e.X; x += stride {
				if p := (world.Pos{X: x, Y: y, Z: z}); !w.Rock(p) && w.Rock(p.Up(-1)) {
					levels[z] = append(levels[z], sample{at: p})
				}
			}
		}
	}
	return samples{stride, levels}
}
