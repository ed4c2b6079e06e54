package handin

import (
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
)

// source is what a file's text says of it. The file need not be Python, since code is handed in under any name.
type source struct {
	// defines is set if it defines the entry.
	defines bool
	// attempts is set if it does the homework, under any name: it defines the entry, imports it, or makes the steps.
	attempts bool
	// imports are the files of the modules that it imports.
	imports []string
	// mentions are the names of the files and folders that it may use.
	mentions map[string]bool
}

// homework finds, for each entry, an import of it or the method without which it cannot be written.
var homework = map[string]*regexp.Regexp{
	"search": regexp.MustCompile(`\bfrom \S+ import [\w, ]*\bsearch\b|\.successors\b`),
	"solve":  regexp.MustCompile(`\bfrom \S+ import [\w, ]*\bsolve\b|\.move\(`),
}

var (
	// definition finds a name that is defined at the margin, of a file or of a line in a notebook's JSON.
	definition = regexp.MustCompile(`(?m)(?:^\x{feff}?|\r|^\s*"|\["|\\n(?:", ?")?)(?:def +(\w+)|(\w+) *=)`)
	importLine = regexp.MustCompile(`(?m)^\W*(?:from|import) +(\w+(?: *, *\w+)*)`)
	anyImport  = regexp.MustCompile(`(?:\bfrom +[\w.]+ +)?\bimport(?:_module)?\b.*`)
	word       = regexp.MustCompile(`[\pL\pN_]+`)
)

// read returns a file's source. A link has none, since it could lead to anybody's work.
func (f *Finder) read(path string) source {
	if _, known := f.sources[path]; !known && !isLink(path) {
		f.sources[path] = parse(head(path), f.Entry)
	}
	return f.sources[path]
}

// parse takes for a mention each word of an import, with .py and without, and each part of a path that has quotes round it.
func parse(text, entry string) source {
	s := source{mentions: map[string]bool{}}
	s.defines = slices.ContainsFunc(definition.FindAllStringSubmatch(text, -1), func(m []string) bool { return m[1]+m[2] == entry })
	s.attempts = s.defines || homework[entry].MatchString(text)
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

// head returns as much of a file as a hand-in could need, or "" if it cannot be read. Running it will say why.
func head(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // a pipe would never end
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, 1<<20))
	return string(text)
}
