package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tabulate cuts a sheet's rows into values. A short row is open to its end, unless every cell must have a value.
func (r *reader) tabulate(s *sheet, statements []statement) (*Table, error) {
	rows := s.rows
	if s.separator == "" && !s.listed {
		rows = r.unindented(rows)
	}
	blocks, err := r.blocks(s, rows)
	if err != nil {
		return nil, err
	}
	rows = slices.Concat(blocks...)
	// A spreadsheet may have empty columns on either side.
	left, right := mostValues, 0
	for _, l := range rows {
		values := s.values(l.text)
		from, to := span(values, func(value string) bool { return value != " " || s.listed })
		if s.separator == "" {
			from = 0
		}
		if to > 0 {
			left, right = min(left, from), max(right, to)
		}
	}
	t := &Table{Cols: max(right-left, 0), Rows: len(blocks[0]), Levels: len(blocks)}
	if levels := statedLevels(statements, t, r.Format == "levels"); t.Levels == 1 && levels > 1 && r.Format != "grid" {
		t.Rows, t.Levels = t.Rows/levels, levels
	}
	if err := t.checkSize(); err != nil {
		return nil, err
	}
	var ragged error
	hasBlanks := false
	index := map[string]uint8{}
	for _, l := range rows {
		values := s.values(l.text)
		if values = values[min(left, len(values)):]; len(values) < t.Cols && ragged == nil {
			full := rows[slices.IndexFunc(rows, func(l line) bool { return len(s.values(l.text)) >= right })]
			ragged = l.errorf("this row has %d values, and the one on line %d has %d", len(values), full.number, t.Cols)
		}
		t.lines = append(t.lines, l.number)
		for col := range t.Cols {
			value := " "
			if col < len(values) {
				value = values[col]
				hasBlanks = hasBlanks || value == " "
			}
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
	if ragged != nil && !hasBlanks && (s.separator != "" || slices.Contains(t.Values, "0")) {
		return nil, ragged
	}
	if s.spread && slices.Contains(t.Values, " ") {
		r.warn(`read every second character as a square; under a line "grid 1" the spaces between them are squares too`)
	}
	return t, nil
}

// isSparse reports whether some rows have nothing but spaces to be their open squares.
func isSparse(rows []line) bool {
	return !slices.ContainsFunc(rows, func(l line) bool {
		return strings.ContainsAny(l.text, ".0") || isNumbers(l) && strings.ContainsAny(l.text, "23456789") // the latter are costs
	})
}

// unindented takes out the space before every row, unless it may be open squares that a route could use:
// that is where the grid is sparse, and its west edge has more than one opening or no wall.
func (r *reader) unindented(rows []line) []line {
	isWall := func(l line) bool { return mostly(l.trimmed(), "#Xx") }
	if !isSparse(rows) || isWall(rows[0]) && isWall(rows[len(rows)-1]) {
		rows = realigned(rows)
	}
	indent, openings, solids := commonIndent(rows), 0, 0
	isSolid := func(l line) bool { return !isIn(upper(l.at(len(indent))), " SAGBE") }
	for i, l := range rows {
		if isSolid(l) {
			solids++
		} else if i == 0 || isSolid(rows[i-1]) {
			openings++
		}
	}
	if indent != "" && !strings.Contains(indent, "\t") && isSparse(rows) && (openings > 1 || 2*solids < len(rows)) {
		r.warn("read the space before every row as open squares; if it is an indent, take it out")
		return rows
	}
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i].text = rows[i].text[len(indent):]
	}
	return rows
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

// blocks returns the rows of each level. In a sparse grid a blank line is a row of open squares, unless it breaks a wall.
func (r *reader) blocks(s *sheet, rows []line) (blocks [][]line, err error) {
	spacing := 0
	if len(rows) > 2 && !s.parted {
		spacing = slices.MinFunc(rows[1:], func(a, b line) int { return a.blanks - b.blanks }).blanks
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
	if len(blocks) > 1 && isSparse(rows) && !s.parted && r.Format != "levels" && !breaksWall {
		rows = withBlanks(rows, "")
		var blanks tally
		for _, l := range rows {
			if l.text == "" {
				blanks.add("line %d", l.number)
			}
		}
		blanks.report(r, "read a blank line as a row of open squares")
		return [][]line{rows}, nil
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
