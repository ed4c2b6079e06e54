package ui

import (
	"image"
	"image/color"
)

// Choice is a button among others.
type Choice struct {
	Label string
	On    bool
	Click func()
}

// Button is dimmed if click is nil.
func (u *UI) Button(label string, click func()) { u.Toggle(label, false, click) }

// Primary is the lit button that most people want next.
func (u *UI) Primary(label string, click func()) { u.Toggle(label, click != nil, click) }

// Toggle is a button that is lit while on.
func (u *UI) Toggle(label string, on bool, click func()) {
	area := u.Take(u.RowWidth(Choice{Label: label}))
	u.Centre(area, label, Body, u.face(area, u.Colors.Face, on, click))
}

// face draws a button's ground, which at rest may be nil, and returns the colour for its label.
func (u *UI) face(area image.Rectangle, rest color.Color, on bool, click func()) (ink color.Color) {
	ink = u.Colors.Ink
	switch pointed := u.Add(Widget{Area: area, Click: click}); {
	case on:
		rest, ink = u.Colors.Lamp, u.Colors.Shade
	case click == nil:
		ink = u.Colors.Faint
	case pointed:
		rest = u.Colors.Raised
	}
	if rest != nil {
		u.Plate(area, rest)
	}
	return ink
}

// Segments are buttons side by side on one plate, of which one is on.
func (u *UI) Segments(choices ...Choice) {
	area := u.Take(u.RowWidth(choices...))
	u.Plate(area, u.Colors.Face)
	for _, c := range choices {
		area.Max.X = area.Min.X + u.RowWidth(c)
		u.Centre(area, c.Label, Body, u.face(area, nil, c.On, c.Click))
		area.Min.X = area.Max.X
	}
}

// Tabs are plain words in a row. The one that is on is raised.
func (u *UI) Tabs(choices ...Choice) {
	for _, c := range choices {
		area := u.Take(u.RowWidth(c))
		u.At.X -= Gap
		var rest color.Color
		if c.On {
			rest = u.Colors.Raised
		}
		u.Centre(area, c.Label, Body, u.face(area, rest, false, c.Click))
	}
}

// RowWidth returns that of some Tabs or Segments.
func (u *UI) RowWidth(choices ...Choice) (width int) {
	for _, c := range choices {
		width += u.Width(c.Label, Body) + 20
	}
	return width
}

// IconButton shows its name as a tip.
func (u *UI) IconButton(area image.Rectangle, icon Icon, name string, lit bool, click func()) {
	u.Icon(area, icon, u.face(area, nil, lit, click))
	u.Tip(area, name)
}

// Check is a switch, with perhaps a hint under its label.
func (u *UI) Check(label, hint string, on bool, click func()) {
	box := u.Item(nil, label, hint, Widget{Click: click})
	if !on {
		u.round(box, 3, u.Colors.Faint)
		u.round(box.Inset(1), 2, u.Colors.Ground)
		return
	}
	u.round(box, 3, u.Colors.Lamp)
	u.Icon(box, Tick, u.Colors.Shade)
}

// Radio is one of several choices, each in a row of its own.
func (u *UI) Radio(label, hint string, on bool, click func()) {
	box := u.Item(nil, label, hint, Widget{Click: click})
	centre := box.Min.Add(box.Size().Div(2))
	if !on {
		u.Disc(centre, 8, u.Colors.Faint)
		u.Disc(centre, 7, u.Colors.Ground)
		return
	}
	u.Disc(centre, 8, u.Colors.Lamp)
	u.Disc(centre, 3, u.Colors.Shade)
}

// Fold is the title of a part that a click opens or shuts.
func (u *UI) Fold(title string, open bool, click func()) {
	icon := Forward
	if open {
		icon = Down
	}
	u.Icon(u.Item(nil, title, "", Widget{Click: click}), icon, u.Colors.Soft)
}

// Item is a row of a list, on a ground that may be nil. Its label and its hint wrap. It returns the square at its left, for a sign.
func (u *UI) Item(ground color.Color, label, hint string, w Widget) (sign image.Rectangle) {
	const indent, padding = 24, 4
	labels, hints := u.Wrap(label, Body, u.Column.Dx()-indent), u.Wrap(hint, Small, u.Column.Dx()-indent)
	area := u.Block(len(labels)*Body.Height() + len(hints)*Small.Height() + 2*padding)
	if w.Area = image.Rect(area.Min.X-padding, area.Min.Y, area.Max.X+padding, area.Max.Y); u.Add(w) && ground == nil {
		ground = u.Colors.Face
	}
	if ground != nil {
		u.Plate(w.Area, ground)
	}
	at := area.Min.Add(image.Pt(indent, padding))
	u.writeLines(at, labels, Body, u.Colors.Ink)
	u.writeLines(at.Add(image.Pt(0, len(labels)*Body.Height())), hints, Small, u.Colors.Soft)
	return image.Rect(0, 0, 16, 16).Add(area.Min).Add(image.Pt(0, padding+1))
}

// Track draws a slider's rail, lit up to a share of its length. It returns where along the rail each share is.
func (u *UI) Track(area image.Rectangle, share float64, drag func(share float64)) (at func(share float64) image.Point) {
	at = func(share float64) image.Point {
		return area.Min.Add(image.Pt(int(share*float64(area.Dx())), area.Dy()/2))
	}
	u.Plate(image.Rectangle{at(0), at(1)}.Inset(-2), u.Colors.Outline)
	u.Plate(image.Rectangle{at(0), at(share)}.Inset(-2), u.Colors.Trail)
	to := func(p image.Point) { drag(min(max(float64(p.X-area.Min.X)/float64(area.Dx()), 0), 1)) }
	u.Add(Widget{Area: image.Rect(area.Min.X-8, area.Min.Y, area.Max.X+8, area.Max.Y), Drag: to, Press: func(p image.Point, _ bool) { to(p) }})
	return at
}

// Knob is what slides on a Track.
func (u *UI) Knob(at image.Point) { u.Disc(at, 7, u.Colors.Ink) }
