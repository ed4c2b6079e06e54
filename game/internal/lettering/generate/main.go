// Command generate writes the atlas of package lettering from the font Go Medium.
package main

import (
	"encoding/binary"
	"log"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const unitsPerEm = 120 // as in package lettering

// alphabets are Latin with its accents, Greek, Cyrillic, and some punctuation.
var alphabets = [][2]rune{
	{' ', '~'}, {0xa1, 0x17f}, {0x218, 0x21b}, {0x386, 0x3ce}, {0x400, 0x45f}, {0x490, 0x491},
	{'–', '—'}, {'‘', '’'}, {'“', '”'}, {'…', '…'}, {'←', '↓'}, {'−', '−'}, {'∞', '∞'}, {'□', '□'},
}

func main() {
	atlas, err := build()
	if err == nil {
		err = os.WriteFile("atlas.bin", atlas, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func build() (atlas []byte, err error) {
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		return nil, err
	}
	var previous rune
	for _, alphabet := range alphabets {
		for r := alphabet[0]; r <= alphabet[1]; r++ {
			index, err := face.GlyphIndex(nil, r)
			if err != nil {
				return nil, err
			}
			if index == 0 {
				continue
			}
			advance, err := face.GlyphAdvance(nil, index, fixed.I(unitsPerEm), font.HintingNone)
			if err != nil {
				return nil, err
			}
			segments, err := face.LoadGlyph(nil, index, fixed.I(unitsPerEm), nil)
			if err != nil {
				return nil, err
			}
			outline := encode(segments)
			for _, n := range []int{int(r - previous), advance.Round(), len(outline)} {
				atlas = binary.AppendUvarint(atlas, uint64(n))
			}
			atlas, previous = append(atlas, outline...), r
		}
	}
	return atlas, nil
}

// encode gives each point as a step from the last, so that a letter's accented forms compress to little.
func encode(segments sfnt.Segments) (outline []byte) {
	var x, y int
	for _, segment := range segments {
		outline = append(outline, byte(segment.Op))
		points := segment.Args[:1]
		if segment.Op == sfnt.SegmentOpQuadTo { // TrueType has no cubic curves
			points = segment.Args[:2]
		}
		for _, p := range points {
			outline = binary.AppendVarint(outline, int64(p.X.Round()-x))
			outline = binary.AppendVarint(outline, int64(p.Y.Round()-y))
			x, y = p.X.Round(), p.Y.Round()
		}
	}
	return outline
}
