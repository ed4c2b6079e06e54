package solver

import (
	"math/bits"

	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

const reasonExhausted = "Nothing unknown is left within reach"

// whyAim is the reason for a probe down, level or up, of a solver that tries level, then down, then up.
var whyAim = [...]string{
	"Trying a cell below, as no level one is left to try",
	"Trying a level cell, as those come first",
	"Trying a cell above, as no other is left to try",
}

// showWalks has each of the chart's walks announced, with its route and the reason of the moment.
func (n optionalNotes) showWalks(c *chart.Chart, reason func() string) {
	if n.Notes != nil {
		c.OnWalk = func(route []world.Pos) {
			n.Plan(route)
			n.Reason(reason())
		}
	}
}

// markFrontier refreshes the marks of the spots that a move can have changed: those
// with a target in the column from under the walker's landing to over the move's own target.
// spotsAround answers as [chart.Chart.SpotsAround] does.
func (n optionalNotes) markFrontier(target, landing world.Pos, spotsAround func(world.Pos) uint, hasUnknown func(world.Pos) bool) {
	for z := min(landing.Z-1, target.Z) - 1; z <= target.Z+2; z++ {
		for spots := spotsAround(world.Pos{X: target.X, Y: target.Y, Z: z}); spots != 0; spots &= spots - 1 {
			i, mark := bits.TrailingZeros(spots), Unmarked
			p := world.Pos{X: target.X + i%3 - 1, Y: target.Y + i/3 - 1, Z: z}
			if hasUnknown(p) {
				mark = Frontier
			}
			n.Mark(p, mark)
		}
	}
}
