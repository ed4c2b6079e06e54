package output

import (
	"path/filepath"
	"strings"
	"unicode"
)

// Stem makes the name of a maze, which is a path or an ID, fit for the start of another file's.
func Stem(name string) string {
	return PlainName(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
}

// PlainName makes any text fit for part of a file's name.
func PlainName(name string) string {
	const longest = 60
	plain := []rune(strings.Join(strings.FieldsFunc(name, NotPlain), "-"))
	return strings.TrimLeft(string(plain[max(len(plain)-longest, 0):]), ".-")
}

// NotPlain reports whether a character might mean something to a shell or a file system.
func NotPlain(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-", r)
}
