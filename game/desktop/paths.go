package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lampless/game/internal/ui"
)

// entry is a file or a folder.
type entry struct {
	path   string
	folder bool
}

func (e entry) icon() ui.Icon {
	if e.folder {
		return ui.Folder
	}
	return ui.File
}

// entryAt follows links. It reports false for what is absent, and for a pipe or a device, whose reading may never end.
func entryAt(path string) (e entry, usable bool) {
	info, err := os.Stat(path)
	if err != nil {
		return e, false
	}
	return entry{path, info.IsDir()}, info.IsDir() || info.Mode().IsRegular()
}

func isFolder(path string) bool {
	e, _ := entryAt(path)
	return e.folder
}

// list returns a folder's folders and then its files, each in the order of [sortKey].
func list(dir string) ([]entry, error) {
	found, err := os.ReadDir(dir)
	if failure, failed := errors.AsType[*fs.PathError](err); failed {
		return nil, fmt.Errorf("the folder %s cannot be read: %w", dir, failure.Err)
	}
	var folders, files []entry
	keys := map[string]string{}
	for _, d := range found {
		e, usable := entry{filepath.Join(dir, d.Name()), d.IsDir()}, d.IsDir() || d.Type().IsRegular()
		if !usable {
			e, usable = entryAt(e.path)
		}
		if keys[e.path] = sortKey(d.Name()); usable && e.folder {
			folders = append(folders, e)
		} else if usable {
			files = append(files, e)
		}
	}
	byName := func(a, b entry) int { return cmp.Compare(keys[a.path], keys[b.path]) }
	slices.SortStableFunc(folders, byName)
	slices.SortStableFunc(files, byName)
	return append(folders, files...), err
}

var digits = regexp.MustCompile(`\d+`)

// sortKey ignores capitals, and puts maze2 before maze10.
func sortKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string { return fmt.Sprintf("%020s", number) })
}

// resolve makes a whole path of one that is typed or pasted: perhaps in quotes, from ~, or from a folder.
func resolve(dir, typed string) string {
	path := strings.TrimSpace(typed)
	if len(path) > 1 && path[0] == path[len(path)-1] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1 : len(path)-1]
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
		return filepath.Join(home, path[1:])
	}
	if filepath.IsAbs(path+string(filepath.Separator)) && path != "" { // so that D: is that drive
		return filepath.Clean(path + string(filepath.Separator))
	}
	return filepath.Join(dir, path)
}

func workingFolder() string {
	dir, _ := filepath.Abs(".")
	return dir
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}
