package handin

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// The limits of one hand-in. A larger file, such as a video, is left out.
const (
	largestFile   = 64 << 20
	largestHandin = 256 << 20
	mostFiles     = 5000
	mostZips      = 8
)

const linkFault = "is a link, which could lead to anybody's work"

// File is one of a hand-in's.
type File struct {
	// Name is its path in a copy of the hand-in, with forward slashes. It never leads out of that copy.
	Name  string
	entry *entry
}

// Path is where the marker would find the file, which may be within a zip.
func (f File) Path() string { return f.entry.path }

// Read returns the file's content.
func (f File) Read() ([]byte, error) { return f.entry.read(largestFile) }

func under(folder string, files []File) []File {
	for i := range files {
		files[i].Name = path.Join(folder, files[i].Name)
	}
	return files
}

func indexOf(files []File, name string) int {
	return slices.IndexFunc(files, func(f File) bool { return f.Name == name })
}

// clashes reports whether a copy could not hold a name beside some files: it is there, or one is a file where the other has a folder.
func clashes(files []File, name string) bool {
	return slices.ContainsFunc(files, func(f File) bool { return isWithin(f.Name, name) || isWithin(name, f.Name) })
}

func isWithin(name, folder string) bool {
	rest, begins := strings.CutPrefix(name, folder)
	return begins && (rest == "" || rest[0] == '/')
}

// oversize says which limit some files pass, or returns nil.
func oversize(files []File) error {
	var size int64
	for _, file := range files {
		if file.entry.size <= largestFile {
			size += file.entry.size
		}
	}
	switch {
	case len(files) > mostFiles:
		return fmt.Errorf("has over %d files", mostFiles)
	case size > largestHandin:
		return fmt.Errorf("is over %d MiB", largestHandin>>20)
	}
	return nil
}

// usable returns the entry from which a file is copied, or why there is none. A link may lead only to another of its fellows.
func usable(file File, fellows []File) (*entry, error) {
	e := file.entry
	if e.isLink() {
		i := indexOf(fellows, path.Join(path.Dir(file.Name), e.target))
		if i < 0 || path.IsAbs(e.target) || fellows[i].entry.isLink() {
			return nil, errors.New(linkFault)
		}
		e = fellows[i].entry
	}
	if e.size > largestFile {
		return nil, fmt.Errorf("is over %d MiB", largestFile>>20)
	} else if e.mode.IsRegular() && e.isReadable() {
		return e, nil
	}
	return nil, errors.New("cannot be read")
}

func (e *entry) isReadable() bool {
	file, err := e.open()
	if err != nil {
		return false
	}
	defer file.Close()
	if e.zips > 0 { // whose checksum comes last
		_, err = io.Copy(io.Discard, file)
	}
	return err == nil
}

// Modules returns the files of a course's own folder or zip, or its one module, for [Handin.With].
func Modules(g Given) ([]File, error) {
	top, err := g.top(nil)
	if err != nil {
		return nil, err
	}
	files := []File{{top.name, top}}
	if top.isFolder() {
		files = top.files()
	}
	if err := oversize(files); err != nil {
		return nil, fmt.Errorf("%s %w", top.path, err)
	} else if !slices.ContainsFunc(files, func(f File) bool { return f.entry.isScript() }) {
		return nil, fmt.Errorf("%s has no Python file", top.path)
	}
	for i, file := range files {
		if files[i].entry, err = usable(file, files); err != nil {
			return nil, fmt.Errorf("%s %w", file.Path(), err)
		}
	}
	return files, nil
}

// With puts a course's modules beside a hand-in's script. A file of the student's own stays, since that is what they ran.
func (h Handin) With(modules []File) Handin {
	own := h.Files
	h.Files = slices.Clip(own)
	for _, module := range under(path.Dir(h.Script), slices.Clone(modules)) {
		if !clashes(own, module.Name) {
			h.Files = append(h.Files, module)
		}
	}
	return h
}
