package hud

import (
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// key is in the order of reading.
var key = []caption.Entry{
	{Words: "rock", Width: 1.2, Icon: func(s caption.Sheet, at geom.Point) {
		on, rock := func(x, y float32) geom.Point { return at.By(x*s.Font, y*s.Font) }, s.View.Colors.Mine.Rock
		s.Fill(paint.Mix(rock[0], rock[1], 0.55), on(-0.55, 0.35), on(-0.5, -0.2), on(0.1, -0.05), on(0.05, 0.55))
		s.Fill(paint.Mix(rock[0], rock[1], 0.3), on(0.05, 0.55), on(0.1, -0.05), on(0.5, -0.25), on(0.55, 0.3))
		s.Fill(rock[1], on(-0.5, -0.2), on(-0.2, -0.55), on(0.25, -0.55), on(0.5, -0.25), on(0.1, -0.05))
	}},
	{Words: "untried: level, up, down", Width: 2.5, Icon: func(s caption.Sheet, at geom.Point) {
		teal := s.View.Colors.Mine.Untried
		s.Write(at.By(-0.95*s.Font, 0), 1.15*s.Font, "?", teal)
		s.Triangle(at.By(-0.05*s.Font, 0.05*s.Font), -0.38*s.Font, teal)
		s.Triangle(at.By(0.85*s.Font, 0), 0.38*s.Font, teal)
	}},
	{Words: "way from start", Width: 1.5, Icon: func(s caption.Sheet, at geom.Point) {
		colors := s.View.Colors.Mine
		for i := float32(-1); i <= 1; i++ {
			s.Line(at.By(0.5*i*s.Font, -0.4*s.Font), at.By(0.5*i*s.Font, 0.4*s.Font), 0.2*s.Font, colors.Sleeper[1])
		}
		for _, y := range [...]float32{-0.22, 0.22} {
			s.Line(at.By(-0.75*s.Font, y*s.Font), at.By(0.75*s.Font, y*s.Font), 0.1*s.Font, paint.Mix(colors.Sleeper[1], s.View.Colors.Ink, 0.6))
		}
	}},
	{Words: "floor", Width: 2.7, Icon: func(s caption.Sheet, at geom.Point) {
		for i, shade := range [...]int{2, 0} {
			c, x, y := at.By((1.4*float32(i)-0.7)*s.Font, 0), 0.65*s.Font, 0.45*s.Font
			s.Fill(s.View.Colors.Mine.Floor[shade], c.By(-x, 0), c.By(0, -y), c.By(x, 0), c.By(0, y))
		}
	}},
}
