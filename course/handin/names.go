package handin

import (
	"path"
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
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// namedAfter reports whether a name is like amy.txt or amy_costs.csv, for amy.py.
func namedAfter(name, script string) bool {
	rest, begins := strings.CutPrefix(name, stem(script))
	return begins && strings.IndexAny(rest, "._- ") == 0
}

var (
	// courseWords has no bare numbers, since downloads of one name from several students become search (1).py and search (2).py.
	courseWords = regexp.MustCompile(`(?i)^(?:[_ ./\\-]|search|solver?|solution|main|a_?star|bfs|dfs|ucs|greedy|dijkstra|flood|` +
		`(?:breadth|depth|best)_?first|uniform_?cost|tests?|src|old|draft|backup|final|v\d)+$`)
	helperName    = regexp.MustCompile(`(?i)^(?:my_?)?(?:helpers?|utils?|utilities|tools|common|lib)\.py$`)
	testName      = regexp.MustCompile(`(?i)(?:^|/)(?:tests?/|(?:run_?)?tests?[_.-][^/]*$|[^/]*[_-]tests?\.py$|(?:conftest|setup|autograder?|__init__)\.py$)`)
	projectFile   = regexp.MustCompile(`(?i)^(?:readme(?:\.\w+)?|requirements\.txt|pyproject\.toml)$`)
	projectFolder = regexp.MustCompile(`(?i)^(?:data|docs?|reports?|images?|img|figures?|results?|outputs?|mazes?|maps?|layouts?|lib|utils?|notebooks?|test_cases)$`)
	draftName     = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:old|draft|backup|bak|copy|starter|template|skeleton|examples?)(?:$|[^a-z])`)
)

// isPersonal reports whether a script's path could say whose it is, as amy.py and astar_amy.py do, and astar.py does not.
func isPersonal(name string) bool { return !courseWords.MatchString(stem(name)) }

// isTest reports whether a script's path is that of a test, or of a project's plumbing.
func isTest(name string) bool { return testName.MatchString(name) }

func isDraft(name string) bool { return draftName.MatchString(name) }

// searchWords finds each search in the name of a file or a function. One whose name holds another's comes first.
var searchWords = []struct {
	search  string
	pattern *regexp.Regexp
}{
	{"ida", regexp.MustCompile(`(?i)(?:id|iterative[_ -]?deepening)[_ -]?a[_ -]?star|(?:\b|_)ida\b`)},
	{"ids", regexp.MustCompile(`(?i)iterative[_ -]?deepening(?:[_ -]?d(?:fs|epth))?|iddfs|(?:\b|_)ids\b`)},
	{"greedy", regexp.MustCompile(`(?i)greedy(?:[_ -]?bfs)?|gbfs`)},
	{"bfs", regexp.MustCompile(`(?i)bfs|breadth`)},
	{"dfs-map", regexp.MustCompile(`(?i)dfs|depth`)},
	{"ucs", regexp.MustCompile(`(?i)ucs|uniform|dijkstra`)},
	{"astar", regexp.MustCompile(`(?i)a[_ -]?star`)},
}

func searchesIn(name string) (searches []string) {
	for _, words := range searchWords {
		if words.pattern.MatchString(name) {
			searches, name = append(searches, words.search), words.pattern.ReplaceAllString(name, " ")
		}
	}
	slices.Sort(searches)
	return searches
}
