package hud

import (
	"fmt"

	"lampless/bitmap/world"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/caption"
	"lampless/game/internal/scene/figure"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
	"lampless/game/internal/scene/view"
)

// The inset costs the same in any mine, since it draws only a sample of the floors, and the latest part of a long way.
const (
	mostFloors = 256
	longestWay = 2000
	mostBends  = 64
)

// inset is the map in small: the boundary, the ground found, the start, the way from it, the walker and its level.
type inset struct {
	way   []world.Pos
	found int // the places that were known when the way was looked up
}

func (in *inset) draw(s caption.Sheet, room geom.Rect) {
	v := s.View
	panel(s, room)
	title := geom.Span(room.Max, geom.Pt(room.Min.X, room.Max.Y-1.7*s.Font))
	s.Write(title.Centre(), min(s.Font, 0.9*title.Size().X/lettering.Width(level(v))), level(v), v.Colors.Ink)

	area, whole := geom.Span(room.Min, geom.Pt(room.Max.X, title.Min.Y+0.4*s.Font)).Grow(-0.3*s.Font, -0.2*s.Font), extent(v)
	frame := geom.Frame{Scale: min(area.Size().X/whole.Size().X, area.Size().Y/whole.Size().Y)}
	frame.Origin = area.Centre().Sub(whole.Centre().Mul(frame.Scale))
	drawBoundary(s, frame)
	drawFloors(s, frame)
	in.drawWay(s, frame)

	drawEnds(s, area, frame.Pixel(v.Place(v.World.Start())), frame.Pixel(v.Focus))
}

// drawEnds flags the start, and shows the walker as its head.
func drawEnds(s caption.Sheet, area geom.Rect, start, walker geom.Point) {
	const text = "start"
	colors, size := s.View.Colors, 0.85*s.Font
	half := geom.Pt(size*(lettering.Width(text)/2+0.25), 0.6*size)
	away := start.Sub(walker).By(0, -0.5*s.Font) // so that the flag is on the side away from the walker, and else above
	flag := area.Grow(-half.X, -half.Y).Nearest(start.By(float32(geom.Sign(away.X))*0.6*half.X, float32(geom.Sign(away.Y))*1.25*s.Font))
	s.Line(start, geom.Pt(start.X, flag.Y), 0.1*s.Font, colors.Ink)
	s.RoundRect(geom.Around(flag, half.X, half.Y), 3, colors.Ink)
	s.Write(flag, size, text, colors.Ground)
	s.Ball(start, 0.2*s.Font, colors.Ink)

	s.Glow(walker, 1.5*s.Font, 1.3*s.Font, paint.Fade(colors.Lamp, 0.6))
	figure.MinersHead(s.Pen, walker, 1.35*s.Font)
}

// extent returns the part of the map that holds the boundary, on every level that the walker has been on.
func extent(v *view.View) geom.Rect {
	if v.Shape.Storeys {
		return v.Bounds()
	}
	levels := v.Survey.Levels(v.Moment.Step)
	return v.Proj.Whole(v.Proj.Heights[levels.Lowest], 0.5).Union(v.Proj.Whole(v.Proj.Heights[levels.Highest], 0.5))
}

// level numbers the walker's as the map's gauge does.
func level(v *view.View) string {
	z := v.Motion.Place().Z
	if v.Shape.Storeys {
		return fmt.Sprintf("Storey %d of %d", (z+1)/2, v.Extent.Z/2)
	}
	return fmt.Sprintf("Level %d", z)
}

// drawBoundary outlines the mine at the walker's level, or the storeys of a tower, of which a tall one shows only some.
func drawBoundary(s caption.Sheet, frame geom.Frame) {
	const mostStoreys = 8
	v := s.View
	plate := func(h float32, own bool) {
		a, b, c, d := v.Proj.Corners(v.Proj.Middle(h), v.Proj.Centre.X+0.5, v.Proj.Centre.Y+0.5)
		corners := [4]geom.Point{frame.Pixel(a), frame.Pixel(b), frame.Pixel(c), frame.Pixel(d)}
		s.Fill(paint.Fade(v.Colors.Mine.Unknown[1], 0.75), corners[:]...)
		for i := 0; i < 4 && own; i++ {
			s.Line(corners[i], corners[(i+1)%4], 0.09*s.Font, v.Colors.Exit)
		}
	}
	if !v.Shape.Storeys {
		plate(v.Walker.H, true)
		return
	}
	for z := 1; z < v.Extent.Z-1; z += 2 * (1 + v.Extent.Z/2/(mostStoreys+1)) {
		plate(v.Proj.Heights[z], false)
	}
	plate(v.Proj.Heights[(v.Motion.Place().Z-1)|1], true)
}

// drawFloors takes every second place found, or fourth and so on, so that the sample seldom changes.
func drawFloors(s caption.Sheet, frame geom.Frame) {
	v, stride := s.View, 1
	found := v.Survey.Found(v.Moment.Step)
	for found > mostFloors*stride {
		stride *= 2
	}
	half := max(0.55*frame.Scale*min(geom.Sqrt(float32(stride)), 4), 0.9)
	east, north := v.Proj.East.Mul(half), v.Proj.North.Mul(half)
	for i := 0; i < found; i += stride {
		p := v.Survey.Place(i).At
		at := frame.Pixel(v.Place(p))
		c := paint.Mix(v.Colors.Mine.Floor[0], v.Colors.Ink, 0.4*float32(p.Z)/float32(v.Extent.Z))
		s.Fill(c, at.Add(east).Add(north), at.Sub(east).Add(north), at.Sub(east).Sub(north), at.Add(east).Sub(north))
	}
}

func (in *inset) drawWay(s caption.Sheet, frame geom.Frame) {
	v := s.View
	if found := v.Survey.Found(v.Moment.Step); len(in.way) == 0 || in.way[0] != v.Motion.To || in.found != found {
		in.way, in.found = v.Survey.Way(in.way[:0], v.Motion.To, v.Moment.Step, longestWay), found
	}
	from, stride := frame.Pixel(v.Focus), 1+len(in.way)/mostBends
	for i := (len(in.way) - 1) % stride; i < len(in.way); i += stride { // counted from the start, so that the bends stay put
		if i > 0 {
			to := frame.Pixel(v.Place(in.way[i]))
			s.Line(from, to, 0.2*s.Font, v.Colors.Trail)
			from = to
		}
	}
	if len(in.way) == longestWay {
		s.Dashes(from, frame.Pixel(v.Place(v.World.Start())), 0.5*s.Font, 0.1*s.Font, v.Colors.Trail)
	}
}
