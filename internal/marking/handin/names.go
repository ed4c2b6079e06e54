package handin

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// IsPython reports whether a file's name is that of a script or a notebook. Notepad likes to add .txt.
func IsPython(name string) bool {
	name = strings.ToLower(name)
	return strings.HasSuffix(name, ".ipynb") || strings.HasSuffix(strings.TrimSuffix(name, ".txt"), ".py")
}

func isArchive(name string) bool {
	return hasEnding(name, ".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
}

// isOpaque reports whether a file could hold somebody's work in a form that we cannot read.
func isOpaque(name string) bool {
	return isArchive(name) || hasEnding(name, ".pyc", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages")
}

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(name)))
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// namedAfter reports whether a name is like amy.txt or amy_costs.csv, for amy.py.
func namedAfter(name, script string) bool {
	rest, begins := strings.CutPrefix(name, stem(script))
	return begins && strings.IndexAny(rest, "._- ") == 0
}

var (
	// courseWords has no bare numbers, since downloads of one name from several students become search (1).py and search (2).py.
	courseWords = regexp.MustCompile(`(?i)^(?:[_ ./\\-]|search|solver?|solution|main|a_?star|bfs|dfs|ucs|greedy|dijkstra|flood|` +
		`(?:breadth|depth|best)_?first|uniform_?cost|tests?|src|old|draft|backup|final|v\d)+$`)
	helperName = regexp.MustCompile(`(?i)^(?:my_?)?(?:helpers?|utils?|utilities|tools|common|lib)\.py$`)
)

// isPersonal reports whether a script's path could say whose it is, as amy.py and astar_amy.py do, and astar.py does not.
func isPersonal(path string) bool { return !courseWords.MatchString(stem(path)) }
