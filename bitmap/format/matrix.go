package format

import (
	"errors"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// A matrix is rows of 0 for an open square and 1 for a solid one: bare, as a spreadsheet
// saves them, or as the nested lists of JSON, Python or C.
var matrixLegend = charLegend{solid: "1", open: "0", start: "SA", goal: "GBE"}

const matrixSeparators = " \t,;\"'[](){}"

// matrixValues returns the values of a row, up to one more than a grid may have. Digits with nothing between them are one each.
func matrixValues(l line) (values []string) {
	for value := range strings.FieldsFuncSeq(l.text, func(c rune) bool { return strings.ContainsRune(matrixSeparators, c) }) {
		if values = append(values, value); len(values) > world.MaxSide {
			break
		}
	}
	if len(values) == 1 && !strings.ContainsAny(values[0], ".+") {
		return strings.Split(values[0][:min(len(values[0]), world.MaxSide+1)], "")
	}
	return values
}

// matrixSquare returns the character of a value such as 1, 1.0 or S, or 0 if it is none of a matrix's.
func matrixSquare(value string) byte {
	if value = plainNumber(value); len(value) == 1 && isIn(upper(value[0]), "01SAGBE") {
		return value[0]
	}
	return 0
}

// countBits returns how many of a line's values are 0 or 1, and how many it has in all.
func countBits(l line) (bits, all int) {
	values := matrixValues(l)
	for _, value := range values {
		if isDigit(matrixSquare(value)) {
			bits++
		}
	}
	return bits, len(values)
}

func isMatrixRow(l line) bool {
	if !mostly(l.text, "01."+matrixSeparators) || isWords(l) {
		return false
	}
	bits, all := countBits(l)
	return 2*bits >= all && all > 1
}

// matrixRows returns the inner lists of the first list of lists, or else the lines that are rows.
func (r *reader) matrixRows() ([]line, error) {
	if rows, err := nestedLists(r.text); rows != nil {
		return rows, err
	}
	lines := slices.DeleteFunc(slices.Clone(r.table()), func(l line) bool { return only(l.text, matrixSeparators) })
	from, to := span(lines, isMatrixRow)
	if from == to {
		return nil, errors.New("found no rows of 0 and 1")
	}
	width := func(i int) int { return len(matrixValues(lines[i])) }
	// A title such as 2011 is unlike the row beside it.
	isTitle := func(i, beside int) bool {
		return to-from > 2 && width(i) != width(beside) && (lines[max(i, beside)].blanks > 0 || !only(lines[i].text, "01"+matrixSeparators) && i < beside)
	}
	if isTitle(from, min(from+1, to-1)) {
		from++
	}
	if isTitle(to-1, max(to-2, from)) {
		to--
	}
	// A line that touches the rows is a damaged one if it has half their bits, or as many values and is no heading in letters.
	isRow := func(i, beside int) bool {
		bits, all := countBits(lines[i])
		return bits > 1 && 2*bits >= width(beside) && 2*bits >= all ||
			all == width(beside) && !isWords(lines[i]) && strings.ContainsAny(lines[i].text, decimalDigits+"[{")
	}
	for from > 0 && lines[from].blanks == 0 && isRow(from-1, from) {
		from--
	}
	for to < len(lines) && lines[to].blanks == 0 && isRow(to, to-1) {
		to++
	}
	rows := lines[from:to]
	for _, l := range rows[1:] {
		if l.blanks > rows[1].blanks {
			return rows, l.errorf("a second matrix begins after a blank line; a file holds one maze")
		}
	}
	return rows, checkMargins(lines, from, to, "0 and 1")
}

const openers, closers = "[{(", "]})"

// findNestedList returns the offset just inside the first list of lists of 0 and 1, or -1.
func findNestedList(text string) int {
	for at := 0; ; {
		open := strings.IndexAny(text[at:], "[{")
		if open < 0 {
			return -1
		}
		at += open + 1
		if inner := strings.TrimLeft(text[at:], " \t\n"); inner != "" && isIn(inner[0], openers) {
			start := strings.TrimLeft(inner[1:], " \t\n")
			start = start[:min(len(start), 64)] // of the first row
			if end := strings.IndexAny(start, openers+closers); end >= 0 {
				start = start[:end]
			}
			if strings.ContainsAny(start, "01") {
				return at
			}
		}
	}
}

// nestedLists returns what is in each inner list of a list of lists such as [[0, 1], [1, 0]], or nil if there is none.
func nestedLists(text string) (rows []line, err error) {
	from := findNestedList(text)
	if from < 0 {
		return nil, nil
	}
	l := line{number: 1 + strings.Count(text[:from], "\n")}
	for rest := text[from:]; len(rows) <= world.MaxSide; {
		open := strings.IndexAny(rest, openers+closers)
		if open >= 0 && isIn(rest[open], closers) {
			if findNestedList(rest[open:]) >= 0 {
				return rows, l.errorf("a second matrix follows the one that ends here; a file holds one maze")
			}
			break
		}
		length := strings.IndexAny(rest[open+1:], closers)
		if open < 0 || length < 0 {
			return rows, l.errorf("%s: the list is never closed", cutOff)
		}
		l.number += strings.Count(rest[:open], "\n")
		inner := rest[open+1 : open+1+length]
		l.text, rest = strings.ReplaceAll(inner, "\n", " "), rest[open+length+2:]
		rows = append(rows, l)
		l.number += strings.Count(inner, "\n")
	}
	return rows, nil
}

// likeMatrix gives way where the same digits open in a format that was read before matrices were.
func (r *reader) likeMatrix() sureness {
	rows, _ := r.matrixRows()
	if len(rows) < 2 {
		return 0
	}
	values, known, length := 0, 0, 0
	for _, l := range rows[:min(len(rows), world.MaxSide)] {
		for _, value := range matrixValues(l) {
			if values++; matrixSquare(value) != 0 {
				known++
			}
		}
		length += len(l.text) + 2
	}
	if values-known > max(values/8, 1) || known < 3 || r.opens((*reader).hex, (*reader).num, (*reader).c) {
		return 0
	}
	// A slip or two leaves it the likeliest, unless its rows are as long as those of num.
	if known < values && len(matrixValues(rows[0])) == 6 && r.likeNum() > 0 {
		return byLength
	}
	return sureness(max(2*length, len(r.text)/2))
}

func (r *reader) warnIfMatrix(format string) {
	if rows, _ := r.matrixRows(); len(rows) > 1 && r.opens((*reader).matrix) {
		r.warn("read these rows of 0 and 1 as %s", format).Remedy = Remedy{SetFormat, "grid", "%s reads them as solid and open squares"}
	}
}

func (r *reader) matrix() (world.World, error) {
	rows, err := r.matrixRows()
	if err == nil {
		rows, err = matrixSquares(rows)
	}
	if err != nil {
		return nil, err
	}
	return r.fromRows(rows, 0, matrixLegend)
}

// matrixSquares returns rows at one character a square.
func matrixSquares(rows []line) ([]line, error) {
	var squares []line
	for _, l := range rows {
		var text []byte
		for _, value := range matrixValues(l) {
			if text = append(text, matrixSquare(value)); matrixSquare(value) == 0 {
				return nil, l.errorf("expected 1 for a solid square or 0 for an open one, found %s", quote(value))
			}
		}
		if len(text) > world.MaxSide || len(squares) == world.MaxSide {
			return nil, l.errorf("the matrix is past the limit of %d squares a side", world.MaxSide)
		}
		if squares = append(squares, line{text: string(text), number: l.number}); len(text) != len(squares[0].text) {
			return nil, l.errorf("this row has %d values, and the one on line %d has %d", len(text), rows[0].number, len(squares[0].text))
		}
	}
	return squares, nil
}
