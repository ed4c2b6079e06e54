package format

import (
	"cmp"
	"slices"
	"strings"

	"lampless/bitmap/world"
)

// A grid in text is read in three steps:
//
//  1. A table of values: sheet.go and lists.go find the rows, cut.go splits them, and table.go makes a [Table] of them.
//  2. What stands round it: statements.go and conventions.go use a size or an end, and name whatever else has a number in it.
//  3. What the values mean: legend.go proposes, and meaning.go and ends.go let the [Options] overrule.
//
// What is not sure gets a warning, or an error, that names the setting which settles it.

// findSheet returns the rows of a list if the file has one, and otherwise those among its lines. With an error there may still be some.
func (r *reader) findSheet() (*sheet, error) {
	listed, listErr := r.listSheet()
	if listed != nil {
		return listed, listErr
	}
	s, err := r.lineSheet()
	if listErr != nil && (s == nil || !slices.ContainsFunc(s.rows, func(l line) bool { return !strings.ContainsAny(l.text, brackets) && len(l.trimmed()) > 4 })) {
		return &sheet{listed: true}, listErr
	}
	return s, err
}

const gridAlphabet = "#Xx%. 0123456789SAGBEPsagbep"

// likeGrid gives way to the formats that have stricter rules for the same digits, if the file keeps those.
func (r *reader) likeGrid() sureness {
	for _, format := range []string{"mine", "tower"} {
		if _, typed := findHeader(r.lines, format); typed {
			return 0
		}
	}
	s, err := r.sheet()
	if s == nil {
		return 0
	}
	switch stricter := r.opens((*reader).hex, (*reader).num, (*reader).c); {
	case s.header != "" && !slices.ContainsFunc(r.narrow, isPosts) && (!stricter || r.opens((*reader).grid)):
		return declared / 2
	case stricter:
		return 0
	case s.listed && err == nil && s.holdsWallBytes():
		return byLength
	case s.listed:
		return sureness(len(r.text)) + 1
	case r.dwarfs(len(s.rows)):
		return 0
	}
	rows := narrowed(s.rows)
	known, all := weigh(rows, gridAlphabet+",;\t-[]", func(line) bool { return true }), sureness(0)
	for _, l := range rows[:min(len(rows), weighed)] {
		all += sureness(len(l.trimmed()))
	}
	has := func(chars string) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return strings.ContainsAny(l.text, chars) })
	}
	even := len(rows) > 1 && !slices.ContainsFunc(s.rows[:min(len(rows), 8)], func(l line) bool { return len(s.filled(l)) != len(s.filled(s.rows[0])) })
	switch {
	case has(r.Solid) && len(rows) > 1:
		return declared / 4
	case countFunc(rows, isPosts) > 1:
		return 0
	case 2*known > all && (has("#%") && len(rows) > 1 || has("Ss") && (has("#Gg.Xx") || all == 1) || even || len(rows) > max(2, len(s.around))):
		return known + 1
	case even && (len(rows) > 2 || len(s.around) == 0):
		return 2 * byLength
	}
	return 0
}

// holdsWallBytes reports whether a list is more likely the four walls of each cell, as in C: its largest number is from 10 to 15, or it is in hex.
func (s *sheet) holdsWallBytes() bool {
	var long []string
	for _, l := range s.rows[:min(len(s.rows), 64)] {
		long = append(long, slices.DeleteFunc(s.values(strings.ToLower(l.text)), func(value string) bool { return len(value) < 2 })...)
	}
	isByte := func(value string) bool {
		return strings.HasPrefix(value, "0x") || len(value) == 2 && "10" <= value && value <= "15"
	}
	return long != nil && countFunc(long, isByte) == len(long)
}

// byName is the sureness of a dialect that only [Options.Format] chooses.
func (*reader) byName() sureness { return 0 }

func (r *reader) grid() (world.World, error) {
	s, err := r.sheet()
	if err != nil {
		return nil, err
	}
	r.headed, r.whole, r.layered = s.header != "", s.header != "", cmp.Or(r.Format, s.header) == "levels"
	statements := parseStatements(s.around)
	if size := secondSize(statements, s.rows); size != nil && !r.layered {
		return nil, size.errorf("%s is the size of another maze; a file holds one, so split it here", quote(size.trimmed()))
	}
	t, err := r.tabulate(s, statements)
	if err != nil {
		return nil, err
	}
	if err := r.useStatements(statements, t); err != nil {
		return nil, err
	}
	r.checkLevels(s, t)
	w, err := r.fromLegend(t, r.legend(t))
	if err != nil {
		return nil, err
	}
	r.reportUnused()
	if !r.headed && !r.forced() && !s.listed && t.Levels == 1 && t.among("S") != nil && len(t.among("#", ".", "S")) == len(t.Values) {
		r.warn("read one layer as a grid").Remedy = Remedy{SetFormat, "mine", "%s reads it as a mine"}
	}
	return w, r.checkGuess(w)
}

// checkLevels tells of blocks that are taken for levels, though they may be several mazes, or each cell's four walls.
func (r *reader) checkLevels(s *sheet, t *Table) {
	switch {
	case t.Levels == 1 || r.layered:
	case s.listed && t.Cols == 4 && t.among("S", "A") == nil:
		r.ask(SetFormat, "levels", "%s reads it as levels", "the list is three deep, with four values in each, which may be the sides of a cell")
	case !r.whole:
		r.warn("read %d blocks as the levels of one maze, the lowest first", t.Levels)
	}
}

// warnIfGrid is for a format whose digits make a grid of 0 and 1 too.
func (r *reader) warnIfGrid(format string) {
	if len(r.lines) > 1 && !slices.ContainsFunc(r.lines, func(l line) bool { return !isWords(l) && !only(l.text, "01 \t,;") }) && r.opens((*reader).grid) {
		r.warn("read these rows of 0 and 1 as %s", format).Remedy = Remedy{SetFormat, "grid", "%s reads them as solid and open squares"}
	}
}
