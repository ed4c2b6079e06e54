package scenery

import (
	"image/color"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/closeup/nearby"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// sunk is how far the unknown lies under the floor beside it.
const sunk = 0.22

// groundLevel is the height of a column's floor, or of its slab of darkness.
func groundLevel(c *nearby.Column) float32 {
	if c.Kind == nearby.Floor {
		return float32(c.At.Z)
	}
	return float32(c.Low) - sunk
}

// drawDark draws a column with no known floor as a dim slab. On the boundary, where the exits are, it is green.
func (s *Scenery) drawDark(c *litColumn) {
	x, y, level, proj := c.At.X, c.At.Y, groundLevel(c.Column), s.pen.Proj
	var top [4]geom.Point
	for i, corner := range corners {
		u, v := 2*x+corner.X, 2*y+corner.Y // the same for the four slabs that meet there, so the cracks stay even
		top[i] = proj.Point(middle(c.Column, level).By(0.47*float32(corner.X)+0.09*noise(u, v, 1), 0.47*float32(corner.Y)+0.09*noise(u, v, 2), 0))
	}
	face := paint.Mix(paint.Mix(s.colors.Unknown[0], s.colors.Unknown[1], c.warm), s.view.Colors.Ground, 0.14+0.14*noise(x, y, 3))
	boundary := s.view.World.Goal(cell(c.Column, s.view.Extent.Z/2))
	if boundary {
		face = paint.Mix(face, s.view.Colors.Exit, 0.2)
	}
	for i, from := range top {
		to := top[(i+1)%4]
		if to.X <= from.X {
			continue // it faces away
		}
		depth := float32(0.8)
		if next := s.ground.Column(c.At.Add(view.Compass[(i+1)%4])); next != nil && next.Kind != nearby.Void {
			depth = level - groundLevel(next)
		}
		if down := geom.Pt(0, depth*proj.Lift); depth > 0.1 {
			s.pen.Fill(s.dim(c.light, paint.Mix(face, s.view.Colors.Shade, 0.3+0.15*float32(i%2))), from, to, to.Add(down), from.Add(down))
		}
	}
	s.pen.Fill(s.dim(c.light, face), top[:]...)
	for i, from := range top {
		if boundary && !cell(c.Column, 0).Add(view.Compass[(i+1)%4]).In(s.view.Extent) {
			s.pen.Dashes(from, top[(i+1)%4], 0.7, 0.07, s.dim(c.light, s.view.Colors.Exit))
		}
	}
}

// drawUntried frames a column whose level cell has not been probed. Those within the walker's reach get signs of their own.
func (s *Scenery) drawUntried(c *litColumn) {
	at, walker := cell(c.Column, c.Low), s.view.Motion.To
	if s.view.Sight(at) == view.Known || WithinReach(walker, at) {
		return
	}
	Frame(s.pen, middle(c.Column, float32(c.Low)-0.1), paint.Fade(s.colors.Untried, c.seen*(0.3+0.35*c.warm)), 0.1)
}

// WithinReach reports whether p is in one of the columns that a walker's moves can aim at.
func WithinReach(walker, p world.Pos) bool {
	return geom.Abs(p.X-walker.X) <= 1 && geom.Abs(p.Y-walker.Y) <= 1
}

// Frame draws the four corners of an opening that is yet to be tried, round a wash of the given opacity.
func Frame(pen *paint.Pen, at geom.Spot, c color.NRGBA, wash float32) {
	var square [4]geom.Point
	square[0], square[1], square[2], square[3] = pen.Proj.Corners(at, 0.39, 0.39)
	pen.Fill(paint.Fade(c, wash), square[:]...)
	for i, corner := range square {
		pen.Line(corner, corner.Towards(square[(i+1)%4], 0.27), 0.04, c)
		pen.Line(corner, corner.Towards(square[(i+3)%4], 0.27), 0.04, c)
	}
}
