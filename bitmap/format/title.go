package format

import (
	"slices"
	"strings"
	"unicode"
)

// A maze may have a title above it and a caption below. The worst mistake is
// to take a part of the maze for either, so a line that could be one is an error.

// isWords reports whether a line has a word: three different letters in a run, or two that are not ASCII.
func isWords(l line) bool {
	var seen []rune
	for _, char := range l.original() {
		switch {
		case !unicode.IsLetter(char):
			seen = seen[:0]
		case !slices.Contains(seen, char):
			if seen = append(seen, char); len(seen) == 3 || len(seen) == 2 && char > unicode.MaxASCII {
				return true
			}
		}
	}
	return false
}

// isMarkdownHeading reports whether a line is such as "### A".
func isMarkdownHeading(l line) bool {
	hashes, title, _ := strings.Cut(l.trimmed(), " ")
	title = strings.Trim(title, "# ")
	return len(hashes) <= 6 && only(hashes, "#") && !strings.Contains(title, "#") && !only(title, ". ")
}

// isRule reports whether a line is such as underlines a title.
func isRule(l line) bool {
	text := l.trimmed()
	return text != "" && isIn(text[0], "-=~_*") && only(text, text[:1])
}

// isPattern reports whether a line is made of a few characters over and over, as the rows of a maze are.
func isPattern(l line) bool {
	var seen []rune
	for _, char := range l.original() {
		if !strings.ContainsRune("#.Ss,; \t", char) && !slices.Contains(seen, char) {
			if seen = append(seen, char); len(seen) > 2 {
				return false
			}
		}
	}
	return !isWords(l)
}

// checkMargins refuses what stands above or below the rows lines[from:to], if it may be more rows in other characters.
// One such line counts if it is as close to the rows as they are to each other; further off it takes two.
func checkMargins(lines []line, from, to int, alphabet string) error {
	width, spacing := len(lines[from].trimmed()), lines[min(from+1, to-1)].blanks
	if to-from == 1 {
		spacing = maxLines
	}
	outside := func(i int) bool { return 0 <= i && i < from || to <= i && i < len(lines) }
	patterned := func(i int) bool { return outside(i) && isPattern(lines[i]) }
	rowLike := func(i int) bool {
		if !patterned(i) {
			return false
		}
		text := strings.TrimSpace(lines[i].original())
		length := len([]rune(text))
		marks := length - count(text, " \t,;")
		return length == width || marks == width || marks > max(3, width/2) && !hasDigit(text)
	}
	for i, l := range lines {
		touches := i == from-1 && lines[from].blanks <= spacing || i == to && l.blanks <= spacing
		if rowLike(i) && (rowLike(i+1) || touches && !isRule(l)) || patterned(i) && patterned(i+1) && patterned(i+2) && lines[i+1].text == l.text {
			return l.errorf("this looks like a row of the maze, but is not written in %s as line %d is (if it is a title or a caption, start it with ';')",
				alphabet, lines[from].number)
		}
	}
	return nil
}

// findHeader returns the index of a line such as "mine 1", or -1. Typed in lower case it is a
// header whatever its number, while "Mine 1" may be a title, and "Mine 2" is one.
func findHeader(lines []line, format string) (at int, typed bool) {
	at = -1
	for i, l := range lines {
		if word, version, _ := l.heading(); word == format {
			exact := strings.HasPrefix(l.trimmed(), format)
			if exact && version == 1 {
				return i, true
			}
			if !typed && (exact || version == 1 && at < 0) {
				at, typed = i, exact
			}
		}
	}
	return at, typed
}

// afterHeader returns the lines that follow a format's header, or all if there is none.
func afterHeader(lines []line, format string, belongs func(line) bool) (rest []line, headed bool, err error) {
	at, _ := findHeader(lines, format)
	if at < 0 {
		return lines, false, nil
	}
	if _, version, _ := lines[at].heading(); version != 1 {
		return nil, true, lines[at].errorf("this is version %d of the %s format, and this Lampless reads version 1 "+
			"(if the line is a title, start it with ';')", version, format)
	}
	if slices.ContainsFunc(lines[:at], belongs) {
		return nil, true, lines[at].errorf("%q belongs above the drawing", lines[at].trimmed())
	}
	return lines[at+1:], true, nil
}
