// Package handin finds the students and their files in a folder or a zip, as it comes from a course's website, a mailbox or a Mac.
//
// Where the layout says who is who, as Canvas's, Moodle's and GitHub Classroom's do, each student is one hand-in.
// In any other folder each script is one, but for helpers and tests.
package handin

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Handin is one student's work.
type Handin struct {
	// Name is that of its row: the student's, if Named is set, and else its path within what was given.
	Name  string
	Named bool
	// Place is that path in either case, and Path is where the marker would find it.
	Place, Path string
	// Top is the folder or zip that was given, or the folder of the file that was.
	Top string
	// Script is the name of the one among its own Files that is to be run.
	Script string
	Files  []File
	// Withheld are the names beside it that it uses, and that may be a classmate's.
	Withheld []string
	// Late is set if the course's site says so.
	Late bool
	// Fault, unless "", says why there is nothing to run.
	Fault string
	// Packed, with a Fault, names an archive that is no zip. The work may well be in it.
	Packed string

	solutions []File // all that could be the Script
}

// Given is a file, a folder or a zip that the marker gave.
type Given struct {
	// Name is its name in FS, which has whatever lies beside it too.
	FS   fs.FS
	Name string
	// Path is what the marker calls it, with forward slashes, if that is not Name.
	Path string
	// Prefix begins the names of the rows of a folder or a zip.
	Prefix string
	// OneStudent says that it is all one student's work.
	OneStudent bool
}

// top returns its entry, which for a zip is a folder. It follows a link, since the marker chose that.
func (g Given) top(except func(string) bool) (*entry, error) {
	shown := cmp.Or(g.Path, g.Name)
	info, err := fs.Stat(g.FS, g.Name)
	if err != nil {
		return nil, fmt.Errorf("%s: there is no such file or folder", shown)
	}
	e := newEntry(g.FS, g.Name, shown, info, except)
	if _, named := parseName(e.name); named || e.isFolder() || !isArchive(e.name) {
		return e, nil
	} else if !e.isZip() {
		return nil, fmt.Errorf("%s: unpack it, and give its folder", shown)
	}
	if e, err = e.unzip(); err != nil {
		return nil, fmt.Errorf("%s %w", shown, err)
	}
	return e.unwrapped(), nil
}

// Finder collects hand-ins.
type Finder struct {
	// Except, if not nil, tells by their paths the files and folders to pass over.
	Except func(path string) bool

	Handins []Handin
	// Notes tell the marker of each file that may have been meant as a hand-in, or as part of one, and was not used.
	Notes []string

	entry   string
	top     string                 // the Top of those being added
	folders map[string]*neighbours // of the files that were given, by path
	sources map[[sha256.Size]byte]*source
}

// NewFinder looks for the files that define an entry, which is "search" or "solve".
func NewFinder(entry string) *Finder {
	return &Finder{entry: entry, folders: map[string]*neighbours{}, sources: map[[sha256.Size]byte]*source{}}
}

// Add takes a file, or all in and below a folder or a zip.
func (f *Finder) Add(g Given) error {
	e, err := g.top(f.Except)
	if err != nil {
		return err
	}
	f.top = cmp.Or(g.Path, g.Name)
	_, named := parseName(e.name)
	switch {
	case g.OneStudent && f.isClass(e):
		return fmt.Errorf("%s has the work of several students, and should have one's", f.top)
	case g.OneStudent && e.isFolder():
		f.addStudent(Handin{Name: cmp.Or(g.Prefix, e.name), Path: e.path}, []piece{{entry: e}})
	case named || !e.isFolder():
		f.top = path.Dir(f.top)
		f.addAmong(g, e)
	case g.Prefix != "" && f.isStudentsRepository(e) && !f.isGroup(e) && f.isOneStudents(e.files()):
		f.addStudent(Handin{Name: g.Prefix, Path: e.path}, []piece{{entry: e}})
	case f.isOneAssignment(e):
		f.addOwnFolder(e, g.Prefix, e.files())
	default:
		f.addFolder(e, g.Prefix, true)
	}
	return nil
}

// addAmong adds what was given by name, and takes its helpers from its folder. One file of a download brings all of that student's.
func (f *Finder) addAmong(g Given, e *entry) {
	n := f.folders[f.top]
	if n == nil {
		dir := &entry{path: f.top, mode: fs.ModeDir}
		if info, err := fs.Stat(g.FS, path.Dir(g.Name)); err == nil {
			dir = newEntry(g.FS, path.Dir(g.Name), f.top, info, f.Except)
		}
		n = f.neighboursIn(dir)
		f.folders[f.top] = n
	}
	has := func(s student) bool {
		return slices.ContainsFunc(s.pieces, func(p piece) bool { return p.entry.name == e.name })
	}
	if i := slices.IndexFunc(n.named, has); i >= 0 {
		f.addNamed(n.named[i], "")
	} else if e.isFolder() || e.isZip() {
		f.addSubfolder(e, e.path)
	} else {
		n.addLoose(e, e.path)
	}
}

func (f *Finder) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(f.Notes, text) {
		f.Notes = append(f.Notes, text)
	}
}

func (f *Finder) skip(e *entry, why string) { f.note("skipped %s: %s", e.path, why) }

// add keeps of a hand-in's files those that can be copied. It passes over one that was given twice.
func (f *Finder) add(h Handin) {
	h.Name, h.Place, h.Top = composed(h.Name), composed(cmp.Or(h.Place, h.Name)), f.top
	if slices.ContainsFunc(f.Handins, func(other Handin) bool { return path.Clean(other.Path) == path.Clean(h.Path) }) {
		return
	}
	files := h.Files
	h.Files = nil
	if err := oversize(files); err != nil {
		h.Fault, files = "the hand-in "+err.Error(), nil
	}
	for _, file := range files {
		switch e, err := usable(file, files); {
		case err == nil:
			h.Files = append(h.Files, File{file.Name, e})
		case file.Name == h.Script:
			h.Fault = "the file " + err.Error()
		default:
			f.skip(file.entry, "it "+err.Error())
		}
	}
	f.Handins = append(f.Handins, h)
}

// noPython says what was handed in instead.
func noPython(holder string, files []File) string {
	const most = 3
	var names []string
	for _, file := range files {
		if !strings.HasPrefix(path.Base(file.Name), ".") {
			names = append(names, file.Name)
		}
	}
	text := holder + " has no Python file"
	if slices.ContainsFunc(names, IsPython) {
		text = holder + " has no Python file to mark"
	}
	switch {
	case len(names) > most:
		return fmt.Sprintf("%s, only %s and %d more", text, strings.Join(names[:most], ", "), len(names)-most)
	case len(names) > 0:
		return text + ", only " + strings.Join(names, ", ")
	default:
		return text
	}
}
