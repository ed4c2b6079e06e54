package hud

import (
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// key is in the order of reading.
var key = []caption.Entry{
	{Words: "rock it hit", Width: 1.2, Icon: func(s caption.Sheet, at geom.Point) {
		on, rock := func(x, y float32) geom.Point { return at.By(x*s.Font, y*s.Font) }, s.View.Colors.Mine.Rock
		s.Fill(paint.Mix(rock[0], rock[1], 0.55), on(-0.55, 0.35), on(-0.5, -0.2), on(0.1, -0.05), on(0.05, 0.55))
		s.Fill(paint.Mix(rock[0], rock[1], 0.3), on(0.05, 0.55), on(0.1, -0.05), on(0.5, -0.25), on(0.55, 0.3))
		s.Fill(rock[1], on(-0.5, -0.2), on(-0.2, -0.55), on(0.25, -0.55), on(0.5, -0.25), on(0.1, -0.05))
		s.Cross(at, 0.2*s.Font, 0.12*s.Font, s.View.Colors.Walker)
	}},
	{Words: "untried: up, level, down", Width: 2.7, Icon: func(s caption.Sheet, at geom.Point) {
		gem := s.View.Colors.Mine.Gem
		s.Triangle(at.By(-1*s.Font, 0.03*s.Font), -0.38*s.Font, gem[0])
		s.Ball(at, 0.52*s.Font, gem[1])
		s.Write(at, 0.95*s.Font, "?", s.View.Colors.Mine.Opening)
		s.Triangle(at.By(1*s.Font, 0), 0.38*s.Font, gem[0])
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
	{Words: "unknown", Width: 1.2, Icon: func(s caption.Sheet, at geom.Point) {
		s.RoundRect(geom.Around(at, 0.55*s.Font, 0.5*s.Font), 0.2*s.Font, s.View.Colors.Mine.Unknown[1])
	}},
}
