package odds

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// bearing is how the moves of a spot lie to the boundary.
type bearing struct {
	Outward  chart.Moves // towards the nearest side
	Side     chart.Moves // into a side
	Boundary chart.Moves // into a side, the floor or the roof

	slants  [32]slant // by move
	targets [32]Target
}

// target returns what a move aims at, unless that is a brink.
func (b *bearing) target(move chart.Moves) Target {
	switch {
	case move&b.Side&chart.Level&^chart.Diagonal != 0:
		return Door
	case move&b.Side != 0:
		return Crack
	case move&b.Boundary&chart.Down != 0:
		return Floor
	case move&b.Boundary != 0:
		return Roof
	}
	return Inner
}

// slant is 3·(dz + 1), plus 0, 1 or 2 for a move away from the nearest side, along it or towards it.
type slant uint8

// A spot's bearing follows from these facts about it.
const (
	eastIsNearest = 1 << iota
	northIsNearest
	westIsNearest
	southIsNearest
	bySide
	onFloor
	underRoof
	onBoundary // and yet no exit. Any move may lead to one, so all count as into a side.
	situations
)

var bearings = func() (table [situations]bearing) {
	var towards [4]chart.Moves
	for i, side := range [4]world.Pos{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
		towards[i] = chart.Where(func(step world.Pos) bool { return dot(step, side) > 0 })
	}
	for facts := range table {
		given := func(fact int, moves chart.Moves) chart.Moves { return moves * chart.Moves(bit(facts&fact != 0)) }
		b, notAway := &table[facts], chart.Moves(0)
		for i := range towards {
			b.Outward |= given(eastIsNearest<<i, towards[i])
			notAway |= given(eastIsNearest<<i, chart.AllMoves&^towards[(i+2)%4])
		}
		b.Side = given(bySide, b.Outward) | given(onBoundary, chart.AllMoves)
		b.Boundary = b.Side | given(onFloor, chart.Down) | given(underRoof, chart.Up)
		for m := range chart.MoveCount {
			b.slants[m] = slant(m/8*3) + slant(notAway>>m&1+b.Outward>>m&1)
			b.targets[m] = b.target(1 << m)
		}
	}
	return table
}()

// bearingAt returns the bearing of a spot in a mine of some size, which is shared, and the distance to the nearest side.
func bearingAt(at, size world.Pos) (b *bearing, gap int) {
	east, north, roof := size.X-1-at.X, size.Y-1-at.Y, size.Z-1-at.Z
	gap = min(east, north, at.X, at.Y)
	return &bearings[bit(east == gap)*eastIsNearest|bit(north == gap)*northIsNearest|
		bit(at.X == gap)*westIsNearest|bit(at.Y == gap)*southIsNearest|
		bit(gap == 1)*bySide|bit(at.Z == 1)*onFloor|bit(roof == 1)*underRoof|bit(min(gap, at.Z, roof) == 0)*onBoundary], gap
}
