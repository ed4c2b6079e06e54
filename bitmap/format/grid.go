package format

import (
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

const gridAlphabet = "#Xx. 123456789SAGBEsagbe"

var gridLegend = charLegend{
	solid: "#X", open: ". ", start: "SA", goal: "GBE", costs: true,
	want: "'#' for a solid square, '.', a space or a cost for an open one, 'S' or 'G'",
}

// isGridRow takes in a row with a slip, and one that a spreadsheet has saved.
func isGridRow(l line) bool {
	text := l.trimmed()
	if isWords(l) {
		return mostly(text, "#Xx.") && !isMarkdownHeading(l) || only(text, "#X.SG123456789")
	}
	return count(text, gridAlphabet)-count(text, " ") > len(text)-count(text, gridAlphabet+",;\t")
}

func (r *reader) likeGrid() sureness {
	from, to := span(r.narrow, isGridRow)
	rows := r.narrow[from:to]
	has := func(chars string) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return isGridRow(l) && strings.ContainsAny(l.text, chars) })
	}
	sure := weigh(rows, gridAlphabet+",;\t", isGridRow)
	at, typed := findHeader(r.lines, "grid")
	switch {
	case typed && r.opens((*reader).grid):
		return declared - sureness(at)
	case at >= 0 && (typed || sure > 0) && !r.opens((*reader).hex, (*reader).num, (*reader).mine):
		return 2*sure + 3*byLength
	case r.dwarfs(len(rows)):
		return 0
	case has("#") && (len(rows) > 1 || has("Ss")), has("Ss") && (has("Gg.Xx") || sure == 1):
		return sure + 1
	case len(rows) > 1 && countLines(rows, isGridRow) == len(rows) && !has("0") && !r.opens((*reader).hex):
		return sure + 1
	case findBlock(r.narrow) != nil:
		return byLength // in other characters, which it can point out
	}
	return 0
}

// findBlock returns the first three lines of one width that are patterns, or nil.
func findBlock(lines []line) []line {
	for i := range len(lines) - 2 {
		unlike := func(l line) bool { return len(l.text) != len(lines[i].text) || len(l.text) < 3 || isWords(l) }
		if !slices.ContainsFunc(lines[i:i+3], unlike) && isPattern(lines[i]) {
			return lines[i : i+3]
		}
	}
	return nil
}

// grid reads our own dialect, and what people type.
func (r *reader) grid() (world.World, error) {
	lines, headed, err := afterHeader(r.narrow, "grid", func(l line) bool { return len(l.text) > 2 && only(l.text, "#.SG") })
	if err != nil {
		return nil, err
	}
	rows, err := r.gridRows(lines, headed)
	if err != nil {
		return nil, err
	}
	if !headed {
		rows = r.unspread(rows)
	}
	indent := r.gridIndent(rows)
	if rows, err = r.withOpenRows(rows, indent); err != nil {
		return nil, err
	}
	s, err := parseSquares(rows, len(indent), gridLegend)
	if err != nil {
		return nil, err
	}
	if headed {
		if err := s.readEnds(lines); err != nil {
			return nil, err
		}
		return r.fromSquares(s)
	}
	if !r.forced() && s.start.char == 'S' && countLines(rows, func(l line) bool { return only(l.trimmed(), mineAlphabet) }) == len(rows) {
		r.warn("read one layer as a grid").Remedy = Remedy{SetFormat, "mine", "%s reads it as a mine"}
	}
	r.checkLastRow(s)
	return r.fromSquares(s)
}

// readEnds reads the lines "start X,Y" and "goal X,Y", which place an end that a letter could not.
func (s *squares) readEnds(lines []line) error {
	for _, l := range lines {
		word, place, _ := strings.Cut(strings.ToLower(l.trimmed()), " ")
		x, y, found := strings.Cut(place, ",")
		if word != "start" && word != "goal" || !found {
			continue
		}
		col, colErr := strconv.Atoi(strings.Trim(x, "( "))
		row, rowErr := strconv.Atoi(strings.Trim(y, ") "))
		switch cell := (world.Cell{Col: col, Row: row}); {
		case colErr != nil || rowErr != nil:
			return l.errorf(`expected "%s X,Y"`, word)
		case col < 0 || col >= s.cols || row < 0 || row >= s.rows:
			return l.errorf("the %s %v is outside the grid", word, cell)
		case word == "goal":
			s.goals = append(s.goals, cell)
		default:
			if err := s.start.claim(mark{'S', cell, l}); err != nil {
				return err
			}
		}
	}
	return nil
}
