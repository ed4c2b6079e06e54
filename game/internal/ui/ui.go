// Package ui is the desktop window's widgets. They are laid out and drawn in one pass, afresh for each frame:
// buttons flow from left to right in a column, and everything else takes rows of its own.
//
// All lengths are in the viewer's pixels. The only state that outlasts a frame is in a [Field] or a [Scroll], which the caller keeps.
package ui

import (
	"image"
	"image/color"
	"slices"

	"lampless/assets"
)

// Canvas is what a UI draws on.
type Canvas interface {
	// Clip confines what is drawn next.
	Clip(image.Rectangle)
	// Fill rounds the corners to a radius, for which the colour must be opaque.
	Fill(r image.Rectangle, radius int, c color.Color)
	// Shape fills a polygon, or strokes a line.
	Shape(xy []float32, filled bool, width float32, c color.Color)
	// Text puts one line's top left corner at a point.
	Text(at image.Point, s string, f Font, c color.Color)
	Width(s string, f Font) int
}

// Widget is a part of the window that answers the mouse. Any of its functions may be nil.
type Widget struct {
	Area               image.Rectangle
	Click, DoubleClick func()
	Press              func(at image.Point, shift bool)
	Drag               func(to image.Point)
	Wheel              func(pixels int)
	// Typed is set if text is typed there.
	Typed bool

	covers bool // it keeps the wheel from what is under it
}

// Colors are the picture's palette, and the shades that widgets need besides.
type Colors struct {
	*assets.Palette
	Soft         color.NRGBA // text that matters less
	Face, Raised color.NRGBA // a button, and one under the pointer
}

// UI is one frame's widgets.
type UI struct {
	Colors Colors
	Window image.Rectangle
	// Column is where widgets go, and At is where the next one does.
	Column image.Rectangle
	At     image.Point

	canvas  Canvas
	clip    image.Rectangle // empty while measuring
	pointer image.Point
	widgets []Widget
	tip     tip
}

// The measures that widgets share.
const (
	RowHeight = 28
	Gap       = 6
	radius    = 6
)

// New begins a frame.
func New(canvas Canvas, size, pointer image.Point, palette *assets.Palette) *UI {
	u := &UI{canvas: canvas, pointer: pointer, Window: image.Rectangle{Max: size}, Colors: Colors{
		Palette: palette, Soft: mix(palette.Faint, palette.Ink, 0.3),
		Face: mix(palette.Plate, palette.Outline, 0.4), Raised: mix(palette.Plate, palette.Outline, 0.85),
	}}
	u.setClip(u.Window)
	return u
}

func mix(a, b color.NRGBA, share float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 255}
}

func (u *UI) setClip(r image.Rectangle) {
	if u.clip = r; !r.Empty() {
		u.canvas.Clip(r)
	}
}

// Begin starts at the top of a column.
func (u *UI) Begin(column image.Rectangle) { u.Column, u.At = column, column.Min }

// Measure returns the height that some widgets would take in a column of a width. It draws nothing.
func (u *UI) Measure(width int, widgets func()) int {
	column, at, clip := u.Column, u.At, u.clip
	u.clip = image.Rectangle{}
	u.Begin(image.Rect(0, 0, width, 0))
	widgets()
	u.Space(0)
	height := u.At.Y
	u.Column, u.At, u.clip = column, at, clip
	return height
}

// Within draws widgets in a column that is narrower by so much at the left and at the right.
func (u *UI) Within(left, right int, widgets func()) {
	u.Space(0)
	column := u.Column
	u.Begin(image.Rect(column.Min.X+left, u.At.Y, column.Max.X-right, u.At.Y))
	widgets()
	u.Space(0)
	u.Column, u.At.X = column, column.Min.X
}

// Space ends any row of buttons, and moves so many pixels further down.
func (u *UI) Space(pixels int) {
	if u.At.X > u.Column.Min.X {
		u.At = image.Pt(u.Column.Min.X, u.At.Y+RowHeight+Gap)
	}
	u.At.Y += pixels
}

// Take returns the next stretch of the row, or the start of a new row if that has no room.
func (u *UI) Take(width int) image.Rectangle {
	if width = min(width, u.Column.Dx()); u.At.X+width > u.Column.Max.X {
		u.Space(0)
	}
	area := image.Rectangle{u.At, u.At.Add(image.Pt(width, RowHeight))}
	u.At.X += width + Gap
	return area
}

// Block returns the whole width of the column, for so many pixels down.
func (u *UI) Block(height int) image.Rectangle {
	u.Space(0)
	u.At.Y += height
	return image.Rect(u.Column.Min.X, u.At.Y-height, u.Column.Max.X, u.At.Y)
}

// Fill paints a rectangle.
func (u *UI) Fill(r image.Rectangle, c color.Color) { u.round(r, 0, c) }

// Plate is Fill with round corners.
func (u *UI) Plate(r image.Rectangle, c color.Color) { u.round(r, radius, c) }

// Disc paints a circle.
func (u *UI) Disc(centre image.Point, radius int, c color.Color) {
	u.round(image.Rectangle{centre, centre}.Inset(-radius), radius, c)
}

func (u *UI) round(r image.Rectangle, radius int, c color.Color) {
	if r.Overlaps(u.clip) {
		u.canvas.Fill(r, min(radius, r.Dx()/2, r.Dy()/2), c)
	}
}

// Card is an outlined plate that floats over the rest.
func (u *UI) Card(r image.Rectangle) {
	u.round(r.Inset(-1), radius+1, u.Colors.Outline)
	u.Plate(r, u.Colors.Plate)
	u.Add(Widget{Area: r, covers: true})
}

// Cover fills an area, and keeps the mouse from whatever lies under it.
func (u *UI) Cover(r image.Rectangle, c color.Color) {
	u.Fill(r, c)
	u.Add(Widget{Area: r, covers: true})
	if u.pointer.In(r) {
		u.tip = tip{}
	}
}

// Add makes the part of an area that shows answer the mouse, and reports whether the pointer is there.
func (u *UI) Add(w Widget) (pointed bool) {
	if w.Area = w.Area.Intersect(u.clip); !w.Area.Empty() {
		u.widgets = append(u.widgets, w)
	}
	return u.pointer.In(w.Area)
}

// WidgetAt returns the topmost widget at a point, or nil.
func (u *UI) WidgetAt(p image.Point) *Widget {
	for _, w := range slices.Backward(u.widgets) {
		if p.In(w.Area) {
			return &w
		}
	}
	return nil
}

// Wheel scrolls whatever can be at a point.
func (u *UI) Wheel(p image.Point, pixels int) {
	for _, w := range slices.Backward(u.widgets) {
		if p.In(w.Area) && w.Wheel != nil {
			w.Wheel(pixels)
		}
		if p.In(w.Area) && (w.Wheel != nil || w.covers) {
			return
		}
	}
}

// When returns an action only if it is possible. A button with none is dimmed.
func When(possible bool, action func()) func() {
	if possible {
		return action
	}
	return nil
}
