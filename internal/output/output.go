// Package output holds the one rule for every file that a command writes:
//
//   - A file that the command reads is never replaced.
//   - Another file is replaced only by one of its own [Kind], unless the user forces it.
//
// Nothing is lost with an empty file, a device, or a file that already holds what is to be written, so these pass.
package output

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Guard applies the rule for one command. Once it has been told what the command reads, any goroutine may use it.
type Guard struct {
	// Force lets a file of another kind be replaced.
	Force bool
	// inputs are filed by what all names of a file have in common, so that a look-up does not grow with their number.
	inputs map[stamp][]fs.FileInfo
}

type stamp struct{ size, modified int64 }

func stampOf(file fs.FileInfo) stamp { return stamp{file.Size(), file.ModTime().UnixNano()} }

// Reads protects files that the command reads, under all their names and links. It ignores what is no file.
func (g *Guard) Reads(paths ...string) {
	if g.inputs == nil {
		g.inputs = map[stamp][]fs.FileInfo{}
	}
	for _, path := range paths {
		if file, err := os.Stat(path); err == nil {
			g.inputs[stampOf(file)] = append(g.inputs[stampOf(file)], file)
		}
	}
}

// Check refuses, before any long work, a file that the rule keeps or that could not be written.
func (g *Guard) Check(path string, kind Kind) error {
	return cmp.Or(g.refusal(path, kind), Writable(path))
}

// Writable is the part of [Guard.Check] that asks only whether the file could be written.
func Writable(path string) error {
	switch dir := filepath.Dir(path); {
	case isFolder(path):
		return fmt.Errorf("%s: this is a folder; give a file's name", path)
	case !isFolder(dir):
		return fmt.Errorf("%s: there is no folder %s", path, dir)
	}
	return probe(path)
}

// Write makes a file if the rule allows it. A failure leaves the old file whole.
func (g *Guard) Write(path string, kind Kind, data []byte) error {
	if err := g.refusal(path, kind); err != nil {
		if Holds(path, data) {
			return nil
		}
		return err
	}
	return Replace(path, data)
}

func (g *Guard) refusal(path string, kind Kind) error {
	old, err := os.Stat(path)
	switch {
	case err != nil || !old.Mode().IsRegular() || old.Size() == 0:
		return nil
	case slices.ContainsFunc(g.inputs[stampOf(old)], func(input fs.FileInfo) bool { return os.SameFile(input, old) }):
		return fmt.Errorf("%s: this command reads that file, which would be lost; give another name", path)
	case g.Force || kind.Has(path):
		return nil
	case kind.Is == nil:
		return fmt.Errorf("%s: this file holds something else, which would be lost; give another name, or --force", path)
	}
	return fmt.Errorf("%s: this file is not %s, and would be lost; give another name, or --force", path, kind.Name)
}

// Folder makes a folder, with any above it, and proves before any long work that files can be made there.
func Folder(dir string) error {
	if _, err := os.Stat(dir); err == nil && !isFolder(dir) {
		return fmt.Errorf("%s: this is a file; give a folder's name", dir)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	if failure, failed := probe(filepath.Join(dir, ".lampless")).(*fs.PathError); failed {
		return fmt.Errorf("%s: no file can be made in this folder: %w", dir, failure.Err)
	}
	return nil
}

// Holds reports whether a file's content is exactly data.
func Holds(path string, data []byte) bool {
	return len(data) > 0 && bytes.Equal(head(path, len(data)+1), data)
}

// head returns up to n bytes of a file, and none of a pipe or a device, whose reading may never end.
func head(path string, n int) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, int64(n))) // a file that cannot be read is like no other, and so is kept
	return data
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
