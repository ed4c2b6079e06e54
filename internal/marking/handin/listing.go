package handin

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// listing has the names of what lies directly in a folder, less hidden files and clutter.
type listing struct {
	// The scripts include broken links, which are to be reported.
	scripts, folders, others []string
	// importers has, for each script that lacks the entry, the other scripts that import it.
	importers map[string][]string
	// shared is set if the scripts may be those of several students: some one that is no module of another has a personal name.
	shared bool
	err    error
}

func (f *Finder) list(dir string) *listing {
	if l, known := f.listings[dir]; known {
		return l
	}
	entries, err := os.ReadDir(dir)
	l := &listing{importers: map[string][]string{}, err: err}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		info, broken := os.Stat(path)
		switch {
		case strings.HasPrefix(name, ".") || f.isClutter(path):
		case broken == nil && info.IsDir():
			l.folders = append(l.folders, name)
		case IsPython(name) && (broken != nil || info.Mode().IsRegular()):
			l.scripts = append(l.scripts, name)
		default:
			l.others = append(l.others, name)
		}
	}
	for _, script := range l.scripts {
		for _, module := range f.read(filepath.Join(dir, script)).imports {
			if module != script && !f.read(filepath.Join(dir, module)).defines && !slices.Contains(l.importers[module], script) {
				l.importers[module] = append(l.importers[module], script)
			}
		}
	}
	l.shared = slices.ContainsFunc(l.scripts, func(script string) bool { return l.importers[script] == nil && isPersonal(script) })
	f.listings[dir] = l
	return l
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

// clutter is what systems and tools leave in a folder, besides hidden files.
var clutter = []string{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "lampless.py"}

func (f *Finder) isClutter(path string) bool {
	_, notVenv := os.Stat(filepath.Join(path, "pyvenv.cfg"))
	return notVenv == nil || slices.Contains(clutter, filepath.Base(path)) || f.Except(path)
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}
