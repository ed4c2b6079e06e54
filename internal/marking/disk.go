package marking

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"

	"lampless/course/handin"
)

// Given returns a file, a folder or a zip on the disk, for a [handin.Finder].
func Given(path string) handin.Given {
	whole, _ := filepath.Abs(path)
	dir, name := filepath.Split(whole)
	return handin.Given{FS: disk(dir), Name: cmp.Or(name, "."), Path: filepath.ToSlash(filepath.Clean(path))}
}

// disk is a folder as [os.DirFS] has it, but for names that are not UTF-8, which that refuses. unzip makes them of a zip from Windows.
type disk string

func (d disk) path(name string) string { return filepath.Join(string(d), name) }

func (d disk) Open(name string) (fs.File, error)      { return os.Open(d.path(name)) }
func (d disk) Stat(name string) (fs.FileInfo, error)  { return os.Stat(d.path(name)) }
func (d disk) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(d.path(name)) }
func (d disk) ReadLink(name string) (string, error)   { return os.Readlink(d.path(name)) }
