// Package hud draws what stands still over the close view: the caption, the key and the map.
// It is drawn in the viewer's pixels, and each thing has a fixed place, which only the size of the picture decides.
package hud

import (
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Layout is the places of those things. One that has no room is empty.
type Layout struct {
	Caption, Key, Map geom.Rect
	// Stage is what they leave for the walker to be in the middle of.
	Stage geom.Rect
}

// LayoutIn lays out a viewport's room.
func LayoutIn(room geom.Rect) Layout {
	size := room.Size()
	short := min(size.X, size.Y)
	font := caption.Font(room)
	inside := room.Grow(-0.7*font, -0.6*font)
	l := Layout{Stage: room}
	if band := caption.Band(room); band.Size().Y > 0 {
		l.Caption, l.Stage.Max.Y = band, band.Min.Y
	}
	if short < 200 {
		return l
	}
	width := min(0.33*size.X, 0.38*size.Y, 14*font)
	l.Map = geom.Span(inside.Min.By(inside.Size().X-width, 0), geom.Pt(inside.Max.X, inside.Min.Y+0.6*width+1.5*font))
	if size.Y >= 260 && size.X >= 300 {
		l.Key = geom.Span(inside.Min, geom.Pt(l.Map.Min.X-font, l.Map.Max.Y))
		if size.Y < 380 { // a second line would reach the walker
			l.Key.Max.Y = l.Key.Min.Y + caption.KeyLine*font
		}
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
	s := caption.In(pen, h.view, room)
	if l.Caption != (geom.Rect{}) {
		shade(s, geom.Span(l.Caption.Min.By(0, 0.8*s.Font), room.Max))
		s.Caption(proj, room)
	}
	if l.Key != (geom.Rect{}) {
		s.Key(key, l.Key, func(taken geom.Rect) { drawRoof(s, room, taken.Max.Y) })
	}
	if l.Map != (geom.Rect{}) {
		h.inset.draw(s, l.Map)
	}
}

// shade dims the scenery behind words.
func shade(s caption.Sheet, r geom.Rect) {
	dark, right := paint.Fade(s.View.Colors.Mine.Roof, 0.9), geom.Pt(r.Max.X, r.Min.Y)
	s.Rect(r, dark)
	s.Blend(dark, paint.Fade(dark, 0), geom.Pt(0, -1), r.Min, right, right.By(0, -2.5*s.Font), r.Min.By(0, -2.5*s.Font))
}

// panel is a plate with a fine rim.
func panel(s caption.Sheet, r geom.Rect) {
	colors := s.View.Colors.Mine
	s.RoundRect(r, 0.55*s.Font, paint.Mix(colors.RememberedRock[1], colors.Roof, 0.45))
	s.RoundRect(r.Grow(-1.5, -1.5), 0.55*s.Font-1.5, paint.Mix(colors.Unknown[0], colors.Roof, 0.4))
}
