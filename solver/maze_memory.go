package solver

import (
	"reflect"

	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
	"lampless/solver/internal/odds"
)

// MazeAllowance is the bytes that [Maze] may take besides its map.
const MazeAllowance = 10_000_000

// MazeMemory looks into a running [Prospector]. Use it within the Move callback, or once the solver has returned.
type MazeMemory struct{ p *prospector }

// MapByte is what the map holds for a cell.
type MapByte struct {
	Offset int // in the map's storage
	Value  byte
}

// CellState is the broad sort of a [MapByte], and ByteField a run of its bits.
type (
	CellState = chart.State
	ByteField = chart.Field
)

// The states of a cell.
const (
	UnknownCell  = chart.Unknown
	RockCell     = chart.Rock
	DoubtfulCell = chart.Doubtful
	AirCell      = chart.Air
	SpotCell     = chart.Spot
	SearchedCell = chart.Met
)

// At returns the byte of a cell, which must be in the mine.
func (m MazeMemory) At(cell world.Pos) MapByte {
	offset := m.p.Cell(cell)
	return MapByte{int(offset), m.p.Byte(offset)}
}

// Describe takes the byte apart, from its highest bit down.
func (b MapByte) Describe() (CellState, []ByteField) { return chart.Describe(b.Value) }

// Used returns the bytes that the solver holds besides its map and its stack.
func (m MazeMemory) Used() int {
	return m.p.Footprint() + int(reflect.TypeFor[prospector]().Size()+reflect.TypeFor[odds.Odds]().Size())
}
