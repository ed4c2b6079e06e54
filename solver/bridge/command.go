package bridge

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// splitCommand cuts a command line into words. Either kind of quote keeps spaces
// in a word. A backslash means itself, so that Windows paths can be typed as they are.
func splitCommand(command string) ([]string, error) {
	var words []string
	var word strings.Builder
	var open rune // the quote that is yet to be closed
	inWord, quoted := false, false
	for _, r := range command + " " {
		switch {
		case open != 0 && r == open:
			open = 0
		case open == 0 && (r == '"' || r == '\''):
			open, inWord, quoted = r, true, true
		case open != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord && !quoted && needsShell(word.String()):
			return nil, fmt.Errorf("there is no shell to make sense of %s; to use one, write sh -c '...' or a script", word.String())
		case inWord:
			words, inWord, quoted = append(words, word.String()), false, false
			word.Reset()
		}
	}
	if open != 0 {
		return nil, fmt.Errorf("the command has a %c that is never closed: %s", open, command)
	}
	if len(words) == 0 {
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

// needsShell reports whether a word was surely meant for a shell, and not for the program.
func needsShell(word string) bool {
	redirection := strings.IndexAny(strings.TrimPrefix(word, "2"), "<>") == 0
	return redirection || word == "&&" || word == "||" || word == "|" || strings.HasPrefix(word, "~/")
}
