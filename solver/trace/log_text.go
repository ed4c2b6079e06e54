package trace

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const tabWidth = 8

// plainLine makes a line safe to show anywhere, and no longer than [MaxLogLine]. It takes out a terminal's
// colours and expands tabs. Bad UTF-8, and whatever else could move the cursor or reorder text, becomes �.
func plainLine(text string) string {
	const more = "…"
	var plain []byte
	for column := 0; text != "" && len(plain) <= MaxLogLine; {
		if rest, isSequence := strings.CutPrefix(text, "\x1b["); isSequence {
			rest = strings.TrimLeft(rest, "0123456789;:?")
			text = rest[min(len(rest), 1):]
			continue
		}
		r, size := utf8.DecodeRuneInString(text)
		width := 1
		if r == '\t' {
			r, width = ' ', tabWidth-column%tabWidth
		} else if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			r = utf8.RuneError
		}
		for range width {
			plain = utf8.AppendRune(plain, r)
		}
		text, column = text[size:], column+width
	}
	if len(plain) > MaxLogLine {
		return strings.ToValidUTF8(string(plain[:MaxLogLine-len(more)]), "") + more
	}
	return string(plain)
}
