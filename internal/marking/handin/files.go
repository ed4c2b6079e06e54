package handin

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// largestFile keeps a video from being copied for every maze.
const largestFile = 64 << 20

const linkFault = "is a link, which could lead to anybody's work"

// settle decides which files are a hand-in's own. It was found in top, which if alone holds no other.
func (f *Finder) settle(h *Handin, top string, alone bool) {
	h.Folder = filepath.Dir(h.Path)
	whole := false
	for dir := h.Folder; ; dir = filepath.Dir(dir) {
		if dir == top && alone || dir != top && f.isOneStudents(dir) {
			h.Folder, whole = dir, true
		}
		if dir == top {
			break
		}
	}
	root, err := os.OpenRoot(h.Folder)
	if err != nil {
		h.Fault = "the folder cannot be read"
		return
	}
	defer root.Close()
	candidates := []string{h.Script()}
	if whole {
		candidates = f.filesBelow(h.Folder)
	} else if !isLink(h.Path) {
		candidates = f.filesUsed(*h)
	}
	for _, name := range candidates {
		path := filepath.Join(h.Folder, name)
		switch why := unfit(root, name, whole); {
		case why == "":
			h.Files = append(h.Files, name)
		case name == h.Script():
			h.Fault = "the file " + why
		default:
			f.skip(fmt.Sprintf("%s: it %s", path, why))
		}
	}
}

// unfit says why a file cannot be copied, or returns "". In a student's own folder a link may lead to another of their files.
func unfit(root *os.Root, name string, whole bool) string {
	info, err := root.Stat(name)
	switch {
	case isLink(filepath.Join(root.Name(), name)) && (err != nil || !whole || info.IsDir()):
		return linkFault
	case err == nil && info.Size() > largestFile:
		return fmt.Sprintf("is over %d MiB", largestFile>>20)
	case err == nil && info.Mode().IsRegular():
		if file, err := root.Open(name); err == nil && file.Close() == nil {
			return ""
		}
	}
	return "cannot be read"
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

// isOneStudents tells a student's folder from a group's, by how many of its files define the entry: one,
// or up to three of which one is named for it, as when search.py has an old draft beside it.
func (f *Finder) isOneStudents(dir string) bool {
	solutions := f.solutionsBelow(dir)
	named := func(name string) bool { return strings.EqualFold(name, f.Entry+".py") }
	return len(solutions) <= 1 || len(solutions) <= 3 && slices.ContainsFunc(solutions, named)
}

func (f *Finder) solutionsBelow(dir string) []string {
	return slices.DeleteFunc(slices.Clone(f.filesBelow(dir)), func(name string) bool { return !f.definesEntry(filepath.Join(dir, name)) })
}

// filesBelow returns the paths within dir of all that is no clutter. It follows no link below dir.
func (f *Finder) filesBelow(dir string) []string {
	if _, known := f.below[dir]; !known {
		f.below[dir] = nil
		_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || name == ".":
			case entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || f.isClutter(filepath.Join(dir, name))):
				return fs.SkipDir
			case !entry.IsDir() && !f.isClutter(filepath.Join(dir, name)):
				f.below[dir] = append(f.below[dir], filepath.FromSlash(name))
			}
			return nil
		})
	}
	return f.below[dir]
}

// filesUsed picks a hand-in's files from a folder that it shares with classmates: those that it imports or names, and those named after it.
func (f *Finder) filesUsed(h Handin) []string {
	entries, _ := os.ReadDir(h.Folder)
	files := []string{h.Script()}
	for i := 0; i < len(files); i++ {
		if i > 0 && !IsPython(files[i]) {
			continue
		}
		uses := mentions(head(filepath.Join(h.Folder, files[i])))
		for _, entry := range entries {
			name, path := entry.Name(), filepath.Join(h.Folder, entry.Name())
			if !uses[name] && !(namedAfter(name, h.Script()) && !IsPython(name)) || slices.Contains(files, name) || f.isClutter(path) {
				continue
			}
			switch {
			case f.isClassmates(h, path):
				if uses[name] {
					f.skip(fmt.Sprintf("%s, for %s: it may be a classmate's work", path, h.Script()))
				}
			case entry.IsDir():
				for _, inner := range f.filesBelow(path) {
					if inner = filepath.Join(name, inner); !slices.Contains(files, inner) {
						files = append(files, inner)
					}
				}
			default:
				files = append(files, name)
			}
		}
	}
	return files
}

// isClassmates reports whether something beside a hand-in holds a solution, may hide one, or is named after another hand-in.
func (f *Finder) isClassmates(h Handin, path string) bool {
	name := filepath.Base(path)
	if isArchive(name) || strings.EqualFold(filepath.Ext(name), ".pyc") || f.definesEntry(path) || !isLink(path) && len(f.solutionsBelow(path)) > 0 {
		return true
	}
	entries, _ := os.ReadDir(h.Folder)
	return slices.ContainsFunc(entries, func(other fs.DirEntry) bool {
		closer := !namedAfter(name, h.Script()) || len(stem(other.Name())) > len(stem(h.Script()))
		return closer && namedAfter(name, other.Name()) && f.definesEntry(filepath.Join(h.Folder, other.Name()))
	})
}

// namedAfter reports whether a name is like amy.txt or amy_costs.csv, for amy.py.
func namedAfter(name, script string) bool {
	rest, begins := strings.CutPrefix(name, stem(script))
	return begins && strings.IndexAny(rest, "._- ") == 0
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

var (
	importing = regexp.MustCompile(`(?:\bfrom +[\w.]+ +)?\bimport(?:_module)?\b.*`)
	word      = regexp.MustCompile(`[\pL\pN_]+`)
)

// mentions returns the names of the files and folders that some code may use: each word
// of an import, with .py and without, and each part of a path that has quotes round it.
func mentions(code string) map[string]bool {
	names := map[string]bool{}
	for _, statement := range importing.FindAllString(code, -1) {
		for _, module := range word.FindAllString(statement, -1) {
			names[module], names[module+".py"] = true, true
		}
	}
	for part := range strings.FieldsFuncSeq(code, func(r rune) bool { return strings.ContainsRune(`"'/\`, r) }) {
		names[part] = true
	}
	return names
}

// Script returns the path of the file to run, within the hand-in's Folder or a copy of it.
func (h Handin) Script() string {
	name, _ := filepath.Rel(h.Folder, h.Path)
	return name
}

// CopyTo copies the hand-in's own files into a folder within dest.
func (h Handin) CopyTo(dest *os.Root, dir string) error {
	root, err := os.OpenRoot(h.Folder)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range h.Files {
		if err := copyFile(root, name, dest, filepath.Join(dir, name)); err != nil {
			return fmt.Errorf("%s cannot be copied: %w", h.Name, err)
		}
	}
	return nil
}

func copyFile(root *os.Root, name string, dest *os.Root, to string) error {
	in, err := root.Open(name)
	if err != nil {
		return err
	}
	defer in.Close()
	if err := dest.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	out, err := dest.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}
