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

	"lampless/internal/marking/handin"
	"lampless/internal/output"
	"lampless/internal/spreadsheet"
	"lampless/solver/replay"
	"lampless/solver/words"
)

const (
	sheetName = "marks.csv"
	// spareName gets the marks while a spreadsheet holds the other open. The next marking takes them in.
	spareName = "marks-new.csv"
	// newHeading is that of the spare sheet's own column, which says in which rows the other is behind.
	newHeading = "newly_marked"
)

// folder is the output folder. A hand-in's row and its page change together, and at no other time than in [folder.save].
type folder struct {
	Options
	guard   output.Guard
	earlier []label // of the pages that were there
	labels  []label // one for each hand-in

	sheet  *sheet
	behind []string // the hand-ins whose marks the sheet's file lacks
	differ []string // the cells of the spare sheet that were passed over
}

func (f *folder) path(name string) string { return filepath.Join(f.Output, name) }

// openFolder finds, before any work, whatever would keep the marks from being saved.
func (o Options) openFolder(handins []handin.Handin) (*folder, error) {
	if err := output.Folder(o.Output); err != nil {
		return nil, err
	}
	f := &folder{Options: o, guard: output.Guard{Force: o.Force}, earlier: readLabels(o.Output)}
	for _, m := range o.Mazes {
		f.guard.Reads(m.Name)
	}
	for _, h := range handins {
		for _, name := range h.Files {
			f.guard.Reads(filepath.Join(h.Folder, name))
		}
	}
	f.labels = labelsFor(handins, f.earlier, o.Output)
	for _, l := range f.labels {
		if err := cmp.Or(f.guard.Check(f.path(l.stem+".html"), pageKind), f.guard.Check(f.path(l.stem+replay.Extension), f.traceKind(l))); err != nil {
			return nil, err
		}
	}
	return f, f.readMarks()
}

// traceKind lets a trace be replaced only if it went with a page. Any other is somebody's own.
func (f *folder) traceKind(l label) output.Kind {
	if slices.ContainsFunc(f.earlier, func(old label) bool { return old.stem == l.stem }) {
		return output.Trace
	}
	return output.Kind{}
}

