package hud

import (
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// drawRoof darkens the top of the picture down to a hem, for the key to stand on. In a mine, two rows of stalactites hang from it.
func drawRoof(s caption.Sheet, room geom.Rect, hem float32) {
	colors, left, right := s.View.Colors.Mine, geom.Pt(room.Min.X, hem), geom.Pt(room.Max.X, hem)
	for row := 0; row < 2 && !s.View.Shape.Storeys; row++ {
		tip := paint.Mix(colors.RememberedRock[1], colors.Roof, 0.5+0.22*float32(row))
		for i, x := 4*row, left.X-float32(1+row)*s.Font; x < right.X; i++ {
			size := stalactites[i%len(stalactites)].Mul(s.Font)
			off := geom.Abs((x - room.Centre().X) / room.Size().X)
			size.Y *= (0.3 + 2.6*off*off) * (1.1 - 0.4*float32(row)) // short in the middle, which is the walker's
			root, point := geom.Pt(x+0.6*size.X, hem-1), geom.Pt(x+0.5*size.X, hem+size.Y)
			s.Blend(colors.Roof, paint.Mix(tip, colors.Roof, 0.45), geom.Pt(0, 1), root.By(-0.6*size.X, 0), root, point)
			s.Blend(colors.Roof, tip, geom.Pt(0, 1), root, root.By(0.4*size.X, 0), point)
			x += 0.85 * size.X
		}
	}
	s.Rect(geom.Span(room.Min, right), colors.Roof)
	s.Blend(colors.Roof, paint.Fade(colors.Roof, 0), geom.Pt(0, 1), left, right, right.By(0, 1.6*s.Font), left.By(0, 1.6*s.Font))
}

// stalactites are their widths and lengths, in fonts.
var stalactites = []geom.Point{{X: 3, Y: 4}, {X: 2.2, Y: 6.5}, {X: 3.4, Y: 2.6}, {X: 1.5, Y: 4.2}, {X: 4.2, Y: 2}, {X: 2, Y: 3.4}, {X: 3, Y: 1.9}, {X: 1.8, Y: 4.8}, {X: 3.6, Y: 2.4}}
