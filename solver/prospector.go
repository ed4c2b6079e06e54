package solver

import (
	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
)

// Revision counts the changes to the moves of [Prospector] and of the prover,
// which unlike the classic solvers may improve. Links record it.
const Revision = 1

// Maze finds a way out of a mine of xSize × ySize × zSize cells, from a place
// of rest (x, y, z) that is not an exit. It runs [Prospector].
//
// It returns true as soon as move reports an exit, and makes no further move.
// It returns false only when no exit can be reached from where the walker then
// stands. mapStorage is one zeroed byte a cell; beyond that Maze takes less than
// 10 MB at any size, and keeps nothing after it returns.
func Maze(x, y, z, xSize, ySize, zSize int, move MoveProc, mapStorage []byte) bool {
	return Prospector(Mine{
		Start:   world.Pos{X: x, Y: y, Z: z},
		Size:    world.Pos{X: xSize, Y: ySize, Z: zSize},
		Move:    move,
		Storage: mapStorage,
	})
}

// Prospector maps the mine, and leaves out the probes that can find nothing new.
func Prospector(m Mine) bool {
	c := chart.New(m.Start, m.Size, m.Move, m.Storage)
	for {
		untried := c.View(c.Here).Untried()
		if untried == 0 {
			if found, exit := walkToUntried(c); exit || !found {
				return exit
			}
			continue
		}
		if level := untried & chart.Level; level != 0 {
			untried = level
		}
		if c.Probe(untried.First()) == chart.Out {
			return true
		}
	}
}

func walkToUntried(c *chart.Chart) (found, exit bool) {
	c.BeginSearch()
	defer c.EndSearch()
	for ring := c.Widen(); len(ring) > 0; ring = c.Widen() {
		for _, met := range ring {
			if met.IsSpot() && c.View(met.Cell()).Untried() != 0 {
				c.Aim(met.Cell())
				return true, c.WalkTo(met.Cell())
			}
		}
	}
	return false, false
}