func (f *folder) readSheet(name string) (*sheet, error) {
	data, err := os.ReadFile(f.path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	s, err := readSheet(data)
	if err != nil && f.Force {
		return newSheet(), nil
	} else if err != nil {
		return nil, fmt.Errorf("%s cannot be added to: %w. Mend it, or give --force to begin it again", f.path(name), err)
	}
	return s, nil
}

// readMarks reads the sheet, and takes from any spare one the new marks, and the cells that the sheet has blank.
func (f *folder) readMarks() error {
	s, err := f.readSheet(sheetName)
	spare, spareErr := f.readSheet(spareName)
	if err := cmp.Or(err, spareErr); err != nil {
		return err
	} else if len(spare.rows) > 0 && indexOf(spare.headings, newHeading) < 0 && !f.Force {
		return fmt.Errorf("%s: this file is not of a marking's making, and would be lost; rename it, or give --force", f.path(spareName))
	}
	f.sheet, f.behind, f.differ = s, nil, nil
	for _, row := range spare.rows {
		name, isNew := spare.cell(row, nameHeading), spare.cell(row, newHeading) != ""
		if isNew {
			f.behind = append(f.behind, name)
		}
		for _, heading := range spare.headings {
			switch value, old := spare.cell(row, heading), s.get(name, heading); {
			case name == "" || heading == newHeading:
			case isNew && slices.Contains(markHeadings, heading), old == "" && value != "":
				s.set(name, heading, value)
			case value != "" && key(value) != key(old):
				f.differ = append(f.differ, fmt.Sprintf("%s's %s %q", name, heading, value))
			}
		}
	}
	return nil
}

// save writes the feedback and the rows of some marks, and returns the sheet's path. A row is left as it was if its page is.
func (f *folder) save(marks []Mark) (path string, err error) {
	unreadable := f.readMarks() // again, since the teacher may have saved it meanwhile
	s := f.sheet
	var changed []string
	for _, m := range marks {
		if failure := f.writeFeedback(m); failure != nil {
			err = cmp.Or(err, failure)
			continue
		}
		f.behind = append(f.behind, m.Name)
		before := s.score(m.Name)
		if f.fill(s, m); before != "" && before != s.score(m.Name) {
			changed = append(changed, fmt.Sprintf("%s from %s to %s", m.Name, before, s.score(m.Name)))
		}
	}
	f.note("changed", "mark", "", changed)
	f.note("passed over", "cell", " of "+spareName+" for what "+sheetName+" has", f.differ)
	f.noteEarlier(s, marks)
	path, failure := f.writeSheet(s, cmp.Or(unreadable, f.held()))
	return path, cmp.Or(failure, err)
}

// writeFeedback fails only if the page is as it was. The page holds the trace too, so the one beside it can be done without.
func (f *folder) writeFeedback(m Mark) (err error) {
	if err := f.guard.Write(f.path(m.label.stem+".html"), pageKind, m.page); err != nil {
		return err
	}
	if trace := f.path(m.label.stem + replay.Extension); m.trace != nil {
		err = f.guard.Write(trace, f.traceKind(m.label), m.trace)
	} else {
		err = os.Remove(trace) // that of an earlier marking
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.Note(err.Error())
	}
	return nil
}

func (f *folder) fill(s *sheet, m Mark) {
	cells := []string{strconv.Itoa(m.Passed), strconv.Itoa(len(f.Mazes)), spreadsheet.Text(m.Fault), "", ""}
	if f.Rubric.As.Mapped {
		cells = cells[:3]
	} else if m.par > 0 {
		cells[3], cells[4] = strconv.Itoa(m.moves), strconv.Itoa(m.par)
	}
	for i, cell := range cells {
		s.set(m.Name, markHeadings[i], cell)
	}
}

// held tells by the lock files of LibreOffice and Excel whether either has the sheet open, and would save its own copy over ours.
func (f *folder) held() error {
	for _, lock := range []string{".~lock." + sheetName + "#", "~$" + sheetName} {
		if _, err := os.Stat(f.path(lock)); err == nil {
			return fmt.Errorf("a spreadsheet has %s open, says %s", f.path(sheetName), lock)
		}
	}
	return nil
}

// writeSheet falls back on the spare name if there is a hindrance, or the sheet cannot be written.
func (f *folder) writeSheet(s *sheet, hindrance error) (path string, err error) {
	spare := f.path(spareName)
	if hindrance == nil {
		hindrance = output.Replace(f.path(sheetName), s.encode(f.Excel))
	}
	if hindrance == nil {
		if os.Remove(spare) == nil {
			f.Note(fmt.Sprintf("%s is now part of %s, and has been removed", spare, sheetName))
		}
		return f.path(sheetName), nil
	}
	for _, row := range s.rows {
		if s.cell(row, newHeading) != "" { // from an earlier spare sheet, which the teacher put in the other's place
			s.set(s.cell(row, nameHeading), newHeading, "")
		}
	}
	for _, name := range f.behind {
		s.set(name, newHeading, "yes")
	}
	if err := output.Replace(spare, s.encode(f.Excel)); err != nil {
		return "", fmt.Errorf("the feedback is saved, and the marks are not; close the spreadsheet, and mark again: %w", err)
	}
	f.Note(fmt.Sprintf("%v; so the marks are saved beside it, as %s, which the next marking takes in", hindrance, spareName))
	return spare, nil
}

// noteEarlier tells of what earlier markings left, since that may be under a name that has changed, or from other mazes.
func (f *folder) noteEarlier(s *sheet, marks []Mark) {
	var kept, unlike, rowless []string
	for _, l := range f.earlier {
		switch {
		case slices.ContainsFunc(marks, func(m Mark) bool { return m.label.stem == l.stem }):
		case s.find(l.Name) < 0:
			rowless = append(rowless, l.stem+".html")
		case !strings.HasSuffix(l.score, fmt.Sprint(" of ", len(f.Mazes))):
			unlike = append(unlike, l.Name)
		default:
			kept = append(kept, l.Name)
		}
	}
	f.note("kept", "earlier mark", "", kept)
	f.note("kept", "earlier mark", " from another number of mazes", unlike)
	f.note("kept", "earlier page", " with no row", rowless)
}

func (f *folder) note(verb, noun, detail string, items []string) {
	const most = 20
	list := items
	if len(items) > most {
		list = append(items[:most:most], "…")
	}
	if len(items) > 0 {
		f.Note(fmt.Sprintf("%s %s%s: %s", verb, words.Count(len(items), noun), detail, strings.Join(list, ", ")))
	}
}
