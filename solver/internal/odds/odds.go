// Package odds ranks the prospector's probes. Points are logarithms, more or less, so a probe's sum
// stands for a product: its chance of finding a new spot, times the untried boundary behind that spot.
// They are on the scale of a [chart.Tag], so that a spot can be tagged with those of its best probe.
//
// BenchmarkTune searches for the weights, on generated mines: see docs/figures.md.
package odds

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// A probe into a side may be the exit, and comes before any other.
const (
	doorPoints  = chart.Untagged - 1 // level and square, as exits are most often dug
	crackPoints = doorPoints - 1
)

// Odds ranks the probes of a mine, and learns from how they fare.
type Odds struct {
	chart *chart.Chart
	size  world.Pos
	experience
}

// New returns the odds in a mine of which nothing is known yet.
func New(c *chart.Chart, size world.Pos) *Odds {
	o := &Odds{chart: c, size: size}
	o.review()
	return o
}

// Rank fills r with the unknown targets and the brinks of a spot.
// Arrival is the move by which the walker has just found the spot, or NoArrival.
func (o *Odds) Rank(r *Ranking, spot chart.Cell, at world.Pos, arrival chart.Move) {
	*r = Ranking{}
	for moves := o.chart.Brinks(spot); moves != 0; moves &= moves - 1 {
		r.Add(moves.First(), lastResort)
	}
	unknown := o.chart.Unknown(spot)
	if unknown == 0 {
		return
	}
	t := o.terrain
	b, gap := bearingAt(at, o.size)
	for moves := unknown & b.Boundary; moves != 0; moves &= moves - 1 {
		m := moves.First() % 32
		r.Add(m, t.fixedPoints[b.targets[m]%8])
	}
	o.rankInner(r, spot, unknown&^b.Boundary, b, &t.pulls[min(gap, farGap)][min(at.Z, highUp)], &coursePoints[arrival])
}

// rankInner adds up the points of the probes inside the boundary. Much of the prospector's time is spent here.
func (o *Odds) rankInner(r *Ranking, spot chart.Cell, moves chart.Moves, b *bearing, pull *[16]int8, course *[32]int8) {
	c, t, held := o.chart, o.terrain, r.held
	r.left |= moves
	for ; moves != 0; moves &= moves - 1 {
		m := moves.First() % 32
		target, beyond := c.Company(spot, m)
		points := course[m] + pull[b.slants[m]%16] + o.kindPoints[m][target.InReach()] + t.nearPoints[target] + t.beyondPoints[beyond]
		tag := innerTags[uint8(points)]
		r.points[m], held = byte(tag), held|1<<(tag%64)
	}
	r.held = held
}

// innerTags keeps the points of a probe inside the boundary, as an int8, below a side's and above a last resort's.
// It is a table because the comparisons would be branches that are hard to predict.
var innerTags = func() (table [256]chart.Tag) {
	for i := range table {
		table[i] = chart.Tag(min(max(int8(i), int8(lastResort)+1), int8(crackPoints)-1))
	}
	return table
}()
