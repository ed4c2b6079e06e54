package export

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"lampless/game/app"
	"lampless/game/internal/lettering"
	"lampless/game/internal/scene/geom"
)

// MaxSide is the most pixels along a side of a PNG.
const MaxSide = 8192

// PNG returns the picture as of the session's last update, with so many pixels to one of the viewer's.
func PNG(s *app.Session, scale float64) ([]byte, error) {
	var f frame
	if err := f.picture.take(s); err != nil {
		return nil, err
	}
	if long := math.Round(float64(max(f.picture.size.X, f.picture.size.Y)) * scale); !(long >= 1 && long <= MaxSide) {
		return nil, fmt.Errorf("a PNG's side is from 1 to %d pixels, and this one would be %g", MaxSide, long)
	}
	f.paint(float32(scale), 4, nil)
	var out bytes.Buffer
	err := png.Encode(&out, f.image)
	return out.Bytes(), err
}

// frame is a picture with its pixels.
type frame struct {
	picture picture
	image   *image.RGBA
	band    band
}

// bandRows is how many rows of pixels are sampled at a time, which bounds the memory.
const bandRows = 16

// paint gives the picture its pixels, and is to be called with one scale and one n. It smooths edges by taking the mean
// of n×n samples for each pixel. Blending each polygon by how much of a pixel it covers would leave seams: two
// halves make only three quarters. Here each sample lies in exactly one of two polygons that share an edge.
//
// before, if not nil, is an earlier frame of the same size. Only the bands that differ from it are painted.
func (f *frame) paint(scale float32, n int, before *frame) {
	p := f.picture
	width, height := max(int(p.size.X*scale+0.5), 1), max(int(p.size.Y*scale+0.5), 1)
	if bounds := image.Rect(0, 0, width, height); f.image == nil || f.image.Rect != bounds {
		f.image = image.NewRGBA(bounds)
		f.band = band{scale: scale * float32(n), width: width * n, samples: make([]lanes, width*n*bandRows*n)}
	}
	img, b := f.image, &f.band
	b.masks = map[glyph]*image.Alpha{}
	for row := 0; row < height; row += bandRows {
		rows := min(bandRows, height-row)
		b.top = row * n
		pixels := img.Pix[row*img.Stride : (row+rows)*img.Stride]
		if before != nil && p.sameBetween(before.picture, float32(row)/scale, float32(row+rows)/scale) {
			copy(pixels, before.image.Pix[row*img.Stride:])
			continue
		}
		paintSpan(b.samples, p.ground)
		for _, pane := range p.panes {
			clip := image.Rect(b.first(pane.area.Min.X), b.first(pane.area.Min.Y), b.first(pane.area.Max.X), b.first(pane.area.Max.Y))
			clip = clip.Intersect(image.Rect(0, b.top, b.width, b.top+rows*n))
			for i := range pane.shapes {
				if s := &pane.shapes[i]; s.text != nil {
					b.write(s, clip)
				} else {
					b.fill(s, clip)
				}
			}
		}
		b.shrink(pixels, n)
	}
}

// lanes is a colour with 16 bits each for red, green and blue, so that one addition or multiplication serves all three.
type lanes uint64

const lowBytes lanes = 0xff_00ff_00ff

func lanesOf(c color.NRGBA) lanes { return lanes(c.R) | lanes(c.G)<<16 | lanes(c.B)<<32 }

// band is some rows of samples. Sample (x, y) is taken at (x+½, y+½).
type band struct {
	scale      float32 // samples to one of the viewer's pixels
	top, width int
	samples    []lanes
	masks      map[glyph]*image.Alpha
}

// glyph is a character at a size, in samples.
type glyph struct {
	r    rune
	size float32
}

// first returns the first sample at or past a coordinate.
func (b *band) first(v float32) int { return int(math.Ceil(float64(v*b.scale) - 0.5)) }

// fill paints the samples that lie in a polygon, counting its left and upper edges but not the others.
func (b *band) fill(s *shape, clip image.Rectangle) {
	for y, end := max(b.first(s.top), clip.Min.Y), min(b.first(s.bottom), clip.Max.Y); y < end; y++ {
		at, left, right := (float32(y)+0.5)/b.scale, b.width, 0
		from := s.corners[len(s.corners)-1]
		for _, to := range s.corners {
			// An edge is always worked out downwards, so both of its polygons round it alike.
			if high, low := from, to; (high.Y <= at) != (low.Y <= at) {
				if high.Y > low.Y {
					high, low = low, high
				}
				x := b.first(high.X + (low.X-high.X)*(at-high.Y)/(low.Y-high.Y))
				left, right = min(left, x), max(right, x)
			}
			from = to
		}
		left, right = max(left, clip.Min.X), min(right, clip.Max.X)
		for row := b.samples[(y-b.top)*b.width:]; left < right; {
			c, end := s.color, right
			if s.blended() { // which changes too little over a few samples to matter
				end = min(left+8, right)
				c = s.gradient.At(geom.Pt(float32(left+end)/2/b.scale, at))
			}
			paintSpan(row[left:end], c)
			left = end
		}
	}
}

// write paints a line of text.
func (b *band) write(s *shape, clip image.Rectangle) {
	if b.first(s.bottom) < clip.Min.Y || b.first(s.top) > clip.Max.Y {
		return
	}
	for r, x := range lettering.Layout(s.text.Line, s.text.Size) {
		g := glyph{r, s.text.Size * b.scale}
		if b.masks[g] == nil {
			b.masks[g] = lettering.Mask(r, g.size)
		}
		mask, origin := b.masks[g], image.Pt(b.first(s.text.At.X+x), b.first(s.text.At.Y))
		area := mask.Rect.Add(origin).Intersect(clip)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c := s.color
				if c.A = uint8(int(c.A) * int(mask.AlphaAt(x-origin.X, y-origin.Y).A) / 0xff); c.A > 0 {
					paintSpan(b.samples[(y-b.top)*b.width+x:][:1], c)
				}
			}
		}
	}
}

func paintSpan(span []lanes, c color.NRGBA) {
	paint := lanesOf(c)
	if c.A == 0xff {
		for i := range span {
			span[i] = paint
		}
		return
	}
	share := lanes(c.A) + lanes(c.A>>7) // of 256
	paint = paint*share + 0x80_0080_0080
	for i, under := range span {
		span[i] = (paint + under*(256-share)) >> 8 & lowBytes
	}
}

// shrink writes the mean of each n×n samples as a pixel.
func (b *band) shrink(pixels []uint8, n int) {
	count := uint16(n * n)
	for corner := 0; len(pixels) > 0; corner += n * b.width {
		for x := corner; x < corner+b.width; x += n {
			sum := lanes(count/2) * 0x1_0001_0001
			for y := range n {
				for _, sample := range b.samples[x+y*b.width:][:n] {
					sum += sample
				}
			}
			pixels[0], pixels[1], pixels[2], pixels[3] = uint8(uint16(sum)/count), uint8(uint16(sum>>16)/count), uint8(uint16(sum>>32)/count), 0xff
			pixels = pixels[4:]
		}
	}
}
