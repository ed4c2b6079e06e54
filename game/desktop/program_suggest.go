package desktop

import (
	"path/filepath"
	"strings"
)

// suggest returns the usual commands for a file, by its ending, for the viewer to correct. Any other file is taken for the program itself.
func suggest(path, system string) Program {
	dir, name, ending := filepath.Dir(path), filepath.Base(path), filepath.Ext(path)
	stem := strings.TrimSuffix(name, ending)
	here, python, cc, cxx, built := "./", "python3", "cc", "c++", stem
	if system == "windows" {
		here, python, cc, cxx, built = `.\`, "python", "gcc", "g++", stem+".exe"
	}
	file, run := quoted(name), quoted(here+built)
	compile := func(compiler string) string {
		line := compiler + " -o " + quoted(built) + " " + file
		if _, beside := entryAt(filepath.Join(dir, "API"+ending)); beside && stem != "API" { // as in the templates of mms
			line += " API" + ending
		}
		return line
	}
	p, known := map[string]Program{
		".c":    {Build: compile(cc), Run: run},
		".cpp":  {Build: compile(cxx), Run: run},
		".cc":   {Build: compile(cxx), Run: run},
		".go":   {Build: "go build -o " + quoted(built) + " .", Run: run},
		".java": {Build: "javac " + file, Run: "java " + quoted(stem)},
		".py":   {Run: python + " " + file},
		".js":   {Run: "node " + file},
	}[strings.ToLower(ending)]
	if strings.EqualFold(name, "Makefile") {
		p.Build = "make"
	} else if !known {
		p.Run = quoted(here + name)
	}
	if system != "windows" && strings.ContainsAny(name, "$`\"\\") || system == "windows" && strings.Contains(name, "%") {
		p.Build = "" // quotes would not keep a shell from acting on the name
	}
	p.Folder = dir
	return p
}

// quoted keeps a name one word, to a shell and to --exec.
func quoted(name string) string {
	if strings.ContainsAny(name, " \t'&|;<>()*?[]{}#~^!=,") {
		return `"` + name + `"`
	}
	return name
}
