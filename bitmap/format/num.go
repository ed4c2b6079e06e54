package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// fields returns the first few values of a line, as typed or as a spreadsheet saves them.
func fields(l line, most int) []string {
	var values []string
	for value := range strings.FieldsFuncSeq(l.text, func(c rune) bool { return strings.ContainsRune(" \t,;\"", c) }) {
		if values = append(values, cmp.Or(strings.TrimSuffix(value, ".0"), value)); len(values) == most {
			break
		}
	}
	return values
}

// isNumLine looks for several lone 0s and 1s, which neither hex nor a date has.
func isNumLine(l line) bool {
	if !mostly(l.text, "0123456789. \t,;\"") {
		return false
	}
	values := fields(l, 7)
	return len(values) >= 5 && values[0][0] != '#' &&
		len(slices.DeleteFunc(values, func(value string) bool { return !isFlag(value) })) >= 3
}

func isFlag(value string) bool { return value == "0" || value == "1" }

func (r *reader) num(lines []line) (world.World, error) {
	type entry struct {
		cell  world.Cell
		sides byte
		line  line
	}
	var entries []entry
	var cols, rows int
	for _, l := range skipTitle(lines, isNumLine) {
		values := fields(l, 7)
		if len(values) == 0 || values[0][0] == '#' {
			continue
		}
		cell, sides, err := parseNumLine(values)
		if err != nil {
			return nil, l.errorf("%w", err)
		}
		entries = append(entries, entry{cell, sides, l})
		cols, rows = max(cols, cell.Col+1), max(rows, cell.Row+1)
	}
	cells, source := make([]byte, cols*rows), make([]int, cols*rows)
	for _, e := range entries {
		i := rows*e.cell.Col + e.cell.Row
		if source[i] != 0 && cells[i] != e.sides {
			return nil, e.line.errorf("cell %v has other walls on line %d", e.cell, source[i])
		}
		cells[i], source[i] = e.sides, e.line.number
	}
	for i, number := range source {
		if number == 0 {
			return nil, fmt.Errorf("no line \"X Y N E S W\" gives cell (%d, %d) of this %dx%d maze", i/rows, i%rows, cols, rows)
		}
	}
	return r.fromCells(cells, rows, func(i int) string { return fmt.Sprintf("line %d", source[i]) })
}

func parseNumLine(values []string) (cell world.Cell, sides byte, err error) {
	if len(values) != 6 {
		return cell, 0, fmt.Errorf("expected the six numbers X Y N E S W, found %s", quote(strings.Join(values, " ")))
	}
	for i, axis := range [2]*int{&cell.Col, &cell.Row} {
		if *axis, err = strconv.Atoi(values[i]); err != nil || *axis < 0 {
			return cell, 0, fmt.Errorf("expected a cell's number, 0 or more, found %s", quote(values[i]))
		}
		if *axis >= world.MaxSide {
			return cell, 0, fmt.Errorf("cell number %d is past the limit of %d cells a side", *axis, world.MaxSide)
		}
	}
	for side, value := range values[2:] {
		if !isFlag(value) {
			return cell, 0, fmt.Errorf("expected 1 for a wall or 0 for none, found %s", quote(value))
		}
		sides |= (value[0] - '0') << side
	}
	return cell, sides, nil
}

func writeNum(m *world.WallMaze) []byte {
	var out []byte
	rows := m.Walls().Rows()
	for i, sides := range writeMaz(m) {
		out = fmt.Appendf(out, "%d %d %d %d %d %d\n", i/rows, i%rows, sides&1, sides>>1&1, sides>>2&1, sides>>3)
	}
	return out
}
