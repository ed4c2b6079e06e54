package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"
	"unicode"

	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/internal/output"
)

// write saves a converted maze. Its own file is the one input that it may replace, and only if nothing is lost.
func (c *converter) write(path string, m maze, data []byte, lossy bool) error {
	switch {
	case output.Holds(path, data):
		return nil
	case !sameFile(m.Name, path) || m.state != nil:
		return c.guard.Write(path, output.Maze, data)
	}
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if lossy || len(m.Warnings) > 0 || m.Run != nil || !c.isOnlyAMaze(old) {
		return fmt.Errorf("%s: this file holds more than %s would keep of it, which would be lost; give another name", path, c.to)
	}
	return output.Replace(path, data)
}

var commentLine = regexp.MustCompile(`(?m)^[\s\x{feff}]*;`)

// isOnlyAMaze reports whether a file says nothing but its maze. It errs on the safe side: each of its words must be one that
// Lampless itself writes for that maze, in some format. So a title, a comment, other code or a picture's bytes count as more.
func (c *converter) isOnlyAMaze(file []byte) bool {
	w, _, err := format.Read(file, c.loader.options)
	if err != nil || commentLine.Match(file) {
		return false
	}
	own := ownWords(w)
	for word := range bytes.FieldsFuncSeq(bytes.ToLower(file), partsWords) {
		if !own[string(word)] {
			return false
		}
	}
	return true
}

func ownWords(w world.World) map[string]bool {
	own := map[string]bool{"o": true} // a post
	for _, name := range format.For(w) {
		data, _, _ := format.Write(w, name)
		for word := range strings.FieldsFuncSeq(strings.ToLower(string(data)), partsWords) {
			own[word] = true
		}
	}
	return own
}

func partsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return cmp.Or(firstErr, secondErr) == nil && os.SameFile(first, second)
}
