// Package caption draws the words that every picture has in the same place: a large caption along
// its foot, and a small key at its top. It draws in the viewer's pixels.
package caption

import (
	"image/color"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// Font returns the size of the small type in a viewport's room. The caption's is larger.
func Font(room geom.Rect) float32 { return min(max(min(room.Size().X, room.Size().Y)/38, 12), 26) }

// Band returns the strip of a room that the caption takes: two lines, one in a small room, and none in a tiny one.
func Band(room geom.Rect) geom.Rect {
	fonts := float32(4.8)
	if short := min(room.Size().X, room.Size().Y); short < 130 {
		fonts = 0
	} else if short < 260 {
		fonts = 2.5
	}
	room.Min.Y = room.Max.Y - fonts*Font(room)
	return room
}

// Sheet is a pen with a view's colours and the size of the small type.
type Sheet struct {
	*paint.Pen
	View *view.View
	Font float32
}

// In returns the sheet of a viewport's room.
func In(pen *paint.Pen, v *view.View, room geom.Rect) Sheet { return Sheet{pen, v, Font(room)} }

// Text writes a line from its left end, and returns its width.
func (s Sheet) Text(left geom.Point, size float32, line string, c color.NRGBA) float32 {
	width := size * lettering.Width(line)
	s.Write(left.By(width/2, 0), size, line, c)
	return width
}

// narrow is the width under which the words take all of it, and the compass floats above them.
const narrow = 520

// Caption says what has just happened, and under it what the walker is about. It returns the place of the compass,
// which shows which way and lies as the ground does in proj. What lies behind is the caller's to dim.
func (s Sheet) Caption(proj *geom.Projection, room geom.Rect) (compass geom.Rect) {
	band := Band(room)
	inside := geom.Rect{Min: band.Min.By(0.7*s.Font, 0.3*s.Font), Max: band.Max.By(-0.7*s.Font, -0.6*s.Font)}
	line, c := happened(s.View)
	left, size := inside.Min, inside.Size()
	switch northUp := geom.Abs(proj.North.X) < 0.01 && proj.North.Y < 0; {
	case size.Y <= 0:
		return compass
	case size.Y < 3*s.Font:
		s.fit(geom.Pt(left.X, inside.Centre().Y), 1.25*s.Font, size.X, line, c)
		return compass
	case northUp && (room.Size().X < narrow || s.View.ShowsSearchPlan()): // it would tell nothing
	case room.Size().X < narrow:
		compass = geom.Span(left, left.By(1.25*size.Y, -1.1*size.Y))
	default:
		compass = geom.Span(left.By(0, -0.1*s.Font), left.By(1.35*size.Y, size.Y+0.3*s.Font))
		left.X = compass.Max.X + 0.7*s.Font
	}
	if compass != (geom.Rect{}) {
		s.compass(proj, compass, c)
	}
	width := inside.Max.X - left.X
	// The size suits a long caption, so that it does not change from step to step.
	s.fit(left.By(0, 1.2*s.Font), min(2.3*s.Font, width/lettering.Width("Hit rock south-west, a level down")), width, line, c)
	if line, c := about(s.View); line != "" {
		s.fit(left.By(0, 3.25*s.Font), 1.25*s.Font, width, line, c)
	}
	return compass
}

// fit writes a line within a width: smaller if need be, and shortened rather than too small to read.
func (s Sheet) fit(left geom.Point, size, width float32, line string, c color.NRGBA) {
	size = max(min(size, width/lettering.Width(line)), min(size, paint.LegibleSize))
	s.Text(left, size, lettering.Shorten(line, width/size+0.01), c)
}

// compass has the last move for its needle.
func (s Sheet) compass(proj *geom.Projection, room geom.Rect, needle color.NRGBA) {
	centre, colors := room.Centre(), s.View.Colors
	along := func(way geom.Point, share float32) geom.Point {
		shift := proj.Along(way.Unit()).Unit()
		return geom.Pt(shift.X*room.Size().X, shift.Y*room.Size().Y).Mul(share / 2)
	}
	s.Oval(centre, geom.Pt(0.3*room.Size().X, 0), geom.Pt(0, 0.3*room.Size().Y), colors.Outline)
	s.Oval(centre, geom.Pt(0.3*room.Size().X-1.5, 0), geom.Pt(0, 0.3*room.Size().Y-1.5), colors.Plate)
	for i, letter := range [...]string{"E", "N", "W", "S"} {
		ink := paint.Mix(colors.Faint, colors.Ink, 0.4)
		if letter == "N" {
			ink = colors.Ink
		}
		s.Write(centre.Add(along(geom.Flat(view.Compass[i]), 0.88)), 0.9*s.Font, letter, ink)
	}
	if way := geom.Flat(s.View.Motion.Event.Delta); way != (geom.Point{}) && !s.View.Look.Editing {
		s.Arrow(centre.Sub(along(way, 0.42)), centre.Add(along(way, 0.6)), 0.3*s.Font, 0, needle)
	}
}
