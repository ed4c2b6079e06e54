package format

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lampless/bitmap/picture"
	"lampless/bitmap/world"
)

// Spot is a cell of a [Table], counted from 0 at the top left of its first level.
type Spot struct{ Level, Row, Col int }

// String returns the spot as [Options.Start] takes it.
func (s Spot) String() string {
	if s.Level > 0 {
		return fmt.Sprintf("level=%d,row=%d,col=%d", s.Level, s.Row, s.Col)
	}
	return fmt.Sprintf("row=%d,col=%d", s.Row, s.Col)
}

// cell returns where a spot is in a world of so many rows, whose row 0 is the bottom one.
func (s Spot) cell(rows int) world.Cell { return world.Cell{Col: s.Col, Row: rows - 1 - s.Row} }

// Table is a grid as its file has it, before anything is made of the values.
type Table struct {
	Cols, Rows, Levels int
	// Values has each different value once. An empty cell is a space.
	Values []string
	// Cells[(level·Rows + row)·Cols + col] is an index of Values.
	Cells []uint8
	lines []int // the line of each row, if the file is text
}

// At returns the value at a spot.
func (t *Table) At(s Spot) string { return t.Values[t.Cells[t.index(s)]] }

func (t *Table) index(s Spot) int { return (s.Level*t.Rows+s.Row)*t.Cols + s.Col }

func (t *Table) spot(i int) Spot { return Spot{i / t.Cols / t.Rows, i / t.Cols % t.Rows, i % t.Cols} }

func (t *Table) contains(s Spot) bool {
	return min(s.Level, s.Row, s.Col) >= 0 && s.Level < t.Levels && s.Row < t.Rows && s.Col < t.Cols
}

func (t *Table) onBorder(s Spot) bool {
	return s.Row == 0 || s.Col == 0 || s.Row == t.Rows-1 || s.Col == t.Cols-1
}

func (t *Table) checkSize() error {
	if t.Levels > 1 {
		return world.CheckLevelsSize(t.Cols, t.Rows, t.Levels)
	}
	return world.CheckGridSize(t.Cols, t.Rows)
}

// where names a spot in a message.
func (t *Table) where(s Spot) string {
	if t.lines == nil {
		return s.String()
	}
	return fmt.Sprintf("line %d", t.lines[s.Level*t.Rows+s.Row])
}

// find returns the spots that hold any of some values, in reading order.
func (t *Table) find(values ...string) (spots []Spot) {
	var wanted [256]bool
	for i, value := range t.Values {
		wanted[i] = slices.Contains(values, value)
	}
	for i, cell := range t.Cells {
		if wanted[cell] {
			spots = append(spots, t.spot(i))
		}
	}
	return spots
}

// count returns how many cells hold any of some values.
func (t *Table) count(values ...string) (n int) {
	for i, value := range t.Values {
		if slices.Contains(values, value) {
			n += bytes.Count(t.Cells, []byte{uint8(i)})
		}
	}
	return n
}

// repeated returns those of some values that more than one cell holds.
func (t *Table) repeated(values []string) []string {
	return without(values, slices.DeleteFunc(slices.Clone(values), func(value string) bool { return t.count(value) > 1 }))
}

// perCell returns what a function makes of each cell's value, in the order of Cells.
func (t *Table) perCell(of func(value string) uint8) []uint8 {
	var ofValue [256]uint8
	for i, value := range t.Values {
		ofValue[i] = of(value)
	}
	all := make([]uint8, len(t.Cells))
	for i, cell := range t.Cells {
		all[i] = ofValue[cell]
	}
	return all
}

func (t *Table) has(names ...string) bool { return t.among(names...) != nil }

// among returns the table's values that are some names, in either case.
func (t *Table) among(names ...string) (values []string) {
	for _, value := range t.Values {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, value) }) {
			values = append(values, value)
		}
	}
	return values
}

// named returns the value that a user means by a name. Case counts only if the table has both.
func (t *Table) named(name string) []string {
	if slices.Contains(t.Values, name) {
		return []string{name}
	}
	return t.among(name)
}

// Reading is what was made of a [Table]. An app can show it, and have the file read again with other [Options].
type Reading struct {
	Table
	// Solid is those of Values that are solid.
	Solid []string
	Start Spot
	Goals []Spot
	// Guessed is what neither the file nor the options settle.
	Guessed []Setting
	// pictures is what has been found in the file so far, if it is a picture.
	pictures map[picture.Options]picture.Maze
}

// Options returns some options that give this reading, and leave nothing to guess.
func (g *Reading) Options(o Options) Options {
	o.Solid, o.Start, o.Goals, o.Earlier = cmp.Or(strings.Join(g.Solid, ","), noneSolid), g.Start.String(), nil, g
	for _, goal := range g.Goals {
		o.Goals = append(o.Goals, goal.String())
	}
	if g.Levels > 1 {
		o.Format = "levels"
	}
	return o
}
