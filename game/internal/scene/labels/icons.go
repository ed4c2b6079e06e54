package labels

import (
	"image/color"

	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/solver/trace"
)

func square(c color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.RoundRect(geom.Around(at, s.Font/2, s.Font/2), 2, c)
	}
}

// framed is a square in a colour that may be the ground's.
func framed(c color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.RoundRect(geom.Around(at, s.Font/2, s.Font/2), 2, s.View.Colors.Faint)
		s.RoundRect(geom.Around(at, s.Font/2-1, s.Font/2-1), 2, c)
	}
}

func stroke(c color.NRGBA) func(caption.Sheet, geom.Point) {
	return func(s caption.Sheet, at geom.Point) {
		s.Line(at.By(-0.45*s.Font, 0.25*s.Font), at.By(0.45*s.Font, -0.25*s.Font), 0.26*s.Font, c)
	}
}

func frontierIcon(s caption.Sheet, at geom.Point) { card(s, at, s.View.Colors.Frontier) }

func staleIcon(s caption.Sheet, at geom.Point) { card(s, at, s.View.Colors.Fall) }

func card(s caption.Sheet, at geom.Point, rim color.NRGBA) {
	r := geom.Around(at, s.Font/2, s.Font/2)
	s.RoundRect(r, 4, rim)
	s.RoundRect(r.Grow(-1.5, -1.5), 3, paint.Mix(s.View.Colors.Open, rim, 0.2))
}

func poolIcon(s caption.Sheet, at geom.Point) { pool(s, at, s.View.Colors.Frontier) }

func stalePoolIcon(s caption.Sheet, at geom.Point) { pool(s, at, s.View.Colors.Fall) }

func pool(s caption.Sheet, at geom.Point, c color.NRGBA) {
	s.Glow(at, 0.8*s.Font, 0.8*s.Font, paint.Fade(c, 0.6))
	s.Ball(at, 0.25*s.Font, c)
}

func wrongIcon(s caption.Sheet, at geom.Point) { blamed(s, at, trace.Blame[0]) }

func betterIcon(s caption.Sheet, at geom.Point) { blamed(s, at, trace.Blame[1]) }

func blamed(s caption.Sheet, at geom.Point, tint color.RGBA) {
	r := geom.Around(at, s.Font/2, s.Font/2)
	s.Rect(r.Grow(0.5, 0.5), s.View.Colors.Walker)
	s.Rect(r.Grow(-1, -1), color.NRGBA(tint))
}

func mudIcon(s caption.Sheet, at geom.Point) { s.Ball(at, s.Font/2, s.View.Colors.Mud[0]) }

func dashesIcon(s caption.Sheet, at geom.Point) {
	s.Dashes(at.By(-0.7*s.Font, 0), at.By(0.7*s.Font, 0), 0.7*s.Font, 0.18*s.Font, s.View.Colors.Ink)
}

func wallIcon(s caption.Sheet, at geom.Point) {
	k, colors := s.Font/2, s.View.Colors
	s.Rect(geom.Around(at, k, k), paint.Mix(colors.Block, colors.Mine.Rock[0], 0.6))
	s.Rect(geom.Span(at.By(-k, -k), at.By(k, 0.2*k)), colors.Block)
}

func falseWallIcon(s caption.Sheet, at geom.Point) {
	s.Cross(at, 0.35*s.Font, 0.2*s.Font, s.View.Colors.Bump)
}

func cornerIcon(s caption.Sheet, at geom.Point) {
	k := s.Font / 2
	s.Fill(s.View.Colors.Bump, at.By(k, k), at.By(-k, k), at.By(k, -k))
}

func planIcon(s caption.Sheet, at geom.Point) {
	k := 0.4 * s.Font
	s.Fill(s.View.Colors.Ink, at.By(k, 0), at.By(-k, k), at.By(-k, -k))
}

func ladderIcon(s caption.Sheet, at geom.Point) {
	k, c := s.Font/2, s.View.Colors.Climb
	if s.View.FromAbove() {
		s.Triangle(at.By(-0.5*k, 0), -0.7*k, c)
		s.Triangle(at.By(0.7*k, 0), 0.7*k, c)
		return
	}
	for _, side := range [...]float32{-0.55 * k, 0.55 * k} {
		s.Line(at.By(side, -1.1*k), at.By(side, 1.1*k), 0.2*k, c)
		s.Line(at.By(-0.55*k, 0.8*side), at.By(0.55*k, 0.8*side), 0.2*k, c)
	}
}
