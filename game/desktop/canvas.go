package desktop

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"lampless/game/internal/ui"
)

var typefaces = sync.OnceValue(func() map[ui.Face]*text.GoTextFaceSource {
	sources := map[ui.Face]*text.GoTextFaceSource{}
	for face, data := range map[ui.Face][]byte{ui.Regular: goregular.TTF, ui.Bold: gomedium.TTF, ui.Fixed: gomono.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		sources[face] = source
	}
	return sources
})

// canvas is the [ui.Canvas] of Ebiten's screen.
type canvas struct {
	screen, target *ebiten.Image
	density        float64
	widths         map[line]int
}

type line struct {
	text string
	font ui.Font
}

func (c *canvas) on(screen *ebiten.Image, density float64) *canvas {
	if density != c.density {
		c.widths = nil
	}
	c.screen, c.density = screen, density
	return c
}

// pixels rounds, so that areas which meet leave no seam at a density such as 1.25.
func (c *canvas) pixels(r image.Rectangle) image.Rectangle {
	scaled := func(v int) int { return int(math.Round(float64(v) * c.density)) }
	return image.Rect(scaled(r.Min.X), scaled(r.Min.Y), scaled(r.Max.X), scaled(r.Max.Y))
}

func (c *canvas) Clip(r image.Rectangle) { c.target = c.screen.SubImage(c.pixels(r)).(*ebiten.Image) }

func (c *canvas) Fill(area image.Rectangle, radius int, ink color.Color) {
	p, r := c.pixels(area), float32(float64(radius)*c.density)
	x, y, width, height := float32(p.Min.X), float32(p.Min.Y), float32(p.Dx()), float32(p.Dy())
	if vector.FillRect(c.target, x, y+r, width, height-2*r, ink, false); radius == 0 {
		return
	}
	for _, top := range []float32{y, y + height - r} {
		vector.FillRect(c.target, x+r, top, width-2*r, r, ink, false)
	}
	for _, centre := range [][2]float32{{x + r, y + r}, {x + width - r, y + r}, {x + r, y + height - r}, {x + width - r, y + height - r}} {
		vector.FillCircle(c.target, centre[0], centre[1], r, ink, false)
	}
}

func (c *canvas) Shape(xy []float32, filled bool, width float32, ink color.Color) {
	var path vector.Path
	scale := float32(c.density)
	for i := 0; i < len(xy); i += 2 {
		path.LineTo(scale*xy[i], scale*xy[i+1])
	}
	var options vector.DrawPathOptions
	if options.ColorScale.ScaleWithColor(ink); filled {
		vector.FillPath(c.target, &path, nil, &options)
	} else {
		vector.StrokePath(c.target, &path, &vector.StrokeOptions{Width: width * scale, LineJoin: vector.LineJoinRound, LineCap: vector.LineCapRound}, &options)
	}
}

func (c *canvas) Text(at image.Point, s string, f ui.Font, ink color.Color) {
	var options text.DrawOptions
	options.GeoM.Translate(math.Round(float64(at.X)*c.density), math.Round((float64(at.Y)+f.Size/8)*c.density))
	options.ColorScale.ScaleWithColor(ink)
	text.Draw(c.target, s, c.face(f), &options)
}

// face is of a whole number of pixels, since letters are spaced as for the next whole number up.
func (c *canvas) face(f ui.Font) text.Face {
	return &text.GoTextFace{Source: typefaces()[f.Face], Size: math.Round(f.Size * c.density)}
}

// Width keeps its answers, since each frame asks much the same as the last.
func (c *canvas) Width(s string, f ui.Font) int {
	const mostKept = 20_000
	width, known := c.widths[line{s, f}]
	if !known {
		if len(c.widths) == 0 || len(c.widths) > mostKept {
			c.widths = map[line]int{}
		}
		width = int(math.Ceil(text.AdvanceAt(s, len(s), c.face(f)) / c.density))
		c.widths[line{s, f}] = width
	}
	return width
}
