package caption

import (
	"image/color"
	"strings"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// Heading names a racer whose viewport has no band, and says what has just happened:
// after the name in a strip, or under it in a column.
func (s Sheet) Heading(name string, room geom.Rect) {
	line, c := happened(s.View)
	inside, size, pitch := room.Grow(-0.6*s.Font, 0), 1.1*s.Font, 1.25*s.Font
	width := inside.Size().X
	if room.Size().Y < 3*pitch {
		left := geom.Pt(inside.Min.X, inside.Centre().Y+1)
		taken := s.Text(left, size, lettering.Shorten(name, width/2/size), s.View.Colors.Ink) + s.Font
		s.fit(left.By(taken, 0), 0.95*s.Font, width-taken, line, s.aside(c))
		return
	}
	left := inside.Min.By(0, 1.3*s.Font)
	s.fit(left, 1.2*s.Font, width, name, s.View.Colors.Ink)
	for left.Y += 1.3 * pitch; line != "" && left.Y+pitch/2 < room.Max.Y; left.Y += pitch {
		first := line
		for left.Y+1.5*pitch < room.Max.Y && s.Font*lettering.Width(first) > width && strings.Contains(first, " ") {
			first = first[:strings.LastIndex(first, " ")]
		}
		s.fit(left, s.Font, width, first, s.aside(c))
		line = strings.TrimPrefix(line[len(first):], " ")
	}
}

// aside quietens plain ink, so that the name stands out.
func (s Sheet) aside(c color.NRGBA) color.NRGBA {
	if c == s.View.Colors.Ink {
		return paint.Mix(c, s.View.Colors.Faint, 0.55)
	}
	return c
}
