package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"regexp"

	"golang.org/x/image/bmp"
)

// maxPixels is 4096×4096.
const maxPixels = 1 << 24

// encoding is a kind of picture file.
type encoding struct {
	name   string
	magic  *regexp.Regexp
	size   func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
}

var encodings = []encoding{
	{"PNG", regexp.MustCompile(`^[^\x00-\x7f]PNG`), png.DecodeConfig, png.Decode},
	{"GIF", regexp.MustCompile(`^GIF8[79]a`), gif.DecodeConfig, gif.Decode},
	{"BMP", regexp.MustCompile(`(?s)^BM.{2,4}\x00{4}`), bmp.DecodeConfig, bmp.Decode},
	{"PGM", regexp.MustCompile(`^P[25]\s+[#\d]`), pgmSize, decodePGM},
}

func encodingOf(data []byte) (encoding, bool) {
	for _, e := range encodings {
		if e.magic.Match(data) {
			return e, true
		}
	}
	return encoding{}, false
}

// Is reports whether a file begins as a PNG, a GIF, a BMP or a PGM does.
func Is(data []byte) bool {
	_, known := encodingOf(data)
	return known
}

// decode checks a picture's size before it unpacks it.
func decode(data []byte) (*canvas, error) {
	e, known := encodingOf(data)
	if !known {
		return nil, errors.New("this is no PNG, GIF, BMP or PGM")
	}
	size, err := e.size(bytes.NewReader(data))
	if err == nil && int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, fmt.Errorf("a %s of %dx%d is past the limit of %d pixels (4096x4096)", e.name, size.Width, size.Height, maxPixels)
	}
	var decoded image.Image
	if err == nil {
		decoded, err = e.decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("this is no whole %s (%w)", e.name, err)
	}
	if decoded.Bounds().Empty() {
		return nil, fmt.Errorf("this %s has no pixels", e.name)
	}
	return newCanvas(decoded.(image.RGBA64Image)), nil
}
