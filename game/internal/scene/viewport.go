package scene

import "lampless/game/internal/lettering"

// Viewport is a scene's place on the screen, in the viewer's pixels.
type Viewport struct {
	Scene   *Scene
	Area    Rect
	Frame   Frame
	Caption string
	// Hurried leaves out of the overlay what passes too fast to be seen.
	Hurried bool
}

// captionHeight is less in a small viewport, which needs all its room.
func (v Viewport) captionHeight() float32 {
	size := v.Area.Size()
	return min(min(max(min(size.X, size.Y)/9, 20), 30), size.Y/2)
}

// Room returns the part of the Area that the caption leaves for the maze.
func (v Viewport) Room() Rect {
	room := v.Area
	if v.Caption != "" {
		room.Min.Y += v.captionHeight()
	}
	return room
}

// Stage returns the part of the Room to fit [Scene.Known] into. The walker, its signs and
// the gauge keep their size in pixels, and this leaves room for them around it.
func (v Viewport) Stage() Rect {
	room := v.Room()
	walker := min(walkerPixels(v), room.Size().X/4, room.Size().Y/4)
	return Rect{room.Min.by(0.8*walker, 0.9*walker), room.Max.by(-0.4*walker, -0.5*walker)}
}

// Paint paints the whole viewport, over the palette's Ground, on a canvas with
// so many pixels to one of the viewer's. The canvas should clip to the Area.
func (v Viewport) Paint(canvas Canvas, density float32) {
	v.Scene.PaintTerrain(canvas, v.Frame.Denser(density), Rect{v.Area.Min.Mul(density), v.Area.Max.Mul(density)})
	v.PaintOverlay(canvas, density)
}

// PaintOverlay paints all but the terrain: the walker and its signs, the
// names and scales, the caption, and the lines that part it from the viewports before it.
func (v Viewport) PaintOverlay(canvas Canvas, density float32) {
	s, pixels := v.Scene, Rect{v.Area.Min.Mul(density), v.Area.Max.Mul(density)}
	inScene := s.painter(canvas, v.Frame.Denser(density), pixels)
	if s.lampLit() {
		inScene.paintLamplight(v.Hurried)
	}
	o := overlay{Scene: s, pen: s.pen(&s.overlay)}
	o.draw(v)
	inScene.paint(&s.overlay, false)

	a := annotation{Scene: s, pen: o.pen}
	a.draw(v, o.busy)
	v.caption(&a.pen)
	v.dividers(&a.pen)
	onScreen := s.painter(canvas, Frame{Scale: density, Density: density}, pixels)
	onScreen.paint(&s.overlay, false)
}

func (v Viewport) caption(p *pen) {
	if v.Caption == "" {
		return
	}
	colors, height := v.Scene.colors, v.captionHeight()
	size, band := 6+height*0.3, Rect{v.Area.Min, Point{v.Area.Max.X, v.Area.Min.Y + height}}
	p.rect(band, fade(colors.Ground, 0.85))
	p.write(band.Centre(), size, lettering.Shorten(v.Caption, (band.Size().X-8)/size), colors.Ink)
}

func (v Viewport) dividers(p *pen) {
	low, high, c := v.Area.Min, v.Area.Max, v.Scene.colors.Outline
	if low.X > 0 {
		p.rect(Rect{low, Point{low.X + 1, high.Y}}, c)
	}
	if low.Y > 0 {
		p.rect(Rect{low, Point{high.X, low.Y + 1}}, c)
	}
}
