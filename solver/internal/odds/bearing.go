package odds

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// Points for where a move leads. The pull is to the sides above all, because a
// walker can follow a side all round a mine in few moves.
const (
	outwardPoints = 8 // towards the nearest side
	alongPoints   = 2 // neither towards it nor away
	downPoints    = 3 // down, where the floor of the mine is nearer than any side
	levelPoints   = 1 // level, in the same place
)

// Bearing is how the moves of a spot lie to the boundary.
type Bearing struct {
	Points
	Outward  chart.Moves // towards the nearest side
	Side     chart.Moves // into a side
	Boundary chart.Moves // into a side, the floor or the roof
}

// A spot's bearing follows from these facts about it.
const (
	eastIsNearest = 1 << iota
	northIsNearest
	westIsNearest
	southIsNearest
	bySide
	onFloor
	underRoof
	floorIsNearest
	situations
)

var bearings = func() (table [situations]Bearing) {
	var towards [4]chart.Moves
	for i, side := range [4]world.Pos{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		towards[i] = chart.Where(func(step world.Pos) bool { return dot(step, side) > 0 })
	}
	for facts := range table {
		given := func(fact int, moves chart.Moves) chart.Moves { return moves * chart.Moves(bit(facts&fact != 0)) }
		b, along := &table[facts], chart.Moves(0)
		for i := range towards {
			b.Outward |= given(eastIsNearest<<i, towards[i])
			along |= given(eastIsNearest<<i, chart.AllMoves&^towards[(i+2)%4])
		}
		b.Side = given(bySide, b.Outward)
		b.Boundary = b.Side | given(onFloor, chart.Down) | given(underRoof, chart.Up)
		b.Points = award(b.Outward, outwardPoints).or(award(along&^b.Outward, alongPoints))
		b.Points, _ = b.Plus(award(chart.Down, downPoints).or(award(chart.Level, levelPoints)).only(given(floorIsNearest, chart.AllMoves)))
	}
	return table
}()

// BearingAt returns the bearing of a spot in a mine of some size. It is shared: do not change it.
func BearingAt(at, size world.Pos) *Bearing {
	east, north := size.X-1-at.X, size.Y-1-at.Y
	nearest := min(east, north, at.X, at.Y)
	return &bearings[bit(east == nearest)*eastIsNearest|bit(north == nearest)*northIsNearest|
		bit(at.X == nearest)*westIsNearest|bit(at.Y == nearest)*southIsNearest|
		bit(nearest <= 1)*bySide|bit(at.Z <= 1)*onFloor|bit(at.Z >= size.Z-2)*underRoof|
		bit(at.Z < nearest)*floorIsNearest]
}

// momenta gives a point each for going straight on, for not turning back and for keeping the slope.
var momenta = func() (table [chart.MoveCount]Points) {
	for last := range chart.Move(chart.MoveCount) {
		course := last.Delta()
		for _, test := range []func(world.Pos) bool{
			func(step world.Pos) bool { return step.X == course.X && step.Y == course.Y },
			func(step world.Pos) bool { return dot(step, course) >= 0 },
			func(step world.Pos) bool { return step.Z == course.Z },
		} {
			table[last], _ = table[last].Plus(award(chart.Where(test), 1))
		}
	}
	return table
}()

// Momentum returns the points for keeping the course of the last move, as passages tend to.
func Momentum(last chart.Move) Points { return momenta[last] }

// dot is the scalar product of two steps, seen from above.
func dot(p, q world.Pos) int { return p.X*q.X + p.Y*q.Y }

// bit compiles to no branch, which matters where the answer is hard to predict.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
