// Command generate writes [assets.Letters] from the font Go Medium.
package main

import (
	"encoding/binary"
	"log"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"lampless/assets"
)

// alphabets are Latin with its accents, Greek, Cyrillic, and some punctuation.
var alphabets = [][2]rune{
	{' ', '~'}, {0xa1, 0x17f}, {0x218, 0x21b}, {0x386, 0x3ce}, {0x400, 0x45f}, {0x490, 0x491},
	{'–', '—'}, {'‘', '’'}, {'“', '”'}, {'…', '…'}, {'←', '↓'}, {'−', '−'}, {'∞', '∞'}, {'□', '□'},
}

func main() {
	atlas, err := build()
	if err == nil {
		err = os.WriteFile("letters.bin", atlas, 0o644)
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
			advance, err := face.GlyphAdvance(nil, index, fixed.I(assets.LetterUnits), font.HintingNone)
			if err != nil {
				return nil, err
			}
			segments, err := face.LoadGlyph(nil, index, fixed.I(assets.LetterUnits), nil)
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
	add := func(op sfnt.SegmentOp, p fixed.Point26_6) {
		outline = append(outline, byte(op), byte(p.X.Round()-x), byte(p.Y.Round()-y))
		x, y = p.X.Round(), p.Y.Round()
	}
	for _, s := range segments {
		if add(s.Op, s.Args[0]); s.Op == sfnt.SegmentOpQuadTo { // TrueType has no cubic curves
			add(s.Op+1, s.Args[1])
		}
	}
	return outline
}
