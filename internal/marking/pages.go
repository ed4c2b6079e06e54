package marking

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lampless/internal/marking/handin"
	"lampless/internal/output"
	"lampless/solver/replay"
)

// label is what the head of a page of feedback says of it, by which a later marking knows whose it is.
type label struct {
	// Name is that of its row.
	Name string
	// Origin stands for the hand-in's path, which it does not give away. The pages of the first release have none.
	Origin string
	// Alone is set if no other hand-in was in its folder.
	Alone bool

	stem  string // its file's name, less .html
	score string // such as "7 of 10"
}

var pageHead = regexp.MustCompile(`^<!doctype html>\s+<html lang="en">\s+<meta charset="utf-8">\s+<meta name="viewport" [^>]+>\s+` +
	`<title>([^<]*): (\d+ of \d+)</title>\s+(?:<meta name="handin" content="(\w+)( alone)?">\s+)?<style>`)

var (
	pageKind = output.Kind{Name: "a page of feedback", Is: pageHead.Match}
	// A sheet counts even if it cannot be added to, since it still has everybody's marks.
	sheetKind = output.Kind{Is: func(head []byte) bool {
		_, err := readSheet(head)
		return len(head) > 0 && !errors.Is(err, errNoNames)
	}}
)

// readLabels returns those of the pages in a folder.
func readLabels(dir string) (labels []label) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if stem, isHTML := strings.CutSuffix(entry.Name(), ".html"); isHTML && pageKind.Has(filepath.Join(dir, entry.Name())) {
			page, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
			if parts := pageHead.FindStringSubmatch(string(page)); parts != nil {
				labels = append(labels, label{html.UnescapeString(parts[1]), parts[3], parts[4] != "", stem, parts[2]})
			}
		}
	}
	return labels
}

// IsOutput reports whether a file or a folder is of a marking's making, and so belongs to no hand-in.
func (o Options) IsOutput(file string) bool {
	switch name, extension := filepath.Base(file), filepath.Ext(file); {
	case name == sheetName || name == spareName:
		return sheetKind.Has(file)
	case extension == ".html" || extension == replay.Extension:
		return pageKind.Has(strings.TrimSuffix(file, extension) + ".html")
	}
	folder, _ := os.Stat(o.Output)
	info, _ := os.Stat(file)
	return os.SameFile(folder, info) || o.isEarlierOutput(file)
}

// isEarlierOutput reports whether a folder has marks, and nothing but what goes with them.
func (o Options) isEarlierOutput(dir string) bool {
	if !sheetKind.Has(filepath.Join(dir, sheetName)) {
		return false
	}
	entries, _ := os.ReadDir(dir)
	return !slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !strings.HasPrefix(e.Name(), ".") && !o.IsOutput(filepath.Join(dir, e.Name()))
	})
}

// labelsFor gives each hand-in a row's name and a page's: those of the earlier page that it replaces, or else ones that no other has.
//
// A file that was marked before keeps its names, by whatever path it is now given. Another file takes the row of its
// own name, as a second attempt does, unless both came alone, as bob/search.py and then carl/search.py might.
func labelsFor(handins []handin.Handin, earlier []label, dir string) []label {
	labels, inFolder := make([]label, len(handins)), map[string]int{}
	byOrigin, byName, stems := map[string]label{}, map[string]label{}, map[string]bool{}
	for _, l := range earlier {
		byOrigin[l.Origin], byName[l.Name], stems[strings.ToLower(l.stem)] = l, l, true
	}
	named := map[string]bool{}
	for i, h := range handins {
		inFolder[h.Top]++
		labels[i].Origin = origin(h.Path, dir)
		if old, known := byOrigin[labels[i].Origin]; known && !named[old.Name] {
			labels[i].Name, labels[i].stem, named[old.Name] = old.Name, old.stem, true
		}
	}
	for i, h := range handins {
		l := &labels[i]
		if l.Alone = inFolder[h.Top] == 1; l.Name != "" {
			continue
		}
		if l.Name = h.Name; named[l.Name] || l.Alone && byName[l.Name].Alone {
			top, _ := filepath.Abs(h.Top)
			l.Name = unique(path.Join(filepath.Base(top), h.Name), func(name string) bool { return named[name] || byName[name].stem != "" })
		}
		if l.stem = byName[l.Name].stem; l.stem == "" {
			l.stem = unique(stemFor(l.Name), func(stem string) bool { return stems[strings.ToLower(stem)] })
		}
		named[l.Name], stems[strings.ToLower(l.stem)] = true, true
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

func unique(wanted string, taken func(string) bool) string {
	name := wanted
	for n := 2; taken(name); n++ {
		name = fmt.Sprint(wanted, "-", n)
	}
	return name
}

// stemFor makes a hand-in's name fit for a file on any system.
func stemFor(name string) string {
	const longest = 180 // bytes
	if handin.IsPython(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	stem := strings.Join(strings.FieldsFunc(name, output.NotPlain), "-")
	return cmp.Or(strings.Trim(strings.ToValidUTF8(stem[:min(len(stem), longest)], ""), ".-"), "handin")
}
