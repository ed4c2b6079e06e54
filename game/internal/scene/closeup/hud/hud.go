// Package hud draws what stands still over the close view: the caption, the key and the map.
// It is drawn in the viewer's pixels, and each thing has a fixed place, which only the size of the picture decides.
package hud

import (
	"image/color"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Layout is the places of those things. One that has no room is empty.
type Layout struct {
	// Font is the size of the small type. The caption's is larger.
	Font              float32
	Caption, Key, Map geom.Rect
	// Stage is what they leave for the walker to be in the middle of.
	Stage geom.Rect
}

// LayoutIn lays out a viewport's room.
func LayoutIn(room geom.Rect) Layout {
	size := room.Size()
	short := min(size.X, size.Y)
	font := min(max(short/38, 12), 26)
	inside := room.Grow(-0.7*font, -0.6*font)
	l := Layout{Font: font, Stage: room}
	if short < 130 {
		return l
	}
	height := 3.9 * font
	if short < 260 {
		height = 1.6 * font
	}
	l.Caption = geom.Span(inside.Max, geom.Pt(inside.Min.X, inside.Max.Y-height))
	l.Stage.Max.Y = l.Caption.Min.Y
	if short < 200 {
		return l
	}
	width := min(0.32*size.X, 0.38*size.Y, 14*font)
	l.Map = geom.Span(inside.Min.By(inside.Size().X-width, 0), geom.Pt(inside.Max.X, inside.Min.Y+0.6*width+1.5*font))
	if short >= 260 {
		l.Key = geom.Span(inside.Min, geom.Pt(l.Map.Min.X-font, l.Map.Max.Y))
	}
	return l
}

// HUD draws them for a view.
type HUD struct {
	view  *view.View
	inset inset
}

// New returns the HUD of a view.
func New(v *view.View) *HUD { return &HUD{view: v} }

// Draw draws it in a room. proj is the close view's, which the compass and the key follow.
func (h *HUD) Draw(pen *paint.Pen, proj *geom.Projection, room geom.Rect) {
	l := LayoutIn(room)
	s := sheet{pen, h.view, l.Font}
	if l.Caption != (geom.Rect{}) {
		s.shade(geom.Span(geom.Pt(room.Min.X, l.Caption.Min.Y+0.5*l.Font), room.Max))
		drawCaption(s, proj, l.Caption)
	}
	if l.Key != (geom.Rect{}) {
		drawRoof(s, room, l.Key)
		drawKey(s, l.Key)
	}
	if l.Map != (geom.Rect{}) {
		h.inset.draw(s, l.Map)
	}
}

// sheet is a pen with the view's colours and the size of the type.
type sheet struct {
	*paint.Pen
	view *view.View
	font float32
}

// text writes a line from its left end, and returns its width.
func (s sheet) text(left geom.Point, size float32, line string, c color.NRGBA) float32 {
	width := size * lettering.Width(line)
	s.Write(left.By(width/2, 0), size, line, c)
	return width
}

// shade dims the scenery behind words.
func (s sheet) shade(r geom.Rect) {
	dark, right := paint.Fade(s.view.Colors.Mine.Roof, 0.9), geom.Pt(r.Max.X, r.Min.Y)
	s.Rect(r, dark)
	s.Blend(dark, paint.Fade(dark, 0), geom.Pt(0, -1), r.Min, right, right.By(0, -2.5*s.font), r.Min.By(0, -2.5*s.font))
}

// panel is a plate with a fine rim.
func (s sheet) panel(r geom.Rect) {
	s.RoundRect(r, 0.55*s.font, s.view.Colors.Outline)
	s.RoundRect(r.Grow(-1, -1), 0.55*s.font-1, s.view.Colors.Ground)
}
