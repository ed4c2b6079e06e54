package marks

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/course/spreadsheet"
	"lampless/solver/grade"
)

// SheetName is that of the file of the marks.
const SheetName = "marks.csv"

// The headings of the columns by which a row is found.
const (
	nameHeading = "handin"
	asHeading   = "as"
)

const parExpandedHeading = "par_expanded"

// aliasHeading is that of the column that tells the marker who is who in the league table.
const aliasHeading = "league_alias"

// rulesHeading is that of the column of [Rules]. A sheet has it once a row's are not the usual.
const rulesHeading = "marked_with"

// laterHeadings are those that the sheets of earlier releases lack, where a teacher may have used them.
var laterHeadings = []string{asHeading, "route", "best", "order", "expanded"}

// IsMarkHeading reports whether a marking fills a column.
func IsMarkHeading(heading string) bool {
	return slices.Contains([]string{"passed", "total", "first_fault", "moves", "par", parExpandedHeading, aliasHeading, rulesHeading}, heading) || slices.Contains(laterHeadings, heading)
}

type cell struct{ heading, value string }

// cells returns a mark's row, in the order of the columns. A count that was not taken is blank, and never 0.
func (m Mark) cells() []cell {
	count := func(n int, taken bool) string {
		if !taken || m.Unmarked != "" {
			return ""
		}
		return strconv.Itoa(n)
	}
	fault := cmp.Or(m.Fault, m.Unjudged)
	if m.Unmarked != "" {
		fault = "not marked: " + m.Unmarked
	}
	cells := []cell{{"passed", count(m.Passed, true)}, {"total", strconv.Itoa(m.Total)}, {"first_fault", spreadsheet.Text(fault)}}
	if m.blind {
		return append(cells, cell{"moves", count(m.Moves, m.Par > 0)}, cell{"par", count(m.Par, m.Par > 0)}, cell{asHeading, m.As})
	}
	cells = append(cells, cell{asHeading, m.As},
		cell{"route", count(m.Route, true)}, cell{"best", count(m.Best, true)}, cell{"order", count(m.Order, m.ordered)}, cell{"expanded", count(m.Expanded, m.counted)})
	if m.explores {
		cells = append(cells, cell{parExpandedHeading, count(m.ParExpanded, m.verdicts != nil)})
	}
	return cells
}

// Add fills a mark's row. A hand-in that could not be marked keeps any marks that it had.
func (s *Sheet) Add(m Mark) {
	if m.Unmarked != "" && s.Score(m.Row) != "" {
		return
	}
	for _, c := range m.cells() {
		s.Set(m.Row, c.heading, c.value)
	}
	if m.entry != nil {
		s.Set(m.Row, aliasHeading, m.Alias)
	}
	if m.Rules != nil && *m.Rules != s.Rules(m.Row) {
		s.SetRules(m.Row, *m.Rules)
	}
}

// Alias returns a row's name in the league table, or "" if it has never been in one.
func (s *Sheet) Alias(row Row) string { return s.Get(row, aliasHeading) }

// Rules returns those that a row records.
func (s *Sheet) Rules(row Row) Rules { return parseRules(s.Get(row, rulesHeading)) }

// SetRules records them.
func (s *Sheet) SetRules(row Row, r Rules) {
	s.Set(row, asHeading, row.As)
	s.Set(row, rulesHeading, r.String())
}

// Score returns a row's mark, such as "7 of 10", or "" if it has none.
func (s *Sheet) Score(row Row) string {
	if s.Get(row, "passed") == "" {
		return ""
	}
	return s.Get(row, "passed") + " of " + s.Get(row, "total")
}

// Upgrade readies a sheet of an earlier release for today's columns. A teacher's column that has one of their headings gets
// another, and those are returned. Each row learns its search from its page.
func (s *Sheet) Upgrade(pages []Label) (renamed []string) {
	if len(s.rows) == 0 || s.hasSearches() {
		return nil
	}
	ours := !slices.ContainsFunc(laterHeadings[1:], func(h string) bool { return !slices.Contains(s.headings, h) }) // and "as" was deleted
	for i, heading := range s.headings {
		if ours {
			break
		} else if slices.Contains(laterHeadings, heading) {
			s.headings[i], renamed = heading+" (yours)", append(renamed, heading)
		} else if like := indexOf(laterHeadings, strings.TrimSpace(heading)); like >= 0 {
			s.headings = append(s.headings, laterHeadings[like]) // beside which their "Order" is safe
		}
	}
	for _, l := range pages {
		if old := (Row{Name: l.Name}); s.Has(old) && s.Get(old, asHeading) == "" {
			s.Set(old, asHeading, l.As)
		}
	}
	return renamed
}

// hasSearches reports whether the sheet has the column that a marking heads "as".
func (s *Sheet) hasSearches() bool {
	return slices.ContainsFunc(s.Rows(), func(row Row) bool {
		return row.As != "" && slices.ContainsFunc(world.Shapes, func(shape *world.Shape) bool {
			_, err := grade.Find(row.As, shape.Kind)
			return err == nil
		})
	})
}
