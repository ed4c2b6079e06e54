// Package handin finds the students' files in a folder as it comes from a course's website, a mailbox or a Mac's zip.
package handin

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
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
	// Fault, unless "", says why there is nothing to run.
	Fault string
}

// Finder collects hand-ins.
type Finder struct {
	// Entry is the function that they are to define.
	Entry string
	// Except tells the files and folders to pass over.
	Except func(path string) bool

	Handins []Handin
	// Skipped has a path and a reason for each file that may have been meant as a hand-in, or as part of one, and is none.
	Skipped []string

	below   map[string][]string // the files in and below a folder
	defines map[string]bool     // whether a file defines the entry
}

// IsPython reports whether a file's name is that of a script or a notebook. Notepad likes to add .txt.
func IsPython(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".ipynb") || strings.HasSuffix(strings.TrimSuffix(name, ".txt"), ".py")
}

// Add takes a file, or all in and below a folder. The names begin with prefix.
func (f *Finder) Add(path, prefix string) error {
	if f.below == nil {
		f.below, f.defines = map[string][]string{}, map[string]bool{}
	}
	info, err := os.Stat(path)
	before, top := len(f.Handins), filepath.Clean(path)
	switch {
	case err != nil:
		return fmt.Errorf("%s: there is no such file or folder", path)
	case info.IsDir():
		f.addFolder(top, prefix, true, false)
	case isArchive(path):
		return fmt.Errorf("%s: unpack it, and give its folder", path)
	default:
		f.add(Handin{Name: path, Path: top})
		top = filepath.Dir(top)
	}
	added := f.Handins[before:]
	for i := range added {
		if added[i].Top = top; added[i].Fault == "" {
			f.settle(&added[i], top, info.IsDir() && len(added) == 1 && len(f.solutionsBelow(top)) <= 1)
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

// addFolder is told whether dir is the one that was given, and whether it lies within a student's own.
func (f *Finder) addFolder(dir, name string, top, owned bool) {
	scripts, folders, others, err := f.list(dir)
	if err != nil {
		f.add(Handin{Name: filepath.Join(name, "."), Path: dir, Fault: "the folder cannot be read"})
	}
	before := len(f.Handins)
	f.addScripts(dir, name, scripts)
	owned = owned || !top && len(scripts) > 0
	for _, folder := range folders {
		if path := filepath.Join(dir, folder); !isLink(path) {
			f.addFolder(path, filepath.Join(name, folder), false, owned)
		} else if !owned {
			f.add(Handin{Name: filepath.Join(name, folder), Path: path, Fault: "the folder " + linkFault})
		}
	}
	switch {
	case owned || err != nil:
	case !top && len(f.Handins) == before && len(others) == 0:
		f.add(Handin{Name: name, Path: dir, Fault: "the folder has no Python file"})
	case !top && len(f.Handins) == before:
		f.add(Handin{Name: name, Path: dir, Fault: "the folder has no Python file, only " + strings.Join(others[:min(len(others), 3)], ", ")})
	default:
		for _, other := range others {
			why := "its name does not end in .py or .ipynb"
			if isArchive(other) {
				why = "unpack it first"
			}
			f.Skipped = append(f.Skipped, filepath.Join(dir, other)+": "+why)
		}
	}
}

// clutter is what systems and tools leave in a folder, besides hidden files.
var clutter = []string{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "lampless.py"}

func (f *Finder) isClutter(path string) bool {
	_, notVenv := os.Stat(filepath.Join(path, "pyvenv.cfg"))
	return notVenv == nil || slices.Contains(clutter, filepath.Base(path)) || f.Except(path)
}

// list sorts a folder's entries. The scripts include broken links, which are to be reported.
func (f *Finder) list(dir string) (scripts, folders, others []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		info, broken := os.Stat(path)
		switch {
		case strings.HasPrefix(name, ".") || f.isClutter(path):
		case broken == nil && info.IsDir():
			folders = append(folders, name)
		case IsPython(name) && (broken != nil || info.Mode().IsRegular()):
			scripts = append(scripts, name)
		default:
			others = append(others, name)
		}
	}
	return scripts, folders, others, err
}

// addScripts adds a folder's Python files, except those that lack the entry and that another imports.
func (f *Finder) addScripts(dir, name string, scripts []string) {
	importer := map[string]string{}
	for _, script := range scripts {
		text := head(filepath.Join(dir, script))
		for _, match := range importLine.FindAllStringSubmatch(text, -1) {
			for module := range strings.SplitSeq(match[1], ",") {
				if imported := strings.TrimSpace(module) + ".py"; imported != script {
					importer[imported] = script
				}
			}
		}
	}
	for _, script := range scripts {
		if path := filepath.Join(dir, script); !f.definesEntry(path) && importer[script] != "" {
			f.Skipped = append(f.Skipped, fmt.Sprintf("%s: it has no %s, and %s imports it", path, f.Entry, importer[script]))
		} else {
			f.add(Handin{Name: filepath.Join(name, script), Path: path})
		}
	}
}

// definition finds a name that is defined at the margin, of a file or of a line in a notebook's JSON.
var definition = regexp.MustCompile(`(?m)(?:^\x{feff}?|\r|^\s*"|\["|\\n(?:", ?")?)(?:def +(\w+)|(\w+) *=)`)

// definesEntry reports whether a file is a solution, and not merely a link to one.
func (f *Finder) definesEntry(path string) bool {
	if _, known := f.defines[path]; !known && IsPython(path) && !isLink(path) {
		f.defines[path] = slices.ContainsFunc(definition.FindAllStringSubmatch(head(path), -1), func(m []string) bool { return m[1]+m[2] == f.Entry })
	}
	return f.defines[path]
}

var importLine = regexp.MustCompile(`(?m)^\W*(?:from|import) +(\w+(?: *, *\w+)*)`)

// head returns as much of a file as a hand-in could need, or "" if it cannot be read. Running it will say why.
func head(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // a pipe would never end
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, 1<<20))
	return string(text)
}

func isArchive(name string) bool {
	return slices.Contains([]string{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"}, strings.ToLower(filepath.Ext(name)))
}
