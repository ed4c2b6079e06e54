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
	inWord := false
	for _, r := range command + " " {
		switch {
		case open != 0 && r == open:
			open = 0
		case open == 0 && (r == '"' || r == '\''):
			open, inWord = r, true
		case open != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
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
