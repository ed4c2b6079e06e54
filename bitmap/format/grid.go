package format

import (
	"fmt"
	"strings"

	"lampless/bitmap/world"
)

// grid reads the lines from "grid 1" on.
func (r *reader) grid(lines []line) (world.World, error) {
	var start world.Cell
	var goals []world.Cell
	rows := lines[1:]
	for ; len(rows) > 0 && strings.Contains(rows[0].text, ","); rows = rows[1:] {
		var word string
		var cell world.Cell
		if _, err := fmt.Sscanf(rows[0].text, "%s %d,%d", &word, &cell.Col, &cell.Row); err != nil {
			return nil, rows[0].errorf("expected \"start X,Y\" or \"goal X,Y\"")
		}
		if word == "start" {
			start = cell
		} else {
			goals = append(goals, cell)
		}
	}
	if len(rows) == 0 {
		return nil, lines[0].errorf("no rows follow")
	}
	cols := len(rows[0].text)
	if err := world.CheckSize(cols, len(rows)); err != nil {
		return nil, err
	}
	costs := make([]uint8, cols*len(rows))
	for i, l := range rows {
		for col := range cols {
			cell, cost := world.Cell{Col: col, Row: len(rows) - 1 - i}, strings.IndexByte("#.23456789", l.at(col))
			switch {
			case l.at(col) == 'S':
				start, cost = cell, 1
			case l.at(col) == 'G':
				goals, cost = append(goals, cell), 1
			case cost < 0:
				return nil, l.unexpected(col, "'#', '.', a cost, 'S' or 'G'")
			}
			costs[cell.Row*cols+col] = uint8(cost)
		}
	}
	return world.NewGrid(cols, len(rows), costs, start, goals)
}
