package marking

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lampless/course/handin"
	"lampless/course/marks"
	"lampless/internal/output"
	"lampless/solver/replay"
)

var (
	pageKind = output.Kind{Name: "a page of feedback", Is: marks.IsPage}
	// A sheet counts even if it cannot be added to, since it still has everybody's marks.
	sheetKind = output.Kind{Is: func(head []byte) bool {
		_, err := marks.ReadSheet(head)
		return len(head) > 0 && !errors.Is(err, marks.ErrNoNames)
	}}
)

// readLabels returns those of the pages in a folder.
func readLabels(dir string) (labels []marks.Label) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if stem, isHTML := strings.CutSuffix(entry.Name(), ".html"); isHTML && pageKind.Has(filepath.Join(dir, entry.Name())) {
			page, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
			if l, isPage := marks.ReadLabel(stem, page); isPage {
				labels = append(labels, l)
			}
		}
	}
	return labels
}

// IsOutput reports whether a file or a folder is of a marking's making, and so belongs to no hand-in.
func (o Options) IsOutput(file string) bool {
	switch name, extension := filepath.Base(file), filepath.Ext(file); {
	case name == marks.SheetName || name == spareName:
		return sheetKind.Has(file)
	case extension == ".html" || extension == replay.Extension:
		return pageKind.Has(strings.TrimSuffix(file, extension)+".html") || output.League.Has(file)
	}
	folder, _ := os.Stat(o.Output)
	info, _ := os.Stat(file)
	return os.SameFile(folder, info) || o.isEarlierOutput(file)
}

// isEarlierOutput reports whether a folder has marks, and nothing but what goes with them.
func (o Options) isEarlierOutput(dir string) bool {
	if !sheetKind.Has(filepath.Join(dir, marks.SheetName)) {
		return false
	}
	entries, _ := os.ReadDir(dir)
	return !slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), ".") && !o.IsOutput(filepath.Join(dir, e.Name()))
	})
}

// nameRows gives each hand-in the name of its earlier rows, or else one that no other has.
//
// A file that was marked before keeps its name, by whatever path it is now given. Another file takes the row of its
// own name, as a second attempt does, unless both came alone, as bob/search.py and then carl/search.py might.
func nameRows(handins []handin.Handin, earlier []marks.Label, dir string) []marks.Label {
	labels, inFolder := make([]marks.Label, len(handins)), map[string]int{}
	byOrigin, byName, named := map[string]marks.Label{}, map[string]marks.Label{}, map[string]bool{}
	for _, l := range earlier {
		byOrigin[l.Origin], byName[l.Name] = l, l
	}
	for i, h := range handins {
		inFolder[h.Top]++
		labels[i].Origin = origin(h.Path, dir)
		old, known := byOrigin[labels[i].Origin]
		if _, current := byName[h.Name]; !known && h.Named && !current {
			old, known = byName[h.Place] // as earlier releases named a student's row
			known = known && !old.Alone
		}
		if known && !named[old.Name] {
			labels[i].Name, named[old.Name] = old.Name, true
		}
	}
	for i, h := range handins {
		l := &labels[i]
		if l.Alone = inFolder[h.Top] == 1 && !h.Named; l.Name != "" {
			continue
		}
		if l.Name = h.Name; named[l.Name] || l.Alone && byName[l.Name].Alone {
			top, _ := filepath.Abs(h.Top)
			l.Name = marks.Unique(path.Join(filepath.Base(top), h.Name), func(name string) bool { return named[name] || byName[name].Stem != "" })
		}
		named[l.Name] = true
	}
	return labels
}

// origin goes by the way from the marks to a file, which stays the same when a course's folder is moved.
func origin(file, dir string) string {
	file, _ = filepath.Abs(file)
	dir, _ = filepath.Abs(dir)
	way, _ := filepath.Rel(dir, file)
	sum := sha256.Sum256([]byte(filepath.ToSlash(cmp.Or(way, file))))
	return fmt.Sprintf("%x", sum[:8])
}
