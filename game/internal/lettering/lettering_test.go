package lettering

import (
	"bytes"
	"image"
	"math"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

func TestEveryGlyphLooksAsAFontEngineDrawsIt(t *testing.T) {
	const size = 30
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	for r := range letters().all {
		got, want := Mask(r, size), image.NewAlpha(image.Rect(-size, -2*size, 2*size, size))
		drawer := font.Drawer{Dst: want, Src: image.Opaque, Face: face, Dot: fixed.Point26_6{}}
		drawer.DrawString(string(r))
		if width := float64(Width(string(r)) * size); math.Abs(width-float64(drawer.Dot.X)/64) > 0.2 {
			t.Errorf("%q is %.2f wide, not %v", r, width, drawer.Dot.X)
		}
		for i, level := range want.Pix {
			x, y := want.Rect.Min.X+i%want.Stride, want.Rect.Min.Y+i/want.Stride
			if ours := got.AlphaAt(x, y).A; math.Abs(float64(ours)-float64(level)) > 90 {
				t.Fatalf("%q covers (%d, %d) by %d, not %d", r, x, y, ours, level)
			}
		}
	}
}

func TestOnlyWhatTheAtlasLacksIsABox(t *testing.T) {
	box := Mask('□', 20).Pix
	for r, want := range map[rune]bool{'é': false, 'Ł': false, 'ș': false, 'Ж': false, 'λ': false, '\t': false, '迷': true, 1: true} {
		if got := bytes.Equal(Mask(r, 20).Pix, box); got != want {
			t.Errorf("%q is a box: %v", r, got)
		}
	}
}

func TestShortenCutsBetweenCharacters(t *testing.T) {
	for width, want := range map[float32]string{9: "Дейкстра", 3: "Дей…", 0: "…"} {
		if got := Shorten("Дейкстра", width); got != want {
			t.Errorf("within %g: got %q, want %q", width, got, want)
		}
	}
}
