package game

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"lampless/game/internal/lettering"
)

const (
	glyphSheetSide = 1024
	largestGlyph   = glyphSheetSide / 2 // a font size at which any character fits an empty sheet
	whiteSide      = 3                  // of the square in the sheet's corner that flat colours are taken from
)

// glyphSheet is the one texture of a mesh: each character at each size that has been
// asked for, packed in rows from the top.
type glyphSheet struct {
	image  *ebiten.Image
	placed map[sizedRune]placedGlyph
	next   image.Point // where the next glyph goes
	bottom int         // of the row being filled
}

// sizedRune has no padding, so a map hashes it as one number.
type sizedRune struct {
	r    rune
	size int32
}

type placedGlyph struct {
	source image.Rectangle
	offset image.Point // from the sheet to a line whose baseline begins at the origin
}

func (s *glyphSheet) texture() *ebiten.Image {
	if s.image == nil {
		s.image = ebiten.NewImageWithOptions(image.Rect(0, 0, glyphSheetSide, glyphSheetSide), &ebiten.NewImageOptions{Unmanaged: true})
		s.put(image.Rect(0, 0, whiteSide, whiteSide), bytes.Repeat([]byte{0xff}, whiteSide*whiteSide))
		s.empty()
	}
	return s.image
}

// empty makes room. Whatever uses the glyphs so far must have been drawn.
func (s *glyphSheet) empty() {
	s.placed, s.next, s.bottom = map[sizedRune]placedGlyph{}, image.Pt(whiteSide, 0), whiteSide
}

// find returns where a character is, and puts it there first if need be and if there is room.
func (s *glyphSheet) find(r rune, size int) (g placedGlyph, fits bool) {
	if g, found := s.placed[sizedRune{r, int32(size)}]; found {
		return g, true
	}
	s.texture()
	mask := lettering.Mask(r, float32(size))
	if s.next.X+mask.Rect.Dx() > glyphSheetSide {
		s.next = image.Pt(0, s.bottom)
	}
	g.offset = mask.Rect.Min.Sub(s.next)
	if g.source = mask.Rect.Sub(g.offset); g.source.Max.Y > glyphSheetSide {
		return g, false
	}
	if !g.source.Empty() {
		s.put(g.source, mask.Pix)
	}
	s.placed[sizedRune{r, int32(size)}], s.next.X, s.bottom = g, g.source.Max.X, max(s.bottom, g.source.Max.Y)
	return g, true
}

// put writes white pixels of the given opacities.
func (s *glyphSheet) put(area image.Rectangle, opacities []uint8) {
	pixels := make([]byte, 0, 4*len(opacities))
	for _, a := range opacities {
		pixels = append(pixels, a, a, a, a)
	}
	s.image.SubImage(area).(*ebiten.Image).WritePixels(pixels)
}
