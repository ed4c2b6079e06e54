package view

import (
	"math"

	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
)

// Style is how the lattice of a shape of world is laid out in the picture.
type Style struct {
	Squash  float32 // of the ground: the sine of the angle that it is usually seen from
	Corner  float32 // the quarter turns from north up to the usual view
	Heights func(s *Style, extent world.Pos, look Look) []float32

	Stride int         // lattice points from one cell to the next
	Half   [2]float32  // half the size of a point at an even coordinate, and at an odd one
	Ways   []world.Pos // in which a person can aim a move
	Large  int         // the lattice points past which painting them all may take longer than a frame

	// Sparse is set if most points are rock that is not drawn. The floors then hang
	// over one plate, throw shadows on it, and are told apart by their levels' colours.
	Sparse bool
	// Flat is set if each level is a mouse's maze: its outer wall is known from the start, and numbers are read off its cells.
	Flat bool
	// KeyAbove leaves room over a plan for a key.
	KeyAbove bool
}

// The sizes of things that several parts draw, or draw on. Heights are in scene units, and widths in lattice units.
const (
	BlockRise   = 0.8  // from one level of a mine to the next, unless they are spread
	FloorDepth  = 0.32 // of a mine's floor
	SliceHeight = 0.25 // of the rock in a level that is shown cut through
	SlabDepth   = 0.35 // of a storey's floor
	WallHeight  = 0.5
	WallHalf    = 0.15
	BlockHeight = 0.7  // of a grid's solid cell
	LadderAside = 0.95 // how far left of the middle of its cell a ladder stands in a 3D grid, in scene units
	GridLine    = 0.04 // half the width of the line between two cells of a grid
)

func (s *Style) project(extent world.Pos, look Look) geom.Projection {
	if look.TopDown {
		look.Angle, look.Tilt = 0, 1
	}
	return geom.NewProjection(extent, s.Heights(s, extent, look), look.Angle+s.Corner*(1-look.Tilt), look.Tilt, s.Squash)
}

// LevelHeights stacks the levels as blocks.
func LevelHeights(_ *Style, extent world.Pos, look Look) []float32 {
	return evenly(extent.Z, BlockRise+1.5*look.Spread)
}

// StoreyHeights spreads a storey until it just clears the one below, which is two levels down.
// They part once a shift along the line of sight has crossed either side.
// Other angles keep the distance of the nearest usual ones, so that an orbit does not pump the tower.
func StoreyHeights(s *Style, extent world.Pos, look Look) []float32 {
	sin, cos := geom.QuarterTurns(s.Corner)
	deep := func(x, y int) float32 { return math.Sqrt2 * s.Squash * min(float32(x-1)/sin, float32(y-1)/cos) }
	sideways, _ := geom.QuarterTurns(look.Angle)
	sideways *= sideways
	heights := evenly(extent.Z, 1+look.Spread*((deep(extent.X, extent.Y)*(1-sideways)+deep(extent.Y, extent.X)*sideways)/2-0.3))
	heights[0], heights[extent.Z-1] = heights[1]-2, heights[extent.Z-2]+2 // nothing lies beyond the ground slab and the roof, so they stay close
	return heights
}

func evenly(levels int, rise float32) []float32 {
	heights := make([]float32, levels)
	for z := range heights {
		heights[z] = float32(z) * rise
	}
	return heights
}

// CellWidth returns how many scene units a cell of the maze is wide.
func (v *View) CellWidth() float32 { return float32(2 * v.Style.Stride) }

// Half returns half the size of a lattice point along x and y.
func (v *View) Half(p world.Pos) (x, y float32) { return v.Style.Half[p.X&1], v.Style.Half[p.Y&1] }

// CardHalf is half the side of a cell, and so of a search's card, in lattice units.
func (v *View) CardHalf() float32 { return v.Style.Half[1] }

// SignScale is the size of a sign on a floor, which is larger in a storey's wide cells.
func (v *View) SignScale() float32 { return geom.Sqrt(v.CellWidth() / 2) }
