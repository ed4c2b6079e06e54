package format

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxLines is four times what the largest maze needs. It bounds the memory that a file of tiny lines takes.
const maxLines = 1 << 20

// plain undoes what systems, web pages and word processors do to line ends and spaces.
var plain = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "", "\x1a", "", "\u00a0", " ", "\ufeff", "")

// decode returns a file as text with plain line ends, or false if it is binary.
func decode(data []byte) (string, bool) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || slices.ContainsFunc(data, isBinary) {
		return "", false
	}
	return plain.Replace(string(data)), true
}

func isBinary(b byte) bool { return b < ' ' && strings.IndexByte("\t\n\f\r\x1a", b) < 0 }

// isProse reports whether a file that is in no text format is text all the same.
func isProse(data []byte) bool {
	return utf8.Valid(data) && !slices.ContainsFunc(data, isBinary) && len(bytes.TrimSpace(data)) > 0
}

// line is a line that is neither blank nor a comment, less its trailing space.
type line struct {
	text   string
	number int
	blanks int // how many blank lines stand between it and the one before
}

func splitLines(text string) ([]line, error) {
	var lines []line
	var l line
	for l.text = range strings.SplitSeq(text, "\n") {
		l.number++
		switch l.text = strings.TrimRight(l.text, " \t"); {
		case l.text == "":
			l.blanks++
		case l.trimmed()[0] == ';', strings.HasPrefix(l.trimmed(), "```"): // a comment, or Markdown's fence
		case len(lines) == maxLines:
			return nil, fmt.Errorf("the file is past the limit of %d lines", maxLines)
		default:
			lines = append(lines, l)
			l.blanks = 0
		}
	}
	return lines, nil
}

func (l line) trimmed() string { return strings.TrimLeft(l.text, " \t") }

func (l line) indent() string { return l.text[:len(l.text)-len(l.trimmed())] }

// heading splits a line such as "mine 1" or "Storey 2".
func (l line) heading() (word string, n int, ok bool) {
	text := l.trimmed()
	space := strings.IndexAny(text, " \t")
	if space < 0 || len(text) > 40 {
		return "", 0, false
	}
	n, err := strconv.Atoi(strings.TrimSpace(text[space:]))
	if err != nil {
		return "", 0, false
	}
	return strings.ToLower(text[:space]), n, true
}

// mostly reports whether over half of a text is made of an alphabet. A line
// with a slip in it is thus still known for what it is, and gets its own message.
func mostly(text, alphabet string) bool {
	count := 0
	for i := range len(text) {
		if strings.IndexByte(alphabet, text[i]) >= 0 {
			count++
		}
	}
	return 2*count > len(text)
}

// skipTitle returns the lines from the first that belongs to a format.
func skipTitle(lines []line, belongs func(line) bool) []line {
	if first := slices.IndexFunc(lines, belongs); first >= 0 {
		return lines[first:]
	}
	return nil
}

// at returns the byte at an offset, where the line goes on in spaces for ever.
func (l line) at(offset int) byte {
	if offset < len(l.text) {
		return l.text[offset]
	}
	return ' '
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// unexpected reports the character at an offset, and what should stand there.
func (l line) unexpected(offset int, want string) error {
	found := "the end of the line"
	if offset < len(l.text) {
		char, _ := utf8.DecodeRuneInString(l.text[offset:])
		found = strconv.QuoteRune(char)
	}
	return fmt.Errorf("line %d, column %d: expected %s, found %s", l.number, offset+1, want, found)
}

// quote shows a piece of a file in a message, cut short if it is long.
func quote(text string) string {
	if len(text) > 24 {
		text = text[:24] + "..."
	}
	return strconv.Quote(text)
}

// tally counts the places where one thing was assumed, so that they share a warning.
type tally struct {
	count int
	first string
}

func (t *tally) add(format string, args ...any) {
	if t.count++; t.count == 1 {
		t.first = fmt.Sprintf(format, args...)
	}
}

func (t tally) report(r *reader, what string) {
	switch {
	case t.count == 1:
		r.warn("%s: %s", t.first, what)
	case t.count > 1:
		r.warn("%s: %s (and %d more)", t.first, what, t.count-1)
	}
}
