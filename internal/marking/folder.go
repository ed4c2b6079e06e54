package marking

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/internal/output"
	"lampless/solver/words"
)

const (
	// spareName gets the marks while a spreadsheet holds the other open. The next marking takes them in.
	spareName = "marks-new.csv"
	// newHeading is that of the spare sheet's own column, which says in which rows the other is behind.
	newHeading = "newly_marked"
)

// folder is the output folder. A hand-in's row and its page change together, and at no other time than in [folder.save].
type folder struct {
	Options
	guard    *output.Guard
	earlier  []marks.Label   // of the pages that were there
	labels   [][]marks.Label // for each hand-in, one for each search
	entrants []marks.Row     // those in the league tables that were there

	sheet   *marks.Sheet
	behind  []marks.Row // those whose marks the sheet's file lacks
	renamed []string    // the teacher's headings that a marking now uses
	differ  []string    // the cells of the spare sheet that were passed over
}

func (f *folder) path(name string) string { return filepath.Join(f.Output, name) }

// Guard returns one that protects all that a marking of some hand-ins reads.
func (o Options) Guard(handins []handin.Handin) *output.Guard {
	guard := &output.Guard{Force: o.Force}
	for _, m := range o.Scheme.Mazes {
		guard.Reads(m.Name)
	}
	for _, h := range handins {
		for _, file := range h.With(o.Scheme.With).Files {
			guard.Reads(file.Path())
		}
	}
	return guard
}

