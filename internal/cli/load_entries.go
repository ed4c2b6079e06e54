package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/solver/words"
)

// maxSeeds is the longest range of seeds.
const maxSeeds = 1_000_000

// entry is one maze of a command that takes many.
type entry struct {
	arg      string       // as the loader takes it
	group    string       // the rows of the table that it counts in
	optional bool         // it was found in a folder, and its name does not promise a maze
	row      *scenarioRow // nil unless arg is a scenario
	fault    error        // why it could not even be listed
}

// listEntries spells out folders and ranges, each of which is a group. All single mazes make one more.
func listEntries(args []string) []entry {
	var entries []entry
	var singles []int
	for _, arg := range expandPatterns(args) {
		if isFolder(arg) {
			entries = append(entries, listFolder(arg)...)
		} else if isSeedRange(arg) {
			seeds, err := listSeeds(arg)
			if err != nil {
				seeds = []entry{{fault: err}}
			}
			entries = append(entries, seeds...)
		} else {
			singles = append(singles, len(entries))
			entries = append(entries, entry{arg: arg, group: arg})
		}
	}
	if len(singles) > 1 {
		for _, i := range singles {
			entries[i].group = words.Count(len(singles), "maze")
		}
	}
	return entries
}

// expandPatterns does for *.maz what the shells of Windows leave to the program.
func expandPatterns(args []string) (expanded []string) {
	for _, arg := range args {
		if matches, _ := filepath.Glob(arg); len(matches) > 0 && !exists(arg) {
			expanded = append(expanded, matches...)
		} else {
			expanded = append(expanded, arg)
		}
	}
	return expanded
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isSeedRange(arg string) bool { return generate.IsRange(arg) && isID(arg) && !isLink(arg) }

func listSeeds(arg string) ([]entry, error) {
	ids, err := generate.ParseRange(arg, maxSeeds)
	entries := make([]entry, len(ids))
	for i, id := range ids {
		entries[i] = entry{arg: id.String(), group: arg}
	}
	return entries, err
}

// listFolder returns the files in and below a folder, in order of name, except hidden ones.
func listFolder(dir string) []entry {
	var entries []entry
	// The final separator makes the walk follow dir, should it be a link.
	root := dir + string(filepath.Separator)
	_ = filepath.WalkDir(root, func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			entries = append(entries, entry{fault: err})
		case path != root && strings.HasPrefix(d.Name(), "."):
			if d.IsDir() {
				return fs.SkipDir
			}
		case isFile(path):
			entries = append(entries, entry{arg: path, group: dir, optional: !promisesMaze(strings.TrimPrefix(path, filepath.Clean(dir)))})
		}
		return nil
	})
	if entries == nil {
		return []entry{{fault: fmt.Errorf("%s: the folder has no files", dir)}}
	}
	return entries
}

// isFile leaves out pipes and devices, whose reading may never end. A broken link stays, to be reported.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}

// promisesMaze judges by its name whether a file that cannot be read is a broken maze or something else.
func promisesMaze(path string) bool {
	path = strings.ToLower(path)
	if strings.Contains(path, "readme") || strings.Contains(path, "licen") {
		return false
	}
	extension := filepath.Ext(path)
	return extension == ".maze" || extension == ".lay" || slices.ContainsFunc(format.Names(), func(name string) bool { return format.Extension(name) == extension })
}
