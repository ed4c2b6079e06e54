package scene

import (
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/labels"
	"lampless/game/internal/scene/overlay"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Viewport is a scene's place on the screen, in the viewer's pixels.
type Viewport struct {
	Scene   *Scene
	Area    geom.Rect
	Frame   geom.Frame // the map's
	Close   Close
	Caption string
	// Memory is set if it shows the scene's bytes, and neither picture.
	Memory bool
	// Hurried leaves out of the overlay what passes too fast to be seen.
	Hurried bool
}

// Close is how a viewport shows the close view.
type Close struct {
	// Share is 0 for the map alone, and 1 for the close view alone. Between them the one dissolves into the other.
	Share float32
	Frame geom.Frame
}

// ShowsMap reports whether any of the map shows.
func (v Viewport) ShowsMap() bool { return v.Close.Share < 1 && !v.Memory }

// IsClose reports whether it is the close view that a pointer means.
func (v Viewport) IsClose() bool { return v.Close.Share > 0.5 }

// Room returns the part of the Area that the caption leaves for the maze.
func (v Viewport) Room() geom.Rect { return v.layout().room }

// MapRoom returns the part of the Room that the words along its foot and the key leave for the map.
func (v Viewport) MapRoom() geom.Rect {
	l, shown := v.layout(), v.Scene.View
	room := l.room
	if shown.Look.TopDown {
		return room
	}
	key := labels.KeyHeight(room)
	if room.Max.Y = l.band().Min.Y; !shown.Style.KeyAbove { // or else the maze's bounds leave room for it, as they do from the side
		// Bounds leave a share of their height over the far wall, which in a short room is too little: inset + share·(height - inset) = key.
		bounds, wall := shown.Bounds(), shown.Proj.Whole(view.WallHeight, view.WallHalf)
		share := (wall.Min.Y - bounds.Min.Y) / bounds.Size().Y
		room.Min.Y += max(key*shown.Look.Tilt, (key-share*room.Size().Y)/(1-share))
	}
	return room
}

// Stage returns the part of the MapRoom to fit [Scene.Known] into. The walker, its signs and
// the gauge keep their size in pixels, and this leaves room for them around it.
func (v Viewport) Stage() geom.Rect {
	room := v.MapRoom()
	walker := min(overlay.WalkerPixels(v.Area), room.Size().X/4, room.Size().Y/4)
	return geom.Rect{Min: room.Min.By(0.8*walker, 0.9*walker), Max: room.Max.By(-0.4*walker, -0.5*walker)}
}

// Paint paints the whole viewport, over the palette's Ground, on a canvas with
// so many pixels to one of the viewer's. The canvas should clip to the Area.
func (v Viewport) Paint(canvas paint.Canvas, density float32) {
	if v.ShowsMap() {
		v.Scene.Terrain.Paint(canvas, v.Frame.Denser(density), v.Area.Mul(density))
	}
	v.PaintOverlay(canvas, density)
}

// PaintOverlay paints all but the terrain: the lamplight, the walker and its signs, the
// labels, the close view, the caption, and the lines that part it from the viewports before it.
func (v Viewport) PaintOverlay(canvas paint.Canvas, density float32) {
	s, l, pixels := v.Scene, v.layout(), v.Area.Mul(density)
	if v.ShowsMap() {
		s.Terrain.PaintLamplight(canvas, v.Frame.Denser(density), pixels, v.Hurried)
		s.Memory.Mark(canvas, v.Frame, v.Area, density)
		walker := s.Overlay.Paint(canvas, v.Frame, v.Area, density)
		s.Labels.Paint(canvas, v.Frame, l.room, l.band(), walker, density)
	} else if v.Memory {
		s.Memory.Paint(canvas, density)
	}
	if share := v.Close.Share; share == 1 {
		s.Closeup.Paint(canvas, v.Close.Frame, l.room, density)
	} else if share > 0 {
		canvas.Fill([]geom.Point{pixels.Min, geom.Pt(pixels.Max.X, pixels.Min.Y), pixels.Max, geom.Pt(pixels.Min.X, pixels.Max.Y)}, paint.Fade(s.View.Colors.Ground, share))
		s.Closeup.Paint(paint.Faded(canvas, share*share), v.Close.Frame, l.room, density)
	}
	v.trim(&s.trimming, l)
	s.trimming.Paint(canvas, geom.Frame{Scale: density, Density: density}, pixels)
}

// trim draws the caption and the dividers.
func (v Viewport) trim(p *paint.Pad, l layout) {
	colors := v.Scene.View.Colors
	p.Begin(nil, colors.Shade)
	low, high := v.Area.Min, v.Area.Max
	if v.Caption != "" {
		p.Rect(l.heading, paint.Fade(colors.Ground, 0.85))
		if size := 6 + 0.3*l.heading.Size().Y; l.brief {
			caption.In(&p.Pen, v.Scene.View, l.room).Heading(v.Caption, l.heading)
		} else {
			p.Write(l.heading.Centre(), size, lettering.Shorten(v.Caption, (l.heading.Size().X-8)/size), colors.Ink)
		}
	}
	if low.X > 0 {
		p.Rect(geom.Span(low, geom.Pt(low.X+1, high.Y)), colors.Outline)
	}
	if low.Y > 0 {
		p.Rect(geom.Span(low, geom.Pt(high.X, low.Y+1)), colors.Outline)
	}
}
