package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// examples is their folder in a clone. An archive has them at its top.
const examples = "solver/bridge/examples"

var markdownLink = regexp.MustCompile(`\[([^\]]*)\]\(([^):#]+)(#[^)]*)?\)`)

// addManual copies the docs and examples of a clone into dir, and fits the docs' paths to their new home.
func addManual(dir string, clone fs.FS) error {
	for _, pattern := range []string{examples + "/*.*", "docs/*.*", "README.md", "CHANGELOG.md"} {
		names, err := fs.Glob(clone, pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			data, err := fs.ReadFile(clone, name)
			if err != nil {
				return err
			}
			if path.Ext(name) == ".md" {
				data = []byte(forArchive(string(data), path.Dir(name)))
			}
			to := filepath.Join(dir, strings.Replace(name, examples, "examples", 1))
			if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
				return err
			}
			if err := os.WriteFile(to, data, 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}

// forArchive rewrites a page of a folder. A link into the source code, which an archive lacks, becomes plain text.
func forArchive(page, folder string) string {
	page = markdownLink.ReplaceAllStringFunc(page, func(link string) string {
		parts := markdownLink.FindStringSubmatch(link)
		if target := path.Join(folder, parts[2]); strings.HasPrefix(target, "solver/") && !strings.HasPrefix(target, examples) {
			return parts[1] + " (in the source code)"
		}
		return link
	})
	return strings.ReplaceAll(page, examples, "examples")
}
