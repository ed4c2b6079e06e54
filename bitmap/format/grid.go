package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"lampless/bitmap/world"
)

// A grid in text is read in three steps, and none goes back on an earlier one:
//
//  1. A table of values. grid_lists.go or grid_rows.go finds the rows, grid_values.go cuts them, and grid_table.go makes a [Table].
//  2. What stands round it. grid_rulers.go takes off rulers. grid_statements.go uses a size or an end, and names any other number.
//  3. What the values mean. grid_legend.go proposes, and grid_meaning.go and grid_ends.go let the [Options] overrule.
//
// docs/formats.md lists every rule that guesses, and a comment that begins "Rule" marks each in the code.
// Where the rules cannot tell, the reader asks. A file that needs another rule should get a question.
func (r *reader) grid() (world.World, error) {
	s, err := r.sheet()
	if err != nil {
		return nil, err
	}
	r.headed, r.whole, r.layered = s.header != "", s.header != "", cmp.Or(r.Format, s.header) == "levels"
	statements, err := r.statements(s)
	if err != nil {
		return nil, err
	}
	t, err := r.tabulate(s)
	if err != nil {
		return nil, err
	}
	if err := r.useStatements(statements, t); err != nil {
		return nil, err
	}
	w, err := r.fromLegend(t, r.legend(t))
	r.reportUnused()
	if !r.headed && !r.forced() && !s.listed && t.Levels == 1 && t.among("S") != nil && len(t.among("#", ".", "S")) == len(t.Values) {
		r.warn("read one layer as a grid").Remedy = Remedy{SetFormat, "mine", "%s reads it as a mine"}
	}
	return w, err
}

// sheet is a text file sorted into the rows of a grid and the lines that stand round them.
type sheet struct {
	rows, around []line
	separator    separator
	header       string // "grid" or "levels" if the file begins as ours do. Every character of a row is then a cell.
	listed       bool   // the rows are those of a list
	blocked      bool   // the rows are one block, and two are of one width
	unruled      bool   // numbers were taken off the rows, with no ruler to confirm that they count them
}

// findSheet returns the rows of a list if the file has one, and otherwise those among its lines. With an error there may still be a sheet.
func (r *reader) findSheet() (*sheet, error) {
	lists := findLists(r.text)
	if grids := slices.DeleteFunc(slices.Clone(lists), list.isPositions); len(grids) > 0 {
		return listSheet(r.text, grids)
	}
	s, err := lineSheet(r.valueLines())
	switch {
	case len(lists) == 0 || s != nil && !slices.ContainsFunc(lists, func(l list) bool { return slices.ContainsFunc(s.rows, l.covers) }):
		return s, err
	case r.forced():
		return listSheet(r.text, lists)
	}
	err = lists[0].rows[0].errorf("this is a list of positions, and a grid needs a row of values for each of its rows")
	return &sheet{listed: true}, remediable{err, []Remedy{{SetFormat, "grid", "%s takes it for those"}}}
}

const gridAlphabet = "#Xx%. 0123456789SAGBEPsagbep"

// likeGrid gives way to the formats that have stricter rules for the same digits, if the file keeps those.
//
// Rule: a file is a grid if it is mostly rows, or has one block of them.
func (r *reader) likeGrid() sureness {
	typed := func(format string) bool { _, typed := findHeader(r.lines, format); return typed }
	if typed("mine") || typed("tower") || r.likeMovingAI() > 0 || !typed("grid") && r.opens((*reader).hex, (*reader).num, (*reader).c) {
		return 0
	}
	s, _ := r.sheet()
	if s == nil {
		return 0
	}
	has := func(chars string) bool {
		return slices.ContainsFunc(s.rows, func(l line) bool { return strings.ContainsAny(l.text, chars) })
	}
	switch drawn := countFunc(r.narrow, isPosts) > 1; {
	case s.header != "" && typed(s.header) && !drawn:
		return declared / 2
	case s.listed && r.hasWallBytes():
		return 0
	case s.listed:
		return sureness(len(r.text)) + 1
	case s.header == "" && !s.blocked && (len(s.rows) <= countFunc(s.around, isWords) || len(s.rows) == 1 && !has("Ss")):
		return 0
	case has(r.Solid):
		return declared / 4
	case drawn, !utf8.ValidString(r.text) && !mostly(r.text, gridAlphabet+",\n"):
		return 0
	}
	return max(weigh(narrowed(s.rows), gridAlphabet+",;\t-[]", func(line) bool { return true }), byLength) + 1
}

// byName is the sureness of a dialect that only [Options.Format] chooses.
func (*reader) byName() sureness { return 0 }

// warnIfGrid is for a format whose digits make a grid of 0 and 1 too.
func (r *reader) warnIfGrid(format string) {
	if len(r.lines) > 1 && !slices.ContainsFunc(r.lines, func(l line) bool { return !isWords(l) && !only(l.text, "01 \t,;") }) && r.opens((*reader).grid) {
		r.warn("read these rows of 0 and 1 as %s", format).Remedy = Remedy{SetFormat, "grid", "%s reads them as solid and open squares"}
	}
}
