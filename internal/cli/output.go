package cli

import (
	"fmt"
	"os"
	"path/filepath"
)

// checkOutput refuses, before any long work, a file that could not be written or that is one of the inputs.
func checkOutput(path string, inputs ...string) error {
	switch dir := filepath.Dir(path); {
	case !isFolder(dir):
		return fmt.Errorf("%s: there is no folder %s", path, dir)
	case isFolder(path):
		return fmt.Errorf("%s: this is a folder; give a file's name", path)
	}
	for _, input := range inputs {
		if sameFile(path, input) {
			return fmt.Errorf("%s: this is the maze itself, which would be lost; give another name", path)
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
