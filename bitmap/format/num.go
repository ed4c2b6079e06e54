package format

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// numFields takes one value more than the six of a line, which is enough to tell that it has too many.
func numFields(l line) []string { return fields(l.text, 7) }

// isNumLine looks for several lone 0s and 1s, which neither hex nor a date has.
func isNumLine(l line) bool {
	if !mostly(l.text, numAlphabet) {
		return false
	}
	values := numFields(l)
	return len(values) >= 5 && values[0][0] != '#' &&
		len(slices.DeleteFunc(values, func(value string) bool { return !isFlag(value) })) >= 3
}

func isFlag(value string) bool { return value == "0" || value == "1" }

const numAlphabet = "0123456789. \t,;\""

// likeNum wants most lines to be a cell of their own and four flags, which the rows of a grid are not.
func (r *reader) likeNum() sureness {
	lines := r.valueLines()
	lines = lines[:min(len(lines), weighed)]
	cells, counts := map[world.Cell]bool{}, false
	for _, l := range lines {
		if cell, _, err := parseNumLine(numFields(l)); err == nil {
			cells[cell], counts = true, counts || max(cell.Col, cell.Row) > 1
		}
	}
	if counts && len(cells) > 4 && 4*len(cells) >= 3*countFunc(lines, isNumLine) || r.opens((*reader).num) {
		return 2 * weigh(lines, numAlphabet, isNumLine)
	}
	return min(byLength, weigh(lines, numAlphabet, isNumLine))
}

func (r *reader) num() (world.World, error) {
	lines := r.valueLines()
	from, to := span(lines, isNumLine)
	if from == to {
		return nil, errors.New(`found no line "X Y N E S W"`)
	}
	isDamaged := func(l line) bool { return only(l.text, numAlphabet) || len(numFields(l)) == 6 && !isWords(l) }
	for to < len(lines) && lines[to].blanks == 0 && isDamaged(lines[to]) {
		to++
	}
	type entry struct {
		cell  world.Cell
		sides byte
		line  line
	}
	var entries []entry
	var cols, rows int
	for _, l := range lines[from:to] {
		values := numFields(l)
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
	if i := slices.Index(source, 0); i >= 0 {
		err := fmt.Errorf(`no line "X Y N E S W" gives cell (%d, %d) of this %dx%d maze`, i/rows, i%rows, cols, rows)
		if slices.Max(source[i:]) == 0 {
			err = fmt.Errorf("%s: %w", cutOff, err)
		}
		return nil, err
	}
	r.warnIfGrid("num")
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
