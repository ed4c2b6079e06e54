package handin

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// mostEntries is what a zip may list, clutter included.
const mostEntries = 200_000

// unzip returns a zip as a folder. Nothing is written anywhere, and a file is unpacked only when it is read.
func (e *entry) unzip() (*entry, error) {
	var data io.ReaderAt = onDisk{e}
	if e.zips > 0 {
		if e.size > largestFile {
			return nil, fmt.Errorf("is over %d MiB", largestFile>>20)
		}
		packed, err := e.read(largestFile + 1)
		if err != nil {
			return nil, errDamaged
		}
		data = bytes.NewReader(packed)
	}
	archive, err := zip.NewReader(data, e.size)
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, errDamaged
	case len(archive.File) > mostEntries:
		return nil, fmt.Errorf("has over %d files", mostEntries)
	}
	top := &entry{name: e.name, path: e.path, mode: fs.ModeDir, zips: e.zips + 1}
	made := map[string]*entry{".": top}
	for _, file := range archive.File {
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return nil, errors.New("needs a password")
		}
		name, isFolder := nameInZip(file)
		if c := place(made, name); c != nil && c.children == nil && !isFolder {
			c.mode, c.size, c.open = file.Mode().Type(), int64(min(file.UncompressedSize64, 1<<40)), file.Open
		}
	}
	for _, c := range made {
		slices.SortFunc(c.children, func(a, b *entry) int { return strings.Compare(a.name, b.name) })
	}
	return top, nil
}

var errDamaged = errors.New("is damaged, or is no zip")

// place returns the entry for a path, which it makes as a folder if need be, or nil if no disk could hold it.
func place(made map[string]*entry, name string) *entry {
	const longestName, longestPath = 255, 1024
	if name == "." || len(path.Base(name)) > longestName || len(name) > longestPath || strings.Contains(name, "\x00") {
		return nil
	} else if made[name] != nil {
		return made[name]
	}
	parent := made[path.Dir(name)]
	if parent == nil {
		parent = place(made, path.Dir(name))
	}
	if parent == nil || !parent.isFolder() {
		return nil
	}
	made[name] = &entry{name: path.Base(name), path: path.Join(parent.path, path.Base(name)), mode: fs.ModeDir, zips: parent.zips}
	parent.children = append(parent.children, made[name])
	return made[name]
}

// nameInZip returns a path that stays within the zip, whatever the zip says.
// A Mac writes UTF-8 and does not say so. Windows may write backslashes, and its own code page.
func nameInZip(file *zip.File) (name string, isFolder bool) {
	if name = unicodeName(file.Extra); name == "" {
		name = file.Name
	}
	name = strings.ReplaceAll(composed(name), `\`, "/")
	return path.Clean("." + path.Clean("/"+name)), file.Mode().IsDir() || strings.HasSuffix(name, "/")
}

// unicodeName returns the second name that WinRAR and Info-ZIP store beside one in a code page, or "".
func unicodeName(extra []byte) string {
	const tag, header, versionAndSum = 0x7075, 4, 5
	for len(extra) >= header {
		end := min(header+int(binary.LittleEndian.Uint16(extra[2:])), len(extra))
		if binary.LittleEndian.Uint16(extra) == tag && end > header+versionAndSum {
			return string(extra[header+versionAndSum : end])
		}
		extra = extra[end:]
	}
	return ""
}

// onDisk reads a zip without holding it open, or in memory.
type onDisk struct{ *entry }

func (d onDisk) ReadAt(p []byte, offset int64) (int, error) {
	file, err := d.open()
	if err != nil {
		return 0, err
	}
	defer file.Close()
	if at, can := file.(io.ReaderAt); can {
		return at.ReadAt(p, offset)
	}
	return 0, errors.ErrUnsupported
}

// unwrapped returns the folder that is all that an unzipped one holds, as when a folder was zipped, or else that one.
func (e *entry) unwrapped() *entry {
	if only := e.visible(); len(only) == 1 && only[0].isFolder() && !only[0].isLink() {
		if _, named := parseName(only[0].name); !named {
			return only[0].unwrapped()
		}
	}
	return e
}
