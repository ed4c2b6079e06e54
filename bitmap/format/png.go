package format

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"

	"lampless/bitmap/world"
)

// maxPixels allows the largest grid at eight pixels a square.
const maxPixels = 1 << 24

// mostColours leaves room for a start, a goal and a route that are drawn in.
const mostColours = 16

// notSquares refuses a picture for what it has instead of them.
func notSquares(fault string) error {
	err := errors.New(fault + "; Lampless reads a PNG whose walls and ways are plain squares of one size")
	return remediable{err, Remedy{SetFormat, "grid", "%s takes this one as it is"}}
}

func (r *reader) likePNG() sureness {
	if bytes.HasPrefix(r.data, []byte("\x89PNG")) {
		return declared
	}
	return 0
}

// png reads a picture whose dark squares are solid.
func (r *reader) png() (world.World, error) {
	size, err := png.DecodeConfig(bytes.NewReader(r.data))
	if err == nil && int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, fmt.Errorf("a PNG of %dx%d is past the limit of %d pixels (4096x4096)", size.Width, size.Height, maxPixels)
	}
	var picture image.Image
	if err == nil {
		picture, err = png.Decode(bytes.NewReader(r.data))
	}
	if err != nil {
		return nil, fmt.Errorf("this is no whole PNG (%w)", err)
	}
	s := shade(picture.(image.RGBA64Image))
	scale, err := s.scale(r.forced())
	if err != nil {
		return nil, err
	}
	cols, rows := s.width/scale, s.height/scale
	if err := world.CheckSize(cols, rows); err != nil {
		return nil, fmt.Errorf("this PNG has %dx%d squares of %d by %[3]d pixels: %w", cols, rows, scale, err)
	}
	grid := &squares{cols: cols, rows: rows, costs: make([]uint8, cols*rows)}
	for i := range grid.costs {
		if !s.dark[(rows-1-i/cols)*scale*s.width+i%cols*scale] {
			grid.costs[i] = 1
		}
	}
	if len(s.levels) > mostColours && !r.forced() {
		return nil, notSquares("this PNG has many colours, as a photo or a smoothed picture has")
	} else if len(s.levels) > 2 {
		r.warn("the PNG has more than two colours: read the dark ones as solid, and the light ones as open")
	}
	return r.fromSquares(grid)
}

// shades is a picture in dark and light, the top row first.
type shades struct {
	width, height int
	dark          []bool
	levels        []int // of brightness, up to one more than [mostColours]
}

// shade sees a picture as on white paper.
func shade(picture image.RGBA64Image) shades {
	s := shades{width: picture.Bounds().Dx(), height: picture.Bounds().Dy()}
	s.dark = make([]bool, s.width*s.height)
	for i := range s.dark {
		c := picture.RGBA64At(i%s.width, i/s.width)
		level := (299*int(c.R)+587*int(c.G)+114*int(c.B))/1000 + 0xffff - int(c.A)
		if s.dark[i] = level < 0x8000; len(s.levels) <= mostColours && !slices.Contains(s.levels, level) {
			s.levels = append(s.levels, level)
		}
	}
	return s
}

// scale returns the side of a square in pixels: the most that divides every run of one shade. Unless
// it is forced, it refuses a picture that only by chance, or pixel by pixel, is made of squares.
func (s shades) scale(forced bool) (int, error) {
	longer := max(s.width, s.height)
	scale, wall, passage := gcd(s.width, s.height), longer, longer // the thinnest wall, and the narrowest way between two
	measure := func(first, stride, length int) {
		for from, to := 0, 1; to <= length; to++ {
			dark := s.dark[first+from*stride]
			if to < length && s.dark[first+to*stride] == dark {
				continue
			}
			if scale = gcd(scale, to); dark {
				wall = min(wall, to-from)
			} else if from > 0 && to < length {
				passage = min(passage, to-from)
			}
			from = to
		}
	}
	for y := range s.height {
		measure(y*s.width, 1, s.width)
	}
	for x := range s.width {
		measure(x, s.width, s.height)
	}
	switch {
	case forced:
	case wall == longer && passage == longer:
		return 0, errors.New("this PNG is all of one shade, so it shows no maze")
	case 2*passage > longer:
	case passage >= 3*wall:
		return 0, notSquares("this is a PNG with thin walls")
	case min(wall, passage) >= 3*scale:
		return 0, notSquares("the squares of this PNG are no whole number of pixels, or it has a margin")
	}
	return scale, nil
}
