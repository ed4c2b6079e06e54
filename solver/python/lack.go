package python

import (
	"regexp"
	"slices"
	"strings"
)

// Lack is what a file needs, and the machine that ran it has not got. One field is set.
type Lack struct {
	// Python is the oldest version that has what the file uses, such as "3.10". That is no error of the student's.
	Python string
	// Module is one that could not be imported. It may be the course's, a package, or a file that was not handed in.
	Module string
}

// packages are those that a search is likely to use. Any other module may be a file that the student forgot to hand in.
var packages = strings.Fields("numpy scipy pandas networkx sklearn numba sortedcontainers heapdict pqdict depq " +
	"more_itertools typing_extensions attr attrs pydantic tqdm matplotlib")

// Need names what the marker's Python must have before the file can be marked, or is "" if the lack may be the student's own.
func (l Lack) Need() string {
	if l.Python != "" {
		return "Python " + l.Python + " or later"
	} else if name, _, _ := strings.Cut(l.Module, "."); slices.Contains(packages, name) {
		return "the package " + name
	}
	return ""
}

// lacking finds the words of failure.py.
var lacking = regexp.MustCompile(`^(?:line \d+: )?the file needs (?:Python (3\.\d+) or later|the module ([\pL\pN_.]+)),`)

// LackOf reads the Detail of a run's result, and reports whether the run failed for want of something.
func LackOf(detail string) (Lack, bool) {
	match := lacking.FindStringSubmatch(detail)
	if match == nil {
		return Lack{}, false
	}
	return Lack{Python: match[1], Module: match[2]}, true
}
