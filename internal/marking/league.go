package marking

import (
	"slices"

	"lampless/course/marks"
	"lampless/internal/output"
)

// leagues returns the solvers against which a table is to be written.
func (o Options) leagues() []string {
	if o.LeaguePlayer.Page == nil {
		return nil
	}
	return o.Scheme.Leagues()
}

func (f *folder) checkLeagues() error {
	for _, as := range f.leagues() {
		if err := f.guard.Check(f.path(marks.LeagueName(as)), output.League); err != nil {
			return err
		}
	}
	return nil
}

// saveLeagues ranks every student who now has both a page and a row, whichever marking made them. It returns the paths of the tables.
func (f *folder) saveLeagues() (paths []string, err error) {
	if f.leagues() == nil {
		return nil, nil
	}
	labels := slices.DeleteFunc(readLabels(f.Output), func(l marks.Label) bool { return !f.sheet.Has(l.Row) })
	for _, as := range f.leagues() {
		table, ranked := f.Scheme.LeagueTable(as, labels)
		page, err := table.Page(f.LeaguePlayer)
		if err != nil {
			return paths, err
		}
		path := f.path(marks.LeagueName(as))
		if err := f.guard.Write(path, output.League, page); err != nil {
			return paths, err
		}
		paths = append(paths, path)

		in := marks.NewSheet() // which matches a name as a spreadsheet has saved it
		for _, row := range ranked {
			in.Set(row, "as", as)
		}
		var out []string
		for _, row := range f.sheet.Rows() {
			if row.As == as && !in.Has(row) {
				out = append(out, row.Name)
			}
		}
		f.note("the league table leaves out", "row", " with no page of feedback from these mazes", out)
	}
	return paths, nil
}
