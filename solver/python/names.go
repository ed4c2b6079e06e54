package python

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed harness/names.py
var namesSource string

// searchNames returns all that the table of names.py holds.
var searchNames = sync.OnceValue(func() (names []string) {
	for _, row := range regexp.MustCompile(`(?m)^    "[\w-]+": "(.*)",`).FindAllStringSubmatch(namesSource, -1) {
		names = append(names, strings.Fields(row[1])...)
	}
	return names
})

// plain is the function of that name in names.py.
var plain = strings.NewReplacer("search", "", "graph", "")

// IsEntry reports whether a function of this name would be run for an entry, which is "search" or "solve".
// A search may also be named for its kind, as bfs and aStarSearch are.
func IsEntry(entry, name string) bool {
	return name == entry || entry == "search" && slices.Contains(searchNames(), plain.Replace(strings.ReplaceAll(strings.ToLower(name), "_", "")))
}

// Searching finds a call by which a search expands a place, in our words or in a course's.
var Searching = regexp.MustCompile(`\.(successors|getSuccessors|get_successors|successorStates)\b|\bproblem\.(actions|expand|getActions)\(`)
