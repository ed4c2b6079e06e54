package labels

import (
	"strconv"

	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
	"lampless/game/internal/scene/paint"
)

// axes numbers the columns and rows of a plan along its lower and left edges.
func (l *Labels) axes() {
	if !l.ReadAsPlan() {
		return
	}
	l.axis(geom.Pt(1, 0), l.Extent.X)
	l.axis(geom.Pt(0, 1), l.Extent.Y)
}

// axis numbers the cells along one direction of the lattice, which has so many points that way.
func (l *Labels) axis(way geom.Point, points int) {
	first, stride := l.Style.Stride/2, l.Style.Stride // in lattice points
	cells, size := points/stride, 0.9*l.FontSize
	step := l.Proj.Along(way).Mul(float32(stride) * l.frame.Scale)
	out := geom.Pt(way.Y, way.X)
	if l.Proj.Along(out).Dot(geom.Pt(-1, 1.01)) < 0 {
		out = out.Mul(-1)
	}
	half := geom.Pt(size*lettering.Width(strconv.Itoa(cells-1))/2, size/2)
	every := roundUpNicely((2*(geom.Abs(step.Unit().X)*half.X+geom.Abs(step.Unit().Y)*half.Y) + 0.6*size) / step.Len())

	h, outward := l.light.Ground, l.Proj.Along(out).Unit()
	if !l.Style.Sparse {
		h = l.Proj.Heights[max(l.light.Front, 0)]
	}
	origin := l.Proj.Middle(h).By(out.X*(l.Proj.Centre.X+0.5)+way.X*(float32(first)-l.Proj.Centre.X), out.Y*(l.Proj.Centre.Y+0.5)+way.Y*(float32(first)-l.Proj.Centre.Y), 0)
	start := l.frame.Pixel(l.Proj.Point(origin)).By(outward.X*(half.X+4), outward.Y*(half.Y+3))
	// An axis that is square to the screen stays in sight when its edge is not.
	if step.Y == 0 {
		start.Y = min(start.Y, l.Room.Max.Y-half.Y+3)
	} else if step.X == 0 {
		start.X = max(start.X, max(l.Room.Min.X-3, l.gaugePanel.Max.X+2)+half.X)
	}
	for i := 0; i < cells; i += every {
		at := start.Add(step.Mul(float32(i)))
		if r := geom.Around(at, half.X, half.Y); l.Room.Grow(4, 4).Holds(r) && l.Clear(r) {
			l.Pad.RoundRect(r.Grow(1, 1), 2, paint.Fade(l.Colors.Ground, 0.7))
			l.Pad.Write(at, size, strconv.Itoa(i), l.Colors.Faint)
			l.Take(r)
		}
	}
}

// roundUpNicely returns the least of 1, 2, 5, 10, 20 and so on that is at least x, up to 5000.
func roundUpNicely(x float32) int {
	for power := 1; power <= 1000; power *= 10 {
		for _, n := range [3]int{power, 2 * power, 5 * power} {
			if float32(n) >= x {
				return n
			}
		}
	}
	return 5000
}
