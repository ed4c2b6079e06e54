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
	{"rock", 1.2, func(s sheet, at geom.Point) {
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
	{"floor", 2.7, func(s sheet, at geom.Point) {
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

// layKey calls place with each entry's left end, in as few lines as fit.
func layKey(font float32, room geom.Rect, place func(entry int, at geom.Point)) {
	at := room.Min.By(0.3*font, 0.6*font)
	for i, entry := range key {
		width := font * (entry.width + 0.4 + lettering.Width(entry.words))
		if at.X+width > room.Max.X && i > 0 {
			at = geom.Pt(room.Min.X+0.3*font, at.Y+1.5*font)
		}
		if at.X+width <= room.Max.X && at.Y < room.Max.Y {
			place(i, at)
			at.X += width + font
		}
	}
}

const keyFont = 0.88

func drawKey(s sheet, room geom.Rect) {
	s.font *= keyFont
	layKey(s.font, room, func(i int, at geom.Point) {
		key[i].icon(s, at.By(key[i].width*s.font/2, 0))
		s.text(at.By((key[i].width+0.4)*s.font, 0), s.font, key[i].words, s.view.Colors.Ink)
	})
}

// drawRoof hangs a ragged edge of rock over the top of the picture, for the key to stand on.
func drawRoof(s sheet, room, keyRoom geom.Rect) {
	hem, c := room.Min.Y, s.view.Colors.Mine.Roof
	layKey(keyFont*s.font, keyRoom, func(_ int, at geom.Point) { hem = at.Y + 0.8*s.font })
	s.Rect(geom.Span(room.Min, geom.Pt(room.Max.X, hem)), c)
	for i, x := 0, room.Min.X-s.font; x < room.Max.X; i++ {
		tooth := teeth[i%len(teeth)].Mul(s.font)
		tooth.Y *= 0.3 + 1.6*geom.Abs((x-room.Centre().X)/room.Size().X) // short in the middle, which is the walker's
		s.Fill(c, geom.Pt(x, hem-1), geom.Pt(x+tooth.X, hem-1), geom.Pt(x+0.45*tooth.X, hem+tooth.Y))
		x += 0.62 * tooth.X
	}
}

// teeth are the widths and lengths of the roof's stalactites, in fonts.
var teeth = []geom.Point{{X: 3, Y: 3}, {X: 2.2, Y: 5.5}, {X: 3.4, Y: 1.6}, {X: 1.5, Y: 3.2}, {X: 4.2, Y: 1}, {X: 2, Y: 2.4}, {X: 3, Y: 0.9}, {X: 1.8, Y: 3.8}, {X: 3.6, Y: 1.4}}
