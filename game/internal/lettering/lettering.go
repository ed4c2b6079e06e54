// Package lettering measures and draws the text in a picture, with no font engine, which would add 1.4 MB.
//
// It fills the outlines of [assets.Letters], which are smaller than one size of pixels would be, and sharp at every size.
// `go generate ./assets` packs those from Go Medium. Other characters show as boxes, except in an SVG.
package lettering

import (
	"encoding/binary"
	"image"
	"iter"
	"math"
	"slices"
	"sync"
	"unicode"

	"golang.org/x/image/vector"

	"lampless/assets"
)

// CapHeight is the height of capitals and digits, as a share of the size.
const CapHeight = 0.72

type glyph struct {
	advance float32 // as a share of the size
	outline []byte
}

// alphabet is indexed by character up to the end of Latin-1, since a map would be most of the time that a line takes.
type alphabet struct {
	latin [0x100]glyph
	all   map[rune]glyph
}

var letters = sync.OnceValue(func() *alphabet {
	a, rest := &alphabet{all: map[rune]glyph{}}, assets.Letters
	next := func() int {
		n, length := binary.Uvarint(rest)
		rest = rest[length:]
		return int(n)
	}
	for r := rune(0); len(rest) > 0; {
		r += rune(next())
		advance, length := next(), next()
		a.all[r], rest = glyph{float32(advance) / assets.LetterUnits, rest[:length]}, rest[length:]
	}
	for r := range a.latin {
		a.latin[r] = a.glyph(rune(r))
	}
	return a
})

// glyph gives an empty box for a character that the atlas lacks, and nothing for a combining accent.
func (a *alphabet) glyph(r rune) glyph {
	g, found := a.all[r]
	switch {
	case found, r >= 0x300 && r <= 0x36f:
		return g
	case unicode.IsSpace(r):
		return a.all[' ']
	}
	g = a.all['□']
	if r >= 0x2e80 { // East Asian scripts and emoji, which are square where an SVG's viewer has them
		g.advance = 1
	}
	return g
}

func (a *alphabet) advance(r rune) float32 {
	if int(r) < len(a.latin) {
		return a.latin[r].advance
	}
	return a.glyph(r).advance
}

// Width returns the length of a line, as a share of its size.
func Width(text string) (width float32) {
	a := letters()
	for _, r := range text {
		width += a.advance(r)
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
		if width -= letters().advance(r); width < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

// Layout yields each character of a centred line, and how far to the right of the centre it begins.
func Layout(text string, size float32) iter.Seq2[rune, float32] {
	return func(yield func(rune, float32) bool) {
		a, x := letters(), -Width(text)/2
		for _, r := range text {
			if !yield(r, x*size) {
				return
			}
			x += a.advance(r)
		}
	}
}

// Mask returns how much of each pixel a character covers, at a size in pixels.
// The origin of its bounds is on the baseline, where the character begins.
func Mask(r rune, size float32) *image.Alpha {
	var bounds image.Rectangle
	g, scale := letters().glyph(r), size/assets.LetterUnits
	g.trace(scale, image.Point{}, func(_ byte, x, y float32) {
		left, top := int(math.Floor(float64(x))), int(math.Floor(float64(y)))
		bounds = bounds.Union(image.Rect(left, top, left+1, top+1))
	})
	var controlX, controlY float32
	mask, z := image.NewAlpha(bounds), vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	g.trace(scale, bounds.Min, func(op byte, x, y float32) {
		switch op {
		case moveTo:
			z.MoveTo(x, y)
		case lineTo:
			z.LineTo(x, y)
		case control:
			controlX, controlY = x, y
		case curveTo:
			z.QuadTo(controlX, controlY, x, y)
		}
	})
	if !bounds.Empty() {
		z.Draw(mask, bounds, image.Opaque, image.Point{})
	}
	return mask
}

// What a point of an outline is.
const moveTo, lineTo, control, curveTo = 0, 1, 2, 3

// trace visits the points of the outline, in pixels from an origin.
func (g glyph) trace(scale float32, origin image.Point, visit func(op byte, x, y float32)) {
	var x, y int8
	for point := range slices.Chunk(g.outline, 3) {
		x, y = x+int8(point[1]), y+int8(point[2])
		visit(point[0], float32(x)*scale-float32(origin.X), float32(y)*scale-float32(origin.Y))
	}
}
