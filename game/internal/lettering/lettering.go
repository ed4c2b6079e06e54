// Package lettering measures and draws the text in a picture, with no font engine.
//
// Its atlas holds the outlines of Go Medium, taken out of the font at build time. The
// font is by Bigelow & Holmes, under the licence in the file LICENSE. Outlines
// are smaller than one size of pixels would be, and are sharp at every size.
package lettering

import (
	_ "embed"
	"encoding/binary"
	"iter"
	"sync"
	"unicode"
)

//go:generate go run ./generate

// atlas lists glyphs in the order of their runes. Each is three unsigned varints
// (the step from the last rune, the advance, the outline's length) and then its outline.
//
//go:embed atlas.bin
var atlas []byte

const unitsPerEm = 90

// CapHeight is the height of capitals and digits, as a share of the size.
const CapHeight = 0.72

type glyph struct {
	advance float32 // as a share of the size
	outline []byte
}

var glyphs = sync.OnceValue(func() map[rune]glyph {
	all, rest := map[rune]glyph{}, atlas
	next := func() int {
		n, length := binary.Uvarint(rest)
		rest = rest[length:]
		return int(n)
	}
	for r := rune(0); len(rest) > 0; {
		r += rune(next())
		advance, length := next(), next()
		all[r], rest = glyph{float32(advance) / unitsPerEm, rest[:length]}, rest[length:]
	}
	return all
})

// glyphOf gives an empty box for a character that the atlas lacks, and nothing for a combining accent.
func glyphOf(r rune) glyph {
	g, found := glyphs()[r]
	switch {
	case found, r >= 0x300 && r <= 0x36f:
		return g
	case unicode.IsSpace(r):
		return glyphs()[' ']
	}
	g = glyphs()['□']
	if r >= 0x2e80 { // East Asian scripts and emoji, which are square where an SVG's viewer has them
		g.advance = 1
	}
	return g
}

// Width returns the length of a line, as a share of its size.
func Width(text string) (width float32) {
	for _, r := range text {
		width += glyphOf(r).advance
	}
	return width
}

// Shorten cuts a line to a width, given as a share of its size, and ends it with an ellipsis if it lost anything.
func Shorten(text string, width float32) string {
	if Width(text) <= width {
		return text
	}
	width -= Width("…")
	for i, r := range text {
		if width -= glyphOf(r).advance; width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Layout yields each character of a centred line, and how far to the right of the centre it begins.
func Layout(text string, size float32) iter.Seq2[rune, float32] {
	return func(yield func(rune, float32) bool) {
		x := -Width(text) / 2
		for _, r := range text {
			if !yield(r, x*size) {
				return
			}
			x += glyphOf(r).advance
		}
	}
}
