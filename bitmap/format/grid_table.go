package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tabulate cuts a sheet's rows into a table.
func (r *reader) tabulate(s *sheet) (*Table, error) {
	rows := s.rows
	if s.unruled {
		r.warn("took the number before each row for that row's own, and for no cell")
	}
	if s.separator == "" {
		rows = r.withoutSpacing(s)
	}
	blocks, err := r.blocks(s, rows)
	if err != nil {
		return nil, err
	}
	t, err := newTable(slices.Concat(blocks...), s.separator, len(blocks))
	if err == nil && s.listed && t.Levels > 1 && t.Cols == 4 && !r.layered && t.among("S", "A") == nil {
		r.ask(SetFormat, "levels", "%s reads it as levels", "the list is three deep, with four values in each, which may be the sides of a cell")
	}
	return t, err
}

// newTable makes a table of the rows of some levels. A short row is open to its end, unless every cell must have a value.
func newTable(rows []line, parting separator, levels int) (*Table, error) {
	left, right, longest := mostValues, 0, rows[0]
	for _, l := range rows {
		if from, to := span(parting.cut(l.text), isFilled); to > 0 {
			if left = min(left, from); to > right {
				right, longest = to, l
			}
		}
	}
	if parting == "" { // only a spreadsheet has empty columns on its left
		left = 0
	}
	t := &Table{Cols: max(right-left, 0), Rows: len(rows) / levels, Levels: levels}
	if err := t.checkSize(); err != nil {
		return nil, err
	}
	var ragged error
	hasBlanks, index := false, map[string]uint8{}
	for _, l := range rows {
		values := parting.cut(l.text)
		values = values[min(left, len(values)):min(right, len(values))]
		if hasBlanks = hasBlanks || slices.Contains(values, " "); len(values) < t.Cols && ragged == nil {
			ragged = l.errorf("this row has %d values, and the one on line %d has %d", len(values), longest.number, t.Cols)
		}
		t.lines = append(t.lines, l.number)
		for col, value := range append(values, slices.Repeat([]string{" "}, t.Cols-len(values))...) {
			i, known := index[value]
			if !known {
				if char, _ := utf8.DecodeRuneInString(value); !unicode.IsGraphic(char) || unicode.IsMark(char) {
					return nil, fmt.Errorf("line %d, column %d: expected one character a square, found %+q", l.number, col+1, char)
				}
				if len(t.Values) == 256 {
					return nil, l.errorf("the grid is past the limit of 256 different values")
				}
				i, index[value], t.Values = uint8(len(t.Values)), uint8(len(t.Values)), append(t.Values, value)
			}
			t.Cells = append(t.Cells, i)
		}
	}
	if ragged != nil && !hasBlanks && (parting != "" || slices.Contains(t.Values, "0")) {
		return nil, ragged
	}
	return t, nil
}

// isSparse reports whether some rows have nothing but blanks to be their open cells.
func isSparse(rows []line) bool {
	return !slices.ContainsFunc(rows, func(l line) bool {
		return strings.ContainsAny(l.text, ".0") || isNumbers(l.text) && strings.ContainsAny(l.text, "23456789")
	})
}

// withoutSpacing returns rows of characters less the spaces that are no cells.
//
// Rule: space before every row is an indent, unless blanks are the open cells and no wall with at most one opening follows it.
func (r *reader) withoutSpacing(s *sheet) []line {
	rows, sparse := s.rows, isSparse(s.rows)
	if !sparse || strings.HasPrefix(rows[len(rows)-1].trimmed(), rows[0].text[:min(1, len(rows[0].text))]) {
		rows = realigned(rows)
	}
	indent, bare := commonIndent(rows), slices.Clone(rows)
	var west []byte
	for i, l := range rows {
		bare[i].text = l.text[len(indent):]
		west = append(west, upper(bare[i].at(0)))
	}
	if closed := closedUp(bare); closed != nil && s.header == "" {
		if slices.ContainsFunc(closed, func(l line) bool { return strings.Contains(l.text, " ") }) {
			r.warn(`took the spaces between the characters for no cells; under a line "grid 1" they are cells too`)
		}
		return closed
	}
	openings := strings.FieldsFunc(string(west), func(char rune) bool { return !strings.ContainsRune(" SAGBE", char) })
	switch isWall := len(openings) < 2 && !only(string(west), " SAGBE"); {
	case s.listed:
		return s.rows
	case indent == "" || strings.Contains(indent, "\t") || !sparse || isWall:
		return bare
	}
	r.warn("read the space before every row as open squares; if it is an indent, take it out")
	return rows
}

// closedUp returns rows such as "# S . #" less their spacing, or nil if they have none.
//
// Rule: where all characters stand in evenly spaced columns, and some row fills those, the spaces between are no cells.
func closedUp(rows []line) []line {
	pitch, last := 0, 0
	for _, l := range rows {
		for col, char := range []rune(l.text) {
			if char != ' ' {
				if pitch, last = gcd(pitch, col), max(last, col); pitch == 1 {
					return nil
				}
			}
		}
	}
	if last <= pitch || len(rows) < 2 { // any two columns are evenly spaced
		return nil
	}
	closed, filled := slices.Clone(rows), false
	for i, l := range rows {
		var chars []rune
		for spaced := range slices.Chunk([]rune(l.text), pitch) {
			chars = append(chars, spaced[0])
		}
		closed[i].text, filled = string(chars), filled || len(chars) > last/pitch && !slices.Contains(chars, ' ')
	}
	if !filled {
		return nil
	}
	return closed
}

// commonIndent returns the space that all rows start with.
func commonIndent(rows []line) string {
	indent := rows[0].indent()
	for _, l := range rows {
		for !strings.HasPrefix(l.text, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	return indent
}

// blocks returns the rows of each level.
//
// Rule: a blank line parts levels, unless blanks are the open cells and it breaks no wall. It is then a row.
func (r *reader) blocks(s *sheet, rows []line) (blocks [][]line, err error) {
	spacing, parted := 0, s.listed || s.header == "levels"
	if !parted {
		spacing = spacingOf(rows)
	}
	for from, i := 0, 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].blanks > spacing {
			blocks, from = append(blocks, rows[from:i]), i
		}
	}
	isWalled := func(block []line) bool {
		return isIn(block[0].at(0), "#Xx%1") && isIn(block[0].text[len(block[0].text)-1], "#Xx%1")
	}
	breaksWall := len(rows) > len(blocks) && slices.ContainsFunc(blocks[1:], isWalled)
	if len(blocks) > 1 && isSparse(rows) && !parted && !r.layered && !breaksWall {
		r.warn("line %d: read a blank line as a row of open squares", blocks[1][0].number-1)
		return [][]line{withBlanks(rows, "")}, nil
	}
	for _, block := range blocks[1:] {
		if r.Format == "grid" || s.header == "grid" {
			return nil, block[0].errorf(`a second grid begins after a blank line; a file holds one maze, or several levels under the line "levels 1"`)
		}
		if len(block) != len(blocks[0]) {
			return nil, block[0].errorf("this block has %d rows, and the one on line %d has %d; blank lines part levels of one size", len(block), rows[0].number, len(blocks[0]))
		}
	}
	return blocks, nil
}
