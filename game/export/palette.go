package export

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// rgb is a pixel: red in the lowest byte.
type rgb uint32

func pixelAt(pix []uint8, i int) rgb { return rgb(pix[i]) | rgb(pix[i+1])<<8 | rgb(pix[i+2])<<16 }

// distance is the square of how different two colours look.
func (c rgb) distance(d rgb) int {
	r, g, b := int(c&0xff)-int(d&0xff), int(c>>8&0xff)-int(d>>8&0xff), int(c>>16)-int(d>>16)
	return 3*r*r + 6*g*g + b*b
}

// census counts the pixels of each colour.
type census map[rgb]int

func (c census) add(img *image.RGBA) {
	for i := 0; i < len(img.Pix); {
		first, pixel := i, pixelAt(img.Pix, i)
		for i < len(img.Pix) && pixelAt(img.Pix, i) == pixel {
			i += 4
		}
		c[pixel] += (i - first) / 4
	}
}

// palette is the colours of a GIF. The index after the last means transparent.
type palette struct {
	colors  []rgb
	nearest map[rgb]uint8
}

// palette picks, again and again, the colour that is both common and unlike those picked so far.
// Large flat faces so keep their exact colours, a small accent gets its own, and nothing needs dithering.
func (c census) palette() *palette {
	p := &palette{nearest: map[rgb]uint8{}}
	seen := slices.Sorted(maps.Keys(c))
	weights, gaps := make([]float64, len(seen)), make([]int, len(seen))
	for i, pixel := range seen {
		weights[i], gaps[i] = math.Pow(float64(c[pixel]), 0.75), math.MaxInt32
	}
	for len(p.colors) < min(len(seen), 255) {
		best := 0
		for i := range seen {
			if weights[i]*float64(gaps[i]) > weights[best]*float64(gaps[best]) {
				best = i
			}
		}
		p.colors = append(p.colors, seen[best])
		for i, pixel := range seen {
			gaps[i] = min(gaps[i], pixel.distance(seen[best]))
		}
	}
	return p
}

func (p *palette) transparent() uint8 { return uint8(len(p.colors)) }

func (p *palette) index(pixel rgb) uint8 {
	best, found := p.nearest[pixel]
	if !found {
		gap := math.MaxInt
		for i, c := range p.colors {
			if d := pixel.distance(c); d < gap {
				best, gap = uint8(i), d
			}
		}
		p.nearest[pixel] = best
	}
	return best
}

func (p *palette) model() (model color.Palette) {
	for _, c := range p.colors {
		model = append(model, color.RGBA{uint8(c), uint8(c >> 8), uint8(c >> 16), 0xff})
	}
	return append(model, color.RGBA{})
}
