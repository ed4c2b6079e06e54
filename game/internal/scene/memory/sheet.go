package memory

import (
	"image/color"
	"strconv"
	"strings"

	"lampless/assets"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// sheet draws a panel once. Each part takes a strip from the top or the foot of the room that is left.
type sheet struct {
	*paint.Pen
	panel  *Panel
	colors *assets.Palette
	room   geom.Rect
	font   float32 // the size of ordinary words
	// Amber, and the grey of small print, each as it can be read on the plate.
	lit, quiet color.NRGBA
}

func newSheet(p *Panel) *sheet {
	area, colors := p.request.Area, p.view.Colors
	size := area.Size()
	font := min(max(min(size.X/29, size.Y/27), 9), 34)
	p.pad.Rect(area, paint.Mix(colors.Ground, colors.Plate, 0.55))
	return &sheet{&p.pad.Pen, p, colors, area.Grow(-0.8*font, -0.5*font), font, colors.Lit, paint.Mix(colors.Faint, colors.Ink, 0.25)}
}

// top takes a strip so many fonts high.
func (s *sheet) top(fonts float32) geom.Rect {
	strip := s.room
	strip.Max.Y = strip.Min.Y + fonts*s.font
	s.room.Min.Y = strip.Max.Y
	return strip
}

func (s *sheet) foot(fonts float32) geom.Rect {
	strip := s.room
	strip.Min.Y = strip.Max.Y - fonts*s.font
	s.room.Max.Y = strip.Min.Y
	return strip
}

// height returns how many fonts high the room is.
func (s *sheet) height() float32 { return s.room.Size().Y / s.font }

func (s *sheet) target(area geom.Rect, t Target) {
	s.panel.targets = append(s.panel.targets, target{t, area})
}

// left writes a line from the left end of a strip, smaller if it would not fit, and returns the rest of the strip.
func (s *sheet) left(strip geom.Rect, size float32, line string, c color.NRGBA) geom.Rect {
	size = min(size, strip.Size().X/lettering.Width(line))
	width := size * lettering.Width(line)
	s.Write(geom.Pt(strip.Min.X+width/2, strip.Centre().Y), size, line, c)
	strip.Min.X += width
	return strip
}

// right is left, from the other end.
func (s *sheet) right(strip geom.Rect, size float32, line string, c color.NRGBA) geom.Rect {
	size = min(size, strip.Size().X/lettering.Width(line))
	width := size * lettering.Width(line)
	s.Write(geom.Pt(strip.Max.X-width/2, strip.Centre().Y), size, line, c)
	strip.Max.X -= width
	return strip
}

// paragraph writes a text at the top of the room, in as many lines as it takes, up to four.
func (s *sheet) paragraph(text string, fonts float32, c color.NRGBA) {
	words, width := strings.Fields(text), s.room.Size().X/(fonts*s.font)
	for range 4 {
		n := min(len(words), 1)
		for n < len(words) && lettering.Width(strings.Join(words[:n+1], " ")) <= width {
			n++
		}
		if n > 0 {
			s.left(s.top(1.3*fonts), fonts*s.font, strings.Join(words[:n], " "), c)
		}
		words = words[n:]
	}
}

// digits writes a byte in hex, each digit in a place of its own so that columns line up.
func (s *sheet) digits(centre geom.Point, size float32, value byte, c color.NRGBA) {
	const digits = "0123456789abcdef"
	s.Write(centre.By(-0.29*size, 0), size, digits[value>>4:][:1], c)
	s.Write(centre.By(0.29*size, 0), size, digits[value&15:][:1], c)
}

// largeBits lays out a byte's bits in an area, the highest first and each under its number. It returns their boxes by number.
func (s *sheet) largeBits(area geom.Rect) (boxes [8]geom.Rect) {
	pitch, numbers := area.Size().X/8, min(0.3*area.Size().Y, 0.95*s.font)
	for i := range boxes {
		left := area.Min.X + float32(7-i)*pitch
		boxes[i] = geom.Span(geom.Pt(left, area.Min.Y+numbers), geom.Pt(left+pitch, area.Max.Y))
		s.Write(geom.Pt(left+pitch/2, area.Min.Y+0.4*numbers), 0.75*numbers, strconv.Itoa(i), s.quiet)
	}
	return boxes
}

// digit fills one of those boxes.
func (s *sheet) digit(box geom.Rect, text string, fill, ink color.NRGBA) {
	pitch := box.Size().X
	s.RoundRect(box.Grow(-0.07*pitch, 0), 0.16*min(pitch, box.Size().Y), fill)
	s.Write(box.Centre(), min(0.95*pitch, 0.85*box.Size().Y), text, ink)
}

// outline draws a frame just outside a rectangle.
func (s *sheet) outline(r geom.Rect, width float32, c color.NRGBA) {
	out := r.Grow(width, width)
	s.Rect(geom.Span(out.Min, geom.Pt(out.Max.X, r.Min.Y)), c)
	s.Rect(geom.Span(geom.Pt(out.Min.X, r.Max.Y), out.Max), c)
	s.Rect(geom.Span(geom.Pt(out.Min.X, r.Min.Y), geom.Pt(r.Min.X, r.Max.Y)), c)
	s.Rect(geom.Span(geom.Pt(r.Max.X, r.Min.Y), geom.Pt(out.Max.X, r.Max.Y)), c)
}

// row returns the i-th of n equal strips of an area.
func row(area geom.Rect, i, n int) geom.Rect {
	height := area.Size().Y / float32(n)
	area.Min.Y += float32(i) * height
	area.Max.Y = area.Min.Y + height
	return area
}

// column returns the i-th of n equal columns of an area, which have a gap between them.
func column(area geom.Rect, i, n int, gap float32) geom.Rect {
	pitch := (area.Size().X + gap) / float32(n)
	area.Min.X += float32(i) * pitch
	area.Max.X = area.Min.X + pitch - gap
	return area
}
