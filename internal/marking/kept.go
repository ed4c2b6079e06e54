package marking

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"lampless/course/marks"
	"lampless/solver/words"
)

// rowSet matches a name as a spreadsheet has saved it.
func rowSet(rows []marks.Row) *marks.Sheet {
	set := marks.NewSheet()
	for _, row := range rows {
		set.Set(row, "as", row.As)
	}
	return set
}

func rowsOf(labels []marks.Label) (rows []marks.Row) {
	for _, l := range labels {
		rows = append(rows, l.Row)
	}
	return rows
}

// checkKept refuses a marking that would not fit with the rows that it leaves as they are.
func (f *folder) checkKept() error {
	if f.Force {
		return nil
	}
	anew := rowsOf(slices.Concat(f.labels...))
	for _, as := range f.Scheme.Searches() {
		now := f.Scheme.Rules(as)
		if names, then := f.underOtherRules(as, anew); names != nil {
			return fmt.Errorf("%s has %s marked as %s with %s, and this marking has %s: %s. Mark with %[4]s, or into another folder, or give --force to mix them",
				f.path(marks.SheetName), words.Count(len(names), "other row"), as, then.Flags(now), now.Flags(then), listed(names))
		}
	}
	for _, as := range f.leagues() {
		if err := f.checkEntrants(as, slices.Concat(f.Scheme.Entered(as, f.withRows(f.earlier)), anew)); err != nil {
			return err
		}
	}
	return nil
}

// underOtherRules returns the rules of the first row that is known to have been marked otherwise, and the names of all that share them.
func (f *folder) underOtherRules(as string, except []marks.Row) (names []string, then marks.Rules) {
	excepted, recorded := rowSet(except), marks.NewSheet()
	for _, l := range f.earlier {
		if l.Rules != nil {
			recorded.SetRules(l.Row, *l.Rules)
		}
	}
	for _, row := range f.sheet.Rows() {
		rules := f.sheet.Rules(row) // which outlasts the page, but is blank both for the usual and for the unknown
		known := rules != marks.Rules{}
		if !known {
			rules, known = recorded.Rules(row), recorded.Has(row)
		}
		if row.As == as && known && rules != f.Scheme.Rules(as) && f.sheet.Score(row) != "" && !excepted.Has(row) && (names == nil || rules == then) {
			names, then = append(names, row.Name), rules
		}
	}
	return names, then
}

// findEntrants notes who is in each league table that is to be replaced. Deleting a row asks for its student to be
// taken out. Moving the whole sheet away does not, so the pages then tell.
func (f *folder) findEntrants() {
	for _, row := range f.sheet.Rows() {
		if f.sheet.Alias(row) != "" {
			f.entrants = append(f.entrants, row)
		}
	}
	known := rowSet(f.entrants)
	for _, l := range f.earlier {
		if l.Alias != "" && !known.Has(l.Row) && (f.sheet.Has(l.Row) || len(f.sheet.Rows()) == 0) {
			f.entrants = append(f.entrants, l.Row)
		}
	}
	f.entrants = slices.DeleteFunc(f.entrants, func(row marks.Row) bool {
		_, err := os.Stat(f.path(marks.LeagueName(row.As)))
		return err != nil
	})
}

// checkEntrants returns an error if a table of some rows would lack one of the entrants.
func (f *folder) checkEntrants(as string, rows []marks.Row) error {
	in := rowSet(rows)
	var lost []string
	for _, row := range f.entrants {
		if row.As == as && !in.Has(row) {
			lost = append(lost, row.Name)
		}
	}
	if lost == nil || f.Force {
		return nil
	}
	return fmt.Errorf("%s would lose %s, marked on other mazes or settings, or whose feedback or marks have left the folder: %s. "+
		"Mark as before, with those files back, or into another folder, or give --force to drop them", f.path(marks.LeagueName(as)), words.Count(len(lost), "row"), listed(lost))
}

// listed gives the first of some items.
func listed(items []string) string {
	const most = 20
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}
