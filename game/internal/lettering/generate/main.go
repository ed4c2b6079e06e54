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

const unitsPerEm = 90 // as in package lettering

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

// The operations of an outline, as in package lettering.
const (
	moveTo = iota
	lineTo
	curveTo
	bendAt
	levelTo
	plumbTo
)

// encode gives each point as a step from the last, so that a letter's accented forms compress to little.
func encode(segments sfnt.Segments) (outline []byte) {
	var x, y int
	add := func(op byte, points ...fixed.Point26_6) {
		outline = append(outline, op)
		for _, p := range points {
			if op != plumbTo {
				outline = binary.AppendVarint(outline, int64(p.X.Round()-x))
			}
			if op != levelTo {
				outline = binary.AppendVarint(outline, int64(p.Y.Round()-y))
			}
			x, y = p.X.Round(), p.Y.Round()
		}
	}
	for i, s := range segments {
		switch first := s.Args[0]; {
		case s.Op == sfnt.SegmentOpMoveTo:
			add(moveTo, first)
		case s.Op == sfnt.SegmentOpLineTo && first.Y.Round() == y:
			add(levelTo, first)
		case s.Op == sfnt.SegmentOpLineTo && first.X.Round() == x:
			add(plumbTo, first)
		case s.Op == sfnt.SegmentOpLineTo:
			add(lineTo, first)
		case i+1 < len(segments) && endsHalfway(s, segments[i+1]):
			add(bendAt, first)
		default: // TrueType has no cubic curves
			add(curveTo, first, s.Args[1])
		}
	}
	return outline
}

// endsHalfway reports whether a curve ends, to within a unit, halfway from its control point to the next curve's.
func endsHalfway(curve, next sfnt.Segment) bool {
	off := curve.Args[0].Add(next.Args[0]).Div(fixed.I(2)).Sub(curve.Args[1])
	return next.Op == sfnt.SegmentOpQuadTo && max(off.X, -off.X, off.Y, -off.Y) < fixed.I(1)
}
