package clock

import (
	"math"
	"time"

	"lampless/bitmap/world"
)

// Straight is one command to move: as far as it got, and whether a wall stopped it there.
type Straight struct {
	From      world.Pos
	Heading   world.Heading
	HalfSteps int
	Hit       bool
}

// At returns the lattice point so many half-steps along.
func (s Straight) At(halfSteps int) world.Pos {
	d := s.Heading.Delta()
	return s.From.Add(world.Pos{X: d.X * halfSteps, Y: d.Y * halfSteps})
}

// HalfStepsTo is the inverse of At, for a point on the straight's line.
func (s Straight) HalfStepsTo(p world.Pos) int {
	way := p.Sub(s.From)
	return max(way.X, -way.X, way.Y, -way.Y)
}

func (s Straight) diagonal() bool { return s.Heading&1 == 1 }

// model is a robot in integers: µm, µm/s and µm/s².
type model struct {
	top, accel, corner, cell int64
	turn, pivot              time.Duration
	flying                   [2][]time.Duration // the times of square and of diagonal straights from the corner speed, by half-steps
}

func newModel(r Robot) model {
	r = r.OrDefault()
	micro := func(value float64) int64 { return int64(math.Round(value * 1e6)) }
	return model{
		top: micro(r.Top), accel: micro(r.Accel), corner: micro(r.Corner), cell: micro(r.Cell),
		turn: time.Duration(micro(r.Turn)) * time.Microsecond, pivot: time.Duration(micro(r.Pivot)) * time.Microsecond,
	}
}

// straight returns the time of so many half-steps, which begin at rest or at the corner speed.
func (m *model) straight(heading world.Heading, halfSteps int, fromRest bool) time.Duration {
	if fromRest && halfSteps > 0 {
		return m.drive(m.length(heading, halfSteps), 0)
	}
	known := &m.flying[heading&1]
	for len(*known) <= halfSteps {
		*known = append(*known, m.drive(m.length(heading, len(*known)), m.corner))
	}
	return (*known)[halfSteps]
}

// atTopSpeed returns the least time that a half-step can take.
func (m *model) atTopSpeed(heading world.Heading) time.Duration {
	return time.Duration(m.length(heading, 1) * int64(time.Second) / m.top)
}

func (m *model) length(heading world.Heading, halfSteps int) int64 {
	cells := int64(halfSteps) * m.cell
	if heading&1 == 1 {
		return sqrt(cells * cells / 2)
	}
	return cells / 2
}

// drive returns the time to cover a distance, from the speed u to the corner speed v. It speeds
// up to the peak p = min(top, √(accel·d + (u² + v²)/2)), cruises if there is room, and brakes.
func (m *model) drive(d, u int64) time.Duration {
	const second = int64(time.Second)
	v := m.corner
	p := min(sqrt(m.accel*d+(u*u+v*v)/2), m.top)
	t := (2*p - u - v) * second / m.accel
	if p == m.top {
		t += (d - (2*p*p-u*u-v*v)/(2*m.accel)) * second / p
	}
	return time.Duration(t)
}

// turning returns the time between straights on two headings.
func (m *model) turning(from, to world.Heading) time.Duration {
	eighths := min((to-from)&7, (from-to)&7)
	if eighths == 4 {
		return m.pivot
	}
	return time.Duration(eighths) * m.turn
}

// sqrt rounds down, by Newton's method.
func sqrt(n int64) int64 {
	root := n
	for next := (n + 1) / 2; next < root; next = (root + n/root) / 2 {
		root = next
	}
	return root
}

// isFinish reports whether a lattice point is on a side of a goal cell.
func isFinish(maze *world.WallMaze, p world.Pos) bool {
	return (p.X+p.Y)&1 == 1 && (maze.Goal(p) || maze.Goal(p.Sub(world.Pos{X: 1 - p.X&1, Y: 1 - p.Y&1})))
}
