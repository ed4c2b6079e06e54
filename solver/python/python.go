// Package python holds the harness, which loads and runs a student's file. It starts no process.
package python

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

//go:embed harness/*.py
var harness embed.FS

//go:embed boot.py
var boot string

func source(file string) string {
	text, _ := harness.ReadFile("harness/" + file)
	return string(text)
}

// Script returns the whole program that runs a student's file as a process of its own.
var Script = sync.OnceValue(func() string {
	files, _ := harness.ReadDir("harness")
	var sources strings.Builder
	for _, file := range files {
		fmt.Fprintf(&sources, "%q: %q, ", file.Name(), source(file.Name())) // which Python reads as Go does
	}
	return strings.Replace(boot, "= {}", "= {"+sources.String()+"}", 1)
})

const future = "from __future__ import annotations"

var (
	ownImport     = regexp.MustCompile(`(?m)^from \.(\w+) import .*\n`)
	libraryImport = regexp.MustCompile(`(?m)^(from \w+ )?import .*\n`)
	blankLines    = regexp.MustCompile(`\n{4,}`)
)

// Module returns lampless.py, the one file by which an IDE or a notebook runs a function.
// It is module.py, with each part of the harness in place of the first import of it.
func Module() string {
	included := map[string]bool{}
	var include func(text string) string
	include = func(text string) string {
		return ownImport.ReplaceAllStringFunc(text, func(line string) string {
			part := ownImport.FindStringSubmatch(line)[1]
			if included[part] {
				return ""
			}
			included[part] = true
			_, body, _ := strings.Cut(source(part+".py"), future)
			return include(body) + "\n"
		})
	}
	head, body, _ := strings.Cut(include(source("module.py")), future)
	imports := slices.Compact(slices.Sorted(slices.Values(libraryImport.FindAllString(body, -1))))
	body = strings.Join(imports, "") + libraryImport.ReplaceAllString(body, "")
	return head + future + "\n\n" + blankLines.ReplaceAllString(body, "\n\n\n")
}
