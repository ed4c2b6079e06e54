package bridge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"
)

// splitCommand cuts a command line into words. Either kind of quote keeps spaces in a word, and so does the
// name of a file that exists, in dir or not. A backslash means itself, so that Windows paths can be typed as they are.
func splitCommand(command, dir string) (words []string, err error) {
	for rest := strings.TrimSpace(command); rest != ""; rest = strings.TrimSpace(rest) {
		word := leadingPath(rest, dir)
		if word != "" {
			rest = rest[len(word):]
		} else if word, rest, err = leadingWord(rest); err != nil {
			return nil, err
		}
		words = append(words, word)
	}
	if len(words) == 0 {
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

// CheckCommand says what is wrong with the form of a [Program.Command], if anything.
func CheckCommand(command, dir string) error {
	_, err := splitCommand(command, dir)
	return err
}

// Files returns paths that may be those of the program's own files: its script, or else each word of its command.
func (p *Program) Files() (paths []string) {
	if p.Script != nil {
		return []string{within(p.Dir, p.Script.Path)}
	}
	words, _ := splitCommand(p.Command, p.Dir)
	for _, word := range words {
		// A word may be a command in its turn, as after sh -c, or an option such as --map=FILE.
		for _, part := range append(strings.Fields(strings.ReplaceAll(word, "=", " ")), word) {
			paths = append(paths, within(p.Dir, part))
		}
	}
	return paths
}

// leadingPath returns the longest start of a text that has a space or a quote and, as it stands, names a file.
func leadingPath(text, dir string) string {
	for end := len(text); end > 0 && strings.ContainsAny(text[:end], ` '"`); end = strings.LastIndexByte(text[:end], ' ') {
		if info, err := os.Stat(within(dir, text[:end])); err == nil && !info.IsDir() {
			return text[:end]
		}
	}
	return ""
}

// within returns a path as a program that works in dir sees it.
func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func leadingWord(text string) (word, rest string, err error) {
	var open rune // the quote that is yet to be closed
	for i, r := range text + " " {
		switch {
		case open != 0 && r == open:
			open = 0
		case open == 0 && (r == '"' || r == '\''):
			open = r
		case open != 0 || !unicode.IsSpace(r):
			_, size := utf8.DecodeRuneInString(text[i:])
			word += text[i : i+size] // as it stands, since a file's name need not be UTF-8
		case word == text[:i] && needsShell(word):
			return "", "", fmt.Errorf("there is no shell to make sense of %s; to use one, write %s or a script", word, shellUsage)
		default:
			return word, text[i:], nil
		}
	}
	return "", "", fmt.Errorf("the command has a %c that is never closed, in %s; put a path that has an apostrophe in double quotes", open, text)
}

// needsShell reports whether a word was surely meant for a shell, and not for the program.
func needsShell(word string) bool {
	redirection := strings.IndexAny(strings.TrimPrefix(word, "2"), "<>") == 0
	return redirection || word == "&&" || word == "||" || word == "|" || strings.HasPrefix(word, "~/")
}
