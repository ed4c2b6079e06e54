package format

import (
	"errors"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// A typed grid has few rules, so this file works out where its rows are, and which spaces are squares.

// gridRows passes over a title and a caption.
func (r *reader) gridRows(lines []line, headed bool) ([]line, error) {
	from, to := span(lines, isGridRow)
	if from == to {
		if block := findBlock(lines); block != nil {
			return block, nil
		}
		return nil, errors.New("found no rows of '#' and '.'")
	}
	for to-from > 2 && r.isLabel(lines[from], lines[from+1:to], lines[from+1].blanks > lines[from+2].blanks, headed) {
		skipped, _ := span(lines[from+1:to], isGridRow)
		from += 1 + skipped
	}
	for to-from > 2 && r.isLabel(lines[to-1], lines[from:to-1], lines[to-1].blanks > lines[to-2].blanks, headed) {
		_, kept := span(lines[from:to-1], isGridRow)
		to = from + kept
	}
	rows := lines[from:to]
	if usesDots(rows) || mostly(rows[0].trimmed(), "#Xx") && mostly(lines[to-1].trimmed(), "#Xx") {
		rows = realigned(rows)
	}
	return rows, checkMargins(lines, from, to, "'#' and '.'")
}

// isLabel reports whether the first or the last line is a title such as "### A", "1987" or "Ex 2",
// though a row could be spelt so. It warns of one that no blank line sets apart from the rest.
func (r *reader) isLabel(l line, rest []line, apart, headed bool) bool {
	text := l.trimmed()
	// The rest is looked at in part only, so that a file of nothing but labels takes no longer than any other.
	near := rest[:min(len(rest), world.MaxSide)]
	uses := func(chars string) bool {
		return slices.ContainsFunc(near, func(l line) bool { return isGridRow(l) && strings.ContainsAny(l.text, chars) })
	}
	switch {
	case len(rest) > 2*world.MaxSide || !uses("#Xx."):
		return false
	case apart:
		numbered := text[0] == '#' && len(text) > 1 && only(text[1:], decimalDigits) && len(text) != commonestWidth(near, isGridRow)
		return isMarkdownHeading(l) || numbered || !strings.ContainsAny(text, "#.") && len(text) > 1 && !only(text, "XxSAGBE ")
	case headed || len(text) == commonestWidth(near, isGridRow) || strings.ContainsAny(text, "#.") && !isMarkdownHeading(l):
		return false
	case strings.ContainsAny(text, decimalDigits) && !uses("123456789"):
		r.warn("line %d: took %s for a title or a caption", l.number, quote(text))
		return true
	}
	return false
}

// unspread closes up rows that have a space or a separator after every square.
func (r *reader) unspread(rows []line) []line {
	indent, longest := len(commonIndent(rows)), 0
	closed := slices.Clone(rows)
	for n, l := range rows {
		var text []byte
		for i := indent; i < len(l.text); i += 2 {
			if text = append(text, l.text[i]); !isIn(l.at(i+1), " \t,;") {
				return rows
			}
		}
		closed[n].text, closed[n].wide, longest = string(text), "", max(longest, len(text))
	}
	// Spaces alone may be a sparse grid's open squares.
	isFull := func(l line) bool { return len(l.text) == longest && !strings.Contains(l.text, " ") }
	if longest < 3 || len(rows) < 2 || 2*countLines(closed, isFull) < len(rows) && !(isFull(closed[0]) && isFull(closed[len(rows)-1])) {
		return rows
	}
	if rows[0].at(indent+1) == ' ' {
		r.warn(`read every second character as a square; under a line "grid 1" the spaces between them are squares too`)
	}
	return closed
}

// gridIndent returns the space before every row, unless it may be open squares that a route could use:
// that is where open squares are spaces, and the west edge has more than one opening or no wall.
func (r *reader) gridIndent(rows []line) string {
	indent := commonIndent(rows)
	if indent == "" || strings.Contains(indent, "\t") || usesDots(rows) {
		return indent
	}
	openings, solids := 0, 0
	for i, l := range rows {
		if isIn(l.at(len(indent)), "#Xx") {
			solids++
		} else if i == 0 || isIn(rows[i-1].at(len(indent)), "#Xx") {
			openings++
		}
	}
	if openings <= 1 && 2*solids >= len(rows) {
		return indent
	}
	r.warn("read the space before every row as open squares; if it is an indent, take it out")
	return ""
}

func usesDots(rows []line) bool {
	return slices.ContainsFunc(rows, func(l line) bool { return strings.Contains(l.text, ".") })
}

// withOpenRows reads a blank line as a row of open squares, where those are spaces and no wall is broken by it.
func (r *reader) withOpenRows(rows []line, indent string) ([]line, error) {
	all := withBlanks(rows, indent)
	var blanks tally
	for i, l := range all {
		if l.trimmed() != "" || all[i+1].trimmed() == "" {
			continue
		}
		if next := all[i+1]; usesDots(rows) || isIn(next.at(len(indent)), "#Xx") && isIn(next.text[len(next.text)-1], "#Xx") {
			return nil, next.errorf(`a second grid begins after a blank line; a file holds one maze, or a mine under the line "mine 1"`)
		}
		blanks.add("line %d", l.number)
	}
	blanks.report(r, "read a blank line as a row of open squares")
	return all, nil
}