// openFolder finds, before any work, whatever would keep the marks from being saved.
func (o Options) openFolder(handins []handin.Handin) (*folder, error) {
	if err := output.Folder(o.Output); err != nil {
		return nil, err
	}
	f := &folder{Options: o, guard: o.Guard(handins), earlier: readLabels(o.Output)}
	f.labels = o.Scheme.LabelsBeside(nameRows(handins, f.earlier, o.Output), f.earlier)
	for _, l := range slices.Concat(f.labels...) {
		if err := cmp.Or(f.guard.Check(f.path(l.PageName()), pageKind), f.guard.Check(f.path(l.TraceName()), f.traceKind(l))); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(f.checkLeagues(), f.readMarks()); err != nil {
		return nil, err
	}
	f.findEntrants()
	return f, f.checkKept()
}

// traceKind lets a trace be replaced only if it went with a page. Any other is somebody's own.
func (f *folder) traceKind(l marks.Label) output.Kind {
	if slices.ContainsFunc(f.earlier, func(old marks.Label) bool { return old.Stem == l.Stem }) {
		return output.Trace
	}
	return output.Kind{}
}

func (f *folder) readSheet(name string) (*marks.Sheet, error) {
	data, err := os.ReadFile(f.path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	s, err := marks.ReadSheet(data)
	if err != nil && f.Force {
		return marks.NewSheet(), nil
	} else if err != nil {
		return nil, fmt.Errorf("%s cannot be added to: %w. Mend it, or give --force to begin it again", f.path(name), err)
	}
	return s, nil
}

// readMarks reads the sheet, and takes from any spare one the new marks, and the cells that the sheet has blank.
func (f *folder) readMarks() error {
	s, err := f.readSheet(marks.SheetName)
	spare, spareErr := f.readSheet(spareName)
	if err := cmp.Or(err, spareErr); err != nil {
		return err
	} else if len(spare.Rows()) > 0 && !slices.Contains(spare.Headings(), newHeading) && !f.Force {
		return fmt.Errorf("%s: this file is not of a marking's making, and would be lost; rename it, or give --force", f.path(spareName))
	}
	f.sheet, f.behind, f.differ, f.renamed = s, nil, nil, s.Upgrade(f.earlier)
	spare.Upgrade(f.earlier)
	for _, row := range spare.Rows() {
		isNew := spare.Get(row, newHeading) != ""
		if isNew {
			f.behind = append(f.behind, row)
		}
		for _, heading := range spare.Headings() {
			switch value, old := spare.Get(row, heading), s.Get(row, heading); {
			case heading == newHeading:
			case isNew && marks.IsMarkHeading(heading), old == "" && value != "":
				s.Set(row, heading, value)
			case value != "" && strings.TrimPrefix(value, "'") != strings.TrimPrefix(old, "'"):
				f.differ = append(f.differ, fmt.Sprintf("%s's %s %q", row.Name, heading, value))
			}
		}
	}
	return nil
}

// save writes the feedback and the rows of some marks, and returns the sheet's path. A row is left as it was if its page is.
func (f *folder) save(rows []marks.Mark) (path string, err error) {
	unreadable := f.readMarks() // again, since the teacher may have saved it meanwhile
	s := f.sheet
	var changed []string
	for _, m := range rows {
		if failure := f.writeFeedback(m); failure != nil {
			err = cmp.Or(err, failure)
			continue
		}
		f.behind = append(f.behind, m.Row)
		before := s.Score(m.Row)
		if s.Add(m); before != "" && before != s.Score(m.Row) {
			changed = append(changed, fmt.Sprintf("%s from %s to %s", f.called(m.Row), before, s.Score(m.Row)))
		}
	}
	f.note("changed", "mark", "", changed)
	f.note("added (yours) to", "heading", " that the marks now use", f.renamed)
	f.note("passed over", "cell", " of "+spareName+" for what "+marks.SheetName+" has", f.differ)
	f.noteEarlier(s, rows)
	path, failure := f.writeSheet(s, cmp.Or(unreadable, f.held()))
	return path, cmp.Or(failure, err)
}

// called names a row, with its search unless that is the one being marked.
func (f *folder) called(row marks.Row) string {
	if row.As == "" || slices.Equal(f.Scheme.Searches(), []string{row.As}) {
		return row.Name
	}
	return row.Name + " as " + row.As
}

// writeFeedback fails only if the page is as it was. The page holds the trace too, so the one beside it can be done without.
func (f *folder) writeFeedback(m marks.Mark) (err error) {
	if m.Unmarked != "" {
		return nil
	} else if err := f.guard.Write(f.path(m.PageName()), pageKind, m.Page); err != nil {
		return err
	}
	if trace := f.path(m.TraceName()); m.Trace != nil {
		err = f.guard.Write(trace, f.traceKind(m.Label), m.Trace)
	} else {
		err = os.Remove(trace) // that of an earlier marking
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.Note(err.Error())
	}
	return nil
}

// held tells by the lock files of LibreOffice and Excel whether either has the sheet open, and would save its own copy over ours.
func (f *folder) held() error {
	for _, lock := range []string{".~lock." + marks.SheetName + "#", "~$" + marks.SheetName} {
		if _, err := os.Stat(f.path(lock)); err == nil {
			return fmt.Errorf("a spreadsheet has %s open, says %s", f.path(marks.SheetName), lock)
		}
	}
	return nil
}

// writeSheet falls back on the spare name if there is a hindrance, or the sheet cannot be written.
func (f *folder) writeSheet(s *marks.Sheet, hindrance error) (path string, err error) {
	spare := f.path(spareName)
	if hindrance == nil {
		hindrance = output.Replace(f.path(marks.SheetName), s.Encode(f.Excel))
	}
	if hindrance == nil {
		if os.Remove(spare) == nil {
			f.Note(fmt.Sprintf("%s is now part of %s, and has been removed", spare, marks.SheetName))
		}
		return f.path(marks.SheetName), nil
	}
	for _, row := range s.Rows() {
		if s.Get(row, newHeading) != "" { // from an earlier spare sheet, which the teacher put in the other's place
			s.Set(row, newHeading, "")
		}
	}
	for _, row := range f.behind {
		s.Set(row, newHeading, "yes")
	}
	if err := output.Replace(spare, s.Encode(f.Excel)); err != nil {
		return "", fmt.Errorf("the feedback is saved, and the marks are not; close the spreadsheet, and mark again: %w", err)
	}
	f.Note(fmt.Sprintf("%v; so the marks are saved beside it, as %s, which the next marking takes in", hindrance, spareName))
	return spare, nil
}

// noteEarlier tells of what earlier markings left, since that may be under a name that has changed, or from other mazes.
func (f *folder) noteEarlier(s *marks.Sheet, rows []marks.Mark) {
	var kept, unlike, rowless []string
	for _, l := range f.earlier {
		switch total := f.Scheme.Total(l.As); {
		case slices.ContainsFunc(rows, func(m marks.Mark) bool { return m.Stem == l.Stem && m.Unmarked == "" }):
		case !s.Has(l.Row):
			rowless = append(rowless, l.PageName())
		case total > 0 && s.Get(l.Row, "total") != strconv.Itoa(total):
			unlike = append(unlike, f.called(l.Row))
		default:
			kept = append(kept, f.called(l.Row))
		}
	}
	f.note("kept", "earlier mark", "", kept)
	f.note("kept", "earlier mark", " from another number of mazes", unlike)
	var anew []marks.Row
	for _, m := range rows {
		if m.Unmarked == "" {
			anew = append(anew, m.Row)
		}
	}
	for _, as := range f.Scheme.Searches() {
		names, then := f.underOtherRules(as, anew)
		f.note("kept", "earlier mark", " made with "+then.Flags(f.Scheme.Rules(as)), names)
	}
	f.note("kept", "earlier page", " with no row", rowless)
}

func (f *folder) note(verb, noun, detail string, items []string) {
	if len(items) > 0 {
		f.Note(fmt.Sprintf("%s %s%s: %s", verb, words.Count(len(items), noun), detail, listed(items)))
	}
}
