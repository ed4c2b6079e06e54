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

// withRows returns those of some labels whose rows are in the sheet.
func (f *folder) withRows(labels []marks.Label) []marks.Label {
	return slices.DeleteFunc(slices.Clone(labels), func(l marks.Label) bool { return !f.sheet.Has(l.Row) })
}

// saveLeagues ranks every student who now has both a page and a row, whichever marking made them. It returns the paths of the tables.
func (f *folder) saveLeagues() (paths []string, err error) {
	if f.leagues() == nil {
		return nil, nil
	}
	labels := f.withRows(readLabels(f.Output))
	for _, as := range f.leagues() {
		table, ranked := f.Scheme.LeagueTable(as, labels)
		if err := f.checkEntrants(as, ranked); err != nil { // after Ctrl-C, or a hand-in that could not be marked again
			f.Note("the league table is left as it was: " + err.Error())
			continue
		}
		page, err := table.Page(f.LeaguePlayer)
		if err != nil {
			return paths, err
		}
		path := f.path(marks.LeagueName(as))
		if err := f.guard.Write(path, output.League, page); err != nil {
			return paths, err
		}
		paths = append(paths, path)

		in := rowSet(ranked)
		var out []string
		for _, row := range f.sheet.Rows() {
			if row.As == as && !in.Has(row) {
				out = append(out, row.Name)
			}
		}
		f.note("the league table leaves out", "row", " with no page of feedback from these mazes and settings", out)
	}
	return paths, nil
}
