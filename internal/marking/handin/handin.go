// Package handin finds the students' files in a folder as it comes from a course's website, a mailbox or a Mac's zip.
package handin

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Handin is one row of the marks.
type Handin struct {
	// Name is its path within the folder that was given, with forward slashes.
	Name string
	Path string
	// Top is the folder that was given, or that holds the file that was.
	Top string
	// Files are its own, as paths within Folder, which may hold classmates' too.
	Folder string
	Files  []string
	// Withheld are the names in Folder that it uses, and that may be a classmate's.
	Withheld []string
	// Fault, unless "", says why there is nothing to run.
	Fault string
}

// Finder collects hand-ins.
type Finder struct {
	// Entry is the function that they are to define: search or solve.
	Entry string
	// Except tells the files and folders to pass over.
	Except func(path string) bool

	Handins []Handin
	// Skipped has a path and a reason for each file that may have been meant as a hand-in, or as part of one, and is none.
	Skipped []string

	below    map[string][]string // the files in and below a folder
	listings map[string]*listing
	sources  map[string]source
}

// Add takes a file, or all in and below a folder. The names begin with prefix.
func (f *Finder) Add(path, prefix string) error {
	if f.below == nil {
		f.below, f.listings, f.sources = map[string][]string{}, map[string]*listing{}, map[string]source{}
	}
	info, err := os.Stat(path)
	before, top := len(f.Handins), filepath.Clean(path)
	switch {
	case err != nil:
		return fmt.Errorf("%s: there is no such file or folder", path)
	case info.IsDir():
		f.addFolder(top, prefix, top, false)
	case isArchive(path):
		return fmt.Errorf("%s: unpack it, and give its folder", path)
	default:
		f.add(Handin{Name: path, Path: top})
		top = filepath.Dir(top)
	}
	added := f.Handins[before:]
	for i := range added {
		if added[i].Top = top; added[i].Fault == "" {
			f.settle(&added[i], info.IsDir() && len(added) == 1 && len(f.solutionsBelow(top)) <= 1)
		}
	}
	return nil
}

func (f *Finder) skip(why string) {
	if !slices.Contains(f.Skipped, why) {
		f.Skipped = append(f.Skipped, why)
	}
}

func (f *Finder) add(h Handin) {
	if !slices.ContainsFunc(f.Handins, func(other Handin) bool { return filepath.Clean(other.Path) == filepath.Clean(h.Path) }) {
		h.Name = norm.NFC.String(strings.ToValidUTF8(filepath.ToSlash(h.Name), "?")) // a Mac splits é in two
		f.Handins = append(f.Handins, h)
	}
}

// addFolder is told the folder that was given, and whether dir lies within a student's own.
func (f *Finder) addFolder(dir, name, top string, owned bool) {
	l := f.list(dir)
	if l.err != nil {
		f.add(Handin{Name: filepath.Join(name, "."), Path: dir, Fault: "the folder cannot be read"})
	}
	before, amongClassmates := len(f.Handins), l.shared && f.ownFolder(dir, top) == ""
	for _, script := range l.scripts {
		if path := filepath.Join(dir, script); f.isHelper(dir, script, amongClassmates) {
			f.skip(fmt.Sprintf("%s: it has no %s, and %s imports it", path, f.Entry, l.importers[script][0]))
		} else {
			f.add(Handin{Name: filepath.Join(name, script), Path: path})
		}
	}
	owned = owned || dir != top && len(l.scripts) > 0
	for _, folder := range l.folders {
		path := filepath.Join(dir, folder)
		user := slices.IndexFunc(l.scripts, func(script string) bool { return f.read(filepath.Join(dir, script)).mentions[folder] })
		switch {
		case isLink(path):
			if !owned {
				f.add(Handin{Name: filepath.Join(name, folder), Path: path, Fault: "the folder " + linkFault})
			}
		case user < 0 || f.holdsWork(dir, folder):
			f.addFolder(path, filepath.Join(name, folder), top, owned)
		case !owned:
			f.skip(fmt.Sprintf("%s: it has no %s, and %s uses it", path, f.Entry, l.scripts[user]))
		}
	}
	switch empty := dir != top && len(f.Handins) == before; {
	case owned || l.err != nil:
	case empty && len(l.others) == 0:
		f.add(Handin{Name: name, Path: dir, Fault: "the folder has no Python file"})
	case empty:
		f.add(Handin{Name: name, Path: dir, Fault: "the folder has no Python file, only " + strings.Join(l.others[:min(len(l.others), 3)], ", ")})
	default:
		for _, other := range l.others {
			why := "its name does not end in .py or .ipynb"
			if isArchive(other) {
				why = "unpack it first"
			}
			f.skip(filepath.Join(dir, other) + ": " + why)
		}
	}
}
