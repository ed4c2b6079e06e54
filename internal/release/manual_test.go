package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheManualNamesOnlyFilesThatTheArchiveHas(t *testing.T) {
	dir := t.TempDir()
	if err := addManual(dir, os.DirFS("../..")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	code, example := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`"), regexp.MustCompile(`[\w/]*examples/\w+\.\w+`)
	pages, _ := filepath.Glob("docs/*.md")
	named := 0
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		var files []string
		for _, link := range markdownLink.FindAllSubmatch(code.ReplaceAll(text, nil), -1) {
			files = append(files, filepath.Join(filepath.Dir(page), string(link[2])))
		}
		for _, commands := range code.FindAllString(string(text), -1) {
			files = append(files, example.FindAllString(commands, -1)...)
		}
		for _, file := range files {
			if _, err := os.Stat(file); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
		named += len(files)
	}
	if named < 50 {
		t.Errorf("only %d files are named", named)
	}
}
