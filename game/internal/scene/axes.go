package scene

import (
	"strconv"

	"lampless/game/internal/lettering"
)

const (
	axesTilt  = 0.8   // the axes show from this tilt on
	axisShare = 0.045 // of a plan's longer side, which Bounds leaves for them
)

// axes numbers the columns and rows of a plan along its lower and left edges.
func (a *annotation) axes() {
	if a.look.Tilt < axesTilt {
		return
	}
	a.axis(Point{1, 0}, a.extent.X)
	a.axis(Point{0, 1}, a.extent.Y)
}

// axis numbers the cells along one direction of the lattice, which has so many points that way.
func (a *annotation) axis(way Point, points int) {
	first, stride := 0, 1 // in lattice points
	if a.style != blocks {
		first, stride = 1, 2
	}
	cells, size := points/stride, 0.9*a.fontSize
	step := a.along(way).Mul(float32(stride) * a.frame.Scale)
	out := Point{way.Y, way.X}
	if a.along(out).dot(Point{-1, 1.01}) < 0 {
		out = out.Mul(-1)
	}
	half := Point{size * lettering.Width(strconv.Itoa(cells-1)) / 2, size / 2}
	every := roundUpNicely((2*(abs(step.unit().X)*half.X+abs(step.unit().Y)*half.Y) + 0.6*size) / step.Len())

	h, outward := a.levels.ground, a.along(out).unit()
	if a.style != blocks {
		h = a.heights[max(a.levels.front, 0)]
	}
	origin := spot{a.cx, a.cy, h}.by(out.X*(a.cx+0.5)+way.X*(float32(first)-a.cx), out.Y*(a.cy+0.5)+way.Y*(float32(first)-a.cy), 0)
	start := a.frame.Pixel(a.point(origin)).by(outward.X*(half.X+4), outward.Y*(half.Y+3))
	// An axis that is square to the screen stays in sight when its edge is not.
	if step.Y == 0 {
		start.Y = min(start.Y, a.room.Max.Y-half.Y+3)
	} else if step.X == 0 {
		start.X = max(start.X, max(a.room.Min.X-3, a.gaugePanel.Max.X+2)+half.X)
	}
	for i := 0; i < cells; i += every {
		at := start.Add(step.Mul(float32(i)))
		if r := around(at, half.X, half.Y); a.room.grow(4, 4).holds(r) && a.clear(r) {
			a.roundRect(r.grow(1, 1), 2, fade(a.colors.Ground, 0.7))
			a.write(at, size, strconv.Itoa(i), a.colors.Faint)
			a.taken = append(a.taken, r)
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
