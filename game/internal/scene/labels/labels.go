// Package labels is the words over a scene: the caption, the key and the scales at its edges, and the names of its ends.
package labels

import (
	"lampless/bitmap/world"
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/lighting"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/ribbon"
	"lampless/game/internal/scene/view"
)

// Style is what is said of a shape of world.
type Style struct {
	Key   func(entries []caption.Entry, v *view.View, unit float32) []caption.Entry // appends them, the most needed first
	Scale func(*Labels)                                                             // of the levels; nil if there is only one
}

// Labels draws the words over a view.
type Labels struct {
	*view.View
	Layout
	style      Style
	light      *lighting.Lighting
	ribbon     *ribbon.Ribbon
	frame      geom.Frame
	entries    []caption.Entry // room for the key's
	walker     geom.Rect
	gaugePanel geom.Rect // empty if there is no gauge
}

// New returns the labels of a lit view.
func New(light *lighting.Lighting, way *ribbon.Ribbon, style Style) *Labels {
	return &Labels{View: light.View, style: style, light: light, ribbon: way}
}

// Paint paints the labels in a room and off the walker, on a canvas with so many pixels to one of the viewer's.
// The band is the room's [caption.Band], or empty if the caption is elsewhere.
func (l *Labels) Paint(canvas paint.Canvas, frame geom.Frame, room, band, walker geom.Rect, density float32) {
	above := room
	if !l.Look.TopDown {
		above.Max.Y = band.Min.Y
	}
	l.Begin(above, l.Colors)
	l.frame, l.walker, l.gaugePanel = frame, walker, geom.Rect{}
	if !l.Look.TopDown {
		sheet := caption.In(&l.Pad.Pen, l.View, room)
		if dark := paint.Fade(l.Colors.Ground, 0.88); band.Size().Y > 0 {
			hem := band.Min.Y + sheet.Font
			sheet.Rect(geom.Span(geom.Pt(band.Min.X, hem), band.Max), dark)
			sheet.Blend(paint.Fade(dark, 0), dark, geom.Pt(0, 1), band.Min.By(0, -sheet.Font/2), geom.Pt(band.Max.X, band.Min.Y-sheet.Font/2), geom.Pt(band.Max.X, hem), geom.Pt(band.Min.X, hem))
			l.Take(sheet.Caption(&l.Proj, room))
		}
		if height := KeyHeight(room); height > 0 {
			l.entries = l.style.Key(l.entries[:0], l.View, frame.Unit())
			top := geom.Span(room.Min.By(0.7*sheet.Font, 0.3*sheet.Font), geom.Pt(room.Max.X-0.7*sheet.Font, room.Min.Y+height))
			sheet.Key(l.entries, top, func(taken geom.Rect) { l.Panel(taken, 0.8) })
		}
		if l.style.Scale != nil {
			l.style.Scale(l)
		}
		l.axes()
	}
	l.names()
	l.Pad.Paint(canvas, geom.Frame{Scale: density, Density: density}, room.Mul(density))
}

// pixel returns where the floor of a lattice point is painted.
func (l *Labels) pixel(p world.Pos) geom.Point { return l.frame.Pixel(l.Place(p)) }

// KeyHeight returns how much of the top of a room the key may take: a line, or in a tall room two.
func KeyHeight(room geom.Rect) float32 {
	size, lines := room.Size(), float32(1)
	if min(size.X, size.Y) < 200 {
		return 0
	} else if size.Y > 0.9*size.X {
		lines = 2
	}
	return (0.3 + lines*caption.KeyLine) * caption.Font(room)
}
