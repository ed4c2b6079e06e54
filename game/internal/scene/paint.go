package scene

import "image/color"

// smallestLettering is the scale, in the viewer's pixels to a scene unit, below which labels are noise.
const smallestLettering = 5.5

// PaintTerrain paints the terrain that shows within an area, given in pixels,
// over the palette's Ground. Shapes that cross the area's edge are painted
// whole: clipping is the canvas's job.
func (s *Scene) PaintTerrain(canvas Canvas, frame Frame, pixels Rect) {
	area := Rect{frame.Scene(pixels.Min), frame.Scene(pixels.Max)}
	legible := frame.unit() >= smallestLettering
	s.batches(area, func(b *batch, level int) {
		for i, bounds := range b.groups {
			if !bounds.overlaps(area) {
				continue
			}
			lit, shapes := level >= 0 && bounds.overlaps(s.lamp.bounds), b.group(i)
			for j := range shapes {
				shape := &shapes[j]
				if !shape.bounds.overlaps(area) || shape.role == lettering && !legible {
					continue
				}
				c := shape.color
				if lit && s.lamp.bounds.Contains(shape.bounds.Min) && s.lamp.bounds.Contains(shape.bounds.Max) {
					c = s.light(shape)
				}
				s.emit(canvas, frame, b.polygon(shape), c)
			}
		}
	})
}

// PaintOverlay paints the walker and what goes with it, over the terrain.
func (s *Scene) PaintOverlay(canvas Canvas, frame Frame) {
	s.drawOverlay(frame.unit())
	s.paintAll(canvas, frame, &s.overlay)
}

// PaintCaption writes a line of text, centred on a point given in pixels.
func (s *Scene) PaintCaption(canvas Canvas, centre Point, density float32, text string) {
	const height = 11
	s.overlay.reset()
	p := s.pen(&s.overlay)
	half := Point{float32(len(text))*height*textAdvance/2 + height/2, height}
	p.fill(fade(s.colors.Ground, 0.8), half, Point{-half.X, half.Y}, half.Mul(-1), Point{half.X, -half.Y})
	p.text(mark, Point{}, height, text, s.colors.Ink)
	s.paintAll(canvas, Frame{Scale: density, Origin: centre}, &s.overlay)
}

func (s *Scene) paintAll(canvas Canvas, frame Frame, b *batch) {
	for i := range b.shapes {
		s.emit(canvas, frame, b.polygon(&b.shapes[i]), b.shapes[i].color)
	}
}

func (s *Scene) emit(canvas Canvas, frame Frame, polygon []Point, c color.NRGBA) {
	s.pixels = s.pixels[:0]
	for _, p := range polygon {
		s.pixels = append(s.pixels, frame.Pixel(p))
	}
	canvas.Fill(s.pixels, c)
}

// Viewport is a scene's place on the screen, in the viewer's pixels.
type Viewport struct {
	Scene   *Scene
	Area    Rect
	Frame   Frame
	Caption string
}

const captionHeight = 32

// Room returns the part of the Area that the caption leaves for the maze.
func (v Viewport) Room() Rect {
	room := v.Area
	if v.Caption != "" {
		room.Min.Y += min(captionHeight, room.Size().Y/2)
	}
	return room
}

// Paint paints the whole viewport, over the palette's Ground, on a canvas with
// so many pixels to one of the viewer's. The canvas should clip to the Area.
func (v Viewport) Paint(canvas Canvas, density float32) {
	v.Scene.PaintTerrain(canvas, v.Frame.Denser(density), Rect{v.Area.Min.Mul(density), v.Area.Max.Mul(density)})
	v.PaintOverlay(canvas, density)
}

// PaintOverlay paints all but the terrain.
func (v Viewport) PaintOverlay(canvas Canvas, density float32) {
	v.Scene.PaintOverlay(canvas, v.Frame.Denser(density))
	if v.Caption != "" {
		v.Scene.PaintCaption(canvas, Point{v.Area.Centre().X, v.Area.Min.Y + captionHeight*0.6}.Mul(density), density, v.Caption)
	}
}
