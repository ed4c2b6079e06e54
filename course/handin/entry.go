package handin

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// entry is a file, a folder or a link, on a disk or in a zip. The tree is read only as far as it is asked for.
type entry struct {
	// name is in composed UTF-8, though a Mac splits é in two. path is how the marker would find it.
	name, path string
	mode       fs.FileMode
	size       int64
	zips       int // how many it lies within
	open       func() (io.ReadCloser, error)
	target     string // of a link

	list     func() ([]*entry, error) // nil once children has the answer
	children []*entry
	unlisted error
	source   *source
}

// composed returns a name in composed UTF-8. One that is not UTF-8 is taken to be in code page 437,
// which is the standard's for a zip, and has a letter for every byte.
func composed(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	return norm.NFC.String(name)
}

// newEntry makes the entry for a name in a file system, which the marker knows by another path.
func newEntry(fsys fs.FS, name, shown string, info fs.FileInfo, except func(string) bool) *entry {
	e := &entry{name: composed(path.Base(name)), path: shown, mode: info.Mode(), size: info.Size()}
	e.open = func() (io.ReadCloser, error) { return fsys.Open(name) }
	if e.isLink() {
		e.target, _ = fs.ReadLink(fsys, name)
		if info, err := fs.Stat(fsys, name); err == nil && info.IsDir() {
			e.mode |= fs.ModeDir
		}
	} else if e.isFolder() {
		e.list = func() (children []*entry, err error) {
			found, err := fs.ReadDir(fsys, name)
			for _, child := range found {
				if info, err := child.Info(); err == nil && (except == nil || !except(path.Join(shown, child.Name()))) {
					children = append(children, newEntry(fsys, path.Join(name, child.Name()), path.Join(shown, child.Name()), info, except))
				}
			}
			return children, err
		}
	}
	return e
}

func (e *entry) isLink() bool   { return e.mode&fs.ModeSymlink != 0 }
func (e *entry) isFolder() bool { return e.mode.IsDir() }
func (e *entry) isScript() bool { return !e.isFolder() && IsPython(e.name) }
func (e *entry) isZip() bool    { return e.mode.IsRegular() && hasEnding(e.name, ".zip") }

// all returns what lies directly in a folder, by name. A link has nothing, since it could lead to anybody's work.
func (e *entry) all() []*entry {
	if e.list != nil {
		e.children, e.unlisted = e.list()
		e.list = nil
	}
	return e.children
}

func (e *entry) child(name string) *entry {
	if i := slices.IndexFunc(e.all(), func(c *entry) bool { return c.name == name }); i >= 0 {
		return e.children[i]
	}
	return nil
}

// find returns what lies at a path within a folder, or nil.
func (e *entry) find(name string) *entry {
	first, rest, deeper := strings.Cut(name, "/")
	if e = e.child(first); e != nil && deeper {
		return e.find(rest)
	}
	return e
}

// visible is all less hidden files and clutter.
func (e *entry) visible() []*entry {
	return slices.DeleteFunc(slices.Clone(e.all()), func(c *entry) bool { return c.isClutter() || strings.HasPrefix(c.name, ".") })
}

// clutter is what systems and tools leave in a folder.
var clutter = []string{"__MACOSX", "__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini", "lampless.py", "node_modules", "site-packages"}

func (e *entry) isClutter() bool {
	if e.isFolder() && (strings.HasPrefix(e.name, ".") || e.child("pyvenv.cfg") != nil) {
		return true
	}
	return slices.Contains(clutter, e.name) || strings.HasPrefix(e.name, "._")
}

// files returns all that is in and below a folder and is no clutter, named from there.
func (e *entry) files() (files []File) {
	for _, c := range e.all() {
		switch {
		case c.isClutter():
		case c.isFolder() && !c.isLink():
			files = append(files, under(c.name, c.files())...)
		default:
			files = append(files, File{c.name, c})
		}
	}
	return files
}

// read returns up to so many bytes of a file.
func (e *entry) read(most int64) ([]byte, error) {
	if !e.mode.IsRegular() { // a pipe would never end
		return nil, errors.New("it is not a file")
	}
	file, err := e.open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, most))
	return data, cmp.Or(err, file.Close())
}
