package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lampless/bitmap/world"
)

// maxLines is four times what the largest maze needs. It bounds the memory that a file of tiny lines takes.
const maxLines = 1 << 20

// plain undoes what systems, web pages and word processors do to line ends and spaces.
var plain = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "", "\x1a", "", "\u00a0", " ")

// decode returns a file as text with plain line ends, or false if it is binary.
func decode(data []byte) (string, bool) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || slices.ContainsFunc(data, isBinary) {
		return "", false
	}
	return plain.Replace(string(data)), true
}

func isBinary(b byte) bool { return b < ' ' && !isIn(b, "\t\n\f\r\x1a") }

// line is a line that is not blank, less its trailing space.
type line struct {
	text   string
	wide   string // as in the file, if text is narrowed
	number int
	blanks int // how many blank lines stand between it and the one before
}

// splitLines sets apart the comments, which start with a semicolon. It leaves out Markdown's fences.
func splitLines(text string) (lines, comments []line, err error) {
	var l line
	for l.text = range strings.SplitSeq(text, "\n") {
		l.number++
		switch l.text = strings.TrimRight(l.text, " \t"); {
		case l.text == "":
			l.blanks++
		case strings.HasPrefix(l.trimmed(), "```"):
		case len(lines) == maxLines:
			return nil, nil, fmt.Errorf("the file is past the limit of %d lines", maxLines)
		case l.trimmed()[0] != ';':
			lines = append(lines, l)
			l.blanks = 0
		case len(comments) < maxLines:
			comments = append(comments, l)
		}
	}
	return lines, comments, nil
}

// original returns the line as it is in the file.
func (l line) original() string { return cmp.Or(l.wide, l.text) }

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

// span returns the bounds of the lines from the first to the last that belong to a maze. They are equal if none does.
func span[T any](lines []T, belongs func(T) bool) (from, to int) {
	if from = slices.IndexFunc(lines, belongs); from < 0 {
		return 0, 0
	}
	for to = len(lines); !belongs(lines[to-1]); {
		to--
	}
	return from, to
}

func countFunc[T any](all []T, counts func(T) bool) (n int) {
	for _, one := range all {
		if counts(one) {
			n++
		}
	}
	return n
}

// spacingOf returns how many blank lines stand between any two of some lines, which is 1 if they are double-spaced.
func spacingOf(lines []line) int {
	if len(lines) < 3 {
		return 0
	}
	return slices.MinFunc(lines[1:], func(a, b line) int { return a.blanks - b.blanks }).blanks
}

// withBlanks puts back the blank lines among some lines, each as an indent alone.
// Lines that are double-spaced keep only the blanks beyond that.
func withBlanks(lines []line, indent string) (all []line) {
	spacing := spacingOf(lines)
	for i, l := range lines {
		// More than the largest maze has would only be refused.
		for n := (l.blanks - spacing) / (spacing + 1); i > 0 && n > 0 && len(all) < len(lines)+2*world.MaxGridSide; n-- {
			all = append(all, line{text: indent, number: l.number - n})
		}
		all = append(all, l)
	}
	return all
}

// realigned indents the first line as the rest are, if it lost its indent when it was copied.
func realigned(lines []line) []line {
	first, last := lines[0], lines[len(lines)-1]
	indent, lost := strings.CutPrefix(last.indent(), first.indent())
	if !lost || indent == "" || len(first.trimmed()) != len(last.trimmed()) ||
		slices.ContainsFunc(lines[1:], func(l line) bool { return !strings.HasPrefix(l.text, last.indent()) }) {
		return lines
	}
	first.text, first.wide = indent+first.text, indent+first.original()
	return append([]line{first}, lines[1:]...)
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
		found = l.quoteAt(offset)
	}
	return fmt.Errorf("line %d, column %d: expected %s, found %s", l.number, offset+1, want, found)
}

func (l line) quoteAt(offset int) string {
	if l.wide != "" {
		return strconv.QuoteRune([]rune(l.wide)[offset])
	}
	char, _ := utf8.DecodeRuneInString(l.text[offset:])
	return strconv.QuoteRune(char)
}

// quote shows a piece of a file in a message, cut short if it is long.
func quote(text string) string {
	if len(text) > 24 {
		text = text[:24] + "..."
	}
	return strconv.Quote(text)
}

func quoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return listOf(quoted)
}

// listOf names the first few of some things, as in "a, b, c, d and 2 more".
func listOf(names []string) string {
	const most = 4
	if len(names) > most {
		names = append(names[:most:most], fmt.Sprintf("%d more", len(names)-most))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
