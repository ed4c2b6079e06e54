package format

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// narrowed returns lines at one byte a character, so that an offset is a column.
func narrowed(lines []line) []line {
	isWide := func(l line) bool { return utf8.RuneCountInString(l.text) != len(l.text) }
	if !slices.ContainsFunc(lines, isWide) {
		return lines
	}
	lines = slices.Clone(lines)
	for i, l := range lines {
		if isWide(l) {
			var text []byte
			for _, char := range l.text {
				text = append(text, narrow(char))
			}
			lines[i].text, lines[i].wide = string(text), l.text
		}
	}
	return lines
}

// narrow returns the ASCII that a character of a drawing stands for, or else a byte that is not ASCII.
func narrow(char rune) byte {
	switch {
	case char < utf8.RuneSelf:
		return byte(char)
	case strings.ContainsRune("─━═┄┅┈┉╌╍–—―−", char):
		return '-'
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", char):
		return '|'
	case isBoxDrawing(char):
		return '+'
	case strings.ContainsRune("█▓■", char):
		return '#'
	case char == '·':
		return '.'
	}
	return byte(char) | utf8.RuneSelf
}

func isBoxDrawing(char rune) bool { return '─' <= char && char <= '╿' }
