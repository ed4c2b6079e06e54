package hud

import (
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// key is in the order of reading. An icon is drawn about a point, so many fonts wide.
var key = []struct {
	words string
	width float32
	icon  func(s sheet, at geom.Point)
}{
	{"rock hit", 1.2, func(s sheet, at geom.Point) {
		on, rock := func(x, y float32) geom.Point { return at.By(x*s.font, y*s.font) }, s.view.Colors.Mine.Rock
		s.Fill(paint.Mix(rock[0], rock[1], 0.55), on(-0.55, 0.35), on(-0.5, -0.2), on(0.1, -0.05), on(0.05, 0.55))
		s.Fill(paint.Mix(rock[0], rock[1], 0.3), on(0.05, 0.55), on(0.1, -0.05), on(0.5, -0.25), on(0.55, 0.3))
		s.Fill(rock[1], on(-0.5, -0.2), on(-0.2, -0.55), on(0.25, -0.55), on(0.5, -0.25), on(0.1, -0.05))
	}},
	{"untried: level, up, down", 2.5, func(s sheet, at geom.Point) {
		teal := s.view.Colors.Mine.Untried
		s.Write(at.By(-0.95*s.font, 0), 1.15*s.font, "?", teal)
		s.Triangle(at.By(-0.05*s.font, 0.05*s.font), -0.38*s.font, teal)
		s.Triangle(at.By(0.85*s.font, 0), 0.38*s.font, teal)
	}},
	{"floor near, far", 2.7, func(s sheet, at geom.Point) {
		for i, shade := range [...]int{2, 0} {
			c, x, y := at.By((1.4*float32(i)-0.7)*s.font, 0), 0.65*s.font, 0.45*s.font
			s.Fill(s.view.Colors.Mine.Floor[shade], c.By(-x, 0), c.By(0, -y), c.By(x, 0), c.By(0, y))
		}
	}},
	{"way from start", 1.5, func(s sheet, at geom.Point) {
		colors := s.view.Colors.Mine
		for i := float32(-1); i <= 1; i++ {
			s.Line(at.By(0.5*i*s.font, -0.4*s.font), at.By(0.5*i*s.font, 0.4*s.font), 0.2*s.font, colors.Sleeper[1])
		}
		for _, y := range [...]float32{-0.22, 0.22} {
			s.Line(at.By(-0.75*s.font, y*s.font), at.By(0.75*s.font, y*s.font), 0.1*s.font, colors.Rail[0])
		}
	}},
}

// drawKey sets the entries in as few lines as fit.
func drawKey(s sheet, room geom.Rect) {
	s.font *= 0.92
	at := room.Min.By(0.3*s.font, 0.8*s.font)
	for _, entry := range key {
		width := s.font * (entry.width + 0.4 + lettering.Width(entry.words))
		if at.X+width > room.Max.X && at.X > room.Min.X+s.font {
			at = geom.Pt(room.Min.X+0.3*s.font, at.Y+1.6*s.font)
		}
		if at.X+width > room.Max.X || at.Y > room.Max.Y {
			continue
		}
		s.RoundRect(geom.Span(at.By(-0.4*s.font, -0.8*s.font), at.By(width+0.4*s.font, 0.8*s.font)), 0.4*s.font, paint.Fade(s.view.Colors.Ground, 0.8))
		entry.icon(s, at.By(entry.width*s.font/2, 0))
		s.text(at.By((entry.width+0.4)*s.font, 0), s.font, entry.words, paint.Mix(s.view.Colors.Ink, s.view.Colors.Faint, 0.3))
		at.X += width + 1.1*s.font
	}
}
