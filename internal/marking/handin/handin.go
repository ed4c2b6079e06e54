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
	// Fault, unless "", says why there is nothing to run.
	Fault string
}

// Finder collects hand-ins.
type Finder struct {
	// Entry is the function that they are to define.
	Entry string
	// Except is a folder to stay out of, or nil.
	Except os.FileInfo

	Handins []Handin
	// Skipped has a path and a reason for each file that may have been meant as a hand-in, and is none.
	Skipped []string
}

// IsPython reports whether a file's name is that of a script or a notebook. Notepad likes to add .txt.
func IsPython(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".ipynb") || strings.HasSuffix(strings.TrimSuffix(name, ".txt"), ".py")
}

// Add takes a file, or all in and below a folder. The names begin with prefix.
func (f *Finder) Add(path, prefix string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return fmt.Errorf("%s: there is no such file or folder", path)
	case info.IsDir():
		f.addFolder(path, prefix, []os.FileInfo{info}, false)
	case isArchive(path):
		return fmt.Errorf("%s: unpack it, and give its folder", path)
	default:
		f.add(Handin{Name: path, Path: path})
	}
	return nil
}

func (f *Finder) add(h Handin) {
	if !slices.ContainsFunc(f.Handins, func(other Handin) bool { return filepath.Clean(other.Path) == filepath.Clean(h.Path) }) {
		h.Name = norm.NFC.String(strings.ToValidUTF8(filepath.ToSlash(h.Name), "?")) // a Mac splits é in two
		f.Handins = append(f.Handins, h)
	}
}

// addFolder is given the folders from the top down to dir, and whether dir lies within a student's own.
func (f *Finder) addFolder(dir, name string, descent []os.FileInfo, owned bool) {
	scripts, folders, others, err := f.list(dir, descent)
	top := len(descent) == 1
	if err != nil {
		f.add(Handin{Name: filepath.Join(name, "."), Path: dir, Fault: "the folder cannot be read"})
	}
	before := len(f.Handins)
	f.addScripts(dir, name, scripts)
	owned = owned || !top && len(scripts) > 0
	for _, folder := range folders {
		f.addFolder(filepath.Join(dir, folder.Name()), filepath.Join(name, folder.Name()), append(descent, folder), owned)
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

// list sorts a folder's entries, following links but not in circles. The scripts include broken links, which are to be reported.
func (f *Finder) list(dir string, descent []os.FileInfo) (scripts []string, folders []os.FileInfo, others []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		info, broken := os.Stat(path)
		same := func(other os.FileInfo) bool { return os.SameFile(info, other) }
		switch {
		case strings.HasPrefix(name, ".") || slices.Contains(clutter, name):
		case broken == nil && info.IsDir():
			if _, notVenv := os.Stat(filepath.Join(path, "pyvenv.cfg")); notVenv != nil && !same(f.Except) && !slices.ContainsFunc(descent, same) {
				folders = append(folders, info)
			}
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
	defines := regexp.MustCompile(`\bdef +` + f.Entry + `\b|\b` + f.Entry + ` *=`)
	lacksEntry, importer := map[string]bool{}, map[string]string{}
	for _, script := range scripts {
		text := head(filepath.Join(dir, script))
		lacksEntry[script] = !defines.MatchString(text)
		for _, match := range importLine.FindAllStringSubmatch(text, -1) {
			for module := range strings.SplitSeq(match[1], ",") {
				if imported := strings.TrimSpace(module) + ".py"; imported != script {
					importer[imported] = script
				}
			}
		}
	}
	for _, script := range scripts {
		if path := filepath.Join(dir, script); lacksEntry[script] && importer[script] != "" {
			f.Skipped = append(f.Skipped, fmt.Sprintf("%s: it has no %s, and %s imports it", path, f.Entry, importer[script]))
		} else {
			f.add(Handin{Name: filepath.Join(name, script), Path: path})
		}
	}
}

var importLine = regexp.MustCompile(`(?m)^\W*(?:from|import) +(\w+(?: *, *\w+)*)`)

// head returns as much of a file as a hand-in could need, or "" if it cannot be read. Running it will say why.
func head(path string) string {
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
