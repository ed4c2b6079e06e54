package handin

import (
	"crypto/sha256"
	"path"
	"regexp"
	"slices"
	"strings"

	"lampless/solver/python"
)

// source is what a file's text says of it. The file need not be Python, since code is handed in under any name.
type source struct {
	// defines is set if it defines the entry.
	defines bool
	// searches are the functions that could be run in its place, such as bfs and aStarSearch.
	searches []string
	// steps is set if it calls the method without which the homework cannot be written, and borrows if it imports the entry.
	steps, borrows bool
	// imports are the files of the modules that it imports.
	imports []string
	// mentions are the names of the files and folders that it may use.
	mentions map[string]bool
}

func (s *source) solves() bool { return s.defines || s.searches != nil }

// attempts reports whether it does the homework, under any name.
func (s *source) attempts() bool { return s.solves() || s.steps || s.borrows }

// homework finds, for each entry, its steps and an import of it.
var homework = map[string]struct{ step, borrow *regexp.Regexp }{
	"search": {python.Searching, regexp.MustCompile(`from \S+ import [\w, ]*\bsearch\b`)},
	"solve":  {regexp.MustCompile(`\.move\(|\bwalker\.step\(`), regexp.MustCompile(`from \S+ import [\w, ]*\bsolve\b`)},
}

var (
	// definition finds a name that is defined at the margin, of a file or of a line in a notebook's JSON.
	definition = regexp.MustCompile(`(?m)(?:^\x{feff}?|\r|^\s*"|\["|\\n(?:", ?")?)(?:def +(\w+)|(\w+) *=)`)
	importLine = regexp.MustCompile(`(?m)^\W*(?:from|import) +(\w+(?: *, *\w+)*)`)
	anyImport  = regexp.MustCompile(`(?:\bfrom +[\w.]+ +)?\bimport(?:_module)?\b.*`)
	word       = regexp.MustCompile(`[\pL\pN_]+`)
)

// read returns a script's source, and an empty one for any other file.
func (f *Finder) read(e *entry) *source {
	if e.isScript() {
		return f.parsed(e)
	}
	return new(source)
}

// parsed returns any file's source. One that cannot be read has an empty one, and running it will say why.
func (f *Finder) parsed(e *entry) *source {
	const most = 1 << 20
	if e.source == nil {
		text, _ := e.read(most)
		sum := sha256.Sum256(text) // most of a class's files are the course's own, over and over
		if e.source = f.sources[sum]; e.source == nil {
			e.source = parse(string(text), f.entry)
			f.sources[sum] = e.source
		}
	}
	return e.source
}

// Solutions returns the scripts that can be run, less an engine that another of them imports.
// A test with a model of its own counts only if there is nothing else.
func (f *Finder) Solutions(files []File) []File {
	all := slices.DeleteFunc(slices.Clone(files), func(file File) bool { return !f.read(file.entry).solves() })
	proper := slices.DeleteFunc(slices.Clone(all), func(file File) bool {
		return isTest(file.Name) || !f.read(file.entry).defines && slices.ContainsFunc(all, func(other File) bool {
			return f.read(other.entry).defines && !isTest(other.Name) && f.read(other.entry).mentions[path.Base(file.Name)]
		})
	})
	if len(proper) > 0 {
		return proper
	}
	return all
}

// parse takes for a mention each word of an import, with .py and without, and each part of a path that has quotes round it.
func parse(text, entry string) *source {
	s := &source{mentions: map[string]bool{}}
	for _, match := range definition.FindAllStringSubmatch(text, -1) {
		if name := match[1] + match[2]; name == entry {
			s.defines = true
		} else if python.IsEntry(entry, match[1]) {
			s.searches = append(s.searches, name)
		}
	}
	s.steps, s.borrows = homework[entry].step.MatchString(text), homework[entry].borrow.MatchString(text)
	for _, match := range importLine.FindAllStringSubmatch(text, -1) {
		for _, module := range word.FindAllString(match[1], -1) {
			s.imports = append(s.imports, module+".py")
		}
	}
	for _, statement := range anyImport.FindAllString(text, -1) {
		for _, module := range word.FindAllString(statement, -1) {
			s.mentions[module], s.mentions[module+".py"] = true, true
		}
	}
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(`"'/\`, r) }) {
		s.mentions[part] = true
	}
	return s
}
