package handin

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// largestFile keeps a video from being copied for every maze.
const largestFile = 64 << 20

const linkFault = "is a link, which could lead to anybody's work"

// settle decides which files are a hand-in's own. If it is alone, so is all that it was found in.
func (f *Finder) settle(h *Handin, alone bool) {
	own := f.ownFolder(filepath.Dir(h.Path), h.Top)
	if alone {
		own = h.Top
	}
	h.Folder = cmp.Or(own, filepath.Dir(h.Path))
	root, err := os.OpenRoot(h.Folder)
	if err != nil {
		h.Fault = "the folder cannot be read"
		return
	}
	defer root.Close()
	var candidates []string
	if own != "" {
		candidates = f.filesBelow(own)
	} else {
		candidates, h.Withheld = f.filesUsed(h.Folder, h.Script())
	}
	for _, name := range h.Withheld {
		f.skip(fmt.Sprintf("%s, for %s: it may be a classmate's work; if it is not, give this student a folder", filepath.Join(h.Folder, name), h.Script()))
	}
	for _, name := range candidates {
		path := filepath.Join(h.Folder, name)
		switch why := unfit(root, name, own != ""); {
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
